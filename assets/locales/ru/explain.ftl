## Skyscrapers: the parts of a sentence

sky-line = { $kind ->
   *[row] Строка { $number }
    [column] Столбец { $number }
    [diagonal] Диагональ из левого верхнего угла
    [other-diagonal] Диагональ из правого верхнего угла
    [region] Область { $number }
}
sky-in-line = { $kind ->
   *[row] в строке { $number }
    [column] в столбце { $number }
    [diagonal] на диагонали из левого верхнего угла
    [other-diagonal] на диагонали из правого верхнего угла
    [region] в области { $number }
}
sky-clue-place = { $side ->
   *[top] над столбцом { $number }
    [bottom] под столбцом { $number }
    [left] слева от строки { $number }
    [right] справа от строки { $number }
}
sky-the-clue = Подсказка { $value } { $place }
sky-clue-within = подсказка { $value } { $place }
sky-a-park = парк
sky-some-parks = { $count ->
    [one] парк
    [few] { $count } парка
   *[many] { $count } парков
}
sky-is = { $cell } — { $value }
sky-are = { $cells } — это { $values }
sky-is-not = { $cell } — не { $value }
sky-marked = { $cells } — { $count ->
    [1] здание (+)
   *[other] здания (+)
}
sky-keeps = в { $cells } только { $values }
sky-keeps-one = в { $cells } остаётся только { $values }
sky-loses = в { $cells } не может стоять { $values }
sky-at-most = в { $cells } не больше { $height }
sky-at-least = в { $cells } не меньше { $height }
sky-clauses = { $first }; { $rest }
sky-so = Значит, { $effect }.
sky-so-in-brief = Это сужает выбор в { $count } { $count ->
    [one] клетке
   *[other] клетках
}.
sky-seen-from = { $side ->
   *[top] сверху
    [bottom] снизу
    [left] слева
    [right] справа
}
sky-count-from = { $value } { $value ->
    [one] здание
    [few] здания
   *[many] зданий
} { sky-seen-from }
sky-sum-from = сумму { $value } { sky-seen-from }
sky-why-so-many = { $sums ->
    [true] {" "}(иначе сумма не превысит { $with_fewer })
   *[false] {""}
}
sky-ways = { $lists_ways ->
    [true] : { $ways }
   *[false] {""}
}

## The reasons

