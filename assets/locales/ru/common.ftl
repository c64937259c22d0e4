## Words that every part shares

list-and = и
list-or = или
problem-at = Строка { $line }, столбец { $column }: { $cause }
step-count = { $count } { $count ->
    [one] шаг
    [few] шага
   *[many] шагов
}

kind-skyscrapers = Небоскрёбы
kind-gravity-bomb = Гравитационная бомба
kind-asteroids = Астероиды
dimensions-grid = { $rows }×{ $columns }
# Words that need no translation, or that other messages have made.
verbatim = { $text }
