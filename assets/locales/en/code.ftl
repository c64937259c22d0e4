## A method's program

command-presenter = Presenter view
command-show-code = Show the code
command-by-line = Step by line
code-by-line = Step by line
code-copy = Copy the program
copied-code = The program is copied
code-current-line = Current line: { $line }
code-scroll = Scroll through { $name }
code-pushes = Pushes
code-pops = Pops
code-comparisons = Comparisons
code-cells = Cells visited
code-counted = Counted from the start of the run. Each test of asteroids or of counts is one comparison.
presenter-next-line = What does the next line do?
keys-code =
    L: by line or by event
    C: code
    Ctrl+G: go to a number
    { keys-zoom }
presenter-next-puzzle = Next puzzle (PgDn)
presenter-method = Method: { $method }
presenter-keys = PgUp, PgDn
presenter-leave = Leave (Esc)

## A method's page of Help

help-methods = Why the methods work
help-method = Method: { $method }
lesson-proof = Why it is right
lesson-cost = What it costs
lesson-experiment = Measured
lesson-operations = Operations
lesson-naive = The naive way
lesson-result = At size { $size }, the method’s count is { $method } and the naive way’s is { $naive }.

rocks-stack-proof = After each asteroid, the stack holds just those that would survive if the row ended there. No two of them face each other: any that fly left lie under all that fly right.

    So a new asteroid can meet only the top one, and only if the two face each other. If the top explodes, the next one down is the new neighbour, and the test is made again. When the row ends, the stack is the answer.
rocks-stack-cost = Time is O(n) for n asteroids, although the loop steps back. It steps back only after a pop, and each asteroid is pushed and popped at most once. So there are fewer than 2n steps.

    Memory is O(n): if nothing collides, the stack holds the whole row.
rocks-flight-proof = All fly at one speed, so none overtakes another, and only neighbours that face each other can meet. Two that start t places apart meet at time t.

    The queue “due” holds those meetings, the earliest first. “left” and “right” hold each asteroid’s neighbours. A meeting removes one or both, which makes one new pair of neighbours. If they face each other, they join the queue. When it is empty, nothing can meet any more.
rocks-flight-cost = Time is O(n log n) for n asteroids. Each meeting removes an asteroid, so there are fewer than n, and each takes O(log n) in the queue. The counters take a push or a pop as one operation.

    Memory is O(n), for the neighbours and the queue.
rocks-experiment = The naive way finds the first two neighbours that face each other, removes the loser, and starts again from the left. That is O(n²). Both were run on rows whose first half flies right and whose second half flies left.
bomb-simulation-proof = It does what the rules say. A fall goes up each column, and puts every block on the lowest free cell, “floor”.

    After a fall, each column is a pile with no gaps. So if any row is full, the bottom one is. It is enough to test that row, clear it, and let the rest fall, until it has a gap.
bomb-simulation-cost = A fall visits all R·C cells of a board with R rows and C columns, and each of the k rows that vanish brings another fall. Time is O((k + 1)·R·C), which is O(R²·C) at worst.

    Memory is O(R·C), for one copy of the board.
bomb-counting-proof = A block never leaves its column. So after the fall, column c is a pile whose height is its count, m[c].

    A row is full just when every pile reaches it, so as many rows vanish as the lowest pile is high. Each takes one block from every column. After that the lowest pile is empty, and no row can be full. What is left of each column stands on the floor.
bomb-counting-cost = Time is O(R·C) for R rows and C columns: each cell is read once, and written at most once. No method can read less.

    Memory is O(C) for the counts, beside the board that is returned.
bomb-experiment = The naive way sweeps the whole board again and again, moving each block down by one cell and clearing full rows, until nothing changes. That is O(R²·C). Both were run on square boards, half filled at random.
bomb-side = Side of the board

## Checking a prediction

guess-check-again = Check again to see where.
guess-watch = Show me
guess-watch-words = “Show me” goes through the steps up to the first mistake, which gives part of the answer away.
