## Trying a learner's program

judge-verdict = { $verdict ->
    [passed] Passed
    [wrong-answer] Wrong answer
    [crashed] Crashed
    [too-slow] Too slow
    [not-checked] Not checked
   *[does-not-compile] Does not compile
}
judge-passed = It gave the right answer for all { $tests } inputs, up to the problem’s limits.
judge-too-slow = { $is_large ->
    [true] It ran out of time on this long input. Does it go over the input again after each change?
   *[false] It did not finish on this short input, so a loop probably never ends.
}
judge-too-slow-name = { $is_large ->
    [true] slow on a long input
   *[false] a loop never ends
}
judge-returns-nothing = { $prints ->
    [true] The function prints, but returns nothing. It must give its answer with return.
   *[false] The function returns nothing for this input. It must give its answer with return.
}
judge-returns-nothing-name = { $prints ->
    [true] print in place of return
   *[false] returns nothing
}
judge-cause = { $cause ->
    [input] It could not read the input. Does it expect the values in another order or form?
    [out-of-range] It goes outside an array, or takes an item from an empty list.
    [recursion] Its recursion goes too deep, or never ends.
    [memory] It ran out of memory; the limit is { $number } GiB. Does a list grow without end?
    [tasks] It started more than { $number } threads or processes, which is the limit.
    [division] It divides by zero.
    [null] It uses a value that is not there, such as an item past the end of a list.
    [forbidden] It tried to reach a file, the network or another program, which a check does not allow.
    [trap] It goes outside an array, or reaches the end of a function that has no return.
    [address] It uses memory that is not its own, through a bad pointer or index.
   *[status] It ended with the status { $number }. A program that has succeeded ends with 0.
}
judge-cause-name = { $cause ->
    [input] misreads the input
    [out-of-range] index out of range
    [recursion] recursion too deep
    [memory] out of memory
    [tasks] too many threads
    [division] division by zero
    [null] a missing value
    [forbidden] forbidden access
    [trap] bad index or no return
    [address] bad pointer or index
   *[status] ends with status { $number }
}
judge-in-line = line { $line }
judge-cause-in-line = { $line }: { $cause }
judge-line = Line { $line }:
judge-compiler-says = The compiler says:
judge-crash-says = The crash says:
judge-it-printed = It printed:
judge-system-says = The system says:
judge-entry-function = The function { $name } in line { $line } was called{ $solutions ->
    [1] .
   *[other] , of the { $solutions } solutions in the file.
}
judge-entry-whole = It was run as a whole program, and given { $has_numbers ->
    [true] the count and then the asteroids.
   *[false] the numbers of rows and columns, and then the rows.
}{ $is_by_line ->
    [true] {" "}Each number came in a line of its own, as it seems to expect.
   *[false] {""}
}
judge-entry-other = It was run as a whole program, and given { $layout ->
    [list] the input as a list in brackets
    [spaced] the rows with spaces between their cells
    [one-line] all the rows in one line
    [row-count] the number of rows and then the rows
   *[no-sizes] the input with no count before it
}, as it seems to expect.
judge-slip = It answers like a program with this slip: { $slip ->
    [reversed] the survivors come out in reverse. A stack gives its items last first.
    [one-check] after a pop, the asteroid is not checked again. It must meet each new top in turn.
    [tie-leaves-one] a tie leaves one asteroid. Two of the same size both explode.
    [apart-collide] asteroids that fly apart collide. They meet only if the left one is positive and the right one is negative.
    [signed-sizes] numbers are compared with their signs. Compare their absolute values.
    [cyrillic-x] it prints the Cyrillic letter Х, which only looks like the Latin X.
    [upside-down] the board comes out upside down. Row 0 is the top one.
    [no-row-removed] full rows never vanish.
    [one-row-removed] only one full row is removed. The next may be full too.
    [removed-before-fall] only rows that are full at the start are removed. Others fill up as the blocks fall.
   *[no-second-fall] the blocks above a removed row stay in the air. They must fall again.
}
judge-slip-name = { $slip ->
    [reversed] reversed
    [one-check] no second check after a pop
    [tie-leaves-one] a tie leaves one
    [apart-collide] those that fly apart collide
    [signed-sizes] signs are compared
    [cyrillic-x] Cyrillic Х for X
    [upside-down] upside down
    [no-row-removed] no row removed
    [one-row-removed] only one row removed
    [removed-before-fall] rows removed before the fall
   *[no-second-fall] no second fall
}
judge-input = Smallest failing input found:
judge-input-board = Failing board ({ $size }):
judge-expected = Right answer:
judge-got = The program’s answer:

