## The command line

cli-output-failed = The result could not be written: { $reason }
cli-none = No solution.
cli-unique = One solution:
cli-multiple = Several solutions. One of them:
cli-another = Another:
cli-timeout = The time ran out before there was an answer.
cli-unknown-method = { $kind } has no method “{ $method }”. Use { $valid }.
