## A method at work

lesson-gap = … { $n ->
        [one] 1 step is
       *[other] { $n } steps are
    } left out

## Tilt

lesson-intro-bfs = Breadth-first search takes the oldest position from a queue, tilts it four ways, and queues each position that is new. A position is named after the tilts that reach it.
lesson-intro-backtrack = Backtracking tries a tilt, goes deeper, and takes it back, down to a depth of { $limit }. It keeps the best win so far.
lesson-memory-bfs = The queue
lesson-memory-backtrack = What it remembers
lesson-start = start
lesson-marble = { $colour } { $at }
lesson-marbles = { $n } marbles
lesson-wins = wins in { $n }: { $moves }
lesson-cut = cut: { $why }
lesson-nothing-moved = nothing moved
lesson-same-axis = the same axis again
lesson-blue-fell = blue fell
lesson-too-deep = too deep
lesson-no-better = no better than the best
lesson-seen = seen before
lesson-why-nothing-moved = The position is the same, so any win from it is shorter without this tilt.
lesson-why-same-axis = Left and then right ends where right alone does, and so on, unless a marble sank in between.
lesson-why-blue-fell = The game is lost, and no later tilt can undo that.
lesson-why-too-deep = A win from here would take more tilts than the limit allows.
lesson-why-no-better = A win from here would take at least as many tilts as the best so far.
lesson-why-seen = It was reached before in no more tilts, and is searched from there.
lesson-layer = Layer { $depth }: { $n ->
        [one] 1 position
       *[other] { $n } positions
    }
lesson-take = take { $position }
lesson-queue = queue: { $n ->
        [0] empty
       *[other] { $queue }
    }
lesson-branch = The branch: { $moves }
lesson-no-win-yet = The best: none yet
lesson-best = The best: { $n }, { $moves }
lesson-none = Impossible: the queue is empty, and nothing has won.
lesson-none-within = Nothing wins within the limit of { $n }.
lesson-stopped = This method is too slow for the board, and was stopped after { $n } steps.
lesson-answer = The fewest tilts are { $n }.
lesson-no-answer = It would have found no win.
lesson-over = over { $n }
lesson-visited-bfs = Positions visited: { $n } (by layer: { $layers }). Backtracking visits { $rival }.
lesson-visited-backtrack = Positions visited: { $n } (by depth: { $layers }). Breadth-first search visits { $rival }.
lesson-cuts = { $n } cut
lesson-saving = { $n } cut; without it, { $without } visited
lesson-unpruned = With no cut but those that the rules demand, it visits { $n }.

## Mirror

lesson-intro-union-find = Each gargoyle has two orientations: 1V is gargoyle 1 facing up and down, and 1H left and right. Union-find keeps sets of orientations that hold together or not at all. A set costs the rotations in it.
lesson-memory-union-find = The sets
lesson-beams = Follow each path of light once
lesson-sums = Take the cheaper side of each group
lesson-ray = { $dir ->
        [L] left
        [R] right
        [U] up
       *[D] down
    } beam
lesson-beam-joins = { lesson-ray } meets { $far }: join { $near } with { $far }, and { $not_near } with { $not_far }
lesson-beam-agrees = { lesson-ray } meets { $far }, which is in its set already
lesson-beam-returns = { lesson-ray } comes back to its own face
lesson-beam-rules-out = { lesson-ray } ends on the obstacle at { $at }: rule out its set
lesson-beam-contradicts = { lesson-ray } needs { $far }, which is in the opposite set
lesson-side = { $set } costs { $n }
lesson-side-ruled-out = { $set } is ruled out
lesson-rotations = The fewest rotations: { $n }
lesson-contradiction = Impossible: a set would have to hold together with its opposite.
lesson-both-ruled-out = Impossible: both sides of a group are ruled out.
lesson-work = Gargoyles: { $gargoyles }. Paths of light followed: { $beams }. Trying every choice would take 2^{ $gargoyles } tries.
