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
sky-a-park = a park
sky-some-parks = { $count ->
    [one] a park
   *[other] { $count } parks
}
sky-is = { $cell } is { $value }
sky-is-not = { $cell } is not { $value }
sky-marked = { $cells } { $count ->
    [one] is a building: mark it +
   *[other] are buildings: mark them +
}
sky-keeps = { $cells } can only be { $values }
sky-loses = { $cells } cannot be { $values }
sky-clauses = { $first }; { $rest }
sky-step = { $reason } So { $effect }.
sky-so = So { $effect }.
sky-effect = { $effect }
sky-sentences = { $sentences }
sky-seen-from = from the { $side }
sky-count-from = { $value } { $value ->
    [one] building
   *[other] buildings
} { sky-seen-from }
sky-sum-from = a sum of { $value } { sky-seen-from }
sky-why-so-many = { $sums ->
    [true] {" "}(with fewer, the sum is at most { $with_fewer })
   *[false] {""}
}
sky-ways = { $lists_ways ->
    [true] : { $ways }
   *[false] {""}
}
sky-clue-reading = { $clue }{ $sums ->
    [true] {""}
   *[false] {" "}{ $clue ->
        [one] building
       *[other] buildings
    }
}

## The reasons

why-count-parks = Each line has { $size } cells but only { $heights } { $heights ->
    [one] building
   *[other] buildings
}, so it has { $parks ->
    [one] one park
   *[other] { $parks } parks
}. A park hides nothing and is not counted.
why-tick-off = { $clue } is met{ $open ->
    [true] {" "}however its line is finished
   *[false] {""}
}. Tick it off.
why-tick-off-both = { $line } meets both its clues{ $open ->
    [true] , however it is finished
   *[false] {""}
}. Tick them off.
why-single = Every other candidate of { $cell } is struck out, so it is { $value }.
why-assumption = Suppose that { $claim }.
why-search = No rule and no single assumption gets any further. A computer search, with one assumption inside another, shows that { $claim }.
why-last-place = { $line } has only one place left for { $height }.
why-tallest-at-edge = { $clue } sees more than one building. The tallest, { $tallest }, would hide all others if it stood first.
why-sees-only-tallest = { $clue } sees only the tallest building, { $tallest }{ $parks ->
    [0] , which must then stand first.
   *[other] . Only parks can stand in front of it.
}
why-several-ones = The clues by { $cells } see only the tallest, so each of those cells is { $tallest } or a park. That uses up the { $tallest } and every park { $within }.
why-too-little-room = { $clue } needs at least { $number ->
    [one] one building
   *[other] { $number } buildings
} in front of the tallest, { $tallest }{ sky-why-so-many }.
why-just-enough-room = { $clue } needs at least { $count ->
    [one] one building
   *[other] { $count } buildings
} in front of the { $tallest }{ sky-why-so-many }. There is only just room, with no cell to spare for a park.
why-rises-to-tallest = { $clue } must see { $count ->
    [2] both
   *[other] all { $count }
} buildings in front of the { $tallest }, which means that their heights rise.
why-rising = { $clue } sees every building, which means that the heights rise from that edge{ $parks ->
    [0] .
   *[other] , with parks anywhere between them.
}
why-second-at-edge = { $clue } cannot have { $second } as its first building: it would see just { $second } and { $tallest }.
why-second-first = { $clue } has the tallest, { $tallest }, as the last building of its line. The first building must then be { $second }, to hide all those between.
why-second-second = { $clue } would see three buildings if { $second } came second: the first, then { $second }, then { $tallest }.
why-tallest-after-lowest = { $clue } sees the 1, which hides nothing, and only one more building. The next must be the tallest, { $tallest }.
why-last-park-places = { $line } has { $parks ->
    [one] one park, and only one cell can hold it.
   *[other] { $parks } parks, and only { $cells } can hold them.
}
why-all-must-be-seen = { $clue } needs at least { $count ->
    [one] one building in sight
   *[other] { $count } buildings in sight{ sky-why-so-many }
}, and only { $cells } can still be seen. With a park there it would see too few.
why-orders = { $line } still needs { $needs }. { $orders ->
    [0] No order of them fits the candidates.
    [1] One order fits the candidates, and it { $count ->
        [0] does not show
       *[other] shows
    } { $shown }.
   *[other] Of the { $orders } orders that fit the candidates, { $count ->
        [0] none shows
        [1] only one shows
       *[other] { $count } show
    } { $shown }.
}
why-too-tall-too-near = { $clue } must see { $sums ->
    [true] at least{" "}
   *[false] {""}
}{ $number } buildings{ sky-why-so-many }, each taller than the last. A tall one this near would leave too few taller ones behind it.
why-one-peak = { $clue } and the clue facing it are so large that each building must be seen by one of them. That puts exactly { $number ->
    [one] one building
   *[other] { $number } buildings
} in front of the { $tallest }.
why-known-start = { $clue } already sees { $seen ->
    [one] one building
   *[other] { $seen } buildings
}, up to height { $peak }. { $lack ->
    [1] It may see just one more, the { $tallest }, so no other height above { $peak } can come next.
   *[other] It needs { $lack } more above { $peak }, each taller than the last.
}
why-known-start-sum = { $clue } already has { $seen } from { $cells }. The other { $lack } must come from rising heights above { $peak } that end with { $tallest }{ sky-ways }.
why-known-tall-end = { $clue } sees { $seen ->
    [one] one building
   *[other] { $seen } buildings
} from { $cells } onwards, whatever else is filled in. { $lack ->
    [0] That is all it may see, so no building stands in front of { $cells }.
    [1] It needs just one more, so of the buildings in front of { $cells }, the first must be the tallest.
   *[other] It needs { $lack } more in front of { $cells }, each taller than the last.
}
why-known-tall-sum = { $clue } gets { $seen } from { $cells } onwards, whatever else is filled in. { $lack ->
    [0] That is all it may see, so no building stands in front of { $cells }.
   *[other] The other { $lack } must come from rising heights in front of { $cells }{ sky-ways }.
}
why-first-of-sum = { $clue } is a sum of rising heights that end with { $tallest }{ sky-ways }. Only { $choices } can begin them.
why-naked-set = { $line } has a naked { $count ->
    [2] pair
    [3] triple
   *[other] quad
}: { $cells } can hold only { $values }, so its other cells cannot.
why-hidden-set = { $line } has a hidden { $count ->
    [2] pair
    [3] triple
   *[other] quad
}: { $values } fit only in { $cells }, and fill them.
why-crossing = { $line } can have { $value } only in { $cells }. Put in a cell that shares a line or a region with each of those, it would block them all.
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
why-locked-sets = Take two groups, each within a line: { $first }; { $second }. Each has one candidate more than it has cells, so it lacks just one of them. They cannot both hold { $shared }: of its places, { $shared_places }, each in one group shares a line with each in the other. The group that lacks it must hold { $common }. So one of { $common_places } is { $common }, and { $targets } { $count ->
    [one] shares
   *[other] share
} a line with all of them.
why-what-if = Suppose that { $claim }. { $steps ->
    [0] That fails at once.
    [one] After one step there is a contradiction.
   *[other] After { $steps } steps there is a contradiction.
}
why-singles = One after another, a cell has one candidate left or a height one place: { $claims }.{ $ticks ->
    [0] {""}
    [one] {" "}One more clue is then met.
   *[other] {" "}Then { $ticks } more clues are met.
}
singles-title = { $count } singles
singles-opening = Each of these steps fills a cell or ticks off a clue.
singles-closing = That fills { $count } cells.

