## The worksheet of `carom pack`. It goes into HTML as it is.

worksheet-title = Puzzles
worksheet-name = Name
worksheet-rules-tilt = Tilt the board left (L), right (R), up (U) or down (D). All marbles roll until a wall, the edge or another marble stops them. Sink every red marble (with a dot) in a hole (the black circle), but never a blue one (with a cross). Write down your tilts, and try to need no more than the number shown.
worksheet-rules-targets = Tilt the board left (L), right (R), up (U) or down (D). All marbles roll until a wall, the edge or another marble stops them. Bring marbles to rest on all targets (four corners) at once. One with a dot takes only a red marble, and one with a cross only a blue one.
worksheet-rules-mirror = Each gargoyle shines from its two pointed ends, which are its faces. Mirrors turn a beam, and the outer wall sends it straight back. Every beam must end on a face, not on a square obstacle or a gargoyle's side. Circle the gargoyles to give a quarter turn: no more than the number shown.
worksheet-no-goal = Can it be done?
worksheet-key = Answers: { $title }
worksheet-level = Level
worksheet-fewest = Fewest
worksheet-difficulty = Difficulty
worksheet-solution = A best solution
