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
sky-a-park = парк
sky-some-parks = { $count ->
    [one] парк
    [few] { $count } парка
   *[many] { $count } парков
}
sky-is = { $cell } — { $value }
sky-is-not = { $cell } — не { $value }
sky-marked = { $cells } — { $count ->
    [1] здание: ставим +
   *[other] здания: ставим +
}
sky-keeps = в { $cells } может стоять только { $values }
sky-loses = в { $cells } не может стоять { $values }
sky-clauses = { $first }; { $rest }
sky-step = { $reason } Значит, { $effect }.
sky-so = Значит, { $effect }.
sky-effect = { $effect }
sky-sentences = { $sentences }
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
sky-clue-reading = { $sums ->
    [true] сумму { $clue }
   *[false] { $clue } { $clue ->
        [one] здание
        [few] здания
       *[many] зданий
    }
}

## The reasons

why-count-parks = Клеток в каждом ряду { $size }, а зданий только { $heights }, поэтому в нём { $parks ->
    [one] один парк
    [few] { $parks } парка
   *[many] { $parks } парков
}. Парк ничего не заслоняет и не считается.
why-tick-off = { $clue } выполнена{ $open ->
    [true] , как бы ни заполнился её ряд
   *[false] {""}
}. Отмечаем её галочкой.
why-tick-off-both = { $line } отвечает обеим подсказкам{ $open ->
    [true] {" "}при любом заполнении
   *[false] {""}
}. Отмечаем их галочками.
why-single = В { $cell } все остальные кандидаты вычеркнуты, остаётся { $value }.
why-assumption = Допустим, { $claim }.
why-search = Ни правила, ни одно допущение дальше не ведут. Компьютерный перебор с вложенными допущениями показывает, что { $claim }.
why-last-place = { $line }: для высоты { $height } осталось одно место.
why-tallest-at-edge = { $clue } видит больше одного здания. Самое высокое, { $tallest }, с краю заслонило бы все остальные.
why-sees-only-tallest = { $clue } видит только самое высокое здание, { $tallest }{ $parks ->
    [0] , и оно должно стоять первым.
   *[other] . Перед ним могут быть только парки.
}
why-several-ones = Подсказки у { $cells } видят только самое высокое здание, поэтому в каждой из этих клеток { $tallest } или парк. На них уходят и { $tallest }, и все парки { $within }.
why-too-little-room = { $clue } требует хотя бы { $number ->
    [one] одно здание
    [few] { $number } здания
   *[many] { $number } зданий
} перед самым высоким, { $tallest }{ sky-why-so-many }.
why-just-enough-room = { $clue } требует хотя бы { $count ->
    [one] одно здание
    [few] { $count } здания
   *[many] { $count } зданий
} перед высотой { $tallest }{ sky-why-so-many }. Клеток там ровно столько, и лишней для парка нет.
why-rises-to-tallest = { $clue } должна видеть все здания перед высотой { $tallest }, то есть они идут по возрастанию.
why-rising = { $clue } видит все здания, то есть высоты от этого края растут{ $parks ->
    [0] .
   *[other] , а парки могут быть где угодно между ними.
}
why-second-at-edge = { $clue }: если бы первым стояло здание высотой { $second }, были бы видны только { $second } и { $tallest }.
why-second-first = { $clue } видит самое высокое здание, { $tallest }, последним в ряду. Тогда первое из зданий должно иметь высоту { $second }, чтобы заслонить все остальные.
why-second-second = { $clue }: если бы вторым стояло здание высотой { $second }, были бы видны три здания — первое, затем { $second } и { $tallest }.
why-tallest-after-lowest = { $clue } видит единицу, которая ничего не заслоняет, и ещё только одно здание. Следующим должно идти самое высокое, { $tallest }.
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
    [1] К кандидатам подходит одна расстановка, и она { $count ->
        [0] не даёт
       *[other] даёт
    } { $shown }.
   *[other] К кандидатам подходит расстановок: { $orders }. Из них { $count ->
        [0] ни одна не даёт
        [1] только одна даёт
        [2] две дают
        [3] три дают
        [4] четыре дают
       *[other] { $count } дают
    } { $shown }.
}
why-too-tall-too-near = { $clue } должна видеть { $sums ->
    [true] хотя бы{" "}
   *[false] {""}
}{ $number } { $number ->
    [one] здание
    [few] здания
   *[many] зданий
}{ sky-why-so-many }, каждое выше предыдущего. Если поставить высокое здание так близко к ней, за ним не наберётся столько ещё более высоких.
why-one-peak = { $clue } и подсказка напротив так велики, что вместе должны видеть все здания ряда, а самое высокое видят обе. Тогда перед высотой { $tallest } стоит ровно { $number ->
    [one] одно здание
    [few] { $number } здания
   *[many] { $number } зданий
}.
why-known-start = { $clue } уже видит { $seen ->
    [one] одно здание
    [few] { $seen } здания
   *[many] { $seen } зданий
}, до высоты { $peak }. { $lack ->
    [1] Увидеть она может ещё только одно, { $tallest }, поэтому другая высота больше { $peak } следом стоять не может.
   *[other] Ей нужно ещё { $lack } выше { $peak }, каждое выше предыдущего.
}
why-known-start-sum = { $clue } уже получила { $seen } от { $cells }. Ещё { $lack } должны дать растущие высоты больше { $peak }, последняя из которых { $tallest }{ sky-ways }.
why-known-tall-end = { $clue } при любом заполнении видит { $seen ->
    [one] одно здание
    [few] { $seen } здания
   *[many] { $seen } зданий
}, начиная с { $cells }. { $lack ->
    [0] Больше ей видеть нельзя, поэтому перед { $cells } зданий нет.
    [1] Нужно ещё ровно одно, поэтому из зданий перед { $cells } первое должно быть самым высоким.
   *[other] Перед { $cells } нужно ещё { $lack }, каждое выше предыдущего.
}
why-known-tall-sum = { $clue } при любом заполнении получает { $seen }, начиная с { $cells }. { $lack ->
    [0] Больше ей видеть нельзя, поэтому перед { $cells } зданий нет.
   *[other] Ещё { $lack } должны дать растущие высоты перед { $cells }{ sky-ways }.
}
why-first-of-sum = { $clue } — это сумма растущих высот, последняя из которых { $tallest }{ sky-ways }. Первой может быть только { $choices }.
why-naked-set = { $line }: { $count ->
    [2] открытая пара
    [3] открытая тройка
   *[other] открытая четвёрка
}. В { $cells } возможны только { $values }, и другим клеткам их не остаётся.
why-hidden-set = { $line }: { $count ->
    [2] скрытая пара
    [3] скрытая тройка
   *[other] скрытая четвёрка
}. Значения { $values } помещаются только в { $cells } и занимают их все.
why-crossing = { $line }: { $value } может стоять только в { $cells }. В клетке, у которой с каждой из них есть общий ряд или область, это значение закрыло бы их все.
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
why-locked-sets = Возьмём две группы, каждая в одном ряду: { $first }; { $second }. В каждой кандидатов на одного больше, чем клеток, поэтому лишним окажется ровно один. Значение «{ $shared }» не может стоять в обеих: его места — { $shared_places }, и у каждого места одной группы есть общий ряд с каждым местом другой. В группе без него обязательно стоит { $common }. Итак, { $common } стоит в одной из клеток { $common_places }, а у { $targets } с каждой из них есть общий ряд.
why-what-if = Допустим, { $claim }. { $steps ->
    [0] Это сразу даёт противоречие.
    [one] Через { $steps } шаг получаем противоречие.
    [few] Через { $steps } шага получаем противоречие.
   *[many] Через { $steps } шагов получаем противоречие.
}
why-singles = Раз за разом в клетке остаётся один кандидат или для высоты — одно место: { $claims }.{ $ticks ->
    [0] {""}
    [one] {" "}При этом выполнена ещё { $ticks } подсказка.
    [few] {" "}При этом выполнены ещё { $ticks } подсказки.
   *[many] {" "}При этом выполнено ещё { $ticks } подсказок.
}
singles-title = { $count } { $count ->
    [one] одиночка
    [few] одиночки
   *[many] одиночек
}
singles-opening = Каждый из этих шагов заполняет клетку или отмечает подсказку.
singles-closing = Заполнено клеток: { $count }.

