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

## The puzzle

rocks-summary = { $count } { $count ->
    [one] asteroid
   *[other] asteroids
}
rocks-rules = Asteroids fly along a line, all at one speed: to the right if the number is positive, to the left if it is negative. When two meet, the one of smaller size explodes, whatever its sign; if their sizes are equal, both do. Which survive?
rocks-verdict = { $count ->
    [0] None survives
    [one] { $count } survives
   *[other] { $count } survive
}
rocks-closing = What is left: { $list }.
rocks-closing-count = { $count ->
    [0] No asteroid is left.
   *[other] { $count } asteroids are left.
}
rocks-wrong-count = { $count ->
    [one] Wrong about { $count } asteroid
   *[other] Wrong about { $count } asteroids
}
rocks-wrong-where = Look again at number { $number } in the row.
rocks-wrong-pick = You picked { $value }, number { $number } in the row, but it explodes.
rocks-missed = You did not pick { $value }, number { $number } in the row, but it survives.

## The stack method

rocks-method-stack = Stack
rocks-linear = O(n)
rocks-stack-opening = Read the row from the left, and keep those that have survived so far on a stack. A new asteroid can meet only the top one.
rocks-stack-label = Stack{ $hidden ->
    [0] {""}
   *[other] {" "}({ $hidden } more to the left)
}
rocks-push = Push
rocks-pop = Pop
rocks-drop = Drop
rocks-both = Both explode
rocks-why-empty = The stack is empty, so { $value } has nothing to meet. Push it.
rocks-why-apart = { $top } flies left and { $value } flies right, away from each other, so they never meet. Push { $value }.
rocks-why-same-way = { $top } and { $value } fly the same way at the same speed, so neither catches the other. Push { $value }.
rocks-why-pop = { $value } meets the top, { $top }, and is larger in size. So { $top } explodes: pop it, and try { $value } again.
rocks-why-drop = { $value } meets the top, { $top }, and is smaller in size. So { $value } explodes: drop it.
rocks-why-both = { $value } meets the top, { $top }, and they are the same size. Both explode: pop one and drop the other.
rocks-question = { $value } is in hand, and { $top } is on top of the stack. What does the method do?
rocks-question-empty = { $value } is in hand, and the stack is empty. What does the method do?

## The flight

rocks-method-flight = Flight
rocks-flight-opening = All the asteroids set off at once, at the same speed.
rocks-collisions = Collisions: { $count }
rocks-destroys = { $larger } destroys { $smaller }, which is smaller in size.
rocks-tie = { $larger } and { $smaller } are the same size, so both explode.
rocks-more-collisions = At the same time, { $count } more { $count ->
    [one] pair meets
   *[other] pairs meet
}.
rocks-and = { $first } { $rest }
rocks-fly-on = No more meetings
rocks-why-fly-on = { $count ->
    [0] Nothing is left to fly on.
    [1] The last one flies on alone.
   *[other] Those that are left fly the same way or apart, so they never meet.
}

## The tab

rocks-name = Asteroid { $number }
rocks-state = { $value }, flies { $rightward ->
    [true] right
   *[false] left
}{ $picked ->
    [true] , picked
   *[false] {""}
}
rocks-go-to = Go to asteroid
rocks-count = Asteroids
rocks-size = Asteroid size
rocks-list = The list
rocks-list-discard = Discard this text
rocks-list-too-long = A list of more than { $most } is not shown here. To replace it, paste one or open a file.
rocks-add = Add
rocks-remove = Remove
rocks-turn = Turn round
rocks-move-left = Move left
rocks-move-right = Move right
rocks-how-to-play = Click the asteroids that will survive, then check. Or paste an answer.
rocks-predict = Pick survivors
rocks-drill-wrong = Not “{ $action }”. { $is_alone ->
    [true] The stack is empty. Is there anything for this asteroid to meet?
   *[false] Do the two fly towards each other? If so, which is larger in size?
}
rocks-play-keys =
    ← →: move
    Space: pick
    1–4: answer in the drill
    + − 0: zoom
rocks-edit-keys =
    ← →: select
    ↑ ↓: resize
    Space: turn round
    Shift+← →: move
    A: add
    Delete: remove

## Words in pictures

rocks-row-label = The row
rocks-top-label = Top
rocks-hand-label = In hand
rocks-answer-label = Your answer
rocks-figure-alone = Nothing to meet
rocks-figure-meet = They meet, and their sizes decide
rocks-figure-apart = They fly apart
rocks-figure-same-way = They fly the same way
rocks-task = Pick those that survive
rocks-legend-right = A positive one flies right
rocks-legend-left = A negative one flies left
rocks-chapter-piling = Piling up
rocks-chapter-collisions = Collisions
rocks-chapter-neighbours = Neighbours meet
rocks-chapter-afar = Meetings from afar
rocks-chapter-clear = A clear way
rocks-turns-on = The row hinges on { $value }, which destroys { $count ->
    [one] one asteroid
   *[other] { $count } asteroids
}.
rocks-none-meet = No two asteroids fly towards each other, so none explodes.
