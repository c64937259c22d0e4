## The course

command-course = Course
course-leave = Leave the course
course-lessons = Lessons
course-basics = First steps
course-graded = Techniques · { $grade }
course-with-parks = With parks
course-score = { $done } of { $total } lessons finished
course-game = Lesson: { $lesson }
lesson-title = { $lesson ->
    [clues] What a clue sees
    [candidates] Cells and candidates
    [parks] Parks
   *[nine-moves] The nine moves
}
lesson-next = Next
lesson-help = Help me
lesson-show = Show me
lesson-game = Play a game
lesson-page = Technique
lesson-exercises = Exercises
lesson-puzzle = Game

## One row

street-how = Drag a building onto another, or click two, to swap them. By keyboard: ← → and Space.
street-place = Place { $number }
street-holds = { $height ->
    [0] a park
   *[other] a building of height { $height }
}{ $is_chosen ->
    [true] , lifted
   *[false] {""}
}
street-sees = { $is_met ->
    [true] ✓{" "}
   *[false] {""}
}sees { $count }
street-reading = The clue on the { $is_right ->
    [true] right
   *[false] left
} asks for { $clue } and sees { $count }.
street-all = Here is a row of four buildings, seen from the side. The number on each is its height.

    Stand at the left end and look along the row. A taller building hides every lower one behind it. The hidden one is grey, and arrows point at those that you see.

    The number in the circle is a clue. It says how many buildings must be seen from there. Swap buildings until you see all four.
street-all-met = Yes. To see them all, each must be taller than the one before it.
street-one = Now the clue is 1. Swap buildings until only one is seen.
street-one-met = Yes. The tallest stands first and hides all the rest, in whatever order they stand.
street-both = A row can have a clue at each end, and each looks from its own side. Make the left one see three buildings and the right one two.
street-both-met = Yes. Both clues see the tallest, and neither sees anything beyond it.
street-park = Some puzzles have fewer heights than places. Here a row has four places and the heights 1 to 3, so one place is a park, marked P.

    A park hides nothing, and no clue counts it. Make the clue see three buildings.
street-park-met = Yes. The buildings rise, and the park could stand anywhere among them.
street-park-first = Make the left clue see one building, and the right one three. Then try the park in other places.
street-park-first-met = Yes. So beside a clue of 1 stands either the tallest building or a park. In the game, every row and column has one park. Write it with P, or leave its cell empty.

## The first grid

grid-title = A first grid
grid-rules = The puzzle is a town seen from above, and each square is a cell. Every row and every column has the heights 1, 2, 3 and 4 once each. A clue at the edge looks along its row or column.
grid-rising = The clue 4 sees all four buildings of the top row. Click each lit cell and type its height, or use the buttons below.
grid-ones = Each clue of 1 sees just one building. Which height stands next to it?
grid-last-four = Three rows and three columns have their 4. Only one cell is left for the last.
grid-order = The first column still needs 2 and 3. Its clue looks up from below and must see three buildings. Which stands nearer?
grid-once = No height comes twice in a row or a column. The second column needs 1 and 3, and the third row already has a 3.
grid-rest = Finish the grid in the same way. Begin with the last column.
grid-wrong = { $is_twice ->
    [true] That row or column has its { $value } already.
   *[false] With { $value } there, the clues could not all be met. Try another height, and count what the clues would see.
}
grid-done = Solved! Now solve a game of your own, to finish the lesson. If you get stuck in it, press Hint.

## Cells and candidates

candidates-names = Hints and lessons name a cell by its row and its column: r2c3 is in row 2 and column 3. Point at the name to see the cell.

    A line is a row or a column. The two lines of r2c3 are lit.
candidates-small = A cell’s candidates are the heights that it may still hold. They are written small.

    The row of r2c3 has its 4, and its column has its 3. That leaves the candidates 1 and 2.

    A move either strikes out candidates that cannot be, or fills a cell. A cell with one candidate left takes it.
candidates-marks = In a game you write candidates yourself, as marks. Click a cell with the right button, or choose Mark, and type the heights. Typing one again strikes it out.

    Try it on a 5×5, to finish the lesson. If you get stuck, press Hint.

## The nine moves

nine-words = Every easy puzzle with parks can be solved with nine kinds of move. This grid is their classic example, and you make each move on it in turn.

    A park is a candidate too, and is written P. A cell with one height left may still be a park.

    A line is a row or a column.

    A cell is named by its row and its column: r2c3 is in row 2 and column 3. Point at the name to see the cell.

    A cell’s candidates are what it may still hold. They are written small, with P for a park; in a game you write them yourself, as marks. A cell with one candidate left takes it. A move either fills a cell or strikes out candidates that cannot be. Filling a cell strikes its height from the rest of its lines.
nine-move = Move { $number } of { $total }
nine-task = { $saying }
    { $task }
nine-back = Previous move
nine-before = Going round the lines again gives these first: { $made }.
nine-sequel = The same idea goes further. “Next” takes you through the steps.
nine-sequel-done = That is all for this move.

## Exercises

exercise-score = { $done } of { $wanted } done
exercise-another = Another exercise
exercise-ready = Play a whole puzzle that needs it
exercise-keys = Click a cell and type a value. M switches between writing and striking out, and the right button strikes a candidate at once. H helps.
exercise-fill = { $rule ->
    [search] No single line or pattern helps here. Try values in your head or on paper, and fill any cell.
   *[other] Find a cell that this technique settles, and write its value.
}
exercise-strike = Strike out a candidate by this technique.
exercise-tick = Find a clue that will be met whatever happens, and click it.
exercise-count = The grid is { $size }×{ $size }, and its heights run from 1 to { $heights }. How many parks does each line have?
exercise-lit = Look at what is lit.
exercise-at-cell = Look at { $cell }.
exercise-at-clue = Look at the ringed clue.
exercise-right = Right!
exercise-no-cell = Click a cell first.
exercise-no-candidate = That is not among this cell’s candidates.
exercise-unproved = Your move is not a mistake, but this technique does not show it. Look for another move.
exercise-wrong-fill = That value does not go there.
exercise-wrong-strike = That candidate cannot be ruled out.
exercise-wrong-tick = That clue is ticked off already, or could still be broken.
exercise-wrong-count = Count the cells of a line, and take away one for each height.
