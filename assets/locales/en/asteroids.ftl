## Asteroids: a row that cannot be built

asteroids-too-many = There are more than { $most } asteroids, which is the limit.
asteroids-zero = Asteroid { $number } is 0. Each needs a size and a direction, such as 5 or -5.
