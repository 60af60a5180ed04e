## The page says these in place of the messages of ../hunt.ftl that name a flag.

hunt-no-proof = That does not prove it right.
hunt-too-large = The board is too large to show here. Copy it with the button.
advice-timeout-unread = After { $limit } s, the program had not even read its input. Look for a loop or a wait before the first read.
