## Reading a picture

format-picture = Picture
picture-absent = This is not a PNG, JPEG or WebP picture.
picture-broken = This picture is damaged and cannot be read: { $reason }
picture-too-large = This picture is { $width }×{ $height }, and the limit is { $most } million pixels. Crop it or make it smaller.
picture-no-grid = No Skyscrapers puzzle was found in this picture. It must show a whole square grid with clues round it. In the window you can mark the grid’s corners yourself.
picture-not-text = A picture is not text. To make one, use the export command.
scan-doubts = { $doubt ->
    [changed] The likeliest reading failed the solver’s check, so it was changed at { $places }.
    [unclear] The picture is unclear at { $places }.
    [handwritten] Handwriting was left out at { $places }.
    [marks] Pencil marks that could not all be read were left out at { $places }.
   *[unread] Ink that could not be read was left out at { $places }.
}
scan-rules = The picture does not state the rules, so the solver chose them: { $parks ->
    [0] no parks
    [one] one park in each line
   *[other] { $parks } parks in each line
}{ $diagonals ->
    [true] , diagonals
   *[false] {""}
}{ $sums ->
    [true] , sums
   *[false] {""}
}.
scan-no-solution = As read, the puzzle has no solution. Compare it with the picture.
scan-wrong-entry = With every digit as a given, the puzzle has no solution. Some digits seem to be a player’s, and { $count ->
    [0] not all of them are right
    [one] the one at { $places } is wrong
   *[other] those at { $places } are wrong
}.
scan-suspects = As read, the puzzle has no solution. The mistake seems to be { $count ->
    [one] at { $places }
   *[other] among { $places }
}.
scan-several-solutions = As read, the puzzle has several solutions. A clue or a rule may have been missed.
scan-unread-rules = The picture seems to show { $rules } that could not be read for sure. They were left out: add them in Edit mode once the puzzle is open.
scan-unchecked = The solver could not check this reading in time. Compare it with the picture.

## Typing a puzzle in, and checking what was read

command-type-in = Type a puzzle in…
copying-type-title = Type a puzzle in
copying-check-title = Check the reading
copying-choose-title = Which grid?
copying-corners-title = Mark the grid
copying-play = Play
copying-hint = Play with a hint (H)
copying-choose = Take this one
copying-read = Read it
copying-back = Back
copying-picture = Your picture
copying-type-words = Choose the size, and type the clues clockwise from the top left. The cursor moves on by itself, and after the clues it goes through the cells.
copying-type-keys = Space skips a place, and ends a short sum. Backspace goes back. Arrows or a click go anywhere. P is a park.
copying-several = Several solutions: a clue or a rule may be missing.
copying-none = { $is_typed ->
    [true] No solution: check the numbers and the rules.
   *[false] No solution: check the numbers, the rules, and which digits are your own.
}
copying-empty = { $is_typed ->
    [true] Type the first clue.
   *[false] No numbers were found there. Move the corners, or click a place and type its number.
}
copying-unknown = Too hard to check quickly.
copying-doubts = { $count ->
    [0] No number is in doubt. To change a number, click it and type another.
    [one] One place is in doubt. Click it, and compare it with the picture.
   *[other] { $count } places are in doubt. Click each, and compare it with the picture.
}
copying-doubt = { $doubt ->
    [changed] The likeliest reading here failed the solver’s check, so it was changed.
    [unclear] This place is unclear.
    [handwritten] This looks like handwriting.
    [suspect] The puzzle has no solution, and this number may be why. In a cell it was taken as your own entry; M makes it a given.
    [impossible] The rules do not allow this number.
   *[unread] What is written here could not be read.
} Type the number in the picture, or press Space to leave it.
copying-doubt-marks = These pencil marks could not all be read. Type them if you like, and press Space.
copying-doubt-annotation = { $is_sign ->
    [true] This sign
   *[false] This odd or even mark
} { $doubt ->
    [changed] failed the solver’s check, and was dropped or turned.
   *[suspect] may be why the puzzle has no solution.
} { $is_sign ->
    [true] A click or Shift and an arrow changes it.
   *[false] O changes it, as does a click with “Odd, even”.
} Space leaves it.
copying-left = Places left to check: { $count }.
copying-marks-help = Choose a cell. A digit writes its pencil mark or takes it away, and Delete clears them all.
keys-reading =
    Arrows: go to a place
    Digits, P: write a number or a park
    Shift+digit: write a pencil mark, or take it away
    Delete: empty the place
    Ctrl+Z, Ctrl+Y: undo; redo
    Space: leave a doubtful place as it is
    M: on a digit, your entry or a given; elsewhere, marks or digits
    O: odd, even, no mark
    Shift+arrow: change the sign on that side
    Enter, H: play; play with a hint
copying-own = This digit is my own entry (M)
copying-all-given = All are givens
copying-all-own = All are mine
copying-corners = Move the corners
copying-other-grid = Another grid
copying-choose-words = The picture has { $count } grids. Click one, type its number, or choose with the arrows. Grid { $number } is chosen.
copying-corners-words = { $found_none ->
    [true] No Skyscrapers grid was found. If there is one, drag
   *[false] Drag
} the rings to its four corners, inside the clues, and set its size. Tab takes a ring, and the arrows move it.
copying-corners-cross = The sides cross. Move the rings so that they go round the grid.
copying-corner = { $index ->
    [0] Top left corner
    [1] Top right corner
    [2] Bottom right corner
   *[3] Bottom left corner
}
