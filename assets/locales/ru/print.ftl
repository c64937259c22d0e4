## A booklet

print-number = № { $number }
print-contents = { $grade }: № { $numbers }
print-edited-by = Составитель: { $editor }
print-by = { $is_all ->
    [true] { $count ->
        [1] Автор
       *[other] Авторы
    }
   *[false] Среди авторов
}: { $authors }
print-by-many = Головоломки { $count } { $count ->
    [one] автора
   *[other] авторов
}
print-authors = Авторы
print-introduction = Предисловие
print-sections = Содержание
print-scan = Наведите камеру и играйте
print-fewer-with-codes = Из-за QR-кодов на некоторых страницах головоломок меньше, чем { $count }.
print-no-code = Головоломка «{ $title }» напечатана без QR-кода: он не помещается.
print-rules = Правила
print-used-in = { $count ->
    [1] В головоломке { $numbers }.
   *[other] В головоломках { $numbers }.
}
print-parks = Парки
print-diagonals = Диагонали
print-sums = Суммы
print-regions = Области
print-odd-even = Чёт и нечет
print-inequalities = Неравенства
print-parks-words = В каждой строке и каждом столбце столько парков (P), сколько указано над полем, а высот на столько же меньше: на поле 5×5 с одним парком стоят высоты от 1 до 4. Парк ничего не заслоняет и не считается.
print-diagonals-words = На обеих главных диагоналях каждая высота тоже стоит по разу.
print-sums-words = Подсказка — это не число видимых зданий, а сумма их высот.
print-regions-words = В каждой обведённой области каждая высота тоже стоит по разу.
print-odd-even-words = В круге стоит здание нечётной высоты, в квадрате — чётной. Парков в них нет.
print-inequalities-words = Знак между клетками указывает остриём на меньшую. Парк считается нулём.
print-skyscrapers-words = Поставьте в каждую клетку здание так, чтобы в каждой строке и каждом столбце все высоты от 1 до размера поля встречались по разу. Подсказка за краем поля — это число зданий, видимых с её стороны. Высокое здание заслоняет все более низкие за ним.
print-hints = С чего начать
print-names = r2c3 — клетка во второй строке сверху и третьем столбце слева. Знак + означает, что в клетке здание, а не парк.
print-hint-none = Ходов нет.
print-hint-region = ({ $region } — та, где клетка { $cell }.)
print-hint-gravity-bomb = Сосчитайте блоки в каждом столбце. Ряды исчезают, только пока остаются блоки в столбце { $column }.

## A worksheet

print-worksheet = Самостоятельная работа
print-variant = Вариант { $number }
print-name = Фамилия, имя
print-class = Класс
print-date = Дата
print-answer = Ответ:
print-asteroid = Астероид
print-stack = Стек после его обработки, начиная со дна
print-key = Ответы: { $title }
print-key-variants = Слева — номер варианта.
print-key-skyscrapers = Небоскрёбы: строки сверху вниз.
print-key-gravity-bomb = Гравитационная бомба: высоты столбцов слева направо.
print-key-asteroids = Астероиды: те, что уцелеют, по порядку.
print-key-table = { $variant ->
    [0] Задание { $task }
   *[other] Вариант { $variant }, задание { $task }
}
print-key-stack = Стек, со дна
print-too-few-variants = Задание { $number } слишком мало, чтобы в каждом варианте был свой ответ. Разных ответов нашлось: { $count }.
print-long-key = Ответы не поместились на одну страницу, их вышло { $pages }. Уменьшите число вариантов или размер заданий.

## An editor's warnings

review-repeats = Повторяет № { $number } с точностью до поворота или отражения
review-warning = № { $number }: { $cause }.
