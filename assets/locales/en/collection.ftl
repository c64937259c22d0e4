## Building a collection

collection-title = Collection
collection-name = Title of the collection
collection-add-open = Add the open puzzle
collection-add-all = Add all { $count } of the tab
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
collection-clear = Start afresh
collection-puzzle-title = Title of the puzzle
collection-author = Author
collection-notes = Notes
collection-print = Print…
collection-save = Save…
collection-present = Present
collection-open = Open in a tab
collection-checking = Checking…
collection-sound = { $count ->
    [one] The puzzle is sound
   *[other] All { $count } are sound, and none repeats
}
collection-doubted = Look at no. { $numbers }
collection-about-file = { $name }: { $cause }
collection-full = Nothing was added: a collection is built of up to { $most } puzzles, and this one would have { $count }.
