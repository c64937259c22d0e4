## Asteroids: a row that cannot be built

asteroids-too-many = There are more than { $most } asteroids, which is the limit.
asteroids-zero = Asteroid { $number } is 0. Each needs a size and a direction, such as 5 or -5.

## Bundled puzzles

title-asteroid-belt = Asteroid belt
title-last-one-flying = Last one flying
title-dead-heat = Dead heat
title-flying-apart = Flying apart
title-convoy = Convoy
title-the-shield = The shield
title-bowling = Bowling
title-mirror-image = Mirror image
title-late-revenge = Late revenge
title-meteor-shower = Meteor shower
