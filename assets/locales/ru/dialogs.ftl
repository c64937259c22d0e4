## Files

filter-puzzles = Головоломки
filter-all = Все файлы
open-failed = Не удалось открыть «{ $name }». { $cause }
paste-failed = Не удалось открыть вставленный текст. { $cause }
save-over-open = Файл «{ $name }» здесь открыт, и его содержимое пропало бы. Выберите другое имя.
unsaved-title = Сохранить изменения?
unsaved-words = В «{ $name }» есть несохранённые изменения.
unsaved-discard = Не сохранять
changed-title = Файл изменился
changed-words = Файл «{ $name }» изменился на диске после того, как его открыли здесь. При замене эти изменения пропадут.
replace-title = Заменить файл?
replace-words = Файл «{ $name }» уже существует.
path = Путь
path-title = Введите путь
path-words = Не удалось показать системное окно выбора файла. В Linux для него нужен zenity или портал рабочего стола.
path-open = Открыть
which-title = Какая головоломка имелась в виду?
which-first = Открыть первую
which-reading = { $format } · { $summary }{ $solvable ->
    [true] {" "}· есть решение
    [false] {" "}· решений нет
   *[unknown] {""}
}
recover-title = Восстановить несохранённое?
recover-words = Gridfall закрылся раньше, чем «{ $name }» было сохранено, но оставил копию.
recover-restore = Восстановить
recover-delete = Удалить
recover-later = Не сейчас
set-aside = Один из служебных файлов Gridfall повреждён, и программа запущена без него. Файл сохранён как { $path }.
keeping-failed = Сейчас не удаётся хранить настройки, прогресс или резервные копии, поэтому сохраните работу. { $cause }

## New puzzles

new-title = Новая головоломка: { $kind }
new-seed = Зерно
new-any-seed = любое
new-generate = Создать
new-empty = Пустая
new-working = Ищу головоломку…
new-name = Зерно { $seed }

## Export

export-title = Экспорт
export-booklet = Сборник новых головоломок
export-go = Экспорт…
export-pdf = PDF: условие, чтобы решать на бумаге
export-worked-pdf = PDF: решение по шагам
export-png = Картинка PNG
export-svg = Картинка SVG
export-gif = Анимация решения в GIF
export-count = Головоломок
export-paper = Бумага
export-on-a-page = На странице
export-with-rules = С правилами
export-with-solutions = С ответами в конце
export-solved = Показать результат
export-dark = Тёмная тема

## Help

help-rules = Правила
help-rules-of = Правила: { $kind }
help-techniques = Приёмы для «Небоскрёбов»
help-keys = Клавиши
help-keys-everywhere = На любой вкладке
help-about = О программе
help-modes = «Решить» покажет решение по шагам. В режиме «Игра» можно решать самому, в режиме «Правка» — менять условие.
help-skyscrapers = Парков в ряду может быть сколько угодно или не быть вовсе. Любая подсказка может отсутствовать, а клетка с загнутым уголком задана заранее. С правилом диагоналей каждая высота стоит по разу и на обеих главных диагоналях. С правилом сумм подсказка складывает видимые высоты.
help-gravity-bomb = Решение можно посмотреть как симуляцию или методом подсчёта, которому падение вообще не нужно. В игре закрасьте поле таким, каким оно, по-вашему, станет.
help-asteroids = Можно посмотреть метод стека или полёт всех астероидов сразу. В игре выберите уцелевших или пройдите метод по шагам в тренажёре.
help-about-words = Решайте и составляйте «Небоскрёбы», «Гравибомбу» и «Астероиды» с объяснением каждого шага. Свободная программа под лицензией MIT. Шрифт Inter, под лицензией SIL Open Font License.

## When the window cannot go on

launch-no-display = Окно открыть не удаётся: нет дисплея. Запустите Gridfall из графического сеанса или воспользуйтесь gridfall-cli, которому он не нужен. ({ $detail })
launch-no-graphics = Gridfall нужен OpenGL 2 или новее, но запустить его не удалось. Обновите драйвер видеокарты; в Linux установите Mesa (libgl1 и libgl1-mesa-dri). ({ $detail })
crash = В Gridfall произошла внутренняя ошибка. Несохранённая работа не пропала: её предложат при следующем запуске. Отчёт здесь: { $report }