judge-obstacle = { $obstacle ->
    [missing] There is no such file.
    [unreadable] This could not be read. Check its permissions.
    [too-large] This source file is larger than 1 MiB, which is the limit.
    [not-text] This file is not text. Save it as UTF-8.
    [empty] This file is empty.
    [archive] This is an archive. Unpack it, and check again.
    [leads-outside] This is a link to something outside the folder. Put the file itself here.
    [other-language] Gridfall checks { $languages }: a file’s name must end in { $extensions }. For another language, give a command.
    [other-dialect] This is { $name }, which Gridfall cannot run. Such a program can be checked as a command.
    [other-task] This program solves the other task, { $name ->
        [asteroids] Asteroids
       *[gravity-bomb] Gravity Bomb
    }. Check it there.
    [no-entry] Gridfall looked for a function { $name } that takes the input, and for a program that reads it, and found neither.
    [no-reading] Gridfall looked for a program that reads its input, and found none.
    [cannot-call] Gridfall found { $name }, but cannot call it. It looked for a function that takes the input, perhaps with its length, and returns the answer, in a class that needs no arguments.
    [needs] The program needs “{ $name }”. A program is checked as one file with its language’s own library, so even a file beside it is out of reach.
    [no-tool] “{ $name }” was not found on this computer, so this says nothing about the program. Install it, or add it to PATH.
    [stub-tool] “{ $name }” on this computer is only a stub, or does not work, so this says nothing about the program. Install the real one.
    [tool-stuck] “{ $name }” did not finish in two minutes.
    [tool-failed] “{ $name }” failed on this computer, so this says nothing about the program.
    [no-command] “{ $name }” was not found. Install it, or check its name and PATH.
    [unprotected] Your files cannot be protected from a program on this computer.
    [input-size] A program is run line by line only on a puzzle with 1 to { $name } asteroids or cells.
   *[no-scratch] Nothing could be written in the folder for temporary files, “{ $name }”.
}
judge-obstacle-name = { $obstacle ->
    [missing] no such file
    [unreadable] cannot be read
    [too-large] over 1 MiB
    [not-text] not text
    [empty] an empty file
    [archive] an archive
    [leads-outside] a link out of the folder
    [other-language] another language or file type
    [other-dialect] { $name }
    [other-task] solves the other task
    [no-entry] no { $name }, and no input
    [no-reading] reads no input
    [cannot-call] cannot call { $name }
    [needs] needs { $name }
    [no-tool] { $name } is not installed
    [stub-tool] { $name } is only a stub
    [unprotected] cannot be confined
    [no-scratch] no temporary folder
   *[other] { $name } failed
}
judge-not-checked = Not checked. { $cause }{ $said }
judge-interrupted = The check was interrupted.
judge-unprotected = This computer cannot protect your files from a program. The program could read, change and delete any of them{ $has_network ->
    [true] , reach the network and start other programs.
   *[false] .
} Its time and memory are still limited.
judge-needs-consent = { $risk } To run it anyway, add --unconfined.
judge-csv-needs-folder = --csv prints the table of a folder. Give a folder as --source.

## A class's table

judge-unreadable-folder = The folder “{ $path }” does not exist, or cannot be read.
judge-too-many = This folder has more than { $most } programs or { $files } files, which is the limit.
judge-none-in-folder = This folder has no source file.
table-file = File
table-verdict = Verdict
table-input = Failing input
table-slip = Slip or cause
table-expected = Right answer
table-got = The program’s answer
table-waiting = Waiting
table-outdated = File has changed
table-current = Being checked…
table-score = Passed: { $passed } · failed: { $failed } · not checked: { $unchecked }{ $waiting ->
    [0] {""}
   *[other] {" "}· waiting: { $waiting }
}
table-other-files = Files that are not programs ({ $count }): { $names }
feedback-title = { $kind }: feedback on a program

## Check my program

command-check-program = Check my program…
checker-title = Check my program: { $kind }
checker-file = File
checker-folder = Folder
checker-command = Command
checker-example = { $subject ->
    [0] Type a path, or choose a file
    [1] Type a path, or choose a folder
   *[2] For example: go run solution.go
}
checker-idle = Gridfall tries the smallest inputs first, and then harder ones, up to the problem’s limits. If an answer is wrong, it finds the smallest input that shows it.
checker-browse = Choose…
pick-program = { $is_folder ->
    [true] Choose a folder of programs
   *[false] Choose a program
}
filter-programs = Programs
filter-puzzles-and-programs = Puzzles and programs
open-program-elsewhere = This is a program. Open it in the tab of its task, Gravity Bomb or Asteroids.
checker-about-file = A file in { $languages }. It may have a function { $method }, in a class or not, or read its input and print its answer.
checker-about-folder = Every source file in the folder, at any depth, gets a row in a table. Each may have a function { $method }, or read its input and print its answer.
checker-about-command = A command starts without a shell.
checker-about-input = A whole program reads { $has_numbers ->
    [true] the count and then a line of asteroids, and prints the survivors.
   *[false] the numbers of rows and columns and then the rows, and prints the rows at the end.
}
checker-rights = A command runs with your rights, and can reach your files. Give only one that you trust.
checker-confined = A program runs in a folder of its own, and cannot reach your files or the network.
checker-consent-title = Run it without protection?
checker-consent = Run anyway
checker-stop = Stop
checker-again = Check again
checker-outdated = “{ $name }” has changed since its check. Run the check again.
checker-finished = The folder is checked. { $score }
checker-feedback-waits = Some programs are not checked yet. Run the check to finish them.
checker-table-of = “{ $folder }”. A file that has its verdict is not tried again until it changes.
checker-not-kept = The table will be lost when you quit. { $cause }
checker-save-table = Save as CSV…
checker-save-feedback = Feedback pages…
checker-run = Run the check
checker-nothing = First choose a program.
checker-open-quote = This command has a quote that is not closed, or no words.
checker-listing = Looking for programs…
checker-working = Checking { $name }…
checker-copy = Copy the table
checker-copied = ✓ Copied
checker-watch = Watch this input
checker-open = Open it in the editor
checker-back = Back to the check
checker-failing-input = Where { $name } fails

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
