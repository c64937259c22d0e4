## Words on paper and in pictures

export-booklet-title = { $count } { $count ->
    [one] головоломка
    [few] головоломки
   *[many] головоломок
}
export-solutions = { $several ->
    [true] Ответы
   *[false] Ответ
}
export-step = Шаг { $number } · { $name }
export-key-step = Ключевой шаг: { $name }
export-the-puzzle = Условие

## Why nothing was exported

export-cancelled = Экспорт отменён.
export-failed = Не удалось создать файл: { $cause }.
export-gif-too-long = В этом решении { $steps } { $steps ->
    [one] шаг
    [few] шага
   *[many] шагов
}, а в анимацию помещается не больше { $most }. Выберите головоломку поменьше или сохраните результат как изображение.
export-no-font = Ни в одном шрифте на этом компьютере нет знаков { $characters }. Вместо них напечатаются квадратики.
export-too-many-tasks = В листе может быть не больше { $most } заданий, а выбрано { $count }.
export-nothing = Нет головоломки для экспорта.
export-one-only = На изображении помещается одна головоломка, а не { $count }. Несколько можно собрать в PDF.
export-other-extension = Имя «{ $path }» указывает на другой формат. Дайте файлу расширение .{ $extension }.
export-over-other-file = Файл «{ $path }» не экспортирован из Gridfall или с тех пор изменён, и он пропал бы. Выберите другое имя или сначала удалите этот файл.
export-over-puzzle = В файле «{ $path }» есть головоломка или текст, которых нет в новом сборнике, и они пропали бы. Выберите другое имя.
export-partial = Файл «{ $path }» оставлен без изменений: в новый попали бы не все головоломки. Исправьте их или выберите другое имя.
export-per-page = На странице может быть 1, 2, 4 или 6 головоломок, но не { $count }.
export-too-large = Головоломка «{ $title }» слишком велика, чтобы нарисовать её целиком. Её можно сохранить как текст.
export-too-large-gif = Головоломка «{ $title }» слишком велика: в анимации её было бы не разглядеть. На изображении SVG или PNG места больше.
export-too-large-paper = Головоломка «{ $title }» слишком велика: на странице её было бы не разглядеть. На изображении SVG или PNG места больше.
export-too-many = В одном PDF может быть не больше { $most } головоломок, а выбрано { $count }.
export-worked-too-long = В этом решении { $steps } { $steps ->
    [one] шаг
    [few] шага
   *[many] шагов
}, а напечатать можно не больше { $most }. Выберите головоломку поменьше или напечатайте условие с ответом в конце.

## The command line

cli-export-many-pictures = За один раз можно создать не больше { $most } изображений, а головоломок здесь { $count }.
cli-export-misplaced = Параметр { $option } неприменим к { $output }.
cli-export-over-input = «{ $path }» — один из исходных файлов, и головоломка в нём пропала бы. Укажите в --out другое имя.
cli-export-which-output = Дайте файлу расширение .svg, .png, .gif или .pdf либо укажите формат в --to.
