"""A solution of problem 13460 with one slip in it. Find it with: carom hunt --problem 13460 examples/wrong.py"""

from collections import deque

rows, cols = map(int, input().split())
cells = "".join(input().strip() for _ in range(rows))


def roll(at: int, step: int) -> int:
    while cells[at] != "O" and cells[at + step] != "#":
        at += step
    return at


def fewest() -> int:
    queue = deque([(cells.index("R"), cells.index("B"), 1)])
    seen = set()
    while queue and queue[0][2] <= 10:
        red, blue, tilts = queue.popleft()
        for step in (-1, 1, -cols, cols):
            new_red, new_blue = roll(red, step), roll(blue, step)
            if cells[new_red] == "O":
                return tilts
            if cells[new_blue] == "O":
                continue
            if new_red == new_blue and abs(new_red - red) > abs(new_blue - blue):
                new_red -= step
            elif new_red == new_blue:
                new_blue -= step
            if (new_red, new_blue) not in seen:
                seen.add((new_red, new_blue))
                queue.append((new_red, new_blue, tilts + 1))
    return -1


print(fewest())
