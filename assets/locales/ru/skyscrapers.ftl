## Skyscrapers: a puzzle that cannot be built

sky-bad-size = Указан размер { $size }, а он должен быть от 1 до { $most }.
sky-bad-heights = Указана наибольшая высота { $heights }, а она должна быть от 1 до размера поля ({ $size }).
sky-outside = { $place } лежит вне поля { $size }×{ $size }.
sky-too-tall = Высота { $height } в клетке { $place } больше наибольшей ({ $most }).
