## Files

filter-puzzles = Головоломки
filter-all = Все файлы
open-failed = Не удалось открыть «{ $name }». { $cause }
open-one-program = Открыта только первая программа. Чтобы проверить все, перетащите их папку.
paste-failed = Не удалось открыть вставленное. { $cause }
paste-nothing = Вставить ничего не удалось. Буфер обмена пуст, или его содержимое не читается. Если это изображение, сохраните его как PNG или JPEG и откройте файл.
save-over-open = Файл «{ $name }» здесь открыт, и его содержимое пропало бы. Выберите другое имя.
unsaved-title = Сохранить изменения?
unsaved-words = В «{ $name }» есть несохранённые изменения.
unsaved-discard = Не сохранять
changed-title = Файл изменился
changed-words = Файл «{ $name }» изменился на диске после того, как его открыли здесь. При замене эти изменения пропадут.
replace-title = Заменить файл?
replace-words = Файл «{ $name }» уже существует.
path = Путь
comments-title = В файле есть комментарии
comments-words = При сохранении файл «{ $name }» записывается заново, без комментариев. Сохраните под другим именем, и этот файл останется как есть.
comments-drop = Удалить комментарии
copied-title = Незаконченная головоломка
copied-words = { $count ->
    [1] Головоломка, которую вы вводили или исправляли, не закончена. Gridfall может предложить её
   *[other] Несколько головоломок ({ $count }), которые вы вводили или исправляли, не закончены. Gridfall может предложить их
} при следующем запуске.
copied-keep = Оставить
copied-discard = Удалить
mended-title = Удалить исправления?
mended-words = Вы исправили прочитанное с изображения. Начните играть, и головоломка сохранится среди ваших игр.
unkept-title = Не удаётся сохранить работу
unkept-words = При выходе вы потеряете { $parts }. { $cause } Чтобы сохранить копию в другом месте, отмените выход.
unkept-puzzles = работу над { $count } { $count ->
    [one] головоломкой
   *[other] головоломками
}
unkept-collection = изменения в сборнике
unkept-record = последние результаты
unkept-again = Ещё раз
unkept-quit = Всё равно выйти
pick-open = Открыть головоломку — Gridfall
file-copy-mark = копия
pick-save = Сохранить как — Gridfall
pick-export = Экспорт — Gridfall
pick-title = Выберите файл
pick-words = Открыто системное окно выбора файла. Если его не видно, оно может быть за этим окном.
pick-type = Ввести путь вручную
which-first-of = Первая головоломка из { $count }:
path-title = Введите путь
path-words = Если системное окно выбора файла не появляется, введите путь здесь. В Linux для этого окна нужен zenity или портал рабочего стола.
path-open = Открыть
which-title = Какая головоломка имелась в виду?
which-first = Открыть первую
which-rules-title = Какие правила имел в виду автор?
which-reading = { $format } · { $summary }
which-summary = { $summary }{ $solutions ->
    [one] {" "}· одно решение
    [some] {" "}· есть решения
    [none] {" "}· решений нет
   *[unknown] {""}
}
share-title = Поделиться ссылкой
share-words = По ней любой сыграет в браузере: с правилами и проверкой ответа.
share-solving = Ищем решение для проверки ответа…
share-code = QR-код ссылки
share-too-long = Для QR-кода эта ссылка слишком длинная.
share-no-room = Для QR-кода нужно окно побольше.
share-copy = Копировать ссылку
recover-title = Восстановить несохранённое?
recover-words = Gridfall закрылся, не успев сохранить «{ $name }», но оставил копию.
recover-copied-words = Gridfall сохранил головоломку, которую вы вводили или исправляли.
recover-restore = Восстановить
recover-delete = Удалить
recover-later = Не сейчас
games-set-aside = { $count ->
    [1] Повреждённая игра пропущена. Её файл сохранён как { $path }.
   *[other] Пропущено повреждённых игр: { $count }. Их файлы сохранены, один из них — как { $path }.
}
set-aside = Один из служебных файлов Gridfall повреждён, и программа запущена без него. Файл сохранён как { $path }.
keeping-failed = Сейчас не удаётся сохранять настройки, прогресс или резервные копии, поэтому сохраните работу. { $cause }

