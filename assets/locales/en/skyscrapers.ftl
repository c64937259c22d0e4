## Skyscrapers: a puzzle that cannot be built

sky-bad-size = The size is { $size }, but it must be from 1 to { $most }.
sky-bad-heights = The tallest height is { $heights }, but it must be from 1 to the size, { $size }.
sky-outside = { $place } is outside the { $size }×{ $size } grid.
sky-too-tall = The given { $height } at { $place } is above the tallest height, { $most }.

## The puzzle

sky-method-rules = Rules
sky-summary = { $size }×{ $size }{ $parks ->
    [0] {""}
    [one] {" "}· { $parks } park
   *[other] {" "}· { $parks } parks
}{ $diagonals ->
    [true] {" "}· diagonals
   *[false] {""}
}{ $sums ->
    [true] {" "}· sums
   *[false] {""}
}
sky-rules = Put the heights 1 to { $heights } once in each row{ $diagonals ->
    [true] , each column and both main diagonals
   *[false] {" "}and each column
}. { $parks ->
    [0] {""}
    [one] The other cell of each line is a park, which hides nothing and is not counted.{" "}
   *[other] The other { $parks } cells of each line are parks, which hide nothing and are not counted.{" "}
}A clue is the { $sums ->
    [true] sum of the heights
   *[false] number of buildings
} seen from it along its line. A taller building hides all lower ones behind it.
sky-sees = sees { $readings }
sky-sees-so-far = sees { $readings } so far
