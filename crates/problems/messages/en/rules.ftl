## Each rule has a label, and what to say when it is the first that fails.

## Tilt

rule-red-alone = red alone
broken-red-alone = Red rolls straight into the hole in one tilt, while blue cannot move. The program fails even that: check how it reads the board, moves a marble, sees the hole and counts, and that no direction inherits what another has changed.
rule-hole-on-the-way = a hole on the way
broken-hole-on-the-way = A marble falls as soon as it rolls onto the hole, even with floor beyond. Look for the hole at every step, not only where the roll ends.
rule-same-start = trying each tilt afresh
broken-same-start = All four tilts are tried from the same position. Look for marbles, a board or a flag that one direction changes and the next inherits, such as a shallow copy; and for a search that ends before it has tried all four.
rule-wall-stops = stopping at a wall
broken-wall-stops = A marble stops on the last cell before a wall, and the next tilt starts there. Check where a roll ends, what is passed on to the next step, and how the tilts are counted.
rule-only-red-moves = moving only red
broken-only-red-moves = A tilt counts even if blue stays where it is. Skip one only if neither marble moves, and mark the two cells as visited together.
rule-several-tilts = several tilts
broken-several-tilts = Red follows one corridor for four or seven tilts. Two tilts work, so check how the count grows, which directions may follow which, and what is marked as visited.
rule-no-way = no way to the hole
broken-no-way = Walls shut red off from the hole, so the search runs out, and the answer is { $impossible }. Check that the search ends, and what is printed then.
rule-marbles-apart = marbles that do not meet
broken-marbles-apart = Marbles in one row or column do not touch if a wall or floor is between them. Part them only if both their row and their column are the same.
rule-blue-falling = blue falling
broken-blue-falling = A tilt that sinks blue loses, so nothing may be searched from there. Check that blue falls at any step of its roll, and that such a tilt is dropped.
rule-search-goes-on = going on after a loss
broken-search-goes-on = If one tilt sinks blue, the other three must still be tried. Look for a break or a return where continue is meant, or a flag that is not cleared for the next direction.
rule-blue-in-line = blue in line with the hole
broken-blue-in-line = Red wins although blue is in the same line, because blue is past the hole or behind a wall. Decide by where blue really stops.
rule-start-cells = starting cells are floor
broken-start-cells = Once a marble has left, its starting cell is plain floor. Look for an R or a B that stays in the grid and stops a roll, or for a start position that is used after the first tilt.
rule-only-blue-moves = moving only blue
broken-only-blue-moves = A tilt that moves only blue makes a new position, and can be the key. Do not skip it because red stays, and put both of blue's coordinates into the visited mark.
rule-one-stops-the-other = one marble stopping the other
broken-one-stops-the-other = A marble that rolls up to the other stops one cell short of it. Check which marble steps back when they meet, and by what, for red and for blue.
rule-blue-start-cell = crossing blue's starting cell
broken-blue-start-cell = Red rolls over the cell where blue began, after blue has left. Look for a B that stays in the grid, or for a collision test against blue's first position.
rule-front-marble-first = the front marble first
broken-front-marble-first = Two marbles in one line both roll, and the one at the rear follows all the way. It must not stop where the front one used to be: check which is moved first, also when they touch.
rule-both-falling = both falling
broken-both-falling = If blue follows red into the hole in the same tilt, that loses. A marble in the hole blocks nothing: let both finish rolling, and check blue first.
rule-goes-on-after-both = going on after both fall
broken-goes-on-after-both = One tilt sinks both marbles, and another leads to a win. Only the first is lost: look for a break or a return where continue is meant.
rule-blue-same-start = putting blue back
broken-blue-same-start = A tilt that is tried and dropped must leave blue where it was. Check that blue is restored too, also when red has not moved.
rule-fewest-tilts = the fewest tilts
broken-fewest-tilts = Of two ways to the hole, the shorter counts, whichever is found first. Take positions from the front of a queue, or keep the least of all wins.
rule-detour = a win that needs a detour
broken-detour = A marble has to come back to a cell where it has been, with the other one elsewhere. Mark all four coordinates together as visited, and check each index.
rule-wide-board = wide boards
broken-wide-board = The board has more columns than rows, and square boards work. Look for N where M is meant, in a loop, a bound or the size of an array.
rule-tall-board = tall boards
broken-tall-board = The board has more rows than columns, and square boards work. Look for M where N is meant, in a loop, a bound or the size of an array.
rule-largest-board = the largest board
broken-largest-board = The board is as large as the problem allows, and small ones work. Check the sizes of the arrays, with room for the end of a string, and how the size line is read.
rule-ten-tilts = ten tilts
broken-ten-tilts = A win in exactly ten tilts counts. Check the limit for >= where > is meant, and that reaching it drops one position and does not end the search.
rule-over-ten-tilts = over ten tilts
broken-over-ten-tilts = { $limit ->
        [none] This problem has no limit on the tilts. Take out the depth check: the visited positions end the search.
       *[other] A board that needs 11 tilts or more counts as impossible. Test the limit before you tilt, and before you test for a win.
    }
