## Skyscrapers: a request for new puzzles that cannot be met

generate-bad-size = The size is { $size }, but new puzzles can be from { $least } to { $most }.
generate-no-diagonals = No 3×3 grid obeys the rule for diagonals. The smallest that does is 4×4.
generate-no-boxes = A { $size }×{ $size } grid cannot be cut into boxes. Ask for a jigsaw.
generate-edges-out-of-reach = At this size and grade, the edge clues alone are not enough.
generate-too-many = A batch can hold at most { $most } puzzles.
generate-too-few = Only { $found } different { $found ->
    [one] puzzle
   *[other] puzzles
} of this kind turned up, not { $count }. Ask for fewer, or for a larger size.
generate-stopped = The generator was stopped before it had finished.
generate-none = No { $grade } { $size }×{ $size } puzzle with these rules turned up. { $advice }
generate-try-grade = Ask for { $grades } instead.
generate-try-givens = Allow givens, or choose a smaller size.
generate-try-either = Allow givens, or ask for { $grades } instead.
generate-try-size = Choose another size or number of heights.
generate-file-exists = { $path } exists already and holds something else. Choose another folder or seed.
generate-needs-search = No generated puzzle needs a search. Ask for what-if instead.
generate-needs-variant = No puzzle with these rules can need “{ $rule }”. The techniques for parks need fewer heights than cells, “crossing” needs diagonals or regions, and “inequality” needs signs.
generate-needs-grade = A puzzle that needs “{ $rule }” is at least { $grade }.
generate-none-needing = No { $size }×{ $size } puzzle with these rules turned up that needs “{ $rule }”. Choose another size.
finish-no-solution = The draft has no solution, so nothing that is added can finish it.
theme-at-odds = The symmetry pairs { $own } with { $partner }, which is locked empty. Unlock it, or choose another symmetry.
finish-none = No way turned up to finish the draft like that. Unlock some places, or choose another symmetry or grade. Adding never makes a puzzle harder.
numbers-bad = “{ $word }” is not a number that a puzzle can hold. Write a list such as 3, or 1 4-6, with P for a park.
numbers-none-fits = None of these numbers can stand in this puzzle.
numbers-too-few = No puzzle turned up that adds only these numbers. Allow another number, or choose another symmetry or grade.