## The cases of an argument in one line

case-supposed = { $values } in { $cells }
case-at-once = { $supposes ->
    [true] With { $supposed }, { $ending }
   *[false] Now { $within }, { $ending }
}
case-after-singles = { $supposes ->
    [true] With { $supposed }, it follows that
   *[false] Now { $within },
} { $forced }. Then { $ending }
case-last-candidate = { $cell } can only be { $values }
case-last-place = { $is_park ->
    [true] { $cell } must be a park, for lack of other places
   *[false] { $cell } is the only place for { $values }
}
case-buildings-in = { $count ->
    [one] the building in
   *[other] the buildings in
} { $cells }
case-only-seen = only { $seen } could be seen { sky-seen-from }{ $sums ->
    [true] , for a sum of at most { $total }
   *[false] {""}
}. The clue needs { sky-clue-reading }.
case-best-run = { $sums ->
    [true] the buildings seen { sky-seen-from } could at best add up to { $total }
   *[false] at most { $count } buildings could be seen together { sky-seen-from }, such as { $seen }
}. The clue needs { sky-clue-reading }.
case-all-seen = the view { sky-seen-from } must include { $seen }, as nothing in front could hide { $count ->
    [one] it
   *[other] them
}{ $sums ->
    [true] : a sum of at least { $total }
   *[false] {""}
}. The clue allows only { sky-clue-reading }.
case-no-candidate = no candidate is left for { $cell }.
case-too-few = { $value ->
    [0] too few places are left for parks
   *[other] no place is left for { $value }
} { $within }.
case-too-many = { $value ->
    [0] there are too many parks
   *[other] { $value } stands twice
} { $within }.
case-no-order = there is no way to fill the cells { $line }.
case-caption-most = sees at most { $reading }, not { $clue }
case-caption-least = sees at least { $reading }, not { $clue }
case-caption-unfillable = cannot be filled
case-title = With { $supposed }
cases-opening = { $supposes ->
    [true] Suppose { $supposed }. There are
   *[false] There are
} { $count } cases { $within }, by { $splits }.
cases-on-cell = what stands in { $cell }
cases-on-value = where the { $value ->
    [0] park
   *[other] { $value }
} stands
cases-all-fail = In none of them can the line be filled to meet its clues.
cases-unfillable = { $line } cannot be filled.

