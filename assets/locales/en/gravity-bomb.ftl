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
