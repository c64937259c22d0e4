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
fields-trailing = There is more text after the end of the puzzle. A file holds one puzzle.
fields-unexpected = This cannot stand here. Check the brackets, commas and quotes around it.
ron-newer = This file has version { $version } and needs a newer Gridfall; this one reads version { $known }.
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

## What cannot be written

out-too-large = The title, author and notes are too long: the file would be too large to open again.
out-other-kind = The format “{ $format }” cannot hold { $kind }.
