## What is wrong with a problem's own parts

origin-file = the test { $name }
origin-seed = the input from { $name } with seed { $seed }
origin-program = the input from { $name }
origin-shrunk = a smaller input that the validator accepts
part-status = it ended with status { $status }
part-timeout = it was still running after { $seconds } s
part-flood = it printed over 64 MiB
part-crash = it crashed

generator-fails = the generator could not make { $origin }: { $how }
generator-constant = the generator { $name } ignores its seed: it prints the same for every first argument
generator-unsteady = the generator { $name } ignores its seed: the same first argument gave two different inputs
illegal-input = { $origin } is not legal: the validator { $name } rejects it
validator-fails = the validator { $name } fails on { $origin }: { $how }
reference-fails = the reference { $name } fails on { $origin }: { $how }
reference-wrong = the reference { $name } is wrong on { $origin }; here are the input, its answer and the reference's output
reference-unsteady = the reference { $name } gave two different answers for { $origin }
checker-fails = the checker { $name } fails: { $how }
checker-rejects-answer = the checker { $name } fails on a right answer: { $how }

## The report

first-difference = The first difference is in line { $line }, item { $item }: expected { $expected }, got { $got }.
item-blank = an extra space or a blank line
item-end = the end of the output
checker-rejects = Other answers can be right too, but the checker rejects this one.
checker-says = The checker says: { $said }
shrinking-needs-validator = With a validator (--validator), carom could shrink the input further.
shrinking-needs-reference = With a reference and a validator (--reference, --validator), carom could shrink the input.
obstacle-text = The program prints more than the answer, and the judge reads it all. Take out prompts and debugging text. carom judged the last lines that look like an answer, and hunted on.
obstacle-text-after = The program prints the answer and then goes on printing, and the judge reads it all. carom judged the first lines that look like an answer, and hunted on.