why-count-parks = Клеток в каждом ряду { $size }, а зданий только { $heights }, поэтому в нём { $parks ->
    [one] один парк
    [few] { $parks } парка
   *[many] { $parks } парков
}.
reminder-park = Парк ничего не заслоняет и не считается.
reminder-tallest = Самое высокое здание заслоняет всё позади себя.
reminder-rising = За высоким зданием у края не хватит ещё более высоких.
why-tick-off = { $clue } выполнена{ $open ->
    [true] , как бы ни заполнился её ряд
   *[false] {""}
}. Отмечаем её галочкой.
why-tick-off-both = { $line } отвечает обеим подсказкам{ $open ->
    [true] {" "}при любом заполнении
   *[false] {""}
}. Отмечаем их галочками.
why-single = В { $cell } остался один кандидат.
why-assumption = Допустим, { $claim }.
why-search = Ни приёмы, ни одиночные допущения больше ничего не дают. Компьютерный перебор с вложенными допущениями показывает, что { $claim }.
why-last-place = { $line }: для высоты { $height } осталось одно место.
why-tallest-at-edge = { $clue } должна видеть что-то перед высотой { $tallest }.
why-sees-only-tallest = { $clue } видит только высоту { $tallest }{ $parks ->
    [0] .
   *[other] : перед ней могут быть лишь парки.
}
why-several-ones = Подсказки у { $cells } видят только самое высокое здание, поэтому в каждой из этих клеток { $tallest } или парк. На них уходят и { $tallest }, и все парки { $within }.
why-too-little-room = { $clue } требует хотя бы { $number ->
    [one] одно здание
    [few] { $number } здания
   *[many] { $number } зданий
} перед высотой { $tallest }{ sky-why-so-many }.
why-just-enough-room = { $clue } требует { $count ->
    [one] одно здание
    [few] { $count } здания
   *[many] { $count } зданий
} перед высотой { $tallest }{ sky-why-so-many }, и лишней клетки для парка нет.
why-rises-to-tallest = { $clue } должна видеть все здания перед высотой { $tallest }: они идут по возрастанию.
why-rising = { $clue } видит все здания: они идут по возрастанию{ $parks ->
    [0] .
   *[other] , а парки могут быть где угодно.
}
why-second-at-edge = { $clue } видела бы только { $second } и { $tallest }, будь высота { $second } первой.
why-second-first = { $clue } видит высоту { $tallest } последней. Заслонить всё до неё может только { $second }.
why-second-second = { $clue } видела бы три здания, будь высота { $second } второй.
why-tallest-after-lowest = { $clue } видит единицу, а за ней только высоту { $tallest }.
why-last-park-places = { $line }: { $parks ->
    [one] для парка осталось одно место.
   *[other] парков в ряду { $parks }, а стоять они могут только в { $cells }.
}
why-all-must-be-seen = { $clue } должна видеть хотя бы { $count ->
    [one] одно здание
    [few] { $count } здания{ sky-why-so-many }
   *[many] { $count } зданий{ sky-why-so-many }
}, а на виду могут быть только { $cells }. С парком там зданий не хватит.
why-orders = { $line }: осталось расставить { $needs }. { $orders ->
    [0] Ни одна расстановка не подходит к кандидатам.
    [1] Расстановка одна, и она { $count ->
        [0] не даёт
       *[other] даёт
    } { $shown }.
   *[other] Из { $orders } расстановок { $count ->
        [0] ни одна не даёт
        [1] только одна даёт
        [2] две дают
        [3] три дают
        [4] четыре дают
       *[other] { $count } дают
    } { $shown }.
}
why-too-tall-too-near = { $clue } требует { $number } { $number ->
    [one] растущую высоту
    [few] растущие высоты
   *[many] растущих высот
}{ sky-why-so-many }.
why-one-peak = { $clue } и подсказка напротив вместе должны видеть все здания ряда. Тогда перед высотой { $tallest } их ровно { $number }.
why-known-start = { $clue } уже видит { $seen ->
    [one] высоту { $peak }
    [few] { $seen } здания, до высоты { $peak }
   *[many] { $seen } зданий, до высоты { $peak }
}. { $lack ->
    [1] Следующей она может увидеть только высоту { $tallest }.
   *[other] Ей нужно ещё { $lack }, каждое выше предыдущего.
}
why-known-start-sum = { $clue } уже получила { $seen } от { $cells }. Ещё { $lack } должны дать растущие высоты больше { $peak }, последняя из которых { $tallest }{ sky-ways }.
why-known-tall-end = { $clue } видит { $seen ->
    [one] { $cells }
    [few] { $seen } здания, начиная с { $cells }
   *[many] { $seen } зданий, начиная с { $cells }
}{ $lack ->
    [0] , и ближе зданий быть не может.
    [1] , а ближе — ровно одно здание: первое должно заслонить остальные.
   *[other] , а ближе ей нужно ещё { $lack }, каждое выше предыдущего.
}
why-known-tall-sum = { $clue } при любом заполнении получает { $seen }, начиная с { $cells }. { $lack ->
    [0] Больше ей видеть нельзя, поэтому перед { $cells } зданий нет.
   *[other] Ещё { $lack } должны дать растущие высоты перед { $cells }{ sky-ways }.
}
why-first-of-sum = { $clue } — это сумма растущих высот, последняя из которых { $tallest }{ sky-ways }. Начинает её первое здание.
why-naked-set = { $line }: { $count ->
    [2] открытая пара
    [3] открытая тройка
   *[other] открытая четвёрка
}. На { $cells } уходят { $values }.
why-hidden-set = { $line }: { $count ->
    [2] скрытая пара
    [3] скрытая тройка
   *[other] скрытая четвёрка
}. Значения { $values } помещаются только в { $cells }.
why-crossing = { $line }: { $value } может стоять только в { $cells }. У каждой из этих клеток общий ряд с { $targets }: оттуда это значение закрыло бы их все.
why-crossing-within = { $line }: { $value } может стоять только в { $cells }, а все эти клетки лежат { $within }. Остальным клеткам там { $is_park ->
    [true] парка
   *[false] высоты { $value }
} не достанется.
why-sign-floor = { $count ->
    [2] Знак говорит, что
   *[other] Знаки говорят, что
} { $run }, а { $bound ->
    [0] парк в { $first } считается нулём
   *[other] в { $first } { $known ->
        [1] стоит { $bound }
       *[other] не меньше { $bound }
    }
}.{ $count ->
    [2] {""}
   *[other] {" "}Каждая клетка хотя бы на 1 выше предыдущей.
}
why-sign-ceiling = { $count ->
    [2] Знак говорит, что
   *[other] Знаки говорят, что
} { $run }, а в { $last } { $bound ->
    [0] парк, который считается нулём
   *[other] { $known ->
        [1] стоит { $bound }
       *[other] не больше { $bound }
    }
}.{ $count ->
    [2] {""}
   *[other] {" "}Каждая клетка хотя бы на 1 ниже следующей.
}
why-fish = { $rows ->
    [true] В строках { $base } значение «{ $value }» может стоять только в столбцах { $cover }
   *[false] В столбцах { $base } значение «{ $value }» может стоять только в строках { $cover }
}: это { $count ->
    [2] X-крыло
    [3] рыба-меч
   *[other] медуза
}. Остальным клеткам этих { $rows ->
    [true] столбцов
   *[false] строк
} это значение не достанется.
why-what-if = { $steps ->
    [one] Отсюда следует { $steps } шаг.
    [few] Отсюда следуют { $steps } шага.
   *[many] Отсюда следует { $steps } шагов.
}
why-taken = { $value } уже стоит в { $cell }
why-in-brief = «{ $rule }» { $within }.
flaw-all-must-be = Но в { $cells } остаётся только { $value }: это слишком много.
why-ruled-out = { $value } отпадает в пункте { $number }
why-lost = Других кандидатов нет: { $losses }.
why-all-lost = Кандидаты были — { $values }, но { $losses }.
why-singles = Раз за разом в клетке остаётся один кандидат или для высоты — одно место.
why-alike = То же верно ещё для { $count } { $count ->
    [one] подсказки
   *[other] подсказок
}.
run-result = { $filled ->
    [0] Сужен выбор в клетках: { $narrowed }
   *[other] Заполнено клеток: { $filled }{ $narrowed ->
        [0] {""}
       *[other] , ещё в { $narrowed } сужен выбор
    }
}.
run-ticks = { $count ->
    [one] Теперь выполнена { $count } подсказка.
    [few] Теперь выполнены { $count } подсказки.
   *[many] Теперь выполнено { $count } подсказок.
}
run-opening = Те же шаги, по одному.
run-listing = По очереди: { $claims }.
singles-title = { $count } { $count ->
    [one] одиночка
    [few] одиночки
   *[many] одиночек
}

