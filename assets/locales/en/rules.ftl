## Skyscrapers: grades

grade-easy = easy
grade-medium = medium
grade-hard = hard
grade-expert = expert
grade-master = master

## Skyscrapers: each rule's name, and its page in Help

rule-count-parks = Count the parks
rule-count-parks-help = Every row and column holds each height once, and its other cells are parks. So subtract the tallest height from the size: a 7×7 grid with heights 1 to 5 has two parks in each line. A park hides nothing, and no clue counts it.
rule-single = Last candidate
rule-single-help = { $parks ->
    [0] A cell’s candidates are the heights that it can still hold. When all but one are struck out, the cell takes that one.
   *[other] A cell’s candidates are the values that it can still hold. When all but one are struck out, the cell takes that one. A park is a candidate too: a cell with one height left may still be a park.
}
rule-last-place = Last place for a height
rule-last-place-help = Every line needs every height. If only one cell of a line can still hold some height, the height goes there, whatever other candidates the cell has.
rule-edge = Look along the edges
rule-edge-help = { $parks ->
    [0] The tallest building hides all others. So it stands next to a clue of 1, and never next to a higher clue.
   *[other] The tallest building hides all others, so it can stand at an edge only by a clue of 1, or where there is no clue. The cell by a 1 is the tallest or a park. The cells along one side share a line, so of several 1s there at most one faces the tallest, and the rest face parks. A cell that is surely a building, of a height still unknown, is marked +.
}
rule-room = Room before the tallest
rule-room-help = { $parks ->
    [0] Nothing is seen behind the tallest building. A clue of 3 therefore needs at least two buildings in front of it, a clue of 4 three, and so on: the tallest cannot stand any nearer. If there is only just room, the heights in front of it rise.
   *[other] Nothing is seen behind the tallest building. A clue of 3 therefore needs at least two buildings in front of it, a clue of 4 three, and so on: the tallest cannot stand any nearer. If there is only just room, none of the cells in front is a park, so each gets a +, and their heights rise.
}
rule-rising = Rising line
rule-rising-help = { $parks ->
    [0] A clue that equals the tallest height sees every building, so the heights rise from that edge: 1, 2, 3 and so on.
   *[other] A clue that equals the tallest height sees every building, so the heights rise from that edge: 1, 2, 3 and so on. Parks may stand anywhere between them. Once the line’s parks are known, it is solved.
}
rule-second-tallest = Second tallest at an edge
rule-second-tallest-help = If the second tallest building comes first, it hides everything but the tallest, and exactly two are seen. So it can stand at an edge only by a clue of 2, or where there is no clue. And if a 2 has the tallest as its last building, the first must be the second tallest, to hide all those between.
rule-find-park = Find the parks
rule-find-park-help = A cell cannot be a park if its clue would then see too few buildings: mark it +. When a line has only as many cells left for parks as it has parks, they all are parks.
rule-order = Order what is left
rule-order-help = When a line has only two or three open cells, try each order of what it still needs, and keep those that fit its clues. With 4 1 _ _ and a clue of 3 on the right, only 4 1 3 2 fits. If several orders fit, strike the candidates that none of them uses.
rule-tick-off = Tick off a clue
rule-tick-off-help = A clue that will be met however its line is finished has nothing more to say. Tick it off, even while the line has open cells, and go round the other clues again: each new fact may settle another line.
rule-inequality = Follow the signs
rule-inequality-help = A sign points at the lower of two cells. The taller one must beat the least that the lower can be, and the lower must stay under the most that the taller can be. Along a run of signs this adds up: with heights 1 to 5, the first of three rising cells is at most 3.{ $parks ->
    [0] {""}
   *[other] {" "}A park counts as 0, so the taller cell is always a building.
}
rule-clue-bound = Limits from a clue
rule-clue-bound-help = A tall building near a clue hides too much: with heights 1 to 5, a clue of 4 cannot begin with more than 2. Known buildings sharpen the limit. Subtract what the clue already sees, and ask which heights can still give the rest.
rule-set = Pairs and triples
rule-set-help = If two cells of a line have the same two candidates and no others, they use up both, and the rest of the line has neither. Likewise, if two values fit only in the same two cells, those cells hold nothing else. The same goes for three or four.
rule-crossing = Crossing lines
rule-crossing-help = With diagonals or regions, a cell can share a line with several cells of another line; a region counts as a line. If it shares one with every place left there for some height, it cannot hold that height: the other line would have nowhere to put it. So a height that a region can have only in one row leaves the rest of that row.
rule-line = Suppose and count
rule-line-help = Suppose that a candidate is true, and count along its line: the most that the clue could still see, or the least that it must. If the clue is then out of reach, strike the candidate. Where one count is not enough, split into cases, by what stands in some cell or by where a tall building stands, and count in each.
rule-fish = Fish
rule-fish-help = If two rows can hold a height only in the same two columns, they supply it to both columns, and no other row has it there. This is an X-wing. With three rows and three columns it is a swordfish, with four a jellyfish. Rows and columns can swap roles.
rule-chain = Chain
rule-chain-help = When a cell has two candidates left, or a height has two places in a line, losing one forces the other. Suppose a candidate, and follow such links from cell to cell. If the last link loses both its ends, the candidate is false. A group of cells with one candidate to spare can serve as a link too.
rule-what-if = What if
rule-what-if-help = Suppose that a candidate is true, and follow the simpler techniques. If they end in a contradiction, such as a cell with no candidate or a clue that cannot be met, the candidate is false. Strike it, and forget all that followed from it.
rule-search = Search
rule-search-help = Sometimes no single assumption leads to a contradiction, and one assumption must be tried inside another. That is work for a computer. Such a step gives the result of the search, and is used only when every other technique has failed.
