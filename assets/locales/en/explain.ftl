## Skyscrapers: the parts of a sentence

sky-line = { $kind ->
   *[row] Row { $number }
    [column] Column { $number }
    [diagonal] The diagonal from the top left
    [other-diagonal] The diagonal from the top right
    [region] Region { $number }
}
sky-in-line = { $kind ->
   *[row] in row { $number }
    [column] in column { $number }
    [diagonal] on the diagonal from the top left
    [other-diagonal] on the diagonal from the top right
    [region] in region { $number }
}
sky-clue-place = { $side ->
   *[top] above column { $number }
    [bottom] below column { $number }
    [left] left of row { $number }
    [right] right of row { $number }
}
sky-the-clue = The { $value } { $place }
sky-clue-within = the { $value } { $place }
sky-a-park = a park
sky-some-parks = { $count ->
    [one] a park
   *[other] { $count } parks
}
sky-is = { $cell } is { $value }
sky-are = { $cells } are { $values }
sky-is-not = { $cell } is not { $value }
sky-marked = { $cells } { $count ->
    [one] is a building (+)
   *[other] are buildings (+)
}
sky-keeps = { $cells } { $count ->
    [one] is
   *[other] are each
} { $values }
sky-keeps-one = { $cells } can only be { $values }
sky-loses = { $cells } cannot be { $values }
sky-at-most = { $cells } { $count ->
    [one] is
   *[other] are
} at most { $height }
sky-at-least = { $cells } { $count ->
    [one] is
   *[other] are
} at least { $height }
sky-clauses = { $first }; { $rest }
sky-so = So { $effect }.
sky-so-in-brief = This narrows down { $count ->
    [one] one cell
   *[other] { $count } cells
}.
sky-seen-from = from the { $side }
sky-count-from = { $value } { sky-seen-from }
sky-sum-from = a sum of { $value } { sky-seen-from }
sky-why-so-many = { $sums ->
    [true] {" "}(with fewer, the sum is at most { $with_fewer })
   *[false] {""}
}
sky-ways = { $lists_ways ->
    [true] : { $ways }
   *[false] {""}
}

## The reasons

