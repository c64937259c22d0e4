## The command line

cli-entry = { $file }, puzzle { $index }
cli-output-failed = The result could not be written: { $reason }
cli-none = No solution.
cli-unique = One solution:
cli-multiple = Several solutions. One of them:
cli-another = Another:
cli-forced = All solutions agree on these cells:
cli-spare = Spare, one at a time: { $pieces }.
cli-nothing-spare = Nothing is spare.
cli-conflict = { $count ->
    [one] This cannot hold
   *[other] These cannot all hold
}: { $pieces }.
cli-rules-conflict = No grid of this size obeys the rules, whatever the clues.
cli-timeout = The time ran out before there was an answer.
cli-unknown-method = { $kind } has no method “{ $method }”. Use { $valid }.
cli-other-kind = { $option } is only for --kind { $kind }.
cli-not-a-draft = { $path } must hold one Skyscrapers puzzle, and nothing else.
cli-bad-number = { $flag } is “{ $typed }”, but here it must be a whole number from { $least } to { $most }.
cli-key-step = [Key step]
