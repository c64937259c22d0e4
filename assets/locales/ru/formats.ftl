## The names of the formats

format-ron = Файл Gridfall (RON)
format-json = JSON
format-towers = Код игры Towers
format-puzzlink = Ссылка puzz.link
format-pzprv3 = Файл pzprv3
format-janko = Текст janko.at
format-codewars = Список подсказок Codewars
format-rush01 = Список подсказок rush01
format-topcoder = Поле TopCoder
format-leetcode = Массив LeetCode
format-grid = Таблица с подсказками

## Taking a file from the disk

load-too-large = Размер больше { $most } МиБ, а это предел для файла головоломки.
load-folder = Это папка, а не файл головоломки.
load-missing = Такого файла нет.
load-denied = Нет прав на чтение этого файла.
load-failed = Не удалось прочитать файл: { $reason }

## Any text

text-binary = Это не текстовый файл. Из электронной таблицы скопируйте ячейки или сохраните их в CSV.
text-ends-early = Текст кончается раньше, чем головоломка. Возможно, он обрезан или не хватает закрывающей скобки.
text-not-number = «{ $found }» — не целое число.
list-too-large = Число { $found } слишком велико для астероида: допустимы значения от { $least } до { $most }.

## RON and JSON

fields-bad-given = В заданной клетке не может стоять «{ $found }». Напишите высоту, P для парка или точку для неизвестной клетки.
fields-row-length = В строке { $row } списка «givens» { $found } { $found ->
    [one] клетка
    [few] клетки
   *[many] клеток
}, а размер поля — { $size }.
fields-list-length = В списке «{ $field }» { $found } { $found ->
    [one] элемент
    [few] элемента
   *[many] элементов
}, а размер поля — { $size }.
fields-unknown-kind = Нет такого вида головоломки: «{ $found }». Укажите { $valid }.
fields-missing = Не хватает поля «{ $field }».
fields-twice = Поле «{ $field }» указано дважды.
fields-out-of-range = Это число вне допустимых пределов.
fields-too-long = Число элементов в этом списке больше { $most }, а это предел.
fields-trailing = После конца головоломки есть ещё текст. В файле может быть только одна головоломка.
fields-unexpected = Здесь такого быть не может. Проверьте скобки, запятые и кавычки рядом.
ron-newer = У этого файла версия { $version }, для него нужен более новый Gridfall; этот читает версию { $known }.
ron-bad-version = Такой версии файла нет. Текущая версия — { $known }.
ron-unknown-field = Поля «{ $found }» не существует. Здесь можно указать { $valid }.
ron-expected = Здесь нужен знак «{ $symbol }».
ron-expected-comma = Здесь нужна запятая или закрывающая скобка.
ron-expected-flag = Здесь нужно «true» или «false».
ron-expected-number = Здесь нужно целое число.
ron-expected-string = Здесь нужен текст в двойных кавычках.
ron-expected-name = Здесь нужно имя поля или вид головоломки.
ron-open-string = У этого текста нет закрывающей кавычки.
ron-open-comment = Комментарий открыт знаками /*, но не закрыт.
ron-bad-escape = С обратной косой черты начинаются особые знаки, например \n. Чтобы получить саму черту, напишите её дважды.
ron-bad-progress = Сохранённый ход решения повреждён: «{ $found }». Удалите поле «progress», чтобы открыть головоломку без него.
ron-long-progress = Число записей в сохранённом ходе решения больше { $most }, а это предел.

## What cannot be written

out-too-large = Название, автор и заметки слишком длинные: такой большой файл потом не откроется.
out-other-kind = Формат «{ $format }» не подходит для головоломки «{ $kind }».
