## A booklet

print-number = No. { $number }
print-contents = { $grade }: no. { $numbers }
print-edited-by = Edited by { $editor }
print-by = { $is_all ->
    [true] By
   *[false] With puzzles by
} { $authors }
print-by-many = With puzzles by { $count } { $count ->
    [one] author
   *[other] authors
}
print-authors = Authors
print-introduction = Introduction
print-sections = Contents
print-scan = Scan it to play online
print-fewer-with-codes = With QR codes, some pages hold fewer than { $count } puzzles.
print-no-code = “{ $title }” is printed without a QR code, since its code does not fit.
print-rules = Rules
print-used-in = { $count ->
    [one] In puzzle { $numbers }.
   *[other] In puzzles { $numbers }.
}
print-parks = Parks
print-diagonals = Diagonals
print-sums = Sums
print-regions = Regions
print-odd-even = Odd and even
print-inequalities = Inequalities
print-parks-words = Each row and column has as many parks (P) as the puzzle’s heading says, and so many heights fewer: a 5×5 with one park has the heights 1 to 4. A park hides nothing and is not counted.
print-diagonals-words = Both main diagonals hold every height once, too.
print-sums-words = A clue is not the number of the buildings seen from it, but the sum of their heights.
print-regions-words = Each outlined region holds every height once, too.
print-odd-even-words = A circle holds a building of odd height, and a square one of even height. Neither holds a park.
print-inequalities-words = A sign between two cells points at the lower one. A park counts as 0.
print-skyscrapers-words = Put a building into each cell, so that every row and column holds each height from 1 to the size of the grid once. A clue outside the grid is the number of buildings seen from there. A taller building hides all lower ones behind it.
print-hints = First hints
print-names = r2c3 is the cell in row 2 from the top and column 3 from the left. The mark + says that a cell has a building, not a park.
print-hint-none = There is no step to make.
print-hint-region = ({ $cell } is in { $region }.)
print-hint-gravity-bomb = Count the blocks in each column. A row can vanish only while column { $column } still has one.

## A worksheet

print-worksheet = Worksheet
print-variant = Variant { $number }
print-name = Name
print-class = Class
print-date = Date
print-answer = Answer:
print-asteroid = Asteroid
print-stack = The stack once it is dealt with, from the bottom
print-key = Answer key: { $title }
print-key-variants = The variants are numbered at the left.
print-key-skyscrapers = Skyscrapers: the rows from the top.
print-key-gravity-bomb = Gravity Bomb: the heights of the columns from the left.
print-key-asteroids = Asteroids: the survivors.
print-key-table = { $variant ->
    [0] Task { $task }
   *[other] Variant { $variant }, task { $task }
}
print-key-stack = Stack, bottom first
print-too-few-variants = Task { $number } is too small for each variant to have an answer of its own: { $count ->
    [one] they all have the same
   *[other] only { $count } different ones turned up
}.
print-long-key = The answer key takes { $pages } pages. Fewer variants or smaller tasks would keep it to one.

## An editor's warnings

review-repeats = Repeats no. { $number }, perhaps turned or mirrored
review-warning = No. { $number }: { $cause }.
