## The report

hunt-pass = No counterexample found.
hunt-tried = The program gave the right output on the { $suite } boards of the suite and on { $fresh } fresh ones (seed { $seed }). That does not prove it right, and the judge's limits on time and memory were not tested. For a longer hunt, use --time 1m.
hunt-found = Found in run { $run }.
hunt-found-fresh = Found in run { $run }, on a fresh board (seed { $seed }).
hunt-shrunk = Shrunk from { $first } to { $size }.
hunt-not-minimal = The time for shrinking ran out, so a smaller board may fail too.
hunt-too-large = The board is too large to show here. Keep it with --save DIR.
hunt-expected = Expected
hunt-got = Got
hunt-stderr = Stderr
hunt-nothing = (nothing)
hunt-mistake = Likely mistake: { $name }
hunt-other-mistake = Or else: { $name }
hunt-only = It happens only in some directions ({ $tilts }), so compare those cases with the others.
hunt-no-model = The program's answers fit none of the mistakes that carom knows. Follow the right answer below, and see where your program parts from it.
hunt-right-answer = The right answer

symptom-wrong-answer = Wrong answer.
symptom-no-output = No output.
symptom-extra-output = Extra text on standard output.
symptom-flood = A flood of output.
symptom-unread-input = The program never read its input.
symptom-crash = Crash.
symptom-stack-overflow = Stack overflow.
symptom-timeout = Time limit exceeded.

advice-no-output = The program ended without printing anything. Look for a way through it that skips the print, such as a search that runs out of positions.
advice-extra-output = The judge reads all of standard output as the answer. Take out prompts and debugging text, or print them to standard error. A line of tilts belongs to problem 15644 alone.
advice-flood = The program printed far more than any answer, and was stopped. Look for a print inside a loop, or a loop that never ends.
advice-unread-input = The judge gives the board on standard input. Look for a line that reads a file such as input.txt instead, or for an error before the first read.
advice-crash = The program ended with { $status }. The judge calls anything but exit status 0 a runtime error.
advice-memory-fault = The program ended with { $status }. Look for an index outside an array, or for a recursion that goes too deep.
advice-stack-overflow = The recursion went deeper than the stack allows. On a small board, it probably never ends. On a large one, use a loop with a queue or a stack of your own.
advice-timeout = The program was still running after { $limit }. On a small board, look for a loop that never ends, or a search that never marks what it has visited. If it is only slow, allow more with --timeout.
advice-timeout-unread = After { $limit }, the program had not even read its input. Look for a loop or a wait before the first read. If it is only slow to start, allow more with --timeout.

fault-no-moves = The number is right, but the next line does not have the tilts.
fault-letter = The number is right, but { $letter } is not a tilt. Print L, R, U and D with nothing between them.
fault-move-count = The number is { $expected }, but the line of tilts has { $found }.
fault-blue-falls = The number is right, but with those tilts blue falls in tilt { $n }.
fault-red-remains = The number is right, but after those tilts red is still on the board.

## Mistakes in tilt

mistake-accepts-11 = { $problem ->
        [15653] The search gives up after 11 tilts, but this problem has no limit. Take out the depth check: the visited positions end the search.
       *[other] The search accepts a win in 11 tilts, and the limit is 10. A position that took 10 tilts must not be tilted again: check for > where >= is meant.
    }
mistake-rejects-10 = { $problem ->
        [15653] The search gives up after 9 tilts, but this problem has no limit. Take out the depth check: the visited positions end the search.
       *[other] The search gives up after 9 tilts, but exactly 10 is allowed. Check whether the count starts at 0 or at 1, and for >= where > is meant.
    }
