## The web page. It also uses messages of explain.ftl and errors.ftl.

page-title = carom: marble and mirror puzzles
# Shown without the engine, so it is plain text on one line.
browser-too-old = carom needs a recent browser with JavaScript and WebAssembly switched on.
# The switch names the language that it leads to, in that language.
other-language = 한국어
theme-light = Light theme
theme-dark = Dark theme
puzzle = Puzzle
puzzle-tilt = Tilt
puzzle-mirror = Mirror
view-play = Play
view-edit = Edit
view-gallery = Gallery
view-new = New
view-hunt = Hunt
licences = Licences
dismiss = Dismiss
increase = { $what }: one more
decrease = { $what }: one fewer
rows = Rows
columns = Columns

## Playing

title-gallery = Puzzle { $n }
title-level = Level { $n }
pack-title = A pack of levels
pack-place = { $n } of { $count }
pack-progress = { $n } of { $count } solved. Open the same link again to go on.
pack-done = You have solved them all: { $n } of { $count }.
pack-damaged = This link to a pack is cut short or changed. Ask for the whole link.
title-record = Record holder
title-seeded = Seed { $seed }
title-own = Custom board
your-tilts = Your tilts
your-rotations = Your rotations
fewest-tilts = Fewest tilts
fewest-rotations = Fewest rotations
impossible = Impossible
undo = Undo
redo = Redo
restart = Restart
hint = Hint
show-solution = Solution
show-why = Why?
show-groups = Groups
next-puzzle = Next puzzle
can-do-better = It can be done in { $n }.
won-unaided = No hint, so it earns a star.
board-not-drawn = Boards of over { $limit } rows or columns are solved here, but not drawn.

tilt-rules = Tilt the board, and marbles roll until a wall or a marble stops them. Sink every red (●) in a hole, but never a blue (✕).
targets-rules = Tilt the board, and marbles roll until a wall or a marble stops them. Fill all targets at once. One marked ● takes only red, and ✕ only blue.
tilt-how = Swipe the board, or use the arrow keys or the buttons.
tilt-board = Tilt board
marble-at = { marble } at { $at }
tilt-towards = Tilt { direction }
tilt-hint = Tilt { direction }. From here it takes { tilts }.
tilt-won = Solved in { tilts }.
tilt-won-best = Perfect! Solved in { tilts }.
tilt-dead-end = There is no way to win from here. Undo, or restart.
tilt-lost = Blue fell in, and that loses. Undo, or restart.
tilt-won-late = That win takes { tilts }, and the problem allows only { $limit }. To the judge it is no win.
tilt-limit-reached = The problem allows only { $limit } tilts, so a later win does not count.
pause = Pause
resume = Play the solution
playback-step = Tilts shown

mirror-rules = Gargoyles shine from both faces. Mirrors turn a beam, the outer wall sends it back, and an obstacle (■) or a gargoyle's side stops it. Make every beam end on a face, in the fewest rotations.
mirror-how = { $n ->
        [one] One beam fails
       *[other] { $n } beams fail
    } (✕). Press a gargoyle to rotate it.
mirror-board = Mirror board. The arrow keys go from one gargoyle to another.
gargoyle-at = Gargoyle at { $at }, facing { $facing ->
        [V] up and down
       *[H] left and right
    }
mirror-hint = Rotate the gargoyle at { $at }.
mirror-won = Solved in { rotations }.
mirror-won-best = Perfect! Solved in { rotations }.
proof-key = V faces up and down, H left and right. Press a step to see it on the board, where a dotted path must stay dark.

## Watching a method. Its steps are those of lesson.ftl.

lesson-open = Watch an algorithm solve it
lesson-close = Back to the game
lesson-method = { $method ->
        [bfs] Breadth-first search
        [backtrack] Backtracking
       *[union-find] Union-find
    }
lesson-step = Steps so far
lesson-back = One step back
lesson-forward = One step on
lesson-show = Show them
lesson-safe = Why this cut is safe: { $why }

## Searching

search-solving = Solving…
search-looking-ahead = Looking ahead…
search-ruled-out = It takes more than { tilts }, if it can be done.
search-stop = Stop
search-stopped = Stopped.
search-again = Try again
search-crashed = The search broke off. The browser may be short of memory.
search-out-of-memory = The search needs more than the { $mebibytes } MiB that this page allows itself; the command line can use more.{ $n ->
        [0] { "" }
       *[other] { " " }{ search-ruled-out }
    }

## Sharing

share = Share
copy-link = Copy link
copy-board = Copy board
copied-link = The link is copied.
copied-pack = The link to the whole pack is copied.
pack-has-fault = One of the boards is unfinished or has an error. Mend it first.
copied-board = The board is copied, in judge format.
copy-refused = The browser does not let this page copy. Copy it from here:
link-too-long = This is too large for a link.
save-png = PNG
save-svg = SVG
save-with-answer = Show the solution in pictures
picture-drawing = Drawing the picture…
picture-too-large = There are too many cells or tilts for a picture.
picture-refused = The browser could not make a PNG. Try SVG.

