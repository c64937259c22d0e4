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
