## Asteroids: a row that cannot be built

asteroids-too-many = Астероидов больше, чем { $most }, а это предел.
asteroids-zero = Астероид № { $number } равен 0. Каждому нужны размер и направление, например 5 или -5.
