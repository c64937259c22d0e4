## Skyscrapers: Edit

sky-size = Размер
sky-parks = Парков в ряду
sky-diagonals = Диагонали
sky-sums = Суммы
sky-regions = Области
sky-parity = Чёт и нечет
sky-inequalities = Знаки неравенств
sky-regions-are = Форма областей
sky-region-shape = { $shape ->
    [boxes] прямоугольники
   *[jigsaw] фигуры
}
sky-symmetry = Симметрия
sky-symmetry-name = { $name ->
   *[none] нет
    [half-turn] центральная
    [quarter-turn] поворот на 90°
    [left-right] слева и справа
    [top-bottom] сверху и снизу
    [both-mirrors] по обеим осям
    [diagonal] главная диагональ
    [other-diagonal] побочная диагональ
    [full] полная
}
sky-grade = Сложность
sky-edge-clues-only = Только подсказки по краям
edit-rules = Размер и правила
edit-tools = Инструменты
edit-symmetry-help = «Достроить головоломку» и инструменты соблюдают эту симметрию.
assistant-checking = Проверяем…
assistant-working = Ещё считаем…
assistant-graded = Одно решение · { $grade }
assistant-spare = { $count ->
    [0] Лишних условий нет.
    [1] Одно условие лишнее, оно отмечено минусом.
   *[other] Условий с минусом: { $count }. Любое из них можно убрать.
}
assistant-conflict = { $count ->
    [0] Ни одно поле такого размера не отвечает этим правилам.
    [1] Условие, отмеченное крестиком, невыполнимо.
   *[other] Условия, отмеченные крестиком ({ $count }), несовместимы. Без любого из них остальные выполнимы.
}
assistant-forced = Определено клеток: { $forced } из { $cells }.
assistant-verdict = Вердикт
assistant-show = Показать
assistant-show-two = Показать, где расходятся два решения
assistant-solutions = { $count } { $count ->
    [one] решение
    [few] решения
    *[other] решений
    }
assistant-over = Больше { $count } решений
assistant-at-least = Решений не меньше { $count }
assistant-make-unique = К одному решению
assistant-show-forced = Показывать однозначные клетки
assistant-strip = Убрать лишнее
assistant-stripped = При этой сложности убрать больше нечего.
assistant-strip-further = Убрать ещё, даже если станет труднее
assistant-fill-clues = Все подсказки
assistant-rotate = Повернуть
assistant-mirror = Отразить
assistant-no-turning = Чтобы повернуть или отразить поле, сначала верните или удалите отложенное.
assistant-cancelled = Остановлено
assistant-check-again = Проверить снова
assistant-spare-locked = Лишнее есть только под замком.
assistant-nothing-to-strip = Ничего нельзя убрать, не нарушив симметрию или замок.
profile-needs = Нужны приёмы: { $rules }.
profile-rule = «{ $rule }»{ $count ->
    [1] {""}
   *[other] {"\u00A0"}×{ $count }
}
profile-strip = Шаги от первого до последнего. Чем труднее шаг, тем выше столбик.
profile-hardest = { $count ->
    [1] Шаг сложности «{ $grade }» один: { $first }-й из { $total }.
   *[other] Шагов сложности «{ $grade }»: { $count }, с { $first }-го по { $last }-й из { $total }.
} Их клетки подсвечены.
pointing = { $place }: { $has_possible ->
    [true] может быть { $possible }.
   *[false] быстрый перебор не нашёл ни одного числа.
}{ $has_unique ->
    [true] {" "}Решение единственно, если поставить { $unique }.
   *[false] {""}
}{ $has_unknown ->
    [true] {" "}Не выяснено: { $unknown }.
   *[false] {""}
}
prospect-none = нет
prospect-one = ✓ одно
prospect-several = много
prospect-unknown = неясно
prospect-callout = Подсказка { $number } оставит одно решение
prospect-caption = Сколько решений оставит число

## The pens

pen-title = { $pen ->
   *[numbers] Числа
    [parity] Чёт, нечет
    [signs] Знаки
    [regions] Области
    [locks] Замки
}
pen-help = { $pen ->
   *[numbers] Щёлкните клетку или место для подсказки и введите число.
    [parity] Щелчок или O: круг — нечет, квадрат — чёт, без метки.
    [signs] Щелчок между клетками или Shift со стрелкой: <, >, без знака.
    [regions] Тяните область на соседние клетки или введите её номер.
    [locks] Щелчок или L. Место под замком, даже пустое, не меняется.
}
pen-locked = { $place } под замком. L снимает замок.
pen-caption = Перо
pen-number-caption = Число
pen-no-regions = Областей пока нет. Начните с прямоугольников или фигур.
pad-region = Область { $number }
regions-boxes = Прямоугольники
regions-random = Фигуры
regions-unfinished = Пока области не равны, в игре действуют прежние. Новые сохраняются рядом с ними.
regions-discard = Вернуть прежние области
locks-numbers = Все числа
locks-edge = Пустые края
locks-cells = Пустые клетки
locks-none = Снять все

## Finish my puzzle

finish-title = Достроить головоломку
finish-goal = Цель
finish-numbers = Только числа
finish-any-number = любые, или 3, или 1-4
finish-any-grade = любая сложность
finish-needing = приём «{ $rule }»
finish-take = Выбрать этот способ
finish-again = Искать ещё
finish-close = Назад
finish-looking = Ищем, как добавить поменьше…
finish-offer = Способ { $number } · { $grade }
finish-adds = { $count ->
    [0] Без добавлений
   *[other] Ещё { $added }
}
finish-added = { $count } { $kind ->
   *[clue] { $count ->
        [one] подсказка
        [few] подсказки
       *[many] подсказок
    }
    [given] { $count ->
        [one] клетка
        [few] клетки
       *[many] клеток
    }
    [mark] { $count ->
        [one] метка
        [few] метки
       *[many] меток
    }
    [sign] { $count ->
        [one] знак
        [few] знака
       *[many] знаков
    }
}
finish-help = Каждый способ сохраняет черновик, замки и симметрию и даёт одно решение. Добавленное подсвечено на поле.
