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
