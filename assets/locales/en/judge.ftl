## Trying a learner's program

judge-verdict = { $verdict ->
    [passed] Passed
    [wrong-answer] Wrong answer
    [crashed] Crashed
    [too-slow] Too slow
   *[does-not-compile] Does not compile
}
judge-passed = It gave the right answer for all { $tests } inputs, up to the problem’s limits.
judge-too-slow = { $is_large ->
    [true] It ran out of time on this long input. Does it go over the input again after each change?
   *[false] It did not finish on this short input, so a loop probably never ends.
}
judge-needs = The file needs a class { $class } with a method { $method }. The compiler says:
judge-out-of-range = It seems to read from an empty stack, or outside an array.
judge-flood = It printed more than { $most } MiB and was stopped. Is it printing inside a loop?
judge-slip = It answers like a program with this slip: { $slip ->
    [reversed] the survivors come out in reverse. A stack gives its items last first.
    [one-check] after a pop, the asteroid is not checked again. It must meet each new top in turn.
    [tie-leaves-one] a tie leaves one asteroid. Two of the same size both explode.
    [apart-collide] asteroids that fly apart collide. They meet only if the left one is positive and the right one is negative.
    [signed-sizes] numbers are compared with their signs. Compare their absolute values.
    [upside-down] the board comes out upside down. Row 0 is the top one.
    [no-row-removed] full rows never vanish.
    [one-row-removed] only one full row is removed. The next may be full too.
    [removed-before-fall] only rows that are full at the start are removed. Others fill up as the blocks fall.
   *[no-second-fall] the blocks above a removed row stay in the air. They must fall again.
}
judge-input = Smallest failing input found:
judge-expected = Right answer:
judge-got = The program’s answer:

judge-not-found = “{ $program }” was not found. Install it, or check its name and PATH.
judge-cannot-start = “{ $program }” could not be started: { $reason }
judge-compiler-stuck = “{ $program }” did not finish in two minutes.
judge-unreadable = “{ $path }” could not be read: { $reason }
judge-which-language = The name of a source file must end in .py, .cpp or .java. For another language, give a command.
judge-source-too-large = This source file is larger than 1 MiB, which is the limit.
judge-no-folder = A temporary folder for the program could not be written: { $reason }
judge-too-many = This folder has more than { $most } programs, which is the limit.
judge-none-in-folder = This folder has no .py, .cpp or .java file.

## Check my program

command-check-program = Check my program…
checker-title = Check my program: { $kind }
checker-file = File
checker-folder = Folder
checker-command = Command
checker-example = { $subject ->
    [0] Type a path, or choose a file
    [1] Type a path, or choose a folder
   *[2] For example: node solution.js
}
checker-idle = Gridfall tries the smallest inputs first, and then ties, long chains and the problem’s limits. If an answer is wrong, it finds the smallest input that shows it.
checker-browse = Choose…
pick-program = { $is_folder ->
    [true] Choose a folder of programs
   *[false] Choose a program
}
checker-about-file = A Python, C++ or Java file, as you would hand it in: a class { $class } with a method { $method }.
checker-about-folder = Every Python, C++ and Java file in the folder, and two levels of folders inside it, is run. Each has a class { $class } with a method { $method }.
checker-about-command = It starts without a shell. It reads { $has_numbers ->
    [true] the count and then a line of asteroids, and prints the survivors.
   *[false] the numbers of rows and columns and then the rows, and prints the rows at the end.
}
checker-rights = Programs run on this computer with your rights. Check only code that you trust.
checker-run = Run the check
checker-nothing = First choose a program.
checker-open-quote = This command has a quote that is not closed, or no words.
checker-listing = Looking for programs…
checker-working = Checking { $name }{ $total ->
    [1] …
   *[other] {" "}({ $number } of { $total })…
}
checker-score = Checked { $checked } of { $total } · passed: { $passed }
checker-copy = Copy the table
checker-copied = ✓ Copied
checker-not-run = Could not be run
checker-watch = Watch this input
checker-back = Back to the check
checker-failing-input = Where { $name } fails
judge-slip-name = { $slip ->
    [reversed] reversed
    [one-check] no second check after a pop
    [tie-leaves-one] a tie leaves one
    [apart-collide] those that fly apart collide
    [signed-sizes] signs are compared
    [upside-down] upside down
    [no-row-removed] no row removed
    [one-row-removed] only one row removed
    [removed-before-fall] rows removed before the fall
   *[no-second-fall] no second fall
}

## A wrong answer in Watch

pasted-title = An answer or a puzzle?
pasted-words = What you pasted could be an answer to this puzzle, or a new puzzle.
pasted-check = Check the answer
pasted-open = Open as a puzzle
judge-pasted = The pasted answer:
rocks-parts-kept = The answer keeps { $value }, number { $number } in the row, but it explodes in step { $step }.
rocks-parts-lost = The answer lacks { $value }, number { $number } in the row, but it survives to the end.
rocks-parts-order = The answer has asteroids out of order, or something that is not in the row.
bomb-parts-early = The answer stops too early: it is the board without step { $step }.
bomb-parts-cell = { $has_block ->
    [true] The answer has a block in row { $row }, column { $column }, but that cell ends empty.
   *[false] The answer leaves row { $row }, column { $column } empty, but a block ends there.
}
bomb-parts-shape = The answer is not a { $rows }×{ $columns } board of X and dots. A board keeps its size.
