## Skyscrapers: a puzzle that cannot be built

sky-bad-size = The size is { $size }, but it must be from 1 to { $most }.
sky-bad-heights = The tallest height is { $heights }, but it must be from 1 to the size, { $size }.
sky-outside = { $place } is outside the { $size }×{ $size } grid.
sky-too-tall = The given { $height } at { $place } is above the tallest height, { $most }.
