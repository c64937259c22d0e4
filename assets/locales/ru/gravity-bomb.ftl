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

## The puzzle

bomb-summary = { $rows }×{ $columns } · { $blocks } { $blocks ->
    [one] блок
    [few] блока
   *[many] блоков
}
bomb-rules = Когда бомба взрывается, каждый блок падает, пока не упрётся. Заполненный ряд исчезает, а всё, что стояло выше, падает дальше. Каким станет поле, когда движение прекратится?
bomb-verdict = { $rows ->
    [0] Ряды не исчезают
    [one] Исчезает { $rows } ряд
    [few] Исчезают { $rows } ряда
   *[many] Исчезают { $rows } рядов
}
bomb-closing = { bomb-verdict }, { $blocks ->
    [0] блоков не остаётся.
    [one] остаётся { $blocks } блок.
    [few] остаются { $blocks } блока.
   *[many] остаются { $blocks } блоков.
}
bomb-wrong-count = { $count ->
    [one] Ошибка в { $count } столбце
   *[other] Ошибки в { $count } столбцах
}
bomb-wrong-where = { $count ->
    [1] Проверьте столбец { $column }.
   *[other] Они отмечены на поле. Первый из них — столбец { $column }.
}
bomb-mistake = { $painted ->
    [true] Вы нарисовали блок в ряду { $row }, столбце { $column }, но эта клетка окажется пустой.
   *[false] Вы оставили пустой клетку в ряду { $row }, столбце { $column }, но там окажется блок.
}

## The simulation

bomb-method-simulation = Падение
bomb-simulation-opening = Сейчас взорвётся бомба. Смотрите, как падают блоки и исчезают заполненные ряды.
bomb-fall-title = Блоки падают
bomb-fall = Бомба взрывается. { $moved ->
    [one] Падает { $moved } блок
    [few] Падают { $moved } блока
   *[many] Падают { $moved } блоков
}, самое большее — на { $furthest } { $furthest ->
    [one] ряд
    [few] ряда
   *[many] рядов
}.
bomb-fall-none = Бомба взрывается, но ни под одним блоком нет пустой клетки, так что падать нечему.
bomb-vanish-title = Полный ряд исчезает
bomb-vanish = { $gone ->
    [0] Ряд { $row } заполнен, поэтому он исчезает.
    [1] Ряд { $row } снова заполнен и исчезает, как и предыдущий.
    [one] Ряд { $row } снова заполнен и исчезает, как и { $gone } предыдущий.
   *[other] Ряд { $row } снова заполнен и исчезает, как и { $gone } предыдущих.
}
bomb-sink-title = Остальные опускаются
bomb-sink = { $blocks ->
    [one] { $blocks } блок, стоявший выше, опускается на один ряд.
    [few] { $blocks } блока, стоявшие выше, опускаются на один ряд.
   *[many] { $blocks } блоков, стоявших выше, опускаются на один ряд.
}
bomb-rest-title = Всё замерло
bomb-rest = В нижнем ряду пустует столбец { $column }, поэтому ряд остаётся. Больше ничто не движется.
bomb-rest-empty = Поле пусто, двигаться больше нечему.

## The counting method

bomb-method-counting = Подсчёт
bomb-counting-opening = Блок никогда не покидает свой столбец, поэтому следить за падением незачем: достаточно посчитать.
bomb-count-title = Считаем столбец
bomb-count = В столбце { $column } { $count ->
    [0] блоков нет.
    [one] находится { $count } блок.
    [few] находятся { $count } блока.
   *[many] находится { $count } блоков.
}
bomb-least-title = Ищем минимум
bomb-least = Меньше всего блоков в столбце { $column }, там их { $least }. Полному ряду нужен блок из каждого столбца. Значит, { $least ->
    [0] ни один ряд не исчезнет.
    [one] исчезнет ровно { $least } ряд.
    [few] исчезнут ровно { $least } ряда.
   *[many] исчезнут ровно { $least } рядов.
}
bomb-subtract-title = Вычитаем его
bomb-subtract = { $least ->
    [0] Вычитать нечего: каждый столбец сохраняет все свои блоки.
   *[other] Исчезающий ряд забирает по блоку из каждого столбца, поэтому вычитаем { $least } из каждого числа.
}
bomb-stack-title = Выкладываем столбец
bomb-stack = В столбце { $column } остаётся { $count } − { $least } = { $left } { $left ->
    [0] блоков, он пустеет.
    [1] блок. Он ложится на дно.
    [one] блок. Выкладываем их снизу вверх.
    [few] блока. Выкладываем их снизу вверх.
   *[many] блоков. Выкладываем их снизу вверх.
}

## The tab

bomb-cell = { $block ->
    [true] блок
   *[false] пусто
}{ $painted ->
    [true] , закрашена
   *[false] {""}
}
bomb-rows = Рядов
bomb-columns = Столбцов
bomb-density = Блоков на 10 клеток
bomb-how-to-play = Рисуйте мышью и проверьте себя. Или вставьте готовый ответ.
bomb-how-to-edit = Щёлкайте или ведите мышью, чтобы рисовать блоки. Начните с блока, чтобы стирать.
bomb-keys =
    Стрелки: курсор
    Пробел: закрасить или стереть
    Shift+стрелки: красить дальше
    + − 0: масштаб
bomb-play-keys =
    { bomb-keys }
    Цифры, Enter: ответ в тренажёре
bomb-go-to = Перейти к столбцу

## The drill

bomb-predict = Что останется
bomb-ask-count = Сколько блоков в столбце { $column }?
bomb-ask-least = Все столбцы сосчитаны. Сколько рядов исчезнет?
bomb-ask-subtract = Сколько всего блоков исчезнет?
bomb-ask-stack = Сколько блоков останется в столбце { $column }?
bomb-drill-wrong = Не { $answer }. { $rule ->
    [count] Сосчитайте все блоки подсвеченного столбца, как бы высоко они ни висели.
    [minimum] Полному ряду нужен блок из каждого столбца. В каком столбце они кончатся раньше?
    [subtract] Каждый исчезающий ряд забирает по блоку из каждого столбца.
   *[rebuild] Вычтите из числа блоков в столбце число исчезающих рядов.
}
bomb-typed = Ваш ответ: { $typed }
bomb-answer = Ответить

## Words in pictures

bomb-figure = Когда все упадут
bomb-counts = Блоков
bomb-counts-left = Остаток
bomb-note-rows = { $rows } { $rows ->
    [one] ряд
    [few] ряда
   *[many] рядов
}
bomb-note-will-vanish = { $rows ->
    [one] исчезнет
   *[other] исчезнут
}
bomb-note-vanished = { $rows ->
    [one] исчез
   *[other] исчезли
}
bomb-task = Нарисуйте, что останется
bomb-legend-start = Блок в начале
bomb-legend-painted = Ваш блок: он будет в конце
bomb-left = { $blocks ->
    [0] Блоков не остаётся.
    [one] Остаётся { $blocks } блок.
    [few] Остаются { $blocks } блока.
   *[many] Остаются { $blocks } блоков.
}
bomb-chapter-count = Подсчёт
bomb-chapter-fall = Падение
bomb-chapter-vanish = Полные ряды
bomb-chapter-stack = Укладка
bomb-chapter-rest = Покой
bomb-turns-on = Всё решает самый низкий столбец, { $column }: из-за него { $rows ->
    [0] не исчезает ни один ряд
    [one] исчезает только { $rows } ряд
    [few] исчезают только { $rows } ряда
   *[many] исчезает только { $rows } рядов
}.
