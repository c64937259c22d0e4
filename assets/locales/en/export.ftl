## Words on paper and in pictures

export-booklet-title = { $count } { $count ->
    [one] puzzle
   *[other] puzzles
}
export-solutions = { $several ->
    [true] Solutions
   *[false] Solution
}
export-step = Step { $number } · { $name }
export-key-step = Key step: { $name }
export-the-puzzle = The puzzle

## Why nothing was exported

export-cancelled = The export was cancelled.
export-failed = The file could not be made: { $cause }.
export-gif-too-long = This run has { $steps } steps, and an animation can show { $most }. Choose a smaller puzzle, or export the result as a picture.
export-no-font = No font on this computer has { $characters }. They will be printed as boxes.
export-too-many-tasks = A worksheet holds up to { $most } tasks, not { $count }.
export-nothing = There is no puzzle to export.
export-one-only = A picture holds one puzzle, not { $count }. A PDF can hold several.
export-other-extension = The name “{ $path }” suggests a different format. End it in .{ $extension }.
export-over-other-file = “{ $path }” is not as Gridfall exported it, and would be lost. Choose another name, or delete that file first.
export-over-puzzle = “{ $path }” holds a puzzle or a text that the new collection lacks, and it would be lost. Choose another name.
export-partial = “{ $path }” was left as it is, because the new export would lack some of the puzzles. Fix them, or choose another name.
export-per-page = A page holds 1, 2, 4 or 6 puzzles, not { $count }.
export-too-large = “{ $title }” is too large to be drawn whole. It can be saved as text.
export-too-large-gif = “{ $title }” is too large to be made out in an animation. An SVG or PNG picture has more room.
export-too-large-paper = “{ $title }” is too large to be made out on a page. An SVG or PNG picture has more room.
export-too-many = A PDF holds up to { $most } puzzles, not { $count }.
export-worked-too-long = This run has { $steps } steps, and a worked solution can print { $most }. Choose a smaller puzzle, or print the puzzle with its solution at the back.

## The command line

cli-export-many-pictures = This holds { $count } puzzles, and one export makes up to { $most } pictures.
cli-export-misplaced = { $option } does not apply to { $output }.
cli-export-over-input = “{ $path }” is one of the puzzles, and would be lost. Choose another name for --out.
cli-export-which-output = End the name of the file in .svg, .png, .gif or .pdf, or say what to make with --to.