## The cases of an argument in one line

case-supposed = в { $cells } стоит { $values }
case-at-once = { $supposes ->
    [true] Если { $supposed }, то { $ending }
   *[false] Теперь { $within } { $ending }
}
case-after-singles = { $supposes ->
    [true] Если { $supposed }, то
   *[false] Теперь { $within }
} { $forced }. Тогда { $ending }
case-last-candidate = в { $cell } остаётся только { $values }
case-last-place = { $is_park ->
    [true] в { $cell } должен быть парк (других мест не хватает)
   *[false] для высоты { $values } остаётся только { $cell }
}
case-buildings-in = { $count ->
    [1] здание в
   *[other] здания в
} { $cells }
case-only-seen = { sky-seen-from } { $count ->
    [1] может быть видно
   *[other] могут быть видны
} только { $seen }{ $sums ->
    [true] , а это не больше чем { $total }
   *[false] {""}
}. Подсказка же требует { sky-clue-reading }.
case-best-run = { sky-seen-from } { $sums ->
    [true] видимые здания дадут в лучшем случае { $total }
   *[false] можно увидеть сразу не больше { $count } { $count ->
        [one] здания
       *[other] зданий
    }, например { $seen }
}. Подсказка же требует { sky-clue-reading }.
case-all-seen = { sky-seen-from } { $count ->
    [1] непременно видно { $seen }: заслонить его нечем
   *[other] непременно видны { $seen }: заслонить их нечем
}{ $sums ->
    [true] , а это не меньше чем { $total }
   *[false] {""}
}. Подсказка же допускает только { sky-clue-reading }.
case-no-candidate = для { $cell } не остаётся кандидатов.
case-too-few = { $value ->
    [0] для парков не хватает мест
   *[other] для высоты { $value } не остаётся места
} { $within }.
case-too-many = { $value ->
    [0] выходит слишком много парков
   *[other] высота { $value } повторяется
} { $within }.
case-no-order = клетки { $line } заполнить нельзя.
case-caption-most = видит не больше { $reading }, а не { $clue }
case-caption-least = видит не меньше { $reading }, а не { $clue }
case-caption-unfillable = заполнить нельзя
case-title = Если { $supposed }
cases-opening = { $supposes ->
    [true] Допустим, { $supposed }. Разберём
   *[false] Разберём
} { $count } { $count ->
    [one] случай
    [few] случая
   *[many] случаев
} { $within }, смотря по тому, { $splits }.
cases-on-cell = что стоит в { $cell }
cases-on-value = где стоит { $value ->
    [0] парк
   *[other] { $value }
}
cases-all-fail = Ни в одном из них ряд не заполнить так, как требуют подсказки.
cases-unfillable = { $line }: заполнить этот ряд нельзя.

