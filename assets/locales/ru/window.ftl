## Words that many controls share

own-name = Русский
ok = ОК
cancel = Отмена
close = Закрыть
replace = Заменить
untitled = Без названия
less-of = { $what }: меньше
more-of = { $what }: больше
random-fill = Случайно
clear-all = Очистить
check-guess = Проверить
hint-number = Намёк { $number }

## Menus

menu-file = Файл
menu-edit = Правка
menu-view = Вид
menu-solve = Решение
menu-help = Справка
menu-copy-as = Копировать как
menu-export-text = Экспорт в текст
menu-theme = Тема
menu-language = Язык · Language
menu-motion = Анимация
menu-timer = Таймер
as-the-system = Как в системе
theme-light = Светлая
theme-dark = Тёмная
mode-watch = Разбор
mode-play = Игра
mode-edit = Правка
command-new = Новая головоломка…
command-open = Открыть…
command-turn-back = Предыдущая в списке
command-turn-forward = Следующая в списке
command-next = Следующая головоломка
command-save = Сохранить
command-save-as = Сохранить как…
command-save-puzzle-only = Сохранить только условие…
command-export = PDF, картинка или GIF…
command-collection = Составить сборник…
command-collect = Добавить в сборник
command-quit = Выйти
command-undo = Отменить
command-redo = Повторить
command-copy = Копировать головоломку
command-paste = Вставить головоломку
command-zoom-in = Крупнее
command-zoom-out = Мельче
command-zoom-reset = Обычный размер
command-solve = Решить
command-play-pause = Пуск или пауза
command-faster = Быстрее
command-slower = Медленнее
command-copy-answer = Копировать ответ
command-hint = Намёк
command-check = Проверить себя
command-restart = Заново
command-checkpoint = Закладка

## The main window

tab-short = { $kind ->
    [gravity-bomb] Гравибомба
   *[other] { $title }
}
tab-unsaved = { $title }, не сохранено
library = Библиотека
library-graded = Сложность: { $grade }
library-solved = ✓ решена · { $summary }
library-begun = ● начата · { $summary }
list-own = Сборник
list-previous = Назад
list-next = Дальше
list-place = { $name } · { $number } из { $count }
list-solved = Решено: { $solved } из { $count }
list-go-to = К номеру
list-unreadable = Не читается
list-see-why = ✗ узнать причину
list-bad-entry = Головоломка { $number } не читается. { $cause }
warnings = { $all }
more-warnings = Таких замечаний ещё { $count }.
edit-too-long = Текст в поле «{ $field }» слишком длинный, чтобы править его здесь. Он сохранится как есть.
edit-clear-text = Удалить этот текст
recent = Недавние
board = Поле
board-zoom-in = Приблизить
board-zoom-out = Отдалить
board-reset = Обычный вид
keys-timeline =
    Пробел: пуск или пауза
    ← →: шаг
    ↑ ↓: скорость
keys-zoom =
    + − 0: масштаб
    Тянуть поле мышью: сдвиг
timeline-first = В начало
timeline-back = Шаг назад
timeline-play = Пуск
timeline-pause = Пауза
timeline-forward = Шаг вперёд
timeline-last = В конец
timeline-position = Шаг
timeline-speed = Скорость: { $speed }
panel-step = Шаг { $number } · { $title }
panel-start = Перед первым шагом
panel-steps = Шаги
panel-techniques = Приёмы: { $count }
panel-landmark = { $grade } · { $count }
panel-copy = Копировать
panel-unfold = Раскрыть
panel-fold = Свернуть
command-unfold = Раскрыть шаг
command-fold = Свернуть шаг
panel-author = Автор: { $author }
edit-set-aside = Отложено
edit-set-aside-words = { $has_parts ->
    [true] То, что больше не помещается, сохранено{ $has_moves ->
        [true] , как и ваши ходы. Всё вернётся с прежним размером и правилами.
       *[false] {" "}и вернётся, когда снова поместится.
    }
   *[false] Ваши ходы сохранены и вернутся с прежним размером.
}
edit-set-aside-drop = Удалить отложенное
edit-about = О головоломке
edit-title = Название
edit-author = Автор
edit-notes = Заметки
play-won = Решено{ $timed ->
    [true] {" "}за { $time }
   *[false] {""}
}!
play-moves = Ходы
play-checkpoint = Закладка { $number }
play-return = Вернуться
play-return-to = Вернуться к закладке { $number }
play-forget = Убрать закладку { $number }
play-time = Время { $time }
play-time-hidden = Таймер
play-hide = Скрыть
play-show = Показать
play-pause = Пауза
play-paused = Пауза
play-go-on = Продолжить
work-solving = Решаю…
work-opening = Открываю…
work-saving = Сохраняю…
work-exporting = Готовлю файл…
saved = Сохранено: «{ $name }»{ $left_out ->
    [0] {""}
   *[other] . Непрочитанные записи ({ $left_out }) в файл не попали
}
exported = Записано: «{ $name }»
copied = Скопировано: { $format }
copied-answer = Ответ скопирован
others-in-recent = Остальные файлы ждут в списке недавних

## The drills

drill = Тренажёр
drill-score = Шагов: { $done } из { $total } · ошибок: { $slips }
