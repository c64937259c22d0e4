## Skyscrapers: a puzzle that cannot be built

sky-bad-size = Указан размер { $size }, а он должен быть от 1 до { $most }.
sky-bad-heights = Указана наибольшая высота { $heights }, а она должна быть от 1 до размера поля ({ $size }).
sky-outside = { $place } лежит вне поля { $size }×{ $size }.
sky-too-tall = Высота { $height } в клетке { $place } больше наибольшей ({ $most }).

## The puzzle

sky-method-rules = Правила
sky-summary = { $size }×{ $size }{ $parks ->
    [0] {""}
    [one] {" "}· { $parks } парк
    [few] {" "}· { $parks } парка
   *[many] {" "}· { $parks } парков
}{ $diagonals ->
    [true] {" "}· диагонали
   *[false] {""}
}{ $sums ->
    [true] {" "}· суммы
   *[false] {""}
}
sky-rules = Расставьте высоты от 1 до { $heights } по одному разу в каждой строке{ $diagonals ->
    [true] , каждом столбце и на обеих главных диагоналях
   *[false] {" "}и каждом столбце
}. { $parks ->
    [0] {""}
    [one] Оставшаяся клетка ряда — парк: он ничего не заслоняет и не считается.{" "}
   *[other] Остальные клетки ряда — парки: они ничего не заслоняют и не считаются.{" "}
}Подсказка — это { $sums ->
    [true] сумма высот зданий
   *[false] число зданий
}, видимых с её стороны. Высокое здание заслоняет все более низкие за ним.
sky-sees = видно { $readings }
sky-sees-so-far = пока видно { $readings }