why-count-parks = Each line has { $size } cells but only { $heights } { $heights ->
    [one] building
   *[other] buildings
}, so it has { $parks ->
    [one] one park
   *[other] { $parks } parks
}.
reminder-park = A park hides nothing and is not counted.
reminder-tallest = The tallest hides all behind it.
reminder-rising = A tall building near the clue leaves too few taller ones.
why-tick-off = { $clue } is met{ $open ->
    [true] {" "}however its line is finished
   *[false] {""}
}. Tick it off.
why-tick-off-both = { $line } meets both its clues{ $open ->
    [true] , however it is finished
   *[false] {""}
}. Tick them off.
why-single = { $cell } has one candidate left.
why-assumption = Suppose { $claim }.
why-search = No technique or single assumption gets further. A computer search, with one assumption inside another, shows that { $claim }.
why-last-place = { $line } has one place left for { $height }.
why-tallest-at-edge = { $clue } must see something before the { $tallest }.
why-sees-only-tallest = { $clue } sees only the { $tallest }{ $parks ->
    [0] .
   *[other] , with nothing but parks before it.
}
why-several-ones = The clues by { $cells } see only the tallest, so each of those cells is { $tallest } or a park. That uses up the { $tallest } and every park { $within }.
why-too-little-room = { $clue } needs { $number ->
    [one] a building
   *[other] { $number } buildings
} before the { $tallest }{ sky-why-so-many }.
why-just-enough-room = { $clue } needs { $count ->
    [one] a building
   *[other] { $count } buildings
} before the { $tallest }{ sky-why-so-many }, and has no cell to spare for a park.
why-rises-to-tallest = { $clue } must see { $count ->
    [2] both
   *[other] all { $count }
} buildings before the { $tallest }: they rise.
why-rising = { $clue } sees every building: they rise{ $parks ->
    [0] .
   *[other] , with parks anywhere between.
}
why-second-at-edge = { $clue } would see just { $sums ->
    [true] { $second } and { $tallest }
   *[false] two
} with { $second } first.
why-second-first = { $clue } has the { $tallest } last. Only { $second } can hide all those between.
why-second-second = { $clue } would see three with { $second } second.
why-tallest-after-lowest = { $clue } sees the 1, and only the { $tallest } after it.
why-last-park-places = { $line } has { $parks ->
    [one] one park, and only one cell can hold it.
   *[other] { $parks } parks, and only { $cells } can hold them.
}
why-all-must-be-seen = { $clue } needs at least { $count ->
    [one] one building in sight
   *[other] { $count } buildings in sight{ sky-why-so-many }
}, and only { $cells } can still be seen. With a park there it would see too few.
why-orders = { $line } needs { $needs }. { $orders ->
    [0] No order of them fits the candidates.
    [1] Their only order { $count ->
        [0] does not show
       *[other] shows
    } { $shown }.
   *[other] Of { $orders } orders, { $count ->
        [0] none shows
        [1] one shows
        [2] two show
        [3] three show
        [4] four show
       *[other] { $count } show
    } { $shown }.
}
why-too-tall-too-near = { $clue } needs { $number } rising heights{ sky-why-so-many }.
why-one-peak = { $clue } and the clue facing it must see every building between them. That puts exactly { $number } before the { $tallest }.
why-known-start = { $clue } already sees { $seen ->
    [one] the { $peak }
   *[other] { $seen } buildings, up to { $peak }
}. { $lack ->
    [1] Only the { $tallest } may be seen next.
   *[other] It needs { $lack } more rising heights.
}
why-known-start-sum = { $clue } already has { $seen } from { $cells }. The other { $lack } must come from rising heights above { $peak } that end with { $tallest }{ sky-ways }.
why-known-tall-end = { $clue } sees { $seen ->
    [one] { $cells }
   *[other] { $seen } buildings from { $cells } on
}{ $lack ->
    [0] , and nothing may stand before it.
    [1] {" "}and one more: the first building must hide the rest.
   *[other] , and needs { $lack } rising heights before it.
}
why-known-tall-sum = { $clue } gets { $seen } from { $cells } onwards, whatever else is filled in. { $lack ->
    [0] That is all it may see, so no building stands in front of { $cells }.
   *[other] The other { $lack } must come from rising heights in front of { $cells }{ sky-ways }.
}
why-first-of-sum = { $clue } is a sum of rising heights that end with { $tallest }{ sky-ways }. The first building begins it.
why-naked-set = { $line } has a naked { $count ->
    [2] pair
    [3] triple
   *[other] quad
}: { $cells } use up { $values }.
why-hidden-set = { $line } has a hidden { $count ->
    [2] pair
    [3] triple
   *[other] quad
}: { $values } fit only in { $cells }.
why-crossing = { $line } can have { $value } only in { $cells }. Each of those shares a line with { $targets }, which would block them all.
why-crossing-within = { $line } can have { $value } only in { $cells }, and those all lie { $within }. That leaves { $is_park ->
    [true] no park
   *[false] no { $value }
} for the other cells there.
why-sign-floor = { $count ->
    [2] The sign says
   *[other] The signs say
} { $run }, and { $bound ->
    [0] a park in { $first } counts as 0
   *[other] { $first } is { $known ->
        [1] { $bound }
       *[other] at least { $bound }
    }
}.{ $count ->
    [2] {""}
   *[other] {" "}Each cell is at least 1 taller than the one before.
}
why-sign-ceiling = { $count ->
    [2] The sign says
   *[other] The signs say
} { $run }, and { $last } is { $bound ->
    [0] a park, which counts as 0
   *[other] { $known ->
        [1] { $bound }
       *[other] at most { $bound }
    }
}.{ $count ->
    [2] {""}
   *[other] {" "}Each cell is at least 1 lower than the next.
}
why-fish = { $rows ->
    [true] Rows { $base } can hold { $value } only in columns { $cover }
   *[false] Columns { $base } can hold { $value } only in rows { $cover }
}: { $count ->
    [2] an X-wing
    [3] a swordfish
   *[other] a jellyfish
}. That leaves none for the rest of those { $rows ->
    [true] columns
   *[false] rows
}.
why-what-if = { $steps ->
    [one] One step follows.
   *[other] { $steps } steps follow.
}
why-taken = { $cell } took { $value }
why-in-brief = “{ $rule }” { $within }.
flaw-all-must-be = But { $cells } must each be { $value }: too many.
why-ruled-out = ({ $number }) ruled out { $value }
why-lost = Nothing else is left: { $losses }.
why-all-lost = { $cell } could be { $values }, but { $losses }.
why-singles = One after another, a cell has one candidate left, or a height one place.
why-alike = The same goes for { $count } more { $count ->
    [one] clue
   *[other] clues
}.
run-result = That { $filled ->
    [0] narrows { $narrowed } { $narrowed ->
        [one] cell
       *[other] cells
    }
   *[other] fills { $filled } { $filled ->
        [one] cell
       *[other] cells
    }{ $narrowed ->
        [0] {""}
       *[other] {" "}and narrows { $narrowed } more
    }
}.
run-ticks = { $count ->
    [one] One clue is now met.
   *[other] { $count } clues are now met.
}
run-opening = These steps are taken one by one.
run-listing = In turn, { $claims }.
singles-title = { $count } singles

