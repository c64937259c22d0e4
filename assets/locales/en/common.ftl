## Words that every part shares

list-and = and
list-or = or
problem-at = Line { $line }, column { $column }: { $cause }
step-count = { $count } { $count ->
    [one] step
   *[other] steps
}

kind-skyscrapers = Skyscrapers
kind-gravity-bomb = Gravity Bomb
kind-asteroids = Asteroids
dimensions-grid = { $rows }×{ $columns }
# Words that need no translation, or that other messages have made.
verbatim = { $text }
