## The page says these in place of the messages of ../hunt.ftl that name a flag.

hunt-no-proof = That does not prove it right.
hunt-too-large = The board is too large to show here. Copy it with the button.
advice-timeout-unread = After { $limit } s, the program had not even read its input. Look for a loop or a wait before the first read.

## And these, because the page draws the boards.

tilt-legend = Arrows show where marbles rolled. A small marble has fallen into the hole.
mirror-legend = A small letter is a gargoyle's group.
proof-legend = Gargoyles of the chain are shown as it forces them, with the numbers of the steps. A dotted path must stay dark.
