## Games

command-another = Ещё одна такая же
games = Ваши игры
games-reading = Читаем ваши игры…
library-classic = ★ классика

## A solved puzzle

finish-count = { $count ->
    [1] Первая такого размера и сложности
    *[other] Решено такого размера и сложности: { $count }
    }
finish-helped = У вас была помощь или фора, поэтому это время учитывается отдельно.
finish-solved-before = Вы уже решали её, а засчитывается только первый раз.
finish-rule = «{ $rule }»
finish-hints = Взято намёков: { $count }. { $has_more ->
    [true] Чаще всего
   *[false] Приёмы в них
}: { $rules }.
finish-next-lesson = Продолжить курс
finish-headline = Огни зажглись
finish-your-time = Ваше время
finish-best = Ваше лучшее время для этого размера и сложности
finish-faster = На { $by } быстрее обычного
finish-usual = Обычно у вас уходит { $usual }
finish-best-title = Лучшее время
finish-hints-title = Намёки
finish-hint-count = { $count ->
    [0] Нет
    *[other] { $count }
    }
finish-help-title = Помощь
finish-had-help = Была
result-hints = { $count ->
    [0] { $helped ->
        [true] с помощью
       *[false] без намёков
    }
    *[other] намёков: { $count }
    }

## The daily puzzle

command-daily = Головоломка дня…
daily-title = Головоломка дня
daily-name = Головоломка дня { $date }
daily-play = Решать сегодняшнюю
daily-about = { $size }×{ $size }{ $parks ->
    [0] {""}
   *[other] {" "}с парком
}, { $grade }
daily-today = Сегодня: { $about }.
daily-note = С понедельника по воскресенье они становятся труднее. Можно сыграть и за любой прошедший день; знаком ● отмечены начатые.
daily-day = { $date }{ $is_solved ->
    [true] , решена
   *[false] {""}
}
daily-weekdays = Пн Вт Ср Чт Пт Сб Вс
daily-last-month = Предыдущий месяц
daily-next-month = Следующий месяц
daily-month = { $month ->
   *[1] Январь
    [2] Февраль
    [3] Март
    [4] Апрель
    [5] Май
    [6] Июнь
    [7] Июль
    [8] Август
    [9] Сентябрь
    [10] Октябрь
    [11] Ноябрь
    [12] Декабрь
} { $year }
streak-title = Серия головоломок дня
streak-days = { $count ->
    [0] Не начата
    [1] 1 день
    [one] { $count } день подряд
    [few] { $count } дня подряд
    *[other] { $count } дней подряд
    }
streak-short = Серия

## The record

command-record = Ваши результаты…
command-practise = Потренироваться: «{ $rule }»
record-title = Ваши результаты
record-empty = Когда вы решите головоломку, здесь появится ваше время.
record-puzzles = Головоломки
record-helped = с помощью
record-solved = Решено
record-best = Лучшее время
record-usual = Обычное время
record-hints = Взятые намёки
record-practise = Потренироваться
record-resume-game = Продолжить «{ $title }»
record-forget = Стереть…
record-forget-game = Стереть «{ $title }»
record-forget-words = Эта игра и ваши ходы в ней будут стёрты.
record-privacy-title = Ваши данные
record-privacy = Всё это хранится только на этом компьютере.
record-clear = Очистить результаты…
record-clear-words = Будут стёрты ваши результаты, число намёков и галочки в курсе и календаре. Ваши игры и ходы в библиотеке останутся.
record-sure = Стереть навсегда?
record-erase = Стереть
