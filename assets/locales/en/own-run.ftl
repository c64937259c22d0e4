## A learner's own run

own-step = Line { $line }{ $count ->
    [0] {""}
   *[other] : { $changes }
}
own-opening = The program has not begun.
own-chapter-before = No difference yet
own-chapter-after = It has gone wrong
own-first-difference = First difference
own-answer = Your answer
own-right-answer = Right answer
own-no-answer = No answer
own-yours = { $role ->
    [counts] Your counts
    [board] Your board
   *[stack] Your stack
}
own-should-hold = Should hold
own-should-end = Should end as
own-part-here = They part here

own-right-here = Right on this input
own-agrees = { $role ->
    [counts] Your counts are the method’s.
    [board] Your board ends as it should.
   *[stack] After each asteroid, your stack is the method’s.
}
own-other-way = Its run cannot be matched with the method’s, so only yours is shown. That is no fault.
own-all-right = Your program is right
own-not-compared = This variable is only drawn
own-not-compared-words = It does not serve as the stack, the counts or the board, so it is not compared with anything.
own-unmatched = The two runs cannot be matched
own-unmatched-words = No variable here can be compared with the method’s, so only yours is shown. Step through it to see where the answer goes wrong.
own-answer-wrong = Only the answer goes wrong
own-agrees-but = { $role ->
    [counts] Your counts are right. Look at how the board is made from them.
   *[stack] Your stack is right to the end. Look at how the answer is made from it.
}
own-crash = It crashes in line { $line }
own-empty = { $name } is empty.
own-bad-index = { $name } has no index { $index }: its last is { $last }.
own-endless = It never ends
own-repeats = { $count ->
    [1] Line { $lines } runs
   *[other] Lines { $lines } run
} again and again. The recording shows the start and the first rounds.
own-stuck = It does not end in time
own-nothing = It returns nothing
own-start-only = Only the start is recorded
own-start-only-words = The run is too long to follow to its end. Try a smaller puzzle.
own-cut = The recording stops after { $steps } steps. It holds up to { $most } steps, 8 MiB or 8 seconds.
own-outside-limits = This puzzle is outside the original problem’s limits, so a right program may fail on it.
own-note-parts = { $role ->
    [counts] The counts go wrong here
    [board] The board goes wrong here
    [undone] Something is left undone
    [row] The row goes wrong here
   *[stack] The stacks part here
}
own-note-crash = It crashes here
own-note-endless = From here it goes round and round
own-note-stuck = It is still in this line
own-note-nothing = It ends here, with no answer
own-note-answer = The answer comes out wrong

own-no-steps = No steps, only the answers
own-other-language = Lines are recorded in Python, C++ and Java, and not in { $name }.
own-no-tracer = { $is_linux ->
    [true] Recording C++ needs { $name } with its Python, which was not found. Install it, and run again.
   *[false] C++ is recorded with { $name }, and only on Linux.
}
own-tracer-failed = The tracer ({ $name }) could not follow this program on this computer.

own-cli-kind = This is not a puzzle of the kind “{ $kind }”.
own-cli-source = { $name }: { $cause }
own-cli-diagnosis = { $title }. { $sentence }
own-cli-label = { $label }:

rocks-own-title = { $kind ->
    [past-next] { $hand } got past the { $other }
    [past-top] { $hand } got past the { $other }
    [smaller-kept] The { $other } should be gone
    [tie-kept] The { $other } survived a tie
    [tie-pushed] { $hand } survived a tie
    [larger-lost] The { $other } should have stayed
    [after-tie] The { $other } should have stayed
    [apart] The { $other } should have stayed
    [same-way] The { $other } should have stayed
    [winner-lost] { $hand } is missing
    [not-pushed] { $hand } is missing
    [skipped] { $hand } never had its turn
    [changed-later] The stack is spoilt at the end
    [spoilt] The row goes wrong
    [unfinished] It stops too early
   *[strange] The stack has something else
}
rocks-own-sentence = { $kind ->
    [past-next] It destroyed the top, and was pushed without meeting the new top, { $other }.
    [past-top] It flies towards the { $other } on top, and was pushed without meeting it.
    [smaller-kept] { $hand } is larger and flies towards it, but the { $other } was not taken off the stack.
    [tie-kept] { $other } and { $hand } are of one size, so both explode. The { $other } was left on the stack.
    [tie-pushed] { $other } and { $hand } are of one size, so both explode. But { $hand } is on the stack.
    [larger-lost] It is larger than { $hand }, but it was taken off the stack.
    [after-tie] { $hand } exploded in a tie, and can destroy nothing more.
    [apart] It flies left and { $hand } flies right, so the two never meet.
    [same-way] It flies the same way as { $hand }, so the two never meet.
    [winner-lost] It destroyed all that it met, so it should have been pushed.
    [not-pushed] It meets nothing, so it should have been pushed.
    [skipped] The loop does not go over the whole row.
    [changed-later] After the last asteroid it held the right answer, and this line changes it.
    [spoilt] After this line, the right answer can no longer come from what is left.
    [unfinished] Two of the asteroids that are left still fly towards each other.
   *[strange] After the turn of { $hand }, it holds an asteroid that is out of place, or not in the row.
}
rocks-own-extra = Should be gone
rocks-own-missing = Missing
rocks-own-destroyer = { $other } destroys it
rocks-own-count = { $count } in all