## Chains

chain-opening = A solid link leads from a false candidate, in a ring, to a true one, in a disc. A dashed link leads from a true one to a false one.
chain-supposing = Suppose that { $claim }.
chain-other-candidate = Then { $claim }, its only other candidate.
chain-other-place = Then { $claim }: that is the only other place for { $value ->
    [0] the last park
   *[other] it
} { $within }.
chain-cell-taken = So { $claim }, as that cell is taken.
chain-value-taken = So { $claim }, as { $value ->
    [0] that leaves no other park
   *[other] there can be no second { $value }
} { $within }.
chain-in-its-cell = in its own cell
chain-clash = { $value ->
    [0] A park
   *[other] The height { $value }
} in { $cell } would clash with the first { $first }, and with the second { $last }.
chain-conclusion = Thus either { $first }, or { $last }, or both. { $clashes }

## Contradictions

flaw-impossible-clue = No line can meet the clue { $place }: clues here run from { $least } to { $most }.
flaw-no-candidate = No candidate is left for { $cell }.
flaw-too-few = { $line } has { $value ->
    [0] too few places left for its parks.
   *[other] no place left for { $value }.
}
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

sky-opening = Small digits are the heights that a cell can still have. { $parks ->
    [0] {""}
   *[other] P means that it can still be a park, and + that it cannot.{" "}
}{ $marks ->
    [true] A circle has only odd heights from the start, and a square only even ones.{" "}
   *[false] {""}
}A name like r2c3 means row 2, column 3.
sky-proof-opening = Buildings that stand only under the assumption are drawn pale.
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
sky-closing-refuted = The rules go no further, but a computer search shows that the puzzle has no solution.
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
} Marks list all that a cell may hold. To say only where a height may be, use Spots (Q).
