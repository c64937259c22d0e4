## Skyscrapers: a request for new puzzles that cannot be met

generate-bad-size = Указан размер { $size }, а у новых головоломок он может быть от { $least } до { $most }.
generate-no-diagonals = На поле 3×3 правило диагоналей невыполнимо. Наименьшее подходящее поле — 4×4.
generate-too-many = За один раз можно создать не больше { $most } головоломок.
generate-too-few = { $found ->
    [one] Нашлась только { $found } такая головоломка
    [few] Нашлись только { $found } такие головоломки
   *[many] Нашлось только { $found } таких головоломок
}, а не { $count }. Уменьшите количество или увеличьте размер.
generate-stopped = Генератор остановлен до окончания работы.
generate-none = Не удалось создать головоломку { $size }×{ $size } с такими правилами (сложность: { $grade }). { $advice }
generate-try-grade = Выберите другую сложность: { $grades }.
generate-try-givens = Разрешите заданные клетки или уменьшите размер.
generate-try-either = Разрешите заданные клетки или выберите другую сложность: { $grades }.
generate-try-size = Выберите другой размер или другое число высот.
generate-file-exists = Файл { $path } уже существует, и в нём другое содержимое. Выберите другую папку или другой номер варианта.