## New puzzles

new-title = Новая головоломка: { $kind }
new-seed = Ключ генератора
new-any-seed = любой
new-generate = Создать
new-empty = Пустая
new-working = Ищем головоломку…
new-notes = Создана по ключу генератора { $seed }.

## Export

export-title = Печать и экспорт
export-go = Экспорт…
export-format = Формат
export-pdf = PDF: чтобы решать на бумаге
export-booklet = PDF: брошюра
export-worksheet = PDF: задания по вариантам
export-worked-pdf = PDF: решение по шагам
export-png = Изображение PNG
export-svg = Изображение SVG
export-gif = Анимация решения в GIF
export-count = Головоломок
export-paper = Бумага
export-on-a-page = На странице
export-with-rules = С правилами
export-with-solutions = С ответами в конце
export-with-hints = Со страницей «С чего начать»
export-with-codes = С QR-кодами для игры в сети
export-with-table = С таблицей для стека
export-variants = Вариантов
export-variants-note = В первом варианте — ваши задания, в остальных — новые, похожие на них. Ответы и названия заданий — в конце.
preview-working = Верстаем страницы…
preview-page = Страница { $number } из { $count }
preview-first = Первая страница
preview-back = Предыдущая страница
preview-forward = Следующая страница
preview-last = Последняя страница
file-booklet = { $name }, брошюра
file-worksheet = { $name }, { $count ->
    [1] задания
    [one] { $count } вариант
    [few] { $count } варианта
   *[many] { $count } вариантов
}
file-solution = { $name }, решение
file-answer = { $name }, ответ
export-solved = Показать результат
export-dark = Тёмная тема
export-all = Весь сборник ({ $count })

## Help

help-rules = Правила
help-rules-of = Правила: { $kind }
help-techniques = Приёмы для «Небоскрёбов»
help-keys = Клавиши
help-keys-everywhere = На любой вкладке
help-keys-search = Поиск на главной
help-about = О программе
help-modes = «Решить» покажет решение по шагам. В режиме «Игра» можно решать самостоятельно, в режиме «Правка» — менять условие.
help-skyscrapers = Парков в ряду может быть сколько угодно, а может не быть вовсе. Любая подсказка может отсутствовать, а клетка с загнутым уголком задана заранее. О диагоналях, суммах, областях, чёте и нечете и неравенствах — на странице «Дополнительные правила».
help-gravity-bomb = Метод «Падение» показывает, как движутся блоки, а «Подсчёт» обходится без этого. В режиме «Игра» закрасьте поле таким, каким оно, по-вашему, станет.
help-asteroids = Можно посмотреть метод стека или полёт всех астероидов сразу. В режиме «Игра» выберите уцелевших или пройдите метод по шагам в тренажёре.
help-about-words = Решайте и составляйте «Небоскрёбы», «Гравитационную бомбу» и «Астероиды» с объяснением каждого шага. Свободная программа под лицензией MIT. Шрифт Inter, под лицензией SIL Open Font License.

## When the window cannot go on

launch-no-display = Окно открыть не удаётся: нет дисплея. Запустите Gridfall из графического сеанса или воспользуйтесь gridfall-cli, которому он не нужен. ({ $detail })
launch-no-graphics = Для Gridfall нужен OpenGL 2 или новее, но запустить его не удалось. Обновите драйвер видеокарты; в Linux установите Mesa (libgl1 и libgl1-mesa-dri). ({ $detail })
display-lost = Окно потеряло связь с дисплеем и закрылось. Несохранённая работа не пропала: её предложат при следующем запуске. ({ $detail })
crash = В Gridfall произошла внутренняя ошибка. Несохранённая работа не пропала: её предложат при следующем запуске. Отчёт здесь: { $report }