rule-shorter-way = two ways to one position
broken-shorter-way = A position can be reached by a long way and by a short one. A depth-first search that keeps its visited marks lets the long way shut out the short: search breadth first, or clear each mark on the way back.
rule-way-within-ten = two ways, one within ten tilts
broken-way-within-ten = { broken-shorter-way }
rule-tilt-letters = the letters of the tilts
broken-tilt-letters = The second line has the tilts as L, R, U and D, with nothing between them. Check that the letters are in the same order as the row and column steps.
rule-tilt-sequence = the sequence of tilts
broken-tilt-sequence = The printed tilts must be those of the shortest win, first to last. Keep each position with the way that led to it, and save a copy when you find a better win.

## Mirror

rule-outer-wall = the outer wall
broken-outer-wall = The outer wall sends a beam straight back, so a gargoyle with nothing in its way sees its own face. Check what happens when a beam leaves the board.
rule-no-gargoyle = no gargoyle
broken-no-gargoyle = With no gargoyle there is nothing to rotate, and the answer is 0.
rule-obstacle = obstacles
broken-obstacle = A beam that meets # fails, so the gargoyle must face the other way. An obstacle beside a dark side does no harm.
rule-shut-in = obstacles both ways
broken-shut-in = A gargoyle with an obstacle along both its row and its column makes the board impossible.
rule-face-to-face = face to face
broken-face-to-face = A beam that reaches another gargoyle must meet its face, not its side. So the facing of one decides that of the other.
rule-dark-sides = side by side
broken-dark-sides = Two gargoyles may stand side to side, since no beam runs between them then.
rule-cheaper-state = the cheaper state
broken-cheaper-state = A group of gargoyles has two states. Count the rotations of both, and take the fewer.
rule-forced-state = a state that an obstacle forces
broken-forced-state = An obstacle before any one gargoyle rules out a state of its whole group, even the cheaper one. Check that this reaches the far end of the group.
rule-two-obstacles = both states ruled out
broken-two-obstacles = If obstacles rule out both states of a group, the board is impossible.
rule-groups-add-up = several groups
broken-groups-add-up = Each group takes its own cheaper state, and the rotations add up. Check that the counts start afresh for each group.
rule-beams-cross = crossing beams
broken-beams-cross = Beams pass through one another. A cell that one beam has visited is still open to the next.
rule-slash = the mirror /
broken-slash = At /, a beam going right turns up, and one going left turns down; and the other way round. Rows count downward.
rule-backslash = the mirror \
broken-backslash = At \, a beam going right turns down, and one going left turns up; and the other way round. Rows count downward.
rule-mirror-links = gargoyles joined by a mirror
broken-mirror-links = A mirror changes the axis of a beam, so it joins an H to a V. Go by the direction in which the beam arrives, not the one in which it left.
rule-mirror-at-wall = a mirror at the outer wall
broken-mirror-at-wall = A beam that a mirror sends to the outer wall comes back through that mirror again, to the face that sent it.
rule-own-face = a beam to its own face
broken-own-face = Mirrors may lead a beam round to the other face of its own gargoyle, and that is fine.
rule-own-side = a beam to its own side
broken-own-side = A beam that comes round to the side of its own gargoyle fails, and does so after a rotation too: the board is impossible.
rule-even-loop = a loop that agrees
broken-even-loop = Beams may join gargoyles in a loop. That is fine if the facings agree all the way round, and each gargoyle counts once.
rule-odd-loop = a loop that disagrees
broken-odd-loop = If the facings round a loop contradict one another, the board is impossible. Check each beam that reaches a gargoyle which is decided already.
rule-long-beam = a long beam
broken-long-beam = A beam can pass through nearly all 250,000 cells. Follow it with a loop that has no bound on its steps.
rule-large-group = a large group
broken-large-group = A group can have 250,000 gargoyles. Go through it with a queue or a stack of your own, and visit each gargoyle once.
