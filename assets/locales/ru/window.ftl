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
hint-number = Намёк { $number }
key-space = Пробел

## Menus

menu-file = Файл
menu-clipboard = Буфер обмена
menu-view = Вид
menu-solve = Решение
menu-learn = Обучение
menu-help = Справка
menu-copy-as = Копировать как
menu-export-text = Экспорт в текст
menu-theme = Тема
menu-language = Язык · Language
language-called = { $language ->
    [Russian] русский
   *[English] английский
}
menu-motion = Анимация
menu-timer = Таймер
menu-checkpoints = Закладки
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
command-share = Поделиться ссылкой…
command-export = PDF, изображение или GIF…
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
command-check = Проверить
command-restart = Заново
command-rules = Правила этой головоломки
command-search = Все команды…

## The list of all commands

search-hint = Введите команду
search-nothing = Ничего не найдено.
search-words-check-program = класс ученики папка оценки
search-words-collection = брошюра лист заданий задания варианты урок
search-words-course = уроки обучение
search-words-export = печать напечатать распечатать брошюра лист заданий задания варианты
search-words-picture = скриншот снимок экрана фотография
search-words-presenter = урок проектор

## The header

menu = Меню
home = Главная
header-new = Создать
header-open = Открыть
header-unsaved = не сохранено
header-place = { $number } из { $count }
tab-short = { $kind ->
    [gravity-bomb] Гравибомба
   *[other] { $title }
}
tab-unsaved = { $title }, не сохранено

## Lists of puzzles

library = Библиотека
list-own = Сборник
list-place = { $name } · { $number } из { $count }
list-solved = решено { $solved } из { $count }
list-unreadable = Не читается
list-see-why = ✗ узнать причину
list-bad-entry = Головоломка { $number } не читается. { $cause }
recent = Недавние

## The board and its timeline

board = Поле
board-zoom-in = Приблизить
board-zoom-out = Отдалить
board-reset = Обычный вид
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

## The panel of Watch

panel-step = Шаг { $number }{ $total ->
    [0] {""}
    *[other] {" "}из { $total }
    }
panel-start = Перед первым шагом
panel-key-step = ключевой шаг
panel-supposition = Допущение
panel-consequence = Следствие { $number }{ $total ->
    [0] {""}
   *[other] {" "}из { $total }
}
panel-breach = К чему это приводит
timeline-key-step = Ключевой шаг
panel-steps = Шаги
panel-all-steps = Все шаги
panel-why = Почему верно
panel-techniques = Приёмы: { $count }
panel-landmark = { $grade } · { $count }
panel-unfold = Раскрыть
panel-fold = Свернуть
command-unfold = Раскрыть шаг
command-fold = Свернуть шаг
panel-author = Автор: { $author }
word-of-conclusion = Значит,

## The panel of Edit

edit-set-aside = Отложено
edit-set-aside-words = { $has_parts ->
    [true] То, что больше не помещается, сохранено{ $has_moves ->
        [true] , как и ваши ходы. Всё вернётся с прежним размером и правилами.
       *[false] {" "}и вернётся, когда снова поместится.
    }
   *[false] Ваши ходы сохранены и вернутся с прежним размером.
}
edit-set-aside-drop = Удалить отложенное
edit-about = Название и автор
edit-title = Название
edit-author = Автор
edit-notes = Заметки
edit-too-long = Текст в поле «{ $field }» слишком длинный, чтобы править его здесь. Он сохранится как есть.
edit-clear-text = Удалить этот текст

## The panel of Play

play-won = Решено
play-return-to = Вернуться к закладке { $number }
play-forget = Убрать закладку { $number }
play-time = Время { $time }
play-pause = Пауза
play-paused = Пауза
play-go-on = Продолжить
play-more = Ещё
command-recap = Мои ходы
command-copy-result = Копировать

## Trials

command-trial = Начать пробу
command-keep-trial = Принять пробу
command-drop-trial = Стереть пробу
trial-count = { $depth ->
    [1] На пробу: { $count }
    *[other] В пробах: { $count }
    }
trial-tip = Y принимает пробу, Shift+T стирает её
trial-title = { $depth ->
    [1] Идёт проба
    *[other] Проба { $depth }, внутри другой
    }
trial-words = Всё, что вы впишете дальше, — только допущение.
position-title = Сохранена другая позиция
position-words = Она из другого окна или прежней попытки. Переход к ней можно отменить.
position-go = Перейти
position-forget = Убрать её
position-taken-up = Ваши ходы из другого окна теперь здесь.

## Work under way, and notices

work-solving = Решаем…
work-opening = Открываем…
work-saving = Сохраняем…
work-exporting = Готовим файл…
saved = Сохранено: «{ $name }»{ $left_out ->
    [0] {""}
   *[other] . Непрочитанные записи ({ $left_out }) в файл не попали
}
exported = Экспортировано: «{ $name }»
copied = Скопировано: { $format }
copied-answer = Ответ скопирован
copied-result = Результат скопирован
more-warnings = Есть ещё такие замечания: { $count }.
others-in-recent = Остальные файлы — в списке «Недавние»

## The drills

drill = Тренажёр
drill-score = Шагов: { $done } из { $total } · ошибок: { $slips }