## The cases of an argument in one line

case-supposed = в { $cells } стоит { $values }
case-then = { $supposes ->
    [true] Тогда
   *[false] Теперь
} { $forced }.
case-but = Но { $ending }.
case-clue = подсказка { $value } { sky-seen-from }
case-at-once = Если { $supposed }, то { $ending }.
case-after-singles = Если { $supposed }, то { $forced }. Тогда { $ending }.
case-last-candidate = в { $cell } остаётся { $values }
case-last-place = { $is_park ->
    [true] в { $cell } должен быть парк
   *[false] для высоты { $values } остаётся только { $cell }
}
case-only-seen = { $clue } { $sums ->
    [true] получит не больше { $total }
   *[false] сможет увидеть только { $seen }
}
case-best-run = { $clue } { $sums ->
    [true] получит в лучшем случае { $total }
   *[false] увидит в лучшем случае { $seen }
}
case-all-seen = { $clue } непременно увидит { $seen }{ $sums ->
    [true] : не меньше { $total }
   *[false] : слишком много
}
case-no-candidate = для { $cell } не остаётся кандидатов
case-too-few = { $value ->
    [0] для парков не хватает мест
   *[other] для высоты { $value } не остаётся места
} { $within }
case-too-many = { $value ->
    [0] выходит слишком много парков
   *[other] высота { $value } повторяется
} { $within }
case-no-order = клетки { $line } заполнить нельзя
case-caption-most = видит не больше { $reading }, а не { $clue }
case-caption-least = видит не меньше { $reading }, а не { $clue }
case-caption-unfillable = заполнить нельзя
case-caption-example = { $claim }? { $caption }
case-title = Если { $supposed }
cases-fail = { $count } { $count ->
    [one] случай отпадает
    [few] случая отпадают
   *[many] случаев отпадают
} { $within }.
cases-all-fail = Но { $within } отпадают { $count ->
    [2] оба случая
    [one] все { $count } случай
    [few] все { $count } случая
   *[many] все { $count } случаев
}.
cases-each-place = Но { $within } не годится ни одно место для { $value ->
    [0] парка
   *[other] высоты { $value }
}.
cases-each-value = Но в { $cell } ничего не подходит.
cases-each-fails = Но каждый случай отпадает.
cases-unfillable = { $line }: заполнить этот ряд нельзя.

