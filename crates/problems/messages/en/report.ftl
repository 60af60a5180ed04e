-case = board

advice-pruning = { $puzzle ->
        [mirror] Trace each beam once, and try only the two states of each group of gargoyles, not every choice of rotations.
       *[tilt] Ten tilts make over a million sequences, so prune: skip a tilt that moves nothing or keeps to the last one's axis, and stop at the best count so far. Or search breadth first, and visit each pair of cells once.
    }
fault-no-moves = The number is right, but the next line does not have the tilts.
fault-letter = The number is right, but { $letter } is not a tilt. Print L, R, U and D with nothing between them.
fault-move-count = The number is { $expected }, but the line of tilts has { $found }.
fault-blue-falls = The number is right, but with those tilts blue falls in tilt { $n }.
fault-red-remains = The number is right, but after those tilts red is still on the board.
advice-surplus = A line of tilts belongs to problem 15644 alone.

## The cause

hunt-mistake = Likely mistake: { $name }
hunt-broken = Broken rule: { $rule }
hunt-only = It happens only in some directions ({ $tilts }), so compare those cases with the others.
hunt-rules = The rules, each on tiny boards of its own
hunt-fail = Fail
hunt-hold = Hold
hunt-untested = Not tested
hunt-the-others = the other { $n }
hunt-rule-only = { $rule } (only { $tilts })
hunt-a-crash = a crash
hunt-no-end = a timeout

## The counterexample in play

hunt-right-answer = The right answer:
hunt-solved = { tilts }, { $moves }.
hunt-out-of-reach = Red cannot get to the hole while blue stays on the board.
hunt-own-moves = The program's own tilts: { $moves }.
hunt-false-win = The false win: { $moves }.
hunt-possible-win = One way to get that answer is the false win { $moves }.
hunt-as-imagined = With the slip, it would go like this:
hunt-really-lost = In fact, blue falls in tilt { $n }, and that loses.
hunt-really-won = Red falls in tilt { $n }.
hunt-really-on = In fact, red is still on the board at the end.
hunt-first-tilts = The four first tilts.
hunt-panel-won = wins
hunt-panel-lost = loses
hunt-panel-still = no move
hunt-panel-expected = expected { $n }
hunt-panel-got = got { $n }
hunt-seen = Also seen:

clue-right-after = The program is right after every first tilt, and wrong before it.
clue-still-wrong = The program is wrong on the position after { $tilts } too.
clue-missed-tilt = See what the program makes of tilting { direction }, in which { $events }.
turn-left-to-right = flipped left to right
turn-top-to-bottom = flipped top to bottom
turn-transposed = transposed
turn-or = { $one } or { $other }
clue-right-turned = The program is right when the board is { $right }.
clue-right-and-wrong-turned = The program is right when the board is { $right }, and still wrong when it is { $wrong }.
clue-wrong-turned = The program is still wrong when the board is flipped or transposed.
clue-too-high = { $output ->
        [yes-or-no] It misses wins, and never claims one that does not exist.
       *[other] Its wrong answers are always too high, or -1: it misses solutions.
    }
clue-too-low = { $output ->
        [yes-or-no] It claims wins that do not exist, and never misses one.
       *[other] Its wrong answers are always too low, or a number in place of -1: it accepts what it should not.
    }
meaning-situation = It is wrong only on boards { $which }.
clue-simplest = The program is wrong even where red falls in the first tilt and blue cannot move, so check the basics: reading the board, moving a marble, seeing the hole and counting.