## Chains

chain-opening = Кольцом обведён неверный кандидат, закрашенным кругом — верный. Сплошная линия ведёт от неверного к верному, пунктир — от верного к неверному.
chain-supposing = Допустим, { $claim }.
chain-other-candidate = Тогда { $claim }: другого кандидата в клетке нет.
chain-other-place = Тогда { $claim }: другого места для { $value ->
    [0] последнего парка
   *[other] этой высоты
} { $within } нет.
chain-cell-taken = Значит, { $claim }: клетка уже занята.
chain-value-taken = Значит, { $claim }: { $within } { $value ->
    [0] парков уже хватает
   *[other] эта высота уже есть
}.
chain-in-its-cell = в самой клетке
chain-clash = { $value ->
    [0] Парк в { $cell } несовместим
   *[other] Высота { $value } в { $cell } несовместима
} ни с первым ({ $first }), ни со вторым ({ $last }).
chain-conclusion = Итак, верно хотя бы одно: { $first } или { $last }. { $clashes }

## Contradictions

flaw-impossible-clue = Подсказку { $place } не выполнит ни один ряд: здесь подсказки бывают от { $least } до { $most }.
flaw-no-candidate = В { $cell } не осталось кандидатов.
flaw-too-few = { $line }: { $value ->
    [0] для парков не хватает мест.
   *[other] для высоты { $value } не осталось места.
}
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

sky-opening = Мелкие цифры — высоты, которые ещё возможны в клетке. { $parks ->
    [0] {""}
   *[other] P значит, что там ещё может быть парк, а + — что не может.{" "}
}{ $marks ->
    [true] В круге с самого начала возможны только нечётные высоты, в квадрате — только чётные.{" "}
   *[false] {""}
}Запись r2c3 означает строку 2, столбец 3.
sky-proof-opening = Здания, которые стоят лишь при допущении, нарисованы бледными.
sky-assumption = Допущение
sky-under-assumption = При допущении
sky-inside-step = Внутри шага
sky-one-solution = Одно решение
sky-several-solutions = Несколько решений
sky-no-solution = Решений нет
sky-contradiction = Противоречие
sky-closing-solved = Поле заполнено, все подсказки выполнены.
sky-closing-open = Дальше логика не ведёт. Решений несколько, и { $count ->
    [one] { $count } клетка остаётся открытой.
    [few] { $count } клетки остаются открытыми.
   *[many] { $count } клеток остаются открытыми.
}
sky-closing-flaw = { $flaw } Значит, решений нет.
sky-closing-refuted = Правила дальше не ведут, но компьютерный перебор показывает, что решений нет.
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
} Пометки перечисляют всё, что может стоять в клетке. Чтобы отметить лишь возможные места высоты, включите «Места» (Q).