bomb-own-title = { $kind ->
    [shared] The rows are one list
    [size] The board has the wrong size
    [full-row] A full row is left
    [hanging] A block is left in the air
    [lost] A block is lost
    [left-over] A block is left over
    [missing] A block is missing
    [count] Column { $column } is miscounted
    [left] Column { $column } keeps the wrong height
    [vanishing] The wrong number of rows vanish
   *[extra] A block too many
}
bomb-own-sentence = { $kind ->
    [shared] Rows { $row } to { $column } of { $name } are one and the same list, so a block that is put in one shows in all. Make each row anew.
    [size] It should be { $row }×{ $column }, as the puzzle is, but { $name } is { $own }×{ $right }.
    [full-row] The bottom row of { $name } is full, so it must vanish too.
    [hanging] The block in row { $row }, column { $column } has an empty cell under it, and must fall.
    [lost] After this line, column { $column } has fewer blocks than it must end with: { $own }, not { $right }.
    [left-over] Row { $row }, column { $column } should end empty, but its block is never taken away.
    [missing] Row { $row }, column { $column } should end with a block, and none is put there.
    [count] Its blocks come to { $right }, but { $name } says { $own }.
    [left] It should keep { $right }, but { $name } says { $own }.
    [vanishing] The lowest pile is { $right } high, and that many rows vanish. But { $name } is { $own }.
   *[extra] Row { $row }, column { $column } should end empty, but { $name } has a block there.
}
bomb-own-one-list = one list
bomb-own-rows = Rows of the board

## Its cost

own-cost = Its cost
own-cost-title = What it costs
own-cost-working = Counting lines on longer inputs…
own-cost-failed = Its lines cannot be counted, since it does not get through even the shortest of these inputs.
own-cost-lines = Lines run
own-cost-yours = Your program
own-cost-method = The method
own-cost-doubling = An input of size { $size } takes your program { $own } times as many lines as one of size { $half }. For the method, that figure is { $method }.
own-cost-ratio = { $whole }.{ $tenths }
own-cost-shape = { $shape ->
    [flat] It runs about as many lines on any input, so a library does its work.
    [steeper] Twice the input takes well over four times the work: it is worse than quadratic.
    [linear] Twice the input takes about twice the work: it is linear.
    [quadratic] Twice the input takes about four times the work: it is quadratic.
   *[between] It grows faster than the input does.
}
own-cost-broken-off = On the next size it crashed, or ran too many lines to count.
own-cost-note = A line counts once, however much a library does in it: a slice, a search or a removal from the middle of a list costs more than it shows here.

## The editor

command-write-program = Write my program
own-run = Run
own-run-again = Run again
own-edit = Edit code
own-editor = The program’s text
own-programs = Programs: { $name }
own-new = New in { $language }
own-open = Open a file…
own-save = Save the program
own-save-as = Save the program as…
own-leave = Back to the puzzle
own-show-right = Show a right program
own-intro-title = Your own program
own-intro = Fill in the function, paste a program or open a file. F5 checks it on many inputs, and shows its run on the board.
own-intro-kept = What you type is kept, even with no file.
own-intro-keys = Tab indents. After a run, the arrows step through it, and E goes back to the text.
own-stale = The text has changed since this run. F5 runs it again.
own-checking = Checking it on many inputs…
own-recording = Recording its run…
own-slip = The likely slip
own-smallest = The smallest input that fails
own-on-smallest = This is the smallest input that fails.
own-on-puzzle = Watch it on the open puzzle
own-back-to-fault = Back to the fault
own-drawn = Drawn: { $name }
own-drawn-best = The best match
own-printed = Printed
own-followed = “{ $name }” has changed on disk, and is read again.
own-set-aside = “{ $name }” has changed on disk. What you typed here is in the menu of programs, as “{ $copy }”.
own-save-changed = “{ $name }” has changed on disk, so nothing was saved.
own-save-unfit = “{ $name }” was not saved: its encoding, { $encoding }, has no “{ $symbol }”. Take that character out of line { $line }, and save again.
pick-save-program = Save the program
unkept-program = your changes to “{ $name }”
