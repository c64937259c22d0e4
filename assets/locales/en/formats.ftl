## The names of the formats

format-ron = Gridfall file (RON)
format-json = JSON
format-towers = Towers game ID
format-puzzlink = puzz.link link
format-pzprv3 = pzprv3 file
format-janko = janko.at text
format-codewars = Codewars clue list
format-rush01 = rush01 clue list
format-topcoder = TopCoder board
format-leetcode = LeetCode array
format-grid = Grid with clues

## Taking a file from the disk

load-too-large = This is larger than { $most } MiB, the limit for a puzzle file.
load-folder = This is a folder, not a puzzle file.
load-missing = There is no such file.
load-denied = You do not have permission to read this file.
load-failed = The file could not be read: { $reason }

## Any text

text-binary = This is not a text file. From a spreadsheet, copy the cells or save them as CSV.
text-ends-early = The text ends before the puzzle does. It may have been cut short, or a closing bracket is missing.
text-not-number = “{ $found }” is not a whole number.
list-too-large = { $found } is too large for an asteroid: values run from { $least } to { $most }.

## RON and JSON

fields-bad-given = “{ $found }” cannot be a given. Write a height, P for a park, or a dot for an unknown cell.
fields-row-length = Row { $row } of “givens” has { $found } { $found ->
    [one] cell
   *[other] cells
}, but the size is { $size }.
fields-list-length = “{ $field }” has { $found } { $found ->
    [one] entry
   *[other] entries
}, but the size is { $size }.
fields-unknown-kind = “{ $found }” is not a kind of puzzle. Use { $valid }.
fields-missing = The field “{ $field }” is missing.
fields-twice = The field “{ $field }” appears twice.
fields-out-of-range = This number is out of range for its field.
fields-too-long = This list has more than { $most } entries, which is the limit.
fields-trailing = There is more text after the end of the puzzle.
fields-unexpected = This cannot stand here. Check the brackets, commas and quotes around it.
ron-newer = This file has version { $version } and needs a newer Gridfall; this one reads up to version { $known }.
ron-bad-version = There is no such version of the file. The current one is { $known }.
ron-unknown-field = There is no field “{ $found }”. Here you can use { $valid }.
ron-expected = “{ $symbol }” is expected here.
ron-expected-comma = A comma or a closing bracket is expected here.
ron-expected-flag = “true” or “false” is expected here.
ron-expected-number = A whole number is expected here.
ron-expected-string = Text in double quotes is expected here.
ron-expected-name = The name of a field, or of a kind of puzzle, is expected here.
ron-open-string = This text has no closing quote.
ron-open-comment = A comment is opened with /* and never closed.
ron-bad-escape = A backslash starts an escape such as \n. For the backslash itself, write two.
ron-bad-progress = The saved progress is damaged at “{ $found }”. Delete the field “progress” to open the puzzle without it.
ron-long-progress = The saved progress has more than { $most } entries, which is the limit.
ron-no-puzzles = The list “puzzles” is empty.
ron-open-list = The text ends before the list “puzzles” does. It may have been cut short, or a closing bracket is missing.
collection-too-many = This holds more than { $most } puzzles, the limit for a file.
collection-too-large = These puzzles do not fit in one file: it would be too large to open again.
collection-empty = There is no puzzle to write.

## What cannot be written

out-too-large = The title, author and notes are too long: the file would be too large to open again.
out-cannot-hold = The format “{ $format }” cannot hold { $what }.
out-parks = parks
out-diagonals = the rule for diagonals
out-sums = clues that are sums
out-givens = givens
out-absent-clues = a puzzle with a clue missing
out-large-clues = a clue above the size
out-size = a size outside { $least } to { $most }
out-this-puzzle = this puzzle: it would be read back as another, since only a clue above the size tells sums from counts

## Other programs’ formats

text-empty = There is no text here to read a puzzle from.
text-unknown = This is not a puzzle in any format that Gridfall reads: RON, JSON, Towers, puzz.link, pzprv3, janko.at, a list of clues or of asteroids, a board of X and dots, or a grid with its clues.
text-penpa = A Penpa+ link holds a drawing, not a puzzle with rules. Type the grid with its clues, or ask for a puzz.link link.
text-cut-short = The text ends before the puzzle does. It may have been cut short.
text-bad-number = “{ $found }” is not a number that can stand here.
text-bad-height = “{ $found }” is not a number from 1 to { $most }.
text-not-square = The grid is { $rows }×{ $columns }, but it must be square.
text-clue-count = There are { $found } places for clues, but this size has { $wanted }.
text-line-length = This line has { $found } { $found ->
    [one] entry
   *[other] entries
}, but it needs { $wanted }.
text-stray = “{ $found }” cannot stand here.
text-corner = A corner of the frame must be empty.
text-other-puzzle = This is a puzzle of another kind, “{ $found }”, and not Skyscrapers.
json-unknown-field = There is no field “{ $found }” in this kind of puzzle.
json-wrong-type = This value is of the wrong type for its field. Numbers are whole and stand without quotes.
list-several = This is a second list of numbers. Give one puzzle at a time.
list-clue-count = The list has { $found } { $found ->
    [one] number
   *[other] numbers
}. Clues come four to each row, so their count is a multiple of 4; and no asteroid is 0.
topcoder-no-rows = There are no rows of X and dots here.
towers-no-id = There is no Towers game ID here. One looks like 4:2//////2///3///3///2.
towers-seed = This Towers ID has no clues in it, only settings or a random seed. In Towers, choose Game > Specific and copy the game ID.
towers-bad-grade = After “d” comes a grade: e, h, x or u.
towers-cell-count = The givens and the runs between them do not add up to { $size }×{ $size } cells.
towers-version = Only version 1 of Towers’ save file can be read.
towers-bad-move = “{ $found }” is not a move of this game.
puzzlink-no-link = There is no puzz.link link here.
puzzlink-long = The link describes more than the grid holds.
puzzlink-variant = The puzzle is marked as a variant, and its extra rules are not in the text.
puzzlink-unknown-number = A “?” of unknown value was read as empty.
pzprv3-no-header = A pzprv3 file begins with the line “pzprv3”.
janko-no-header = A janko text begins with “begin”, or with rows, columns and heights, such as “5 5 4”.
grid-too-large = This is too large for a grid with clues: the largest is 16×16.
grid-unaligned = It is not clear in which columns these numbers stand. Put a dot in each empty cell and for each missing clue.
grid-not-square = These lines are not a square grid with clues round it and empty corners. Put a dot in each empty cell and for each missing clue.
grid-guessed = The frame is one line short, so one side was taken to have no clues. Check that nothing was cut off.
grid-parks = The tallest height was taken to be { $heights }, from the parks that are given.
reading-several = This holds { $count } puzzles, where one is wanted.
reading-name = { $format } ({ $summary })
reading-which-format = This can be read as { $readings }. Say which with --from.
reading-which-layout = This layout can be read as { $readings }. Put a dot in each empty cell and for each missing clue.
