## The first start

welcome-title = Welcome to Gridfall
welcome-words = This is Skyscrapers, a puzzle about what can be seen along a row of buildings. How would you like to begin?
welcome-learn = Learn the puzzle
welcome-learn-note = Start with one row of buildings. It takes five minutes.
welcome-play = Play an easy one
welcome-play-note = A small grid, with a hint whenever you want one.
welcome-watch = Watch one being solved
welcome-watch-note = Every step is explained.

## Games

menu-learn = Learn
command-another = Another game like this
games = Your games
game-position-kept = You had begun this puzzle already. That position is kept as checkpoint { $number }.
games-all = All games…
library-classic = ★ classic · { $detail }
play-rules = Rules
finish-count = { $count ->
    [one] It is your first of this size and grade with no help.
   *[other] You have solved { $count } of this size and grade with no help.
}{ $timed ->
    [true] {" "}{ $is_best ->
        [true] This is your best time.
       *[false] Your best time is { $best }.
    } You usually take { $usual }.
   *[false] {""}
}
finish-helped = You had help or a head start, so this time is kept apart.
finish-solved-before = You had solved it before, and only the first time counts.
finish-rule = “{ $rule }”
finish-hints = You took { $count ->
    [one] one hint
   *[other] { $count } hints
}, for { $rules }.
finish-next-lesson = Go on with the course

## The daily puzzle

command-daily = Daily puzzle…
daily-short = Daily…
daily-title = Daily puzzle
daily-name = Daily { $date }
daily-play = Play today’s
daily-about = { $size }×{ $size }{ $parks ->
    [0] {""}
   *[other] {" "}with a park
}, { $grade }
daily-today = Today: { $about }.
daily-note = They grow harder from Monday to Sunday. Any earlier day can be played too; ● marks one that is begun.
daily-day = { $date }{ $is_solved ->
    [true] , solved
   *[false] {""}
}
daily-weekdays = Mon Tue Wed Thu Fri Sat Sun
daily-last-month = Previous month
daily-next-month = Next month
daily-month = { $month ->
   *[1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
    [12] December
} { $year }

## The record

command-record = Your record…
command-practise = Practise “{ $rule }”
record-title = Your record
record-empty = Once you have solved a puzzle, your times stand here.
record-puzzles = Puzzles
record-helped = with help
record-solved = Solved
record-best = Best time
record-usual = Usual time
record-hints = Hints taken
record-practise = Practise
record-resume-game = Go on with “{ $title }”
record-forget = Forget…
record-forget-game = Forget “{ $title }”
record-forget-words = This game and your moves in it will be erased.
record-privacy-title = Privacy
record-privacy = All of this stays on this computer.
record-clear = Clear the record…
record-clear-words = Your times, your hints, and the ticks in the course and in the calendar will be erased. Your games and the library’s progress stay.
record-sure = Erase it for good?
record-erase = Erase
