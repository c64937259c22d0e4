## Gravity Bomb: a board that cannot be built

bomb-bad-size = Размер поля — { $rows }×{ $columns }, а каждая сторона должна быть от 1 до { $most }.
bomb-ragged = Длина ряда { $row } равна { $found }, а длина первого ряда — { $expected }.
bomb-bad-cell = В ряду { $row }, столбце { $column } стоит «{ $symbol }». Блок обозначается буквой X, пустая клетка — точкой.

## Bundled puzzles

title-falling-city = Падающий город
title-first-blast = Первый взрыв
title-clean-sweep = Подчистую
title-nowhere-to-fall = Падать некуда
title-one-empty-column = Один пустой столбец
title-diagonal-rain = Косой дождь
title-chequers = Шахматка
title-weakest-column = Слабый столбец
title-heart = Сердце
title-downpour = Ливень