## The cases of an argument in one line

case-supposed = { $cells } is { $values }
case-then = { $supposes ->
    [true] Then
   *[false] Now
} { $forced }.
case-but = But { $ending }.
case-clue = the { $value } { $side ->
   *[top] on top
    [bottom] below
    [left] on the left
    [right] on the right
}
case-at-once = If { $supposed }, { $ending }.
case-after-singles = If { $supposed }, then { $forced }, and { $ending }.
case-last-candidate = { $cell } is { $values }
case-last-place = { $is_park ->
    [true] a park must go in { $cell }
   *[false] { $values } fits only in { $cell }
}
case-only-seen = { $clue } { $sums ->
    [true] gets at most { $total }
   *[false] could see only { $seen }
}
case-best-run = { $clue } { $sums ->
    [true] gets at best { $total }
   *[false] could at best see { $seen }
}
case-all-seen = { $clue } would see { $seen }{ $sums ->
    [true] : at least { $total }
   *[false] : too many
}
case-no-candidate = no candidate is left for { $cell }
case-too-few = { $value ->
    [0] too few places are left for parks
   *[other] no place is left for { $value }
} { $within }
case-too-many = { $value ->
    [0] there are too many parks
   *[other] { $value } stands twice
} { $within }
case-no-order = there is no way to fill the cells { $line }
case-caption-most = sees at most { $reading }, not { $clue }
case-caption-least = sees at least { $reading }, not { $clue }
case-caption-unfillable = cannot be filled
case-caption-example = If { $claim }: { $caption }
case-title = If { $supposed }
cases-fail = { $count } cases fail { $within }.
cases-all-fail = But { $count ->
    [2] both
   *[other] all { $count }
} cases { $within } fail.
cases-each-place = But { $value ->
    [0] the park
   *[other] { $value }
} fits nowhere { $within }.
cases-each-value = But nothing fits { $cell }.
cases-each-fails = But each case fails.
cases-unfillable = { $line } cannot be filled.

## Chains

chain-then = Then{ $count ->
    [one] {""}
   *[other] , in turn,
} { $claims }.
why-last-park = { $line } has no other place left for a park.
chain-likewise = It goes the same way if { $claims }.
why-group = { $is_first ->
    [true] Then
   *[false] And
} { $cells } { $count ->
    [one] cannot be { $lost }, so it is
   *[other] cannot be { $lost }, so they hold
} { $values }.
why-groups-clash-within = But that puts { $value } twice { $within }.
why-groups-clash = But both hold { $value }, and wherever they do, the two share a line.

## Contradictions

flaw-impossible-clue = No line can meet the clue { $place }: clues here run from { $least } to { $most }.
flaw-too-many = { $line } has { $value ->
    [0] too many parks.
   *[other] { $value } more than once.
}
flaw-wrong-parity = { $cell } has { $parity ->
   *[odd] a circle, and must hold a building of odd height.
    [even] a square, and must hold a building of even height.
}
flaw-ruled-out = { $reason } But that leaves no candidate for { $cell }.

