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
format-sides = Clues by side
format-penpa = Penpa+ link
format-sudokupad = SudokuPad link

## Taking a file from the disk

load-too-large = This is larger than { $most } MiB, the limit for a puzzle file.
load-folder = This is a folder, not a puzzle file.
load-missing = There is no such file.
load-denied = You do not have permission to read this file.
load-failed = The file could not be read: { $reason }

## Any text

text-binary = This is not a text file, or it is UTF-16 with no byte order mark. Save a text as UTF-8, and a picture as PNG, JPEG or WebP. From a spreadsheet, copy the cells or save them as CSV.
text-ends-early = The text ends before the puzzle does. It may have been cut short, or a closing bracket is missing.
text-not-number = “{ $found }” is not a whole number.
list-too-large = { $found } is too large for an asteroid: values run from { $least } to { $most }.

## RON and JSON

fields-bad-given = “{ $found }” cannot be a given. Write a height, P for a park, or a dot for an unknown cell.
fields-row-length = Row { $row } of “{ $field }” has { $found } { $found ->
    [one] cell
   *[other] cells
}, but the size is { $size }.
fields-not-a-region = “{ $found }” is not the number of a region. Number the regions from 1.
fields-bad-region = { $place } is in region { $found }, but the regions are numbered from 1 to { $size }.
fields-bad-name = “{ $found }” cannot be read. { $field ->
    [less] A sign is written like r1c1<r1c2, with the lower cell first.
    [locked] A place is written like r1c2 or top3.
   *[other] A cell is written like r1c2, for row 1 and column 2.
}
fields-contrary = { $first } and { $second } say opposite things. Keep one of them.
fields-bad-symmetry = There is no symmetry “{ $found }”. Use { $valid }.
fields-list-length = “{ $field }” has { $found } { $found ->
    [one] entry
   *[other] entries
}, but the size is { $size }.
fields-unknown-kind = “{ $found }” is not a kind of puzzle. Use { $valid }.
fields-missing = The field “{ $field }” is missing.
fields-twice = The field “{ $field }” appears twice.
fields-out-of-range = This number is out of range for its field.
fields-too-long = This list has more than { $most } entries, which is the limit.
fields-trailing = This stands after the end of a puzzle, and is not a JSON object.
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
out-regions = regions
out-parity = odd and even marks
out-inequalities = inequality signs
out-givens = givens
out-absent-clues = a puzzle with a clue missing
out-large-clues = a clue above the size
out-size = a size outside { $least } to { $most }
out-this-puzzle = this puzzle: it would be read back as a different one, since only a clue above the size tells sums from counts
out-long-texts = notes this long
out-scattered-regions = more than { $most } regions that are in separate pieces

## Other programs’ formats