## Gallery and new puzzles

gallery-title = From gentle to fiendish
solved = Solved
solved-perfectly = Solved in the fewest moves, without a hint
records-title = Record holders
records-about = For each size, the board with one red and one blue marble that needs the most tilts.
record-proved = proved
record-known = best known
new-title = A new puzzle
level-gentle = Gentle
level-easy = Easy
level-medium = Medium
level-hard = Hard
level-fiendish = Fiendish
order-title = Made to order
order-reds = Red marbles
order-blues = Blue marbles
order-seed = Seed
order-make = Make it
order-command = The same board in a terminal:
order-searching = Looking for such a board. If this takes long, ask for fewer moves or a larger board.
order-timed-out = Time ran out after { $seconds } seconds, though such a board may exist. Ask for fewer moves or a larger board.
order-reseed = New seed
order-bad-seed = A seed is a whole number from 0 to { $most }.

## Editing

play-this = Play it
play-unfinished = This is no board yet. Finish it, or pick a puzzle in the Gallery.
drawing-unfinished = Paint on: it needs a red marble, and a hole or a target.
brush = Brush
clear = Clear the board
paint-locked = Painting replaces all the text.
paint-unlock = Paint anyway
canvas-label = Board to paint on. The arrow keys move, Space paints, and so does typing a cell's character.
cell-floor = Floor
cell-wall = Wall
cell-hole = Hole
cell-target = Target
target-kind = target for { $kind ->
        [red] red
        [blue] blue
       *[any] any marble
    }
target-how = Press a cell again to make its target one for red, then for blue, then none. Targets take the place of holes.
cell-red = Red
cell-blue = Blue
cell-obstacle = Obstacle
cell-vertical = Faces ↕
cell-horizontal = Faces ↔
cell-slash = Mirror /
cell-backslash = Mirror \
source-label = Paste a board here
source-placeholder = One row to a line
open-file = Open a file
file-unreadable = The file could not be read.
board-of = Board { $n } of { $count }
board-previous = Previous board
board-next = Next board
board-add = Add a board

## Faults in a text

input-too-long = That is too long. A paste, a file or a link may have { $mebibytes } MiB at most.
read-place = Line { $line }, column { $column }

## Hunting. The report is that of hunt.ftl.

hunt-title = Find out why your solution is wrong
hunt-about = carom runs your program on hard boards, shrinks the one that breaks it, and names the mistake. The program stays in this browser.
hunt-source = Paste your Python or JavaScript solution here
hunt-problem = Problem
hunt-problem-name = { $problem ->
        [13459] Marble Escape: 1 or 0
        [13460] Marble Escape 2: the count
        [15644] Marble Escape 3: the tilts too
        [15653] Marble Escape 4: no limit
       *[18535] Tomb Raider
    }
hunt-language = Language
hunt-language-name = { $language ->
        [python] Python
        [javascript] JavaScript
       *[other] C++, Java or another
    }
hunt-start = Find a counterexample
hunt-longer = Hunt for a minute more
hunt-loading = Loading Python…
hunt-starting = Starting…
hunt-running = Hunting…
hunt-hanging = The program seems to hang. carom is looking for a small board on which it does, and then waits out the time limit once.
hunt-stopped = Stopped, so the hunt is incomplete and there is no verdict.
hunt-done = { $verdict ->
        [pass] No counterexample was found.
        [incomplete] The hunt is incomplete.
       *[other] A counterexample was found.
    } The report follows.
hunt-as-input = The board as input
hunt-progress = Run { $run }: { $stage }
hunt-stale = The source or the problem has changed since this report.
hunt-play = Play the counterexample
hunt-real = By the rules
hunt-supposed = The false win, { $moves }
hunt-syntax = The source is not valid { hunt-language-name }:
hunt-sandbox-failed = The browser could not run the program. It may be short of memory.
hunt-no-python = Python could not be loaded: { $path } is missing or damaged. The folder pyodide must be beside this page. If the page is on a server, check the connection and try again.
hunt-unsupported = The program uses { $what }, which this page lacks. That is no fault of the program.
hunt-other-language = This page runs only Python and JavaScript. The carom command also runs C, C++, Java, Kotlin, Go and Rust.
hunt-get-command = Download the command here:
hunt-ask-for-command = Ask whoever gave you this page, such as your teacher, for the carom command.
hunt-then-run = Then run:

## What is kept

work-recent = Your recent work
work-kind = { $kind ->
        [draft] Drawing
        [program] Program
       *[game] Game
    }
work-all = Show all { $n }
work-remove = Remove
work-remove-sure = Remove for good?
work-not-kept = This browser's storage is full or switched off, so your work will not outlast this tab. Copy it, or remove some recent work in the Gallery.
work-shared-computer = On a shared computer?
work-forget-about = This browser keeps your drawings, programs, games and solved puzzles. Removing them cannot be undone.
work-forget = Remove all my work
