## Gravity Bomb: a board that cannot be built

bomb-bad-size = The board is { $rows }×{ $columns }, but each side must be from 1 to { $most }.
bomb-ragged = Row { $row } of the board has length { $found }, but the first row has length { $expected }.
bomb-bad-cell = Row { $row } of the board has “{ $symbol }” in column { $column }. Use X for a block and a dot for an empty cell.

## Bundled puzzles

title-falling-city = Falling city
title-first-blast = First blast
title-clean-sweep = Clean sweep
title-nowhere-to-fall = Nowhere to fall
title-one-empty-column = One empty column
title-diagonal-rain = Diagonal rain
title-chequers = Chequers
title-weakest-column = The weakest column
title-heart = Heart
title-downpour = Downpour

## The puzzle

bomb-summary = { $rows }×{ $columns } · { $blocks } { $blocks ->
    [one] block
   *[other] blocks
}
bomb-rules = When the bomb goes off, every block falls as far as it can. A full row vanishes, and what stood above it falls further. What does the board look like when nothing moves any more?
bomb-verdict = { $rows ->
    [0] No row vanishes
    [one] { $rows } row vanishes
   *[other] { $rows } rows vanish
}
bomb-closing = { bomb-verdict }, and { $blocks ->
    [0] no block is left.
    [one] { $blocks } block is left.
   *[other] { $blocks } blocks are left.
}
bomb-wrong-count = { $count ->
    [one] { $count } column is wrong
   *[other] { $count } columns are wrong
}
bomb-wrong-where = { $count ->
    [1] Look again at column { $column }.
   *[other] They are marked on the board. The first is column { $column }.
}
bomb-mistake = { $painted ->
    [true] You painted a block in row { $row }, column { $column }, but that cell ends empty.
   *[false] You left row { $row }, column { $column } empty, but a block ends there.
}

## The simulation

bomb-method-simulation = Simulation
bomb-simulation-opening = The bomb is about to go off. Watch the blocks fall, and the full rows vanish.
bomb-fall-title = Blocks fall
bomb-fall = The bomb goes off. { $moved } { $moved ->
    [one] block falls
   *[other] blocks fall
}, by { $furthest } { $furthest ->
    [one] row
   *[other] rows
} at most.
bomb-fall-none = The bomb goes off, but no block has an empty cell under it, so none falls.
bomb-vanish-title = A full row vanishes
bomb-vanish = { $gone ->
    [0] Row { $row } is full, so it vanishes.
    [one] Row { $row } is full again, so it vanishes like the one before.
   *[other] Row { $row } is full again, so it vanishes like the { $gone } before.
}
bomb-sink-title = The rest drop down
bomb-sink = { $blocks ->
    [one] The { $blocks } block that stood above it falls by one row.
   *[other] The { $blocks } blocks that stood above it fall by one row.
}
bomb-rest-title = Nothing moves
bomb-rest = The bottom row has a gap in column { $column }, so it stays. Nothing moves any more.
bomb-rest-empty = The board is empty, so there is nothing more to move.

## The counting method

bomb-method-counting = Counting
bomb-counting-opening = A block never leaves its column, so there is no need to watch it fall. Counting is enough.
bomb-count-title = Count a column
bomb-count = Column { $column } holds { $count ->
    [0] no blocks.
    [one] { $count } block.
   *[other] { $count } blocks.
}
bomb-least-title = Find the smallest count
bomb-least = { $least ->
    [0] The smallest count is 0, in column { $column }. A full row needs a block from every column. So no row vanishes.
    [one] The smallest count is 1, in column { $column }. A full row needs a block from every column. So just 1 row vanishes.
   *[other] The smallest count is { $least }, in column { $column }. A full row needs a block from every column. So just { $least } rows vanish.
}
bomb-subtract-title = Subtract it
bomb-subtract = { $least ->
    [0] There is nothing to subtract: every column keeps all its blocks.
   *[other] Each row that vanishes takes one block from every column, so subtract { $least } from every count.
}
bomb-stack-title = Rebuild a column
bomb-stack = Column { $column } keeps { $count } − { $least } = { $left } { $left ->
    [0] blocks, so it ends empty.
    [one] block. It lies on the floor.
   *[other] blocks. They are stacked from the floor up.
}

## The tab

bomb-cell = { $block ->
    [true] block
   *[false] empty
}{ $painted ->
    [true] , painted
   *[false] {""}
}
bomb-rows = Rows
bomb-columns = Columns
bomb-density = Blocks per 10 cells
bomb-how-to-play = Click or drag to paint, then check. Or paste an answer.
bomb-how-to-edit = Click or drag to paint blocks. Start on a block to wipe them.
bomb-keys =
    Arrows: move
    Space: paint or wipe
    Shift+Arrows: go on painting
    + − 0: zoom
bomb-play-keys =
    { bomb-keys }
    Digits, Enter: answer in the drill
bomb-go-to = Go to column

## The drill

bomb-predict = Paint the result
bomb-ask-count = How many blocks does column { $column } hold?
bomb-ask-least = Every column is counted. How many rows will vanish?
bomb-ask-subtract = How many blocks vanish in all?
bomb-ask-stack = How many blocks does column { $column } keep?
bomb-drill-wrong = Not { $answer }. { $rule ->
    [count] Count every block of the lit column, however high it hangs.
    [minimum] A full row needs a block from every column. Which column runs out first?
    [subtract] Each row that vanishes takes one block from every column.
   *[rebuild] Take the number of rows that vanish from this column’s count.
}
bomb-typed = Your answer: { $typed }
bomb-answer = Answer

## Words in pictures

bomb-figure = Once all have landed
bomb-counts = Count
bomb-counts-left = Left
bomb-note-rows = { $rows } { $rows ->
    [one] row
   *[other] rows
}
bomb-note-will-vanish = { $rows ->
   *[other] will vanish
}
bomb-note-vanished = { $rows ->
    [one] is gone
   *[other] are gone
}
bomb-task = Paint the board as it will end
bomb-legend-start = A block at the start
bomb-legend-painted = A block that you expect at the end
bomb-left = { $blocks ->
    [0] No block is left.
    [one] { $blocks } block is left.
   *[other] { $blocks } blocks are left.
}
bomb-chapter-count = Counting
bomb-chapter-fall = The fall
bomb-chapter-vanish = Full rows
bomb-chapter-stack = Stacking
bomb-chapter-rest = At rest
bomb-turns-on = The board hinges on its shortest column, { $column }, which lets { $rows ->
    [0] no row
    [one] one row
   *[other] { $rows } rows
} vanish.
