## Games

command-another = Another game like this
games = Your games
games-reading = Reading your games…
library-classic = ★ classic

## A solved puzzle

finish-count = { $count ->
    [one] Your first of this size and grade
    *[other] You have solved { $count } of this size and grade
    }
finish-helped = You had help or a head start, so this time is counted separately.
finish-solved-before = You had solved it before, and only the first time counts.
finish-rule = “{ $rule }”
finish-hints = You took { $count ->
    [one] one hint
   *[other] { $count } hints
}, { $has_more ->
    [true] most often for
   *[false] for
} { $rules }.
finish-next-lesson = Go on with the course
finish-headline = The lights are on
finish-your-time = Your time
finish-best = Your best at this size and grade
finish-faster = { $by } faster than your usual
finish-usual = You usually take { $usual }
finish-best-title = Best time
finish-hints-title = Hints
finish-hint-count = { $count ->
    [0] None
    *[other] { $count }
    }
finish-help-title = Had help
finish-had-help = Yes
result-hints = { $count ->
    [0] { $helped ->
        [true] with help
       *[false] no hints
    }
    [one] one hint
    *[other] { $count } hints
    }

## The daily puzzle

command-daily = Daily puzzle…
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
streak-title = Daily streak
streak-days = { $count ->
    [0] Not begun
    [one] 1 day
    *[other] { $count } days in a row
    }
streak-short = Streak

## The record

command-record = Your record…
command-practise = Practise “{ $rule }”
record-title = Your record
record-empty = Once you have solved a puzzle, your times appear here.
record-puzzles = Puzzles
record-helped = with help
record-solved = Solved
record-best = Best time
record-usual = Usual time
record-hints = Hints taken
record-practise = Practise
record-resume-game = Go on with “{ $title }”
record-forget = Erase…
record-forget-game = Erase “{ $title }”
record-forget-words = This game and your moves in it will be erased.
record-privacy-title = Privacy
record-privacy = All of this stays on this computer.
record-clear = Clear the record…
record-clear-words = Your times, your hints, and the ticks in the course and in the calendar will be erased. Your games and the library’s progress stay.
record-sure = Erase it for good?
record-erase = Erase
