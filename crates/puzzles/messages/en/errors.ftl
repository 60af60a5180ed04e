## What is wrong with a text. Each message here is one line, with nothing but plain variables: see src/phrase.rs.

read-no-board = there is no board in the input
read-second-board = one board was expected, and a second begins on line { $line }
read-bad-cell = { $found } is not a cell
read-bad-tilt-cell = { $found } is not a cell of a tilt board
read-bad-mirror-cell = { $found } is not a cell of a mirror board
read-row-against-size = this row has a length of { $found }, but the size line says { $expected }
read-row-against-first = this row has a length of { $found }, but the first row has { $expected }
read-missing-rows = the size line promises a height of { $expected }, but the board ends after { $found }
read-extra-row = this is one row more than the { $expected } that the size line promises
read-unknown-puzzle = a board of only `.` and `#` could belong to either puzzle
read-other-puzzle = this is a { $found } board, and a { $expected } board was expected
read-no-red = the board has no red marble
read-no-hole = the board has no hole
read-line-too-long = this line is longer than { $most } bytes
read-out-of-memory = this board does not fit in the memory allowed
read-stray-row = this line looks like a row, but belongs to no board
read-stray-number = this number is not the size of the board below it
read-unclear-row = this line may be a row, but it is not written like the rows of a board around it
read-empty-cell = this row has an empty cell
read-rows-on-one-line = this line holds several rows, of one board or of boards side by side
read-divider = this text stands between rows of one width, which could be one board or two
read-unclear-board = this could be a board of its own, a part of one, or a note
read-comment-or-mirrors = every row begins with `//`, which could be two mirrors or a comment mark
read-one-mirror-or-two = `\\` could be two mirrors, or one as a program writes it
read-bad-target = this target cannot be read
read-stray-target = this target belongs to no board
read-too-many-targets = a board has at most { $most } targets
read-other = this text cannot be read: { $detail }

## What would mend it