## Chains

chain-then = Тогда{ $count ->
    [1] {""}
   *[other] {" "}по очереди
} { $claims }.
why-last-park = { $line }: другого места для парка не осталось.
chain-likewise = То же выйдет, если { $claims }.
why-group = { $is_first ->
    [true] Тогда в
   *[false] И в
} { $cells } не может стоять { $lost }, и { $count ->
    [1] остаётся
   *[other] остаются
} { $values }.
why-groups-clash-within = Но тогда { $value } стоит { $within } дважды.
why-groups-clash = Но тогда { $value } стоит в обеих группах, и притом в одном ряду.

## Contradictions

flaw-impossible-clue = Подсказку { $place } не выполнит ни один ряд: здесь подсказки бывают от { $least } до { $most }.
flaw-too-many = { $line }: { $value ->
    [0] слишком много парков.
   *[other] высота { $value } повторяется.
}
flaw-wrong-parity = В { $cell } { $parity ->
   *[odd] круг: там должно стоять здание нечётной высоты.
    [even] квадрат: там должно стоять здание чётной высоты.
}
flaw-ruled-out = { $reason } Но тогда в { $cell } не остаётся кандидатов.

## How an explanation begins and ends

sky-opening = Мелкие цифры — высоты, ещё возможные в клетке; они видны там, где нужны шагу. { $parks ->
    [0] {""}
   *[other] P значит, что там ещё может быть парк, а + — что не может.{" "}
}{ $marks ->
    [true] В круге с самого начала возможны только нечётные высоты, в квадрате — только чётные.{" "}
   *[false] {""}
}Запись r2c3 означает строку 2, столбец 3.
sky-proof-opening = Пунктирные здания стоят лишь при допущении.
sky-assumption = Допущение
sky-under-assumption = При допущении
sky-inside-step = Внутри шага
sky-one-solution = Одно решение
sky-several-solutions = Несколько решений
sky-no-solution = Решений нет
sky-contradiction = Противоречие
sky-closing-solved = Поле заполнено, все подсказки выполнены.
sky-closing-open = Дальше логика не ведёт. Решений несколько, и { $count ->
    [one] { $count } клетка не определена.
    [few] { $count } клетки не определены.
   *[many] { $count } клеток не определено.
}
sky-closing-flaw = { $flaw } Значит, решений нет.
sky-closing-refuted = Дальше логика не ведёт, но компьютерный перебор показывает, что решений нет.
sky-closing-proof = Значит, допущение неверно, и { $effect }.

