## Words that many controls share

own-name = English
ok = OK
cancel = Cancel
close = Close
replace = Replace
untitled = Untitled
less-of = { $what }: less
more-of = { $what }: more
random-fill = Random fill
clear-all = Clear
hint-number = Hint { $number }
key-space = Space

## Menus

menu-file = File
menu-clipboard = Clipboard
menu-view = View
menu-solve = Solving
menu-learn = Learn
menu-help = Help
menu-copy-as = Copy as
menu-export-text = Export as text
menu-theme = Theme
menu-language = Language · Язык
language-called = { $language ->
    [Russian] Russian
   *[English] English
}
menu-motion = Animation
menu-timer = Timer
menu-checkpoints = Checkpoints
as-the-system = System default
theme-light = Light
theme-dark = Dark
mode-watch = Watch
mode-play = Play
mode-edit = Edit
command-new = New puzzle…
command-open = Open…
command-turn-back = Previous in the list
command-turn-forward = Next in the list
command-next = Next puzzle
command-save = Save
command-save-as = Save as…
command-save-puzzle-only = Save puzzle only…
command-share = Share a link…
command-export = PDF, picture or GIF…
command-collection = Build a collection…
command-collect = Add to the collection
command-quit = Quit
command-undo = Undo
command-redo = Redo
command-copy = Copy puzzle
command-paste = Paste a puzzle
command-zoom-in = Larger
command-zoom-out = Smaller
command-zoom-reset = Usual size
command-solve = Solve
command-play-pause = Autoplay or pause
command-faster = Faster
command-slower = Slower
command-copy-answer = Copy answer
command-hint = Hint
command-check = Check
command-restart = Restart
command-rules = Rules of this puzzle
command-search = All commands…

## The list of all commands

search-hint = Type a command
search-nothing = Nothing matches.
# These are never shown. They find a command by what it is wanted for.
search-words-check-program = class pupils students folder marks
search-words-collection = booklet worksheet lesson
search-words-course = lessons tutorial
search-words-export = print booklet worksheet
search-words-picture = screenshot photo
search-words-presenter = lesson projector

## The header

menu = Menu
home = Home
header-new = New
header-open = Open
header-unsaved = unsaved
header-place = { $number } of { $count }
tab-short = { $kind ->
   *[other] { $title }
}
tab-unsaved = { $title }, unsaved

## Lists of puzzles

library = Library
list-own = Collection
list-place = { $name } · { $number } of { $count }
list-solved = { $solved } of { $count } solved
list-unreadable = Cannot be read
list-see-why = ✗ choose it to see why
list-bad-entry = Puzzle { $number } cannot be read. { $cause }
recent = Recent

## The board and its timeline

board = Board
board-zoom-in = Zoom in
board-zoom-out = Zoom out
board-reset = Usual view
keys-zoom =
    + − 0: zoom
    Drag the board: pan
timeline-first = To the start
timeline-back = Step back
timeline-play = Autoplay
timeline-pause = Pause
timeline-forward = Step forward
timeline-last = To the end
timeline-position = Step
timeline-speed = Speed: { $speed }

## The panel of Watch

panel-step = Step { $number }{ $total ->
    [0] {""}
    *[other] {" "}of { $total }
    }
panel-start = Before the first step
panel-key-step = key step
panel-supposition = The assumption
panel-consequence = Consequence { $number }{ $total ->
    [0] {""}
   *[other] {" "}of { $total }
}
panel-breach = Where it breaks
timeline-key-step = Key step
panel-steps = Steps
panel-all-steps = All steps
panel-why = Why it works
panel-techniques = Techniques: { $count }
panel-landmark = { $grade } · { $count }
panel-unfold = Unfold
panel-fold = Fold
command-unfold = Unfold the step
command-fold = Fold the step
panel-author = By { $author }
word-of-conclusion = So

## The panel of Edit

edit-set-aside = Set aside
edit-set-aside-words = { $has_parts ->
    [true] What no longer fits is kept{ $has_moves ->
        [true] , and so are your moves. They come back with their size and rules.
       *[false] , and comes back when it fits again.
    }
   *[false] Your moves are kept, and come back with their size.
}
edit-set-aside-drop = Drop what is set aside
edit-about = Title and author
edit-title = Title
edit-author = Author
edit-notes = Notes
edit-too-long = “{ $field }” is too long to edit here. It is kept as it is.
edit-clear-text = Delete this text

## The panel of Play

play-won = Solved
play-return-to = Return to checkpoint { $number }
play-forget = Remove checkpoint { $number }
play-time = Time { $time }
play-pause = Pause
play-paused = Paused
play-go-on = Go on
play-more = More
command-recap = Replay
command-copy-result = Copy result

## Trials

command-trial = Start a trial
command-keep-trial = Keep the trial
command-drop-trial = Drop the trial
trial-count = { $depth ->
    [1] { $count } on trial
    *[other] { $count } in { $depth } trials
    }
trial-tip = Keep the trial with Y, or drop it with Shift+T
trial-title = { $depth ->
    [1] A trial is on
    *[other] Trial { $depth }, within another
    }
trial-words = What you write from here on is only assumed.
position-title = Another position is kept
position-words = It is from another window or an earlier attempt. If you go to it, Undo brings you back.
position-go = Go to it
position-forget = Remove it
position-taken-up = Your moves from another window are now here.

## Work under way, and notices

work-solving = Solving…
work-opening = Opening…
work-saving = Saving…
work-exporting = Exporting…
saved = Saved “{ $name }”{ $left_out ->
    [0] {""}
    [one] , without the entry that could not be read
   *[other] , without the { $left_out } entries that could not be read
}
exported = Exported “{ $name }”
copied = Copied: { $format }
copied-answer = The answer is copied
copied-result = The result is copied
more-warnings = More warnings like these: { $count }.
others-in-recent = The other files are listed under Recent

## The drills

drill = Drill
drill-score = { $done } of { $total } steps · { $slips } { $slips ->
    [one] mistake
   *[other] mistakes
}
