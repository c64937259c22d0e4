## Building a collection

collection-title = Collection
collection-name = Title of the collection
collection-add-open = Add the open puzzle
collection-add-all = Add its collection ({ $count })
collection-add-files = Add files…
collection-add-new = Add new puzzles…
collection-batch = New puzzles for the collection
collection-add-batch = Add
collection-added = Added to the collection as no. { $number }{ $twin ->
    [0] {""}
   *[other] , though it repeats no. { $twin }
}
collection-is-empty = Add puzzles of any kind. Then print them as a booklet or a worksheet, or present them as a lesson.
collection-list = Puzzles of the collection, { $number } of { $count } selected
collection-up = Up
collection-down = Down
collection-remove = Remove
collection-replace = Take the changes from the tab
collection-clear = Start afresh
collection-puzzle-title = Title of the puzzle
collection-author = Author
collection-notes = Notes
collection-section = Begins a section
collection-section-heading = its heading
collection-method = Method in a lesson
collection-any-method = as in its tab
collection-sort = Sort by grade
collection-introduce = Editor and introduction
collection-introduce-note = A booklet names the editor on its cover, and begins with the introduction.
collection-editor = Editor
collection-introduction = Introduction
collection-print = Print…
collection-save = Save…
collection-present = Present
collection-open = Open a copy
collection-checking = Checking…
collection-sound = { $count ->
    [one] The puzzle is valid
   *[other] All { $count } are valid, and none repeats
}
collection-doubted = Look at no. { $numbers }
collection-about-file = { $name }: { $cause }
collection-full = Nothing was added: a collection is built of up to { $most } puzzles, and this one would have { $count }.
