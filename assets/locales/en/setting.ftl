## Skyscrapers: Edit

sky-size = Size
sky-parks = Parks in each line
sky-diagonals = Diagonals
sky-sums = Sums
sky-regions = Regions
sky-parity = Odd and even
sky-inequalities = Inequality signs
sky-regions-are = The regions are
sky-region-shape = { $shape ->
    [boxes] boxes
   *[jigsaw] jigsaw pieces
}
sky-symmetry = Symmetry
sky-symmetry-name = { $name ->
   *[none] none
    [half-turn] half turn
    [quarter-turn] quarter turn
    [left-right] left and right
    [top-bottom] top and bottom
    [both-mirrors] both mirrors
    [diagonal] main diagonal
    [other-diagonal] other diagonal
    [full] all turns and mirrors
}
sky-grade = Grade
sky-edge-clues-only = Edge clues only, no givens
edit-rules = Size and rules
edit-tools = Tools
edit-symmetry-help = “Finish my puzzle” and the tools keep to this symmetry.
assistant-checking = Checking…
assistant-working = Still working…
assistant-graded = One solution · { $grade }
assistant-spare = { $count ->
    [0] Nothing is spare.
    [1] What is marked with a minus is spare.
   *[other] A minus marks { $count } places. Any one of them is spare.
}
assistant-conflict = { $count ->
    [0] No grid of this size obeys these rules.
    [1] What is marked with a cross cannot hold.
   *[other] The { $count } places marked with a cross cannot all hold. Without any one of them, the others can.
}
assistant-forced = { $forced } of { $cells } cells are forced.
assistant-verdict = Verdict
assistant-show = Show
assistant-show-two = Light where two solutions differ
assistant-solutions = { $count } solutions
assistant-over = Over { $count } solutions
assistant-at-least = At least { $count } solutions
assistant-make-unique = Make unique
assistant-show-forced = Show the cells that the clues force
assistant-strip = Strip to minimal
assistant-stripped = Nothing more can go at this grade.
assistant-strip-further = Strip further, to any grade
assistant-fill-clues = Fill in all clues
assistant-rotate = Rotate
assistant-mirror = Mirror
assistant-no-turning = To rotate or mirror it, first bring back or drop what is set aside.
assistant-cancelled = Stopped
assistant-check-again = Check again
assistant-spare-locked = Only what is locked is spare.
assistant-nothing-to-strip = Nothing can go without breaking the symmetry or a lock.
profile-needs = Needs { $rules }.
profile-rule = “{ $rule }”{ $count ->
    [1] {""}
   *[other] {"\u00A0"}×{ $count }
}
profile-strip = The steps from first to last. The harder a step, the taller its bar.
profile-hardest = { $count ->
    [1] The one { $grade } step is number { $first } of { $total }.
   *[other] Of { $total } steps, { $count } are { $grade }, from step { $first } to step { $last }.
} The lit cells show where.
pointing = { $place }{ $has_possible ->
    [true] {" "}can be { $possible }.
   *[false] : a short search finds no number.
}{ $has_unique ->
    [true] {" "}One solution with { $unique }.
   *[false] {""}
}{ $has_unknown ->
    [true] {" "}Not settled: { $unknown }.
   *[false] {""}
}
prospect-none = none
prospect-one = ✓ one
prospect-several = several
prospect-unknown = not known
prospect-callout = A { $number } here leaves one solution
prospect-caption = Solutions left with each number

## The pens

pen-title = { $pen ->
   *[numbers] Numbers
    [parity] Odd, even
    [signs] Signs
    [regions] Regions
    [locks] Locks
}
pen-help = { $pen ->
   *[numbers] Click a cell or a place for a clue, and type its number.
    [parity] Click a cell, or press O: a circle for odd, a square for even, no mark.
    [signs] Click between two cells, or press Shift and an arrow: <, >, no sign.
    [regions] Drag from a region over the cells that are to join it, or type a cell’s region.
    [locks] Click a place, or press L. No tool changes a locked place, filled or empty.
}
pen-locked = { $place } is locked. L unlocks it.
pen-caption = Pen
pen-number-caption = Number
pen-no-regions = This puzzle has no regions yet. Start from boxes or a jigsaw.
pad-region = Region { $number }
regions-boxes = Boxes
regions-random = Random jigsaw
regions-unfinished = Until all are of one size, the puzzle is played with the regions that it had. These are saved beside them.
regions-discard = Discard these regions
locks-numbers = All numbers
locks-edge = Empty edge
locks-cells = Empty cells
locks-none = Unlock all

## Finish my puzzle

finish-title = Finish my puzzle
finish-goal = Aim for
finish-numbers = Add only
finish-any-number = any, or 3, or 1-4
finish-any-grade = any grade
finish-needing = needs “{ $rule }”
finish-take = Take this one
finish-again = Look again
finish-close = Back
finish-looking = Looking for the least to add…
finish-offer = Offer { $number } · { $grade }
finish-adds = { $count ->
    [0] Adds nothing
   *[other] Adds { $added }
}
finish-added = { $count } { $kind ->
   *[clue] { $count ->
        [one] clue
       *[other] clues
    }
    [given] { $count ->
        [one] given
       *[other] givens
    }
    [mark] { $count ->
        [one] mark
       *[other] marks
    }
    [sign] { $count ->
        [one] sign
       *[other] signs
    }
}
finish-help = Each offer keeps your draft, its locks and its symmetry, and has one solution. The board lights what the chosen one adds.