text-empty = There is no text here to read a puzzle from.
text-unknown = This is not a puzzle in any format that Gridfall reads: RON, JSON, Towers, puzz.link, Penpa+, SudokuPad, pzprv3, janko.at, clues in a list or by side, a list of asteroids, a board of X and dots, or a grid with its clues.
text-other-link = This seems to be a link to a page, which Gridfall cannot fetch. Links of puzz.link, Towers, Penpa+ and SudokuPad hold the puzzle itself; from any other page, copy the puzzle’s text.
text-markup = This seems to be a web page or other markup. Open it, and copy the puzzle’s text.
text-document = This seems to be a PDF or a word processor’s file. Open it, and copy the puzzle’s text or take a screenshot of its grid.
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
json-misspelt-field = There is no field “{ $found }”. Did you mean “{ $meant }”?
json-no-kind = This JSON has no field “kind”, and no clues, board or asteroids were found in it.
json-skipped = These fields were left out: { $fields }.
json-wrong-type = This value is of the wrong type for its field. Numbers are whole and stand without quotes.
lists-too-many = This has more than { $most } lists or lines of numbers, which is the limit.
list-none = There is no list of numbers here.
list-empty-clue = This cell is empty. In a list of clues, write 0 for a missing one.
list-wrong-count = This gives the count as { $count }, but the list after it has { $found }.
list-order = The clues were taken in the order top, bottom, left, right, since only that gives one solution.
sides-none = No sides are named here. Write “top:”, “bottom:”, “left:” and “right:”, each before its clues.
sides-clockwise = The bottom and left clues were taken to run clockwise, since only that gives one solution.
sides-other-columns = These columns were left out: { $names }.
sides-missing = No clues were found for: { $sides }.
asteroids-unsigned = No number is negative, so nothing collides. If these are not asteroids, check their count and layout.
asteroids-numbered = The first column was taken for the rows’ numbers, and left out.
asteroids-thousands = A mark or a space inside a number was taken to set thousands apart.
asteroids-named-number = “{ $found }” may be an asteroid, or part of the name beside it. Put a colon after a row’s name, and a column’s name on a line of its own.
asteroids-empty-cell = This cell is empty. Fill it in, or remove it.
asteroids-lone-minus = This minus stands apart. Write it right before its number, with no space.
asteroids-unclear-cell = “{ $found }” may be a fraction, or several numbers. Write each asteroid as a whole number in digits alone, with the same separator between all; a short row is clearest in brackets.
list-clue-count = The list has { $found } { $found ->
    [one] number
   *[other] numbers
}. Clues come four to each row, so their count is a multiple of 4; and no asteroid is 0.
topcoder-no-rows = There are no rows of X and dots here.
topcoder-spaces = It is not clear whether the spaces in this row are empty cells. Put a dot in each empty cell.
topcoder-side-by-side = This line seems to hold several rows, or boards side by side. Put each row on a line of its own, and one board under another.
topcoder-margin = An empty row or column at the edge of the sheet was kept as part of the board.
topcoder-size = The size is given as “{ $size }”, but the board is { $rows }×{ $columns }.
towers-no-id = There is no Towers game ID here. One looks like 4:2//////2///3///3///2.
towers-seed = This Towers ID has no clues in it, only settings or a random seed. In Towers, choose Game > Specific and copy the game ID.
towers-bad-grade = After “d” comes a grade: e, h, x or u.
towers-cell-count = The givens and the runs between them do not add up to { $size }×{ $size } cells.
towers-version = Only version 1 of Towers’ save file can be read.
towers-bad-move = “{ $found }” is not a move of this game.
puzzlink-no-link = There is no puzz.link link here.
puzzlink-long = The link describes more than the grid holds.
puzzlink-short = The link ends before the grid does, so the rest was taken to be empty. Check that nothing was cut off.
puzzlink-variant = The puzzle is marked as a variant, and its extra rules are not in the text.
puzzlink-unknown-number = A “?” of unknown value was read as empty.
pzprv3-no-header = A pzprv3 file begins with the line “pzprv3”.
janko-no-header = A janko text begins with “begin”, or with rows, columns and heights, such as “5 5 4”.
janko-rule = The rule “{ $found }” is not one that Gridfall knows, and was left out.
penpa-no-link = There is no Penpa+ link here.
sudokupad-no-link = There is no SudokuPad link here.
sudokupad-short = This SudokuPad link holds only the puzzle’s name, and Gridfall cannot fetch it. Paste a long link, or a screenshot of the grid.
sudokupad-long = This SudokuPad link has more than { $most } characters, which is too long for a Skyscrapers puzzle.
link-damaged = This { $site } link holds no drawing that can be unpacked. It may have been cut short.
link-other-puzzle = This link holds a drawing, but not a square grid with numbers round it.
link-no-rules = This link states no rules. It was read as Skyscrapers, just as it is drawn, so check its rules.
link-guessed = Only the drawing suggests { $rules }. Check that the setter means the same.
link-rules-kept = The setter’s rules were kept as notes. Check that they add nothing to this puzzle: “{ $rules }”
link-drawing = Some lines, shading or symbols of the drawing were left out. They may stand for further rules.
link-stray = “{ $found }” in the drawing is not a clue or a given, and was left out.
link-other-answer = The link’s own answer does not solve the puzzle as it was read, so its setter means other rules.
link-no-check = { $flaw }, so the link has no answer check.
link-rules = Skyscrapers. { $rules }{ $has_parks ->
    [true] {" "}Leave the parks empty.
   *[false] {""}
}{ $gives_parks ->
    [true] {" "}P is a park.
   *[false] {""}
}{ $has_tints ->
    [true] {" "}Pieces of one colour are one region.
   *[false] {""}
}{ $has_letters ->
    [true] {" "}Write A for 10, B for 11, and so on.
   *[false] {""}
}
grid-too-large = This is too large for a grid with clues: the largest is 16×16.
grid-unaligned = It is not clear in which columns these numbers stand. Put a dot in each empty cell and for each missing clue.
grid-not-square = These lines are not a square grid with clues round it and empty corners. Put a dot in each empty cell and for each missing clue.
grid-guessed = The frame is one line short, so one side was taken to have no clues. Check that nothing was cut off.
grid-no-frame = This is a square of numbers, but its corners are not empty, so it has no frame of clues.
grid-finished = This seems to be a finished square, with every height once in each line and no clues round it. Add the clues to make it a puzzle.
grid-sums = A clue is above the size, so the clues were taken to be sums.
grid-parks = The tallest height was taken to be { $heights }, from the parks that are given.
reading-several = This holds { $count } puzzles, where one is wanted.
reading-numbers-left-out = “{ $found }” could be clues or givens, but it is not clear where they belong. Put “top:”, “bottom:”, “left:” and “right:” before the clues and “givens:” above the rows of the grid, and remove any other numbers.
reading-rule-left-out = “{ $found }” sets a rule that this layout cannot hold, and without it the puzzle would be different. Type the puzzle in, or write it as RON or JSON.
reading-left-out = Left out of line { $line }: “{ $found }”.{ $more ->
    [0] {""}
    [one] {" "}Text was left out in { $more } more place.
   *[other] {" "}Text was left out in { $more } more places.
}
reading-in-puzzle = Puzzle { $number }{ $more ->
    [0] {""}
   *[other] {" "}and { $more } more
}: { $warning }
reading-manner = { $format }, { $manner }
reading-or-else = This was read as { $taken }. It can also be read as { $others }.
reading-which-manner = This can be read as { $readings }. Put each puzzle in its own brackets.
manner-sides = a list for each side
manner-one-list = all as one list
manner-without-answers = with the answers left out
manner-clockwise = running clockwise
manner-column = { $counted ->
    [true] one column under its count
   *[false] one column
}
manner-blocks = a puzzle for each block of lines
manner-one-board = all as one board
reading-name = { $format } ({ $count ->
    [1] { $summary }
   *[other] { $count } puzzles
})
reading-which-format = This can be read as { $readings }. Say which with --from.
reading-which-layout = This layout can be read as { $readings }. Put a dot in each empty cell and for each missing clue.
