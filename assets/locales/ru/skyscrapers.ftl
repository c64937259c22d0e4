## Skyscrapers: a puzzle that cannot be built

sky-bad-size = Указан размер { $size }, а он должен быть от 1 до { $most }.
sky-bad-heights = Указана наибольшая высота { $heights }, а она должна быть от 1 до размера поля ({ $size }).
sky-outside = { $place } лежит вне поля { $size }×{ $size }.
sky-too-tall = Высота { $height } в клетке { $place } больше наибольшей ({ $most }).
sky-not-neighbours = Клетки в { $sign } не соседние. Знак ставится между клетками с общей стороной.
sky-uneven-regions = Клеток в каждой области должно быть { $size }, а сейчас { $regions }.
sky-region-has = { $count } в области { $number }

## The puzzle

sky-method-rules = Все приёмы
sky-method-nine-moves = Девять ходов
sky-summary = { $size }×{ $size }{ $parks ->
    [0] {""}
    [one] {" "}· { $parks } парк
    [few] {" "}· { $parks } парка
   *[many] {" "}· { $parks } парков
}{ $diagonals ->
    [true] {" "}· диагонали
   *[false] {""}
}{ $sums ->
    [true] {" "}· суммы
   *[false] {""}
}{ $regions ->
    [true] {" "}· области
   *[false] {""}
}{ $odd-even ->
    [true] {" "}· чёт и нечет
   *[false] {""}
}{ $inequalities ->
    [true] {" "}· неравенства
   *[false] {""}
}
sky-rules = Расставьте высоты от 1 до { $heights } по одному разу в каждой строке{ $diagonals ->
    [true] , каждом столбце и на обеих главных диагоналях
   *[false] {" "}и каждом столбце
}. { $parks ->
    [0] {""}
    [one] Оставшаяся клетка ряда — парк: он ничего не заслоняет и не считается.{" "}
   *[other] Остальные клетки ряда — парки: они ничего не заслоняют и не считаются.{" "}
}Подсказка — это { $sums ->
    [true] сумма высот зданий
   *[false] число зданий
}, видимых с её стороны. Высокое здание заслоняет все более низкие за ним.{ $regions ->
    [true] {" "}В каждой обведённой области каждая высота тоже стоит по разу.
   *[false] {""}
}{ $odd-even ->
    [true] {" "}В круге стоит здание нечётной высоты, в квадрате — чётной.
   *[false] {""}
}{ $inequalities ->
    [true] {" "}Знак между клетками указывает остриём на меньшую{ $parks ->
        [0] .
       *[other] ; парк считается нулём.
    }
   *[false] {""}
}
sky-sees = видно { $readings }
sky-sees-so-far = пока видно { $readings }

## Bundled puzzles

title-nine-moves = Девять ходов
title-one-park = Один парк
title-first-street = Первая улица
title-pocket-park = Сквер за углом
title-market-square = Рыночная площадь
title-linden-lane = Липовая аллея
title-small-change = Мелкая монета
title-crossroads = Перекрёсток
title-garden-suburb = Дачный посёлок
title-tram-stop = Трамвайная остановка
title-duck-pond = Утиный пруд
title-corner-shop = Угловая лавка
title-old-town = Старый город
title-sunday-stroll = Воскресная прогулка
title-back-yard = Задний двор
title-clock-tower = Башня с часами
title-birch-grove = Берёзовая роща
title-footpaths = Тропинки
title-counting-house = Счётная палата
title-riverside = Набережная
title-botanic-garden = Ботанический сад
title-green-belt = Зелёный пояс
title-two-avenues = Два проспекта
title-university-hill = Университетский холм
title-harbour-lights = Огни гавани
title-new-district = Новый район
title-ring-road = Кольцевая дорога
title-megalopolis = Мегаполис
title-narrow-alley = Узкий переулок
title-hidden-courtyard = Тайный дворик
title-orchard = Фруктовый сад
title-central-station = Центральный вокзал
title-star-square = Площадь Звезды
title-stock-exchange = Биржа
title-town-planner = Градостроитель
title-theatre-quarter = Театральный квартал
title-summer-garden = Летний сад
title-embassy-row = Посольская улица
title-downtown = Деловой центр
title-capital = Столица
title-chain-bridge = Цепной мост
title-hedge-maze = Зелёный лабиринт
title-fish-market = Рыбный рынок
title-canal-walk = Вдоль канала
title-flyover = Эстакада
title-the-mint = Монетный двор
title-observatory = Обсерватория
title-arboretum = Дендрарий
title-television-tower = Телебашня
title-glass-canyon = Стеклянный каньон
title-blind-corner = Слепой поворот
title-foggy-park = Парк в тумане
title-dead-end = Тупик
title-wild-wood = Дремучий лес
title-citadel = Цитадель
title-treasury = Казначейство
title-night-shift = Ночная смена
title-master-plan = Генеральный план
title-above-the-clouds = Над облаками
title-hanging-gardens = Висячие сады
title-babel = Вавилон
title-traffic-lights = Светофоры
title-uphill = В гору
title-six-blocks = Шесть кварталов
title-crooked-streets = Кривые улочки
title-house-numbers = Номера домов
title-nine-districts = Девять районов
title-terraces = Террасы
title-patchwork = Лоскутный город