mistake-no-limit = The search goes on past 10 tilts. In this problem, a board that needs 11 or more counts as impossible.
mistake-keeps-limit = The search gives up after 10 tilts, as in problem 13460, but this problem has no limit. Take out the depth check.
mistake-counts-one-short = Each count is one too small. The tilt that sinks red counts too.
mistake-prints-count = The program prints the number of tilts or -1, as problem 13460 asks. This problem asks for 1 or 0: check the number after --problem.
mistake-prints-yes-or-no = The program prints 1 or 0, as problem 13459 asks. This problem asks for the number of tilts or -1: check the number after --problem.
mistake-both-falling-wins = A tilt in which both marbles fall is counted as a win, and it is a loss. Let both marbles finish rolling, and check blue before red.
mistake-blue-falling-ends-search = The whole search ends as soon as one tilt sinks blue. Only that tilt fails: go on with the other directions (continue, not return).
mistake-blue-falling-skips-rest = When a tilt sinks blue, the remaining directions from that position are skipped. Only that tilt fails: go on with the others (continue, not break).
mistake-blue-falling-ignored = The game goes on after blue has fallen. A tilt that sinks blue loses, so its position must not be searched further.
mistake-blue-rolls-back-out = When both marbles reach the hole, they are parted as if they had collided, so one is put back outside. Check for the hole before you part them.
mistake-visited-red-only = Only red's cell is marked as visited. With blue elsewhere, the same cell is another position: mark the four coordinates together.
mistake-visited-separately = Red's cells and blue's cells are marked as visited separately. Two cells that were each seen before can make a new position: mark the four coordinates together.
mistake-dfs-keeps-visited = A depth-first search keeps its visited marks, so a long way to a position shuts out a shorter one. Search breadth first, or clear each mark on the way back.
mistake-overlap-allowed = The marbles pass through each other, or end on the same cell, or a tilt in which they meet is skipped. The one that comes second must stop a cell short of the other.
mistake-wrong-one-steps-back = When the marbles end on the same cell, the wrong one is moved back. It must be the one that started behind, which is the one that rolled farther.
mistake-red-always-first = Red is always rolled first, so it stops at a blue marble that would have rolled away. Roll the one in front first.
mistake-blue-always-first = Blue is always rolled first, so it stops at a red marble that would have rolled away. Roll the one in front first.
mistake-red-must-move = A tilt is skipped if red does not move. A tilt that moves only blue can be the key: skip one only if neither marble moves.
mistake-both-must-move = A tilt is skipped unless both marbles move. Skip one only if neither moves: check for || where && is meant.
mistake-start-cells-block = The R and B left in the grid block marbles long after the real ones have rolled away. Change them to floor when you read the board, or stop only at #.
mistake-rolls-over-hole = A marble falls only if it comes to rest on the hole. It must fall as soon as it rolls onto it: check for the hole at every step.
mistake-hole-is-digit-zero = The program never finds a win, on any board. The usual cause is looking for the digit 0, where the hole is the capital letter O.
mistake-letters-mixed-up = The tilts are right, but printed with the wrong letters. Check that the letters are in the same order as the row and column steps.
mistake-moves-reversed = The tilts are printed last to first. Reverse them after you trace the path back.

## Mistakes in mirror

mistake-walls-absorb = A beam that reaches the outer wall is counted as failing. The wall is a mirror: the beam comes straight back to the face that sent it, which is allowed.
mistake-obstacles-ignored = Beams pass through obstacles. A beam that meets # fails, so the gargoyle must face the other way.
mistake-mirrors-swapped = The two mirrors are mixed up. A beam going right turns up at / and down at \. Remember that rows count downward.
mistake-sides-count-as-faces = A beam that reaches a gargoyle is accepted whichever way that one faces. It must arrive at a face, so the facing of one gargoyle decides that of the other.
mistake-own-side-allowed = A beam that comes back to its own gargoyle is always accepted. If it arrives at the side, it fails, and the same happens after a rotation: the board is impossible.
mistake-first-fit-not-cheapest = Each group of gargoyles takes the first state that works. Both may work: count the rotations of both, and take the fewer.
mistake-blocked-state-counted = Each group of gargoyles takes its cheaper state, even if that sends a beam into an obstacle. Compare only the states that are allowed.
mistake-deep-recursion = The program dies only on boards with a large group or a long beam. A group can have 250,000 gargoyles and a beam as many cells: follow them with a loop, not by recursion.
