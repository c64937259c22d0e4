## Gravity Bomb: a board that cannot be built

bomb-bad-size = The board is { $rows }×{ $columns }, but each side must be from 1 to { $most }.
bomb-ragged = Row { $row } of the board has length { $found }, but the first row has length { $expected }.
bomb-bad-cell = Row { $row } of the board has “{ $symbol }” in column { $column }. Use X for a block and a dot for an empty cell.