## Hints

hint-look-at-line = Поищите { $within }.
hint-look-at-cell = Присмотритесь к клетке { $cell }.

## A player's questions

ask-opening = { $is_right ->
    [true] Этому ничто не мешает.{" "}
   *[false] {""}
}{ $count ->
    [1] Шаг ниже показывает
    [one] { $count } шаг ниже показывает
    [few] { $count } шага ниже показывают
   *[many] { $count } шагов ниже показывают
}, что { $claim }.
ask-closing = Вот и ответ: { $claim }.
ask-given = В { $cell } по условию стоит { $value }.
ask-marked = { $parity ->
   *[odd] В круге стоит здание нечётной высоты
    [even] В квадрате стоит здание чётной высоты
}, поэтому { $claim }.
ask-already-there = { $value ->
    [0] Все парки { $within } уже стоят
   *[other] Высота { $value } уже стоит { $within },
} в { $cells }. Значит, { $claim }.
mistake-entry = Здесь ошибка: { $claim }.
mistake-marks = В пометках { $cell } не хватает { $value ->
    [0] парка.
   *[other] высоты { $value }.
} Пометки перечисляют всё, что может стоять в клетке. Чтобы указать лишь, где возможна высота, включите «Отмечать места» (Q).

## The chapters of a solve, and the nine moves

chapter-edges = Края
chapter-narrowing = Сужаем выбор
chapter-last-places = Последние места
chapter-finish = Финиш
chapter-round = Обход { $number }
sky-turns-on = Всё решает приём «{ $rule }»: { $effect }{ $count ->
    [0] .
    [one] , и дальше простыми шагами заполняется { $count } клетка.
    [few] , и дальше простыми шагами заполняются { $count } клетки.
   *[many] , и дальше простыми шагами заполняется { $count } клеток.
}
move-title = Ход { $number } · { $name }
moves-run-out = Девять ходов исчерпаны, дальше идут все приёмы.
move-count-parks = { rule-count-parks }
move-count-parks-says = Парков в каждом ряду: { $parks }.
move-edges = { rule-edge }
move-edges-says = Высота { $tallest } стоит рядом с подсказкой, только если та больше ничего не видит. { $parks ->
    [0] У такой подсказки она стоит непременно.
   *[other] В клетке у такой подсказки { $tallest } или парк.
}
move-room = { rule-room }
move-room-says = Все прочие здания, которые видит подсказка, стоят перед высотой { $tallest }.{ $parks ->
    [0] {""}
   *[other] {" "}Если места впритык, в каждой из этих клеток ставим +.
}
move-rising = { rule-rising }
move-rising-says = Если подсказка видит все здания, высоты от этого края растут.
move-order = { rule-order }
move-order-says = Если в ряду мало пустых клеток, сверяем каждую расстановку с подсказками{ $signs ->
    [true] {" "}и следуем знакам.
   *[false] .
}
move-second-tallest = { rule-second-tallest }
move-second-tallest-says = Высота { $second } стоит первой только там, где видны лишь она и { $tallest }. Часто у края для неё остаётся одно место.
move-again = Обойти снова и поставить галочки
move-again-says = Каждый новый факт может помочь в другом ряду. Подсказку, которая выполнена при любом заполнении, отмечаем галочкой.
move-last-place = { rule-last-place }
move-last-place-says = Высота, которой в ряду осталось одно место, встаёт туда, а клетка с одним кандидатом получает его.
move-find-parks = { rule-find-park }
move-find-parks-says = В клетке не парк, если иначе её подсказке не хватит зданий. Так находится место парка, а за ним и соседние клетки.
