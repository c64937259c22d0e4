## Skyscrapers: names for screen readers

sky-named-clue = Подсказка { $place }
sky-named-value = { $value }
sky-named-empty = пусто
sky-named-marks = может быть { $marks }
sky-named-given = задано
sky-named-building = здание
sky-named-broken = нарушает правило
sky-named-spare = лишнее
sky-named-ticked = отмечена
sky-named-used = используется

## Play

pad-number = Поставить { $number }
pad-park = Парк
pad-building = Точно здание
pad-erase = Стереть
pad-marks = Пометки
pad-marks-help = Ставить мелкие пометки. На один ход это делают Shift, Alt или правая кнопка мыши.
pad-spots = Места
pad-spots-help = Ставить пометки в рамках: «стоит в одной из этих клеток». Проверка и намёки их не учитывают.
pad-write = Поставить
pad-strike = Вычеркнуть
sky-named-spots = возможное место: { $spots }
sky-named-selected = выделена
sky-enter-singles = Вписать одиночные пометки
sky-plain-look = Только цифры, без зданий
sky-more-broken = Других нарушений: { $count }. Они отмечены на поле.
sky-input = Ввод
sky-cell-first = С клетки
sky-digit-first = С цифры
sky-fill-marks = Расставить пометки
sky-strike-placed = Вычёркивать поставленную высоту из пометок
sky-mark-broken = Показывать нарушения правил
sky-misread = Подсказка { $place } видит { $sees }, а нужно { $needs }.
sky-check = Пока всё верно?
city = Вид на город
city-from = Смотреть { $side ->
   *[top] сверху
    [bottom] снизу
    [left] слева
    [right] справа
}
hint-thinking = Думаю…
hint-where = Где искать
hint-which = Какое правило?
hint-whole = Показать шаг
hint-legend = Мелкие цифры — кандидаты клетки: то, что в ней ещё может стоять. Имя вроде r2c3 означает строку 2, столбец 3.
hint-apply = Применить
walk-step = Шаг { $number } из { $total } · { $title }
ask-menu = Спросить другое…
ask-why-not = Почему не это?
ask-stuck = Где настоящая трудность?
ask-options = Что ещё можно сделать?
ask-mistakes = Где моя ошибка?
ask-pick-cell = Выберите клетку на поле или щёлкните по своей пометке.
ask-pick-value = О каком значении { $cell } спросить? Наберите его, щёлкните по нему или выберите другую клетку.
ask-whole-cell = Вся клетка
ask-why-not-value = Почему не { $value }?
ask-unsettled = Логикой этого не выяснить: решений несколько.
stuck-choose = Сделать одним ходом все шаги до этой сложности и остановиться перед первым более трудным.
stuck-already = Шагов до сложности «{ $limit }» не осталось: трудность именно здесь. Сложность следующего шага — «{ $next }».
stuck-made = Все шаги до сложности «{ $limit }» сделаны. Заполнено клеток: { $filled }. Стало меньше кандидатов ещё в { $narrowed }. Сложность следующего шага — «{ $next }».
options-count = Сейчас можно сделать { $count } { $count ->
    [one] шаг
    [few] шага
   *[many] шагов
}.
options-rule = { $title } · { $grade }
mistake-how-many = Сколько?
mistake-which = Показать
mistake-why = Почему?
mistake-mend = Исправить
mistake-mended = Исправлено. Теперь всё верно.
mistake-count = { $entries ->
    [0] Все вписанные значения верны.
   *[other] Неверных значений: { $entries }.
}{ $marks ->
    [0] {""}
   *[other] {" "}Клеток, в пометках которых нет верного значения: { $marks }.
}
mistake-by-search = Вместе с остальным вашим полем это не входит ни в одно решение, но показать это может только компьютерный перебор.
hint-sound = Да, пока всё верно.
hint-astray = Где-то ошибка: к вашим значениям и пометкам не подходит ни одно решение.
hint-go-back = Вернуться на { $count } { $count ->
    [one] ход
    [few] хода
   *[many] ходов
}, до ошибки
hint-start-again = Очистить поле
hint-unsolvable = У этой головоломки нет решения. Причина видна в режиме правки.
hint-open = Дальше логика не ведёт: решений несколько. Выберите значение и продолжайте.
hint-finished = Поле заполнено.

## Edit

sky-size = Размер
sky-parks = Парков в ряду
sky-diagonals = Диагонали
sky-sums = Суммы
sky-grade = Сложность
sky-edge-clues-only = Только подсказки по краям
sky-how-to-edit = Щёлкните клетку или место для подсказки и введите число. Правая кнопка стирает.
assistant-checking = Проверяю…
assistant-working = Ещё считаю…
assistant-graded = Одно решение · { $grade }
assistant-spare = { $count ->
    [0] Лишних подсказок и заданных клеток нет.
    [1] Одно условие лишнее, оно отмечено минусом.
   *[other] Можно убрать любое одно из отмеченных минусом, их { $count }.
}
assistant-conflict = { $count ->
    [0] Ни одно поле такого размера не отвечает этим правилам.
    [1] Условие, отмеченное крестиком, невыполнимо.
   *[other] Отмеченные крестиком условия, их { $count }, несовместимы. Без любого из них остальные выполнимы.
}
assistant-forced = { $forced ->
    [0] Пока ни одна клетка не определена.
   *[other] Уже определено клеток: { $forced }, они бледные.
} Два из решений расходятся в подсвеченных клетках, их { $differ }.
assistant-make-unique = К одному решению
assistant-show-forced = Показывать вынужденные клетки
assistant-strip = Убрать лишнее
assistant-fill-clues = Все подсказки
assistant-rotate = Повернуть
assistant-mirror = Отразить

## Keys

sky-watch-keys =
    V: вид на город
    PgUp PgDn: масштаб
    Shift+← →: повернуть город
sky-play-keys =
    Стрелки: курсор
    1–9: высота
    P: парк
    +: здание
    Shift+цифра: пометка
    M: режим пометок
    Delete: стереть
    Shift+M: расставить пометки
    O: вписать одиночные пометки
    Q: режим мест
    Shift+стрелки: выделить несколько клеток
    Пробел: отметить подсказку
    A–G или две цифры: высоты от 10 до 16
    W: почему не это?
    S: где настоящая трудность?
    L: что ещё можно сделать?
    ← →: идти по шагам ответа
    U, Shift+U: раскрыть шаг, свернуть
    Enter: применить показанный шаг
    Esc: закрыть ответ
    V: вид на город
    PgUp PgDn: масштаб
sky-edit-keys =
    Стрелки: курсор
    Цифры: подсказка или заданная клетка
    P: парк
    Delete: стереть

## Help

rule-grade = Сложность: { $grade }
rule-make-step = Сделать шаг
rule-take-back = Вернуть
rule-another = Другой пример
rule-staged-search = Перебор заполняет клетку без объяснения. На таком маленьком поле он не нужен: здесь хватило бы допущения.
