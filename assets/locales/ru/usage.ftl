## `--help`. Its English stands beside each flag in `src/cli`.

usage-heading = Вызов:
usage-commands = Команды:
usage-arguments = Аргументы:
usage-options = Параметры:
usage-default = [по умолчанию:
usage-values = [значения:

usage-gridfall-cli = Решает, объясняет и преобразует головоломки «Небоскрёбы», «Гравитационная бомба» и «Астероиды»
usage-help = Показать эту справку или справку по команде
usage-flag-help = Показать справку
usage-flag-version = Показать версию
usage-flag-lang = Язык сообщений и объяснений [по умолчанию: язык системы]
usage-flag-json = Печатать по объекту JSON на каждую головоломку
usage-flag-method = Метод решения, если у этого вида головоломок их несколько
usage-flag-from = Формат файлов [по умолчанию: определяется по содержимому]
usage-flag-files = Головоломки в любом формате, который читает Gridfall; знак - означает стандартный ввод

usage-solve = Дать ответ к каждой головоломке
usage-solve-analyse = Для «Небоскрёбов» указать также вынужденные клетки либо лишние и противоречащие условия
usage-solve-timeout = Через сколько секунд прекратить решать «Небоскрёбы»

usage-explain = Решить каждую головоломку по шагам и объяснить каждый шаг

usage-generate = Создать новые головоломки, по одной в файле
usage-generate-kind = Вид головоломки
usage-generate-size = Число рядов и столбцов или число астероидов. Для «Небоскрёбов» от 3 до 16
usage-generate-columns = Число столбцов «Гравитационной бомбы» [по умолчанию: как размер]
usage-generate-heights = Наибольшая высота; остальные клетки линии — парки [по умолчанию: как размер]
usage-generate-diagonals = На обеих главных диагоналях тоже каждая высота по разу
usage-generate-sums = Подсказка — сумма видимых высот
usage-generate-edge-clues-only = Не открывать ни одной клетки
usage-generate-grade = Уровень самого трудного из нужных приёмов [по умолчанию: easy]
usage-generate-seed = Номер варианта: один номер даёт одни и те же головоломки [по умолчанию: новый, он виден в именах файлов]
usage-generate-count = Сколько головоломок создать
usage-generate-threads = Сколько потоков использовать [по умолчанию: по числу ядер]
usage-generate-out = Папка для записи; она создаётся при необходимости, а файлы в ней не заменяются

usage-convert = Напечатать каждую головоломку в другом формате
usage-convert-to = В каком формате печатать

usage-export = Сделать картинку, анимацию или PDF для печати
usage-export-out = Файл для записи; знак - означает стандартный вывод. Картинки сборника нумеруются
usage-export-to = Что сделать [по умолчанию: определяется по расширению в --out]
usage-export-solved = Нарисовать результат, а не условие (svg, png)
usage-export-dark = Тёмная тема (svg, png, gif)
usage-export-paper = Размер бумаги (pdf, worked-pdf) [по умолчанию: a4]
usage-export-per-page = Сколько головоломок на странице: 1, 2, 4 или 6 (pdf) [по умолчанию: 1]
usage-export-no-rules = Не печатать правила (pdf, worked-pdf)
usage-export-solutions = Поместить решения в конце (pdf)

usage-judge = Проверить программу для «Астероидов» или «Гравитационной бомбы» и найти наименьший тест с ошибкой
usage-judge-json = Напечатать вердикт одной строкой JSON
usage-judge-kind = Головоломка, которую решает программа
usage-judge-source = Файл на Python, C++ или Java в том виде, в каком его сдают на LeetCode или TopCoder
usage-judge-command = Или команда, которая читает тест со стандартного ввода и печатает ответ

usage-completions = Напечатать сценарий автодополнения этих команд для оболочки
usage-completions-shell = Оболочка, которая его прочтёт

usage-manual = Записать страницы руководства man
usage-manual-out = Папка для страниц, например ~/.local/share/man/man1
