## Shared words. Directions arrive as L, R, U or D, and facings as V or H.

direction = { $dir ->
        [L] left
        [R] right
        [U] up
       *[D] down
    }
marble = { $colour ->
        [red] red
       *[blue] blue
    }
tilts = { $n } { $n ->
        [one] tilt
       *[other] tilts
    }
rotations = { $n } { $n ->
        [one] rotation
       *[other] rotations
    }
and-more = … and { $n } more
window = The board is { $size }. Shown: rows { $top } to { $bottom }, columns { $left } to { $right }.

## Tilt

tilt-solved = { tilts }: { $n ->
        [0] every target is filled already.
       *[other] { $moves }
    }
tilt-impossible = Impossible.
tilt-over-limit = It needs { tilts }, and the limit is { $limit }. A shortest solution is { $moves }.
tilt-out-of-reach = While blue stays on the board, red can reach only the { $n ->
        [one] one cell that it starts on
       *[other] { $marks ->
            [yes] { $n } cells marked R or *
           *[no] { $n } cells shown
        }
    }, and no hole is among them.
tilt-walled-in = Walls shut a red marble into { $n ->
        [one] one cell
       *[other] { $marks ->
            [yes] { $n } cells, marked *
           *[no] { $n } cells
        }
    }, and no hole is among them.
tilt-blue-falls-too = Blue falls whenever the last red does, and that loses. The shortest way to see red and blue fall together is { $moves }.
tilt-reds-remain = Whatever you do, { $n ->
        [one] one red marble stays
       *[other] { $n } red marbles stay
    } on the board, or blue falls. { $moves } comes closest.
tilt-exhausted = Every position that can be reached was ruled out.
tilt-target-out-of-reach = No { $colour ->
        [red] red marble
        [blue] blue marble
       *[any] marble
    } ever comes to rest on the target at { $at }.{ $n ->
        [0] { "" }
       *[other] { " " }{ $marks ->
            [yes] The cells where one can are those at the start and those marked *: { $n } in all.
           *[no] The cells where one can are shown: { $n } in all.
        }
    }
tilt-targets-remain = Each target can be filled, but never all at once: at least { $n } { $n ->
        [one] stays
       *[other] stay
    } empty. { $tilts ->
        [0] The start
       *[other] { $moves }
    } comes closest.
tilt-legend-targets = x is a target for any marble, r for red and b for blue; @ is one that is filled.
tilt-legend-trails = < > ^ v show where marbles rolled.
roll-arrives = { marble } stops on the target at { $at }
tilt-start = start
tilt-step = { $n }. { direction }
tilt-legend = < > ^ v show where marbles rolled; r or b is a marble that fell into the hole.
tilt-steps-skipped = Tilts { $first } to { $last } are not shown.
roll-stops = { marble } rolls to { $at }
roll-behind = { marble } stops behind { $other ->
        [red] red
       *[blue] blue
    } at { $at }
roll-sinks = { marble } falls into the hole at { $at }
roll-others = { $n } more { $n ->
        [one] marble moves
       *[other] marbles move
    }
roll-nothing = nothing moves
survey = Optimal solutions: { $solutions }. Reachable positions: { $positions }. Dead ends among them: { $dead }.
survey-difficulty = Difficulty: { $n }.
survey-at-least = at least { $n }
survey-too-large = There are too many positions to count the optimal solutions and dead ends.
attempt-title = Your attempt: { $moves }
attempt-optimal-win = It wins in { tilts }, which is the fewest.
attempt-win = It wins in { tilts }.
attempt-on-course = So far it is optimal.
attempt-not-optimal = It stopped being optimal at tilt { $n }, where { direction } ({ $dir }) was right.
attempt-unwinnable = It became unwinnable at tilt { $n }, where { direction } ({ $dir }) was right.
attempt-over-limit = After tilt { $n } it cannot win within the limit; { direction } ({ $dir }) was right.
attempt-lost = Blue falls in tilt { $n }, and the game is lost.
attempt-next = The next right move is { direction } ({ $dir }), and from here it takes { tilts }.
attempt-unplayed = The game was over with { tilts } still to play.
attempt-best = The fewest is { tilts }: { $moves }

## Mirror

mirror-solved = { rotations }{ $n ->
        [0] : every face sees a face already.
       *[other] : { $cells }
    }
mirror-impossible = Impossible. Here is why.
mirror-legend = * marks a rotated gargoyle, and a small letter its group. - and | are beams.
mirror-groups = { $n ->
        [one] There is one group
       *[other] There are { $n } groups
    } of gargoyles that turn together. A group has two states, and takes the cheaper one that is allowed.
mirror-group = { $n } { $n ->
        [one] gargoyle
       *[other] gargoyles
    }; with { $at } kept: { $kept }; with it rotated: { $turned }
mirror-blocked = { rotations }, but a beam hits an obstacle
mirror-optimal = Optimal solutions: { $solutions }.
proof-legend = Gargoyles of the chain are shown as it forces them, with the numbers of the steps. - and | are beams; = and ! must stay dark.
proof-forced = { $at } must be { $facing }: otherwise its beam going { direction } would hit the obstacle at { $to }.
proof-suppose = Suppose that { $at } is { $facing }.
proof-lit = The beam going { direction } from { $at } reaches { $to }, which must face it: { $to } is { $facing }.
proof-dark = A beam from { $to } could reach the side of { $at }, so it must look the other way: { $to } is { $facing }.
proof-obstacle = But then the beam going { direction } from { $at } hits the obstacle at { $to }.
proof-loop = So { $at } would be both V and H. Each link holds the other way round too, so starting with { $facing } fails just the same.
rotation-title = Your attempt: { rotations }
rotation-legend = * marks a rotated gargoyle. - and | are beams that see a face; = and ! are beams that fail.
rotation-optimal = Every face sees a face, and no fewer rotations do it.
rotation-works = Every face sees a face.
rotation-fails = { $n ->
        [one] One beam fails:
       *[other] { $n } beams fail:
    }
rotation-hits-side = The beam going { direction } from { $at } hits the side of the gargoyle at { $to }.
rotation-hits-obstacle = The beam going { direction } from { $at } hits the obstacle at { $to }.
rotation-best = The fewest is { mirror-solved }
rotation-hopeless = No choice works on this board.
