## Skyscrapers: names for screen readers

sky-named-clue = Clue { $place }
sky-named-empty = empty
sky-named-marks = may be { $marks }
sky-named-given = given
sky-named-building = a building
sky-named-broken = breaks a rule
sky-named-spare = spare
sky-named-ticked = ticked off
sky-named-used = in use
sky-named-locked = locked
sky-named-region = region { $number }
sky-named-parity = { $parity ->
   *[odd] odd
    [even] even
}
sky-named-lower = lower than { $cell }
sky-named-higher = taller than { $cell }
sky-named-spots = a spot for { $spots }
sky-named-selected = selected
sky-named-trial = on trial
sky-named-undecided = not forced

## Play

pad-number = Write { $number }
pad-park = Park
pad-building = Surely a building
pad-building-short = building
pad-erase = Erase
pad-erase-keys = Erase · Delete
pad-digit = Digit
pad-marks = Mark
pad-marks-help = Small pencil marks · M. Shift, Alt or the right button writes one with any pen.
pad-spots = Spot
pad-spots-help = Spots are framed digits, which say “it is in one of these cells”. Checks and hints take no notice of them.
pad-write = Write
pad-strike = Strike out
pad-colours = Colour
pad-colours-help = Colour cells, for your own reasoning · X
pad-colour = { $colour ->
    *[pink] Pink
    [teal] Teal
    }
pad-done = ✓ done
pad-left = { $count } left
pad-over = { $count } too many
sky-spots = Write spots
sky-enter-singles = Enter all single marks
sky-plain-look = Plain digits, no buildings
sky-more-broken = And { $count } more { $count ->
    [one] rule is
   *[other] rules are
} broken, as the board shows.
sky-digit-first = Choose the digit first, then cells
sky-fill-marks = Fill in marks
sky-strike-placed = Strike a placed height from the marks
sky-mark-broken = Show broken rules
sky-misread = The clue { $place } sees { $sees }, needs { $needs }.
sky-misread-at-least = The clue { $place } sees at least { $sees }, needs { $needs }.
sky-wrong-way = By their sign, { $lower } must be lower than { $higher }.
city = City view
city-from = Look from the { $side }
city-grid = Grid
city-city = City
hint-thinking = Thinking…
hint-stage = Hint · { $number } of 3
hint-where = Where to look
hint-which = Which technique?
hint-whole = Show the step
hint-legend = Small digits are a cell’s candidates: what it may still hold. A name like r2c3 means row 2, column 3.
hint-with-sums = Here a clue is a sum, so first work out how many buildings it takes.
hint-stale-marks = In { $cell }, your { $count ->
    [one] mark { $marks } can go: a line through it already has that.
   *[other] marks { $marks } can go: the lines through it already have those.
}
hint-apply = Apply
ask-why-not = Why not this?
ask-stuck = Where am I really stuck?
ask-options = What else is there?
ask-pick-cell = Choose a cell on the board, or click one of your pencil marks.
ask-pick-value = Which value of { $cell }? Type it or click it, or choose another cell.
ask-whole-cell = The whole cell
ask-why-not-value = Why not { $value }?
ask-unsettled = Logic does not settle this: the puzzle has several solutions.
stuck-choose = Make every step up to this grade, as one move, and stop before the first harder one.
stuck-already = No step up to the grade { $limit } is left, so you are stuck right here. The next step’s grade is { $next }.
stuck-made = All steps up to the grade { $limit } are made. Cells filled: { $filled }. Cells narrowed: { $narrowed }. The next step’s grade is { $next }.
options-count = { $count ->
    [one] There is one step to make now.
   *[other] There are { $count } steps to choose from now.
}
options-rule = { $title } · { $grade }
mistake-how-many = How many?
mistake-which = Show one
mistake-why = Why?
mistake-mend = Fix this cell
mistake-mended = Fixed. All is right now.
mistake-count = { $entries ->
    [0] Every entry is right.
    [one] One entry is wrong.
   *[other] { $entries } entries are wrong.
}{ $marks ->
    [0] {""}
    [one] {" "}The marks of one cell lack its value.
   *[other] {" "}The marks of { $marks } cells lack their value.
}
mistake-by-search = No solution has it together with the rest of your grid, but only a computer search shows that.
hint-sound = Yes, all is right so far.
hint-astray = Something is wrong: no solution fits your entries and marks.
hint-go-back = Go back { $count } { $count ->
    [one] move
   *[other] moves
}, to before the mistake
hint-start-again = Clear the grid
hint-unsolvable = This puzzle has no solution. Edit mode shows why.
hint-open = Logic goes no further: the puzzle has several solutions. Choose a value and go on.
hint-finished = The grid is finished.

## Keys

sky-all-candidates = All candidates
sky-watch-keys =
    M: all candidates
    V: city view
    PgUp PgDn: zoom
    Shift+← →: turn the city
sky-play-keys =
    Arrows: move
    1–9: height
    P: park
    +: a building
    Shift+digit: pencil mark
    M: marks mode
    Delete: erase
    Shift+M: fill in marks
    O: enter all single marks
    Q: spots mode
    X: colour the cell
    Shift+Arrows: select several cells
    Space: tick off a clue
    A–G, or two digits: heights 10 to 16
    W: why not this?
    S: where am I really stuck?
    L: what else is there?
    ← →: step through an answer
    U, Shift+U: unfold a step, fold it
    Enter: apply the step on show
    Esc: close the answer
    V: city view
    PgUp PgDn: zoom
sky-edit-keys =
    Arrows: move
    Digits: clue or given
    P: park
    Delete: erase
    O: odd, even or neither
    Shift+Arrows: the sign on that side
    L: lock or unlock
    R: regions, where a digit is the cell’s region

## Help

rule-grade = Grade: { $grade }
rule-make-step = Make the step
rule-take-back = Take it back
rule-another = Another example
rule-staged-search = A search fills a cell and gives no reason. No grid this small needs one: here a what-if would do.
variants-title = Further rules
variants-rule = Rule
variants-solved = Show the solution
variants-help-diagonals = Both main diagonals also hold every height once, as a row does. They have no clues.
variants-help-sums = A clue adds up the heights that it sees. Before 2 1 4 3 it is 6.
variants-help-regions = Thick lines cut the grid into as many regions as it has rows: boxes, as in Sudoku, or jigsaw pieces. Each holds every height once, and as many parks as a row. A region has no clues. Steps call it “region 3”, and the board marks it g3.
variants-help-odd-even = A cell with a circle holds a building of odd height, and a cell with a square one of even height. Neither is ever a park. Cells with no mark can hold anything.
variants-help-inequalities = A sign between two cells points at the lower one, as in 2 < 5. A park counts as 0. Where there is no sign, either cell can be the lower.
variants-combine = These rules combine freely, with each other and with parks. “New puzzle…” generates any mix of them, and Edit mode has a pen for each.
