"""Prints a room for the seed that is its argument."""

import random
import sys

chance = random.Random(int(sys.argv[1]))
rows, cols, walls = chance.randint(1, 8), chance.randint(1, 8), chance.random() / 3
room = [[6 if chance.random() < walls else 0 for _ in range(cols)] for _ in range(rows)]
for _ in range(chance.randint(0, 6)):
    chance.choice(room)[chance.randrange(cols)] = chance.randint(1, 5)
print(rows, cols)
for row in room:
    print(*row)