mend-cells = cells are `# . O R B` on a tilt board, and `. # / \ V H` on a mirror board
mend-tilt-cells = tilt cells are `#` wall, `.` floor, `O` hole, `R` red and `B` blue
mend-mirror-cells = mirror cells are `.` floor, `#` obstacle, `/`, `\`, `V` and `H`
mend-write-a-board = a board is rows of `# . O R B` (tilt) or of `. # / \ V H` (mirror), one row to a line
mend-keep-one-board = keep one board, or give each a file of its own
mend-hole-letter = the hole is the letter `O`
mend-ellipsis = an editor joined three dots into one character; type `...` again
mend-floor = floor is a full stop, `.`
mend-mirrors = the mirrors are `/` and `\`
mend-row-or-size = mend the row, or the size line: it is ROWS, then COLUMNS
mend-rows = make the rows equally long, or put a blank line between two boards
mend-missing-rows = add the rows that are missing, or correct the size line
mend-extra-row = correct the size line, or put a blank line before the next board
mend-name-a-problem = add the pieces, or name the problem (`--problem 18535` for a mirror board)
mend-name-another-problem = name the problem that the board belongs to, or none
mend-no-red = put a red marble, `R`, where it starts; or, in a sliders file, the target `x, y` below the rows
mend-no-hole = put the letter `O` where the hole is, or a line such as `target 2,3` below the rows
mend-target = write `target ROW,COLUMN`, counted from 1, and then `red` or `blue` if it matters; a sliders file has `x, y`, the column first, counted from 0
mend-hole-and-targets = above a `target` line, `o` is a hole: write marbles as `R` or `B`; or, in a sliders file, write the target as only `x, y`
mend-stray-target = put it right below the rows or the other targets of a board that has no hole
mend-count-only = ask for the count alone, which works at any height
mend-break-lines = check that this is a text file, with each row on a line of its own
mend-memory = allow more memory
mend-stray-row = if it is part of a board, put a size line above that board
mend-stray-number = if it is a size line, write ROWS and COLUMNS; if not, leave a blank line after it
mend-unclear-row = write it like the other rows, or set it apart with a blank line
mend-rows-on-one-line = put each row on a line of its own, and each board below the last
mend-quotes = write the rows without quotes, below a size line
mend-divider = take the text out of the board, or put a blank line between the two boards

## Why an order is not met

order-impossible = no board fits the order: { $why }
order-side-too-long = a tilt board to order has at most { $most } rows and columns
order-too-many-cells = a mirror board to order has at most { $most } cells
order-too-many-columns = a mirror board to order has at most { $most } columns
order-no-red = a board needs a red marble
order-no-room-for-marbles = the marbles and the hole do not fit inside the outer wall of a board of { $size }
order-too-many-fixed = the template's own { $count } of `{ $symbol }` count too, and are more than the order allows
order-too-few-free-cells = the free cells ({ $free }) are fewer than the pieces to place ({ $pieces })
order-too-few-marbles = there are too few marbles to fill the targets
order-empty-range = a range ends before it starts
order-unique-and-impossible = an impossible board has no solution to be unique
order-no-tilts = it takes at least one tilt to win
order-beyond-record = for a board of { $size } with one red and one blue marble, the most tilts are proved to be { $most }
order-too-few-positions = a board of { $size } has too few positions for so many tilts
order-no-room-for-gargoyle = there is no room for a gargoyle
order-snake-too-short = a snake needs a side of 4 or more
order-too-many-rotations = no { $size } board needs so many rotations
order-snake-on-one-line = a snake on a single line can always look across it
order-stopped = the search was stopped before it found a board
order-none-fits = every board of this size was tried, and none fits the order
order-exhausted = every board of this size was tried, and apart from twins, the order has only { $count }

## Boards, pictures and searches

name-of-tilt = tilt
name-of-mirror = mirror
board-empty = the board has no cells
board-too-large-for-tilt = a tilt board has at most { $most } cells
board-too-large-for-mirror = a mirror board that is held in memory has at most { $most } cells
board-no-target = the board has no target
board-target-off-board = the target, in row { $row } and column { $col } counted from 1, is off the board
board-target-on-wall = the target, in row { $row } and column { $col } counted from 1, is on a wall
board-target-twice = { $at } is a target twice
board-hole-and-targets = a board has holes or targets, not both
board-has-no-cell = { $at } is off the board
board-has-no-gargoyle = there is no gargoyle at { $at }
attempt-at-other-puzzle = that is no way to play a { $puzzle } board
picture-too-fine = a picture of a { $size } board would be too fine to read; the limit is { $most } rows and columns
picture-too-long = a picture of { $tilts } tilts on this board would be too long to follow; the limit is { $most } tilts and { $cells } cells in all
unfinished-out-of-memory = the search ran out of memory
unfinished-cancelled = the search was cancelled
unfinished-at-start = { $cause } before it proved anything
unfinished-after-one = { $cause }: no solution in 1 tilt
unfinished-after = { $cause }: no solution in { $tilts } tilts or fewer
unfinished-with-win = { $proved }, and one in { $tilts } exists
hardest-too-small = a { $size } board has no room for two marbles and a hole inside its outer wall
hardest-too-large = the search takes at most { $most } rows and columns
hardest-too-large-to-exhaust = an exhaustive search takes at most { $most } cells inside the outer wall
hardest-other-checkpoint = this is not the saved progress of a search of this size and shard
hardest-no-such-shard = the shard must be K of N, with K from 1 to N

## Values that cannot be read

bad-cell = expected ROW,COL counted from 1, such as 2,5
bad-size = expected ROWSxCOLS, such as 10x10
bad-tilt = { $letter } is not a tilt; the tilts are L, R, U and D

## Why something does not go into a pack

pack-title-too-long = a title has at most { $most } characters
pack-title-garbled = this title is not in UTF-8; save the file as UTF-8
pack-too-many-levels = a pack has at most { $most } levels