## How an explanation begins and ends

sky-opening = Small digits are the heights that a cell can still have, shown where a step needs them. { $parks ->
    [0] {""}
   *[other] P means that it can still be a park, and + that it cannot.{" "}
}{ $marks ->
    [true] A circle has only odd heights from the start, and a square only even ones.{" "}
   *[false] {""}
}A name like r2c3 means row 2, column 3.
sky-proof-opening = Dashed buildings stand only under the assumption.
sky-assumption = Assumption
sky-under-assumption = Under an assumption
sky-inside-step = Inside the step
sky-one-solution = One solution
sky-several-solutions = Several solutions
sky-no-solution = No solution
sky-contradiction = A contradiction
sky-closing-solved = The grid is full, and every clue is met.
sky-closing-open = Logic goes no further. The puzzle has several solutions, and { $count } { $count ->
    [one] cell stays
   *[other] cells stay
} open.
sky-closing-flaw = { $flaw } So the puzzle has no solution.
sky-closing-refuted = Logic goes no further, but a computer search shows that the puzzle has no solution.
sky-closing-proof = So the assumption is false, and { $effect }.

## Hints

hint-look-at-line = There is something to find { $within }.
hint-look-at-cell = There is something to find about { $cell }.

## A player's questions

ask-opening = { $is_right ->
    [true] Nothing rules it out.{" "}
   *[false] {""}
}{ $count ->
    [one] The step below shows
   *[other] The { $count } steps below show
} that { $claim }.
ask-closing = That settles it: { $claim }.
ask-given = The puzzle gives { $value } in { $cell }.
ask-marked = { $parity ->
   *[odd] A circle holds a building of odd height
    [even] A square holds a building of even height
}, so { $claim }.
ask-already-there = { $value ->
    [0] Every park
   *[other] The { $value }
} { $within } is already placed, in { $cells }. So { $claim }.
mistake-entry = This entry is wrong: { $claim }.
mistake-marks = The marks of { $cell } { $value ->
    [0] wrongly rule out a park.
   *[other] lack { $value }.
} Marks list all that a cell may hold. To say only where a height may be, use spots (Q).

## The chapters of a solve, and the nine moves

chapter-edges = The edges
chapter-narrowing = Narrowing down
chapter-last-places = Last places
chapter-finish = The finish
chapter-round = Round { $number }
sky-turns-on = The puzzle hinges on “{ $rule }”{ $count ->
    [0] , which shows that { $effect }.
    [one] : once { $effect }, a simpler step fills one more cell.
   *[other] : once { $effect }, simpler steps fill { $count } cells.
}
move-title = Move { $number } · { $name }
moves-run-out = The nine moves go no further, so all techniques are used.
move-count-parks = Count the parks
move-count-parks-says = Each line has { $parks ->
    [one] one park
   *[other] { $parks } parks
}.
move-edges = Look along the edges
move-edges-says = The { $tallest } can stand next to a clue only if that clue sees nothing else. { $parks ->
    [0] By such a clue, it must.
   *[other] The cell by such a clue is the { $tallest } or a park.
}
move-room = Leave room before the tallest
move-room-says = All the other buildings that a clue sees stand before the { $tallest }.{ $parks ->
    [0] {""}
   *[other] {" "}If there is only just room, each of those cells gets a +.
}
move-rising = Rising line
move-rising-says = Where a clue sees every building, the heights rise from that edge.
move-order = Order what is left
move-order-says = In a line with few open cells, try each order against its clues{ $signs ->
    [true] , and follow the signs.
   *[false] .
}
move-second-tallest = Second tallest at an edge
move-second-tallest-says = The { $second } can stand first only where a clue sees just it and the { $tallest }. Often that leaves it one place along an edge.
move-again = Go round again, and tick off
move-again-says = Each new fact may settle another line. A clue that every filling meets is ticked off.
move-last-place = Last place for a height
move-last-place-says = A height with one place left in a line goes there, and a cell with one candidate takes it.
move-find-parks = Find the parks
move-find-parks-says = A cell cannot be a park if its clue would then see too few buildings. That leaves the park’s place, and settles the cells around it.
