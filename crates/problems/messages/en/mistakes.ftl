## Mistakes in tilt

mistake-accepts-11 = { $limit ->
        [none] The search gives up after 11 tilts, but this problem has no limit. Take out the depth check: the visited positions end the search.
       *[other] The search accepts a win in 11 tilts, and the limit is 10. A position that took 10 tilts must not be tilted again: check for > where >= is meant.
    }
mistake-win-before-limit = The search accepts some wins in 11 tilts, and the limit is 10. It seems to test for a win first and for the limit afterwards, so the first positions past the limit get through. Test the limit before you tilt.
mistake-rejects-10 = { $limit ->
        [none] The search gives up after 9 tilts, but this problem has no limit. Take out the depth check: the visited positions end the search.
       *[other] The search gives up after 9 tilts, but exactly 10 is allowed. Check whether the count starts at 0 or at 1, and for >= where > is meant.
    }
mistake-no-limit = The search goes on past 10 tilts. In this problem, a board that needs 11 or more counts as impossible.
mistake-keeps-limit = The search gives up after 10 tilts, as in problem 13460, but this problem has no limit. Take out the depth check.
mistake-counts-one-short = Each count is one too small. The tilt that sinks red counts too.
mistake-prints-count = The program prints the number of tilts or -1, as problem 13460 asks. This problem asks for 1 or 0: check which problem you named.
mistake-prints-yes-or-no = The program prints 1 or 0, as problem 13459 asks. This problem asks for the number of tilts or -1: check which problem you named.
mistake-zero-for-impossible = The program prints 0 where there is no solution, and this problem asks for -1. Check what is printed when the search runs out.
mistake-nothing-for-impossible = Where there is no solution, the program has no answer to print. The search runs out without reaching a return or a print: add one for { $impossible } after the loop.
mistake-other-for-impossible = Where there is no solution, the program prints a value of its own, such as the one that the best count starts at. Print { $impossible } there.
mistake-both-falling-wins = A tilt in which both marbles fall is counted as a win, and it is a loss. Let both marbles finish rolling, and check blue before red.
mistake-blue-falling-ends-search = The whole search ends as soon as one tilt sinks blue. Only that tilt fails: go on with the other directions (continue, not return).
mistake-blue-falling-skips-rest = When a tilt sinks blue, the remaining directions from that position are skipped. Only that tilt fails: go on with the others (continue, not break).
mistake-blue-falling-ignored = The game goes on after blue has fallen. A tilt that sinks blue loses, so its position must not be searched further.
mistake-blue-climbs-out = After blue falls, the search goes on with blue on the hole, and a later tilt rolls it out again. A tilt that sinks blue loses: drop it, whether or not red has fallen too.
mistake-blue-rolls-back-out = When both marbles reach the hole, they are parted as if they had collided, so one is put back outside. Check for the hole before you part them.
mistake-visited-red-only = Only red's cell is marked as visited. With blue elsewhere, the same cell is another position: mark the four coordinates together.
mistake-visited-separately = Red's cells and blue's cells are marked as visited separately. Two cells that were each seen before can make a new position: mark the four coordinates together.
mistake-start-marked-swapped = The start is marked as visited with red and blue the other way round, so the position in which the marbles have changed places is never searched. Use one order of the coordinates everywhere.
mistake-dfs-keeps-visited = A depth-first search keeps its visited marks, so a long way to a position shuts out a shorter one. Search breadth first, or clear each mark on the way back.
mistake-overlap-allowed = The marbles pass through each other, or end on the same cell, or a tilt in which they meet is skipped. The one that comes second must stop a cell short of the other.
mistake-wrong-one-steps-back = When the marbles end on the same cell, the wrong one is moved back. It must be the one that started behind, which is the one that rolled farther.
mistake-red-always-first = Red is always rolled first, so it stops at a blue marble that would have rolled away. Roll the one in front first.
mistake-blue-always-first = Blue is always rolled first, so it stops at a red marble that would have rolled away. Roll the one in front first.
mistake-rear-marble-first = The marble at the rear is rolled first, so it stops at one that would have rolled away. Turn round the comparison that picks the front marble.
mistake-red-must-move = A tilt is skipped if red does not move. A tilt that moves only blue can be the key: skip one only if neither marble moves.
mistake-both-must-move = A tilt is skipped unless both marbles move. Skip one only if neither moves: check for || where && is meant.
mistake-start-cells-block = The R and B left in the grid block marbles long after the real ones have rolled away. Change them to floor when you read the board, or stop only at #.
mistake-rolls-over-hole = A marble falls only if it comes to rest on the hole. It must fall as soon as it rolls onto it: check for the hole at every step.
mistake-hole-is-digit-zero = The program looks for the digit 0, and the hole is the capital letter O. With the hole written as 0, it finds the win.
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
