## Asteroids: a row that cannot be built

asteroids-too-many = Астероидов больше, чем { $most }, а это предел.
asteroids-zero = Астероид № { $number } равен 0. Каждому нужны размер и направление, например 5 или -5.

## Bundled puzzles

title-asteroid-belt = Пояс астероидов
title-last-one-flying = Останется один
title-dead-heat = Ничья
title-flying-apart = В разные стороны
title-convoy = Караван
title-the-shield = Щит
title-bowling = Боулинг
title-mirror-image = Отражение
title-late-revenge = Поздняя расплата
title-meteor-shower = Звездопад

## The puzzle

rocks-summary = { $count } { $count ->
    [one] астероид
    [few] астероида
   *[many] астероидов
}
rocks-rules = Астероиды летят по прямой с одной скоростью: вправо, если число положительное, и влево, если отрицательное. При встрече взрывается меньший по модулю, а равные по модулю взрываются оба. Какие уцелеют?
rocks-verdict = { $count ->
    [0] Не уцелел ни один
    [one] Уцелел { $count }
   *[other] Уцелело { $count }
}
rocks-closing = Остаётся: { $list }.
rocks-closing-count = { $count ->
    [0] Астероидов не осталось.
   *[other] Осталось астероидов: { $count }.
}
rocks-wrong-count = { $count ->
    [one] Ошибка с { $count } астероидом
   *[other] Ошибки с { $count } астероидами
}
rocks-wrong-where = Проверьте астероид номер { $number } в ряду.
rocks-wrong-pick = Вы выбрали { $value }, номер { $number } в ряду, но он взрывается.
rocks-missed = Вы не выбрали { $value }, номер { $number } в ряду, а он уцелеет.

## The stack method

rocks-method-stack = Стек
rocks-linear = O(n)
rocks-stack-opening = Читаем ряд слева направо, а уцелевшие астероиды храним в стеке. Новый астероид может встретиться только с верхним.
rocks-stack-label = Стек{ $hidden ->
    [0] {""}
   *[other] {" "}(левее ещё { $hidden })
}
rocks-push = Положить
rocks-pop = Снять
rocks-drop = Отбросить
rocks-both = Взрыв обоих
rocks-why-empty = Стек пуст, и астероиду { $value } не с кем встретиться. Кладём его в стек.
rocks-why-apart = { $top } летит влево, а { $value } — вправо: они разлетаются и никогда не встретятся. Кладём { $value } в стек.
rocks-why-same-way = { $top } и { $value } летят в одну сторону с одной скоростью и не догонят друг друга. Кладём { $value } в стек.
rocks-why-pop = Астероид { $value } встречает верхний, { $top }, и оказывается больше по модулю. Значит, { $top } взрывается: снимаем его со стека и проверяем { $value } снова.
rocks-why-drop = Астероид { $value } встречает верхний, { $top }, и оказывается меньше по модулю. Значит, { $value } взрывается: отбрасываем его.
rocks-why-both = На вершине стека астероид { $top }, по модулю равный астероиду { $value }. Взрываются оба: один снимаем, другой отбрасываем.
rocks-question = На очереди { $value }, на вершине стека { $top }. Что делает метод?
rocks-question-empty = На очереди { $value }, стек пуст. Что делает метод?

## The flight

rocks-method-flight = Полёт
rocks-flight-opening = Все астероиды стартуют одновременно и с одной скоростью.
rocks-collisions = Столкновений: { $count }
rocks-destroys = Астероид { $larger } разбивает астероид { $smaller }, меньший по модулю.
rocks-tie = Астероиды { $larger } и { $smaller } одного размера и взрываются оба.
rocks-more-collisions = В тот же миг — ещё { $count } { $count ->
    [one] столкновение
    [few] столкновения
   *[many] столкновений
}.
rocks-and = { $first } { $rest }
rocks-fly-on = Встреч больше нет
rocks-why-fly-on = { $count ->
    [0] Лететь дальше некому.
    [1] Последний летит дальше один.
   *[other] Оставшиеся летят в одну сторону или друг от друга и уже не встретятся.
}

## The tab

rocks-name = Астероид { $number }
rocks-state = { $value }, летит { $rightward ->
    [true] вправо
   *[false] влево
}{ $picked ->
    [true] , выбран
   *[false] {""}
}
rocks-go-to = Перейти к астероиду
rocks-count = Астероидов
rocks-size = Размер
rocks-list = Список
rocks-list-discard = Вернуть прежний список
rocks-list-too-long = Список длиннее { $most } здесь не показывается. Чтобы заменить его, вставьте другой или откройте файл.
rocks-add = Добавить
rocks-remove = Убрать
rocks-turn = Развернуть
rocks-move-left = Сдвинуть влево
rocks-move-right = Сдвинуть вправо
rocks-how-to-play = Отметьте астероиды, которые уцелеют, и проверьте себя. Или вставьте готовый ответ.
rocks-predict = Кто уцелеет
rocks-drill-wrong = Не «{ $action }». { $is_alone ->
    [true] Стек пуст. Есть ли этому астероиду с кем встретиться?
   *[false] Летят ли они навстречу друг другу? Если да, какой больше по модулю?
}
rocks-play-keys =
    ← →: курсор
    Пробел: выбрать
    1–4: ответ в тренажёре
    + − 0: масштаб
rocks-edit-keys =
    ← →: выбрать
    ↑ ↓: размер
    Пробел: развернуть
    Shift+← →: сдвинуть
    A: добавить
    Delete: убрать

## Words in pictures

rocks-row-label = Ряд
rocks-top-label = Вершина
rocks-hand-label = На очереди
rocks-answer-label = Ваш ответ
rocks-figure-alone = Встречаться не с кем
rocks-figure-meet = Встречаются, и всё решает размер
rocks-figure-apart = Разлетаются
rocks-figure-same-way = Летят в одну сторону
rocks-task = Отметьте уцелевшие
rocks-legend-right = Положительный летит вправо
rocks-legend-left = Отрицательный летит влево
rocks-chapter-piling = Стек растёт
rocks-chapter-collisions = Столкновения
rocks-chapter-neighbours = Встречи соседей
rocks-chapter-afar = Дальние встречи
rocks-chapter-clear = Путь свободен
rocks-turns-on = Исход зависит от астероида со значением { $value }: он разбивает { $count ->
    [one] { $count } астероид
    [few] { $count } астероида
   *[many] { $count } астероидов
}.
rocks-none-meet = Никакие два астероида не летят навстречу друг другу, и ни один не взрывается.
