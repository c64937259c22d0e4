## Home

home-start = Начните отсюда
home-about = { $kind ->
    *[skyscrapers] Постройте город по тому, что видно с его краёв. Первый урок займёт пять минут.
    [gravity-bomb] Блоки падают, полные ряды исчезают. Что останется?
    [asteroids] Астероиды сталкиваются, меньший взрывается. Какие уцелеют?
    }
home-learn-button = Научиться
home-watch-button = Посмотреть
home-continue = Вы остановились здесь
home-filled = построено { $filled } из { $all }
home-daily = Головоломка дня
home-daily-detail = { $about }{ $days ->
    [0] {""}
    *[other] {" "}· серия: { $days }
    }
home-daily-play = Играть
home-daily-solved = Открыть
home-calendar = Календарь
home-program-caption = Программистам
home-program-title = Своё решение
home-program-words = Пройдите его по шагам на поле и найдите, где оно ошибается.
home-program-button = Написать
home-learn = Научиться играть
home-learn-words = Начните с одного ряда. Пять минут.
home-watch = Посмотреть разбор
home-watch-words = С объяснением каждого шага.
home-why-words = Доказательство, время и память.
home-paste-picture = Вставить скриншот
home-paste-picture-words = Или откройте фото либо файл.
home-paste-words = Из условия, кода или таблицы.
home-new-game = Новая игра
home-custom = Своя…
home-all = Все
home-search = Поиск по названию
home-search-number = Название или номер
tile-new = новая
tile-begun = начата
tile-solved = ✓ решена
preset-size = { $level ->
    [0] крошечное
    [1] малое
    [2] среднее
    [3] большое
    *[other] огромное
    }
preset-asteroids = { $count ->
    [one] астероид
    [few] астероида
    *[other] астероидов
    }
day-and-month = { $day } { $month ->
    *[1] января
    [2] февраля
    [3] марта
    [4] апреля
    [5] мая
    [6] июня
    [7] июля
    [8] августа
    [9] сентября
    [10] октября
    [11] ноября
    [12] декабря
    }
