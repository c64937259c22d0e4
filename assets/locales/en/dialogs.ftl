## Files

filter-puzzles = Puzzles
filter-all = All files
open-failed = “{ $name }” cannot be opened. { $cause }
open-one-program = Only the first program is opened. To check them all, drop their folder.
paste-failed = What was pasted cannot be opened. { $cause }
paste-nothing = Nothing could be pasted. The clipboard is empty, or holds something that cannot be read. If it is a picture, save it as PNG or JPEG and open the file.
save-over-open = “{ $name }” is open here, and would lose what it holds. Choose another name.
unsaved-title = Save your changes?
unsaved-words = “{ $name }” has changes that are not saved.
unsaved-discard = Don’t save
changed-title = The file has changed
changed-words = “{ $name }” has changed on disk since it was opened here. Replacing it loses those changes.
replace-title = Replace the file?
replace-words = “{ $name }” exists already.
path = Path
comments-title = The file has comments
comments-words = Saving writes “{ $name }” anew, without its comments. Save under another name, and this file stays as it is.
comments-drop = Drop the comments
copied-title = Unfinished puzzle
copied-words = { $count ->
    [1] A puzzle that you were typing in or correcting is not finished. Gridfall can offer it
   *[other] { $count } puzzles that you were typing in or correcting are not finished. Gridfall can offer them
} back at the next start.
copied-keep = Keep
copied-discard = Discard
mended-title = Discard your changes?
mended-words = You have changed what was read from this picture. Play the puzzle, and it is kept among your games.
unkept-title = Your work cannot be kept
unkept-words = If you quit, you lose { $parts }. { $cause } To save a copy elsewhere, cancel.
unkept-puzzles = your work on { $count ->
    [one] one puzzle
   *[other] { $count } puzzles
}
unkept-collection = your changes to the collection
unkept-record = the latest part of your record
unkept-again = Try again
unkept-quit = Quit anyway
pick-open = Open a puzzle — Gridfall
file-copy-mark = copy
pick-save = Save as — Gridfall
pick-export = Export — Gridfall
pick-title = Choose a file
pick-words = The system’s file dialog is open. If you do not see it, it may lie behind this window.
pick-type = Type a path instead
which-first-of = The first of { $count } puzzles:
path-title = Type a path
path-words = If the system’s file dialog does not come up, type the path here. On Linux, that dialog needs zenity or a desktop portal.
path-open = Open
which-title = Which puzzle is meant?
which-first = Open the first
which-rules-title = Which rules does the setter mean?
which-reading = { $format } · { $summary }
which-summary = { $summary }{ $solutions ->
    [one] {" "}· one solution
    [some] {" "}· has solutions
    [none] {" "}· no solution
   *[unknown] {""}
}
share-title = Share a link
share-words = Anyone can play it in a browser, with its rules and an answer check.
share-solving = Solving it for the answer check…
share-code = QR code of the link
share-too-long = This link is too long for a QR code.
share-no-room = The QR code needs a larger window.
share-copy = Copy the link
recover-title = Restore unsaved work?
recover-words = Gridfall ended before “{ $name }” was saved, but kept a copy.
recover-copied-words = Gridfall has kept a puzzle that you were typing in or correcting.
recover-restore = Restore
recover-delete = Delete it
recover-later = Not now
games-set-aside = { $count ->
    [1] A damaged game is left out. Its file is kept as { $path }.
   *[other] { $count } damaged games are left out. Their files are kept, one of them as { $path }.
}
set-aside = One of Gridfall’s own files was damaged, so it starts without it. The file is kept as { $path }.
keeping-failed = Settings, progress or recovery copies cannot be kept now, so save your work. { $cause }

## New puzzles

new-title = New puzzle: { $kind }
new-seed = Seed
new-any-seed = any
new-generate = Generate
new-empty = Start empty
new-working = Looking for a puzzle…
new-notes = Generated from the seed { $seed }.

## Export

export-title = Print or export
export-go = Export…
export-format = Format
export-pdf = PDF: to solve on paper
export-booklet = PDF: a booklet
export-worksheet = PDF: a worksheet in variants
export-worked-pdf = PDF: the solution, step by step
export-png = PNG picture
export-svg = SVG picture
export-gif = GIF animation of the solution
export-count = Puzzles
export-paper = Paper
export-on-a-page = Puzzles on a page
export-with-rules = With the rules
export-with-solutions = With solutions at the back
export-with-hints = With a page of first hints
export-with-codes = With QR codes to play online
export-with-table = With a table for the stack
export-variants = Variants
export-variants-note = The first has your puzzles, and the others have new ones like them. Only the answer key, at the end, has their titles.
preview-working = Laying out the pages…
preview-page = Page { $number } of { $count }
preview-first = First page
preview-back = Previous page
preview-forward = Next page
preview-last = Last page
file-booklet = { $name }, booklet
file-worksheet = { $count ->
    [1] { $name }, tasks
   *[other] { $name }, { $count } variants
}
file-solution = { $name }, solution
file-answer = { $name }, answer
export-solved = Show the result
export-dark = Dark theme
export-all = The whole collection ({ $count })

## Help

help-rules = Rules
help-rules-of = Rules: { $kind }
help-techniques = Skyscrapers techniques
help-keys = Keyboard shortcuts
help-keys-everywhere = In every tab
help-keys-search = Search on Home
help-about = About Gridfall
help-modes = Solve shows the solution step by step. Switch to Play to solve it yourself, or to Edit to change it.
help-skyscrapers = A puzzle may have any number of parks in each line, or none. Any clue may be missing, and a cell with a folded corner is given. Diagonals, sums, regions, odd and even cells and inequalities are on the page “Further rules”.
help-gravity-bomb = Watch it as a simulation, or by the counting method, which needs no falling at all. In Play, paint the board as you think it will end.
help-asteroids = Watch the stack method, or all the asteroids in flight. In Play, pick the survivors, or make each step of the method in the drill.
help-about-words = Solve, play and set Skyscrapers, Gravity Bomb and Asteroids puzzles, with every step explained. Free software under the MIT licence. The typeface is Inter, under the SIL Open Font License.

## When the window cannot go on

launch-no-display = No window can be opened, because there is no display. Start Gridfall from a desktop session, or use gridfall-cli, which needs none. ({ $detail })
launch-no-graphics = Gridfall needs OpenGL 2 or later, and could not start it. Update the graphics driver; on Linux, install Mesa (libgl1 and libgl1-mesa-dri). ({ $detail })
display-lost = The window has lost its display, and has closed. Unsaved work is kept, and is offered back at the next start. ({ $detail })
crash = Gridfall has had an internal error. Unsaved work is kept, and is offered back at the next start. The report is here: { $report }
