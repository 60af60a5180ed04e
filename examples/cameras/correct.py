"""Turns each camera of a room so that the fewest cells go unwatched.

The input is the numbers of rows and columns, and then the cells: 0 is floor, 6 a wall, and 1 to 5 a camera. A camera
sees past other cameras, and not past a wall.
"""

# For each kind of camera, the quarter turns between the ways in which it looks.
LOOKS = {1: [0], 2: [0, 2], 3: [0, 1], 4: [0, 1, 2], 5: [0, 1, 2, 3]}
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]

rows, cols = map(int, input().split())
room = {(row, col): int(cell) for row in range(rows) for col, cell in enumerate(input().split())}


def sight(row: int, col: int, way: int) -> set[tuple[int, int]]:
    down, right = STEPS[way % 4]
    seen = set()
    while room.get((row, col), 6) != 6:
        seen.add((row, col))
        row, col = row + down, col + right
    return seen


# Each set of cells that can be left unwatched by the cameras so far.
blind = {frozenset(place for place, cell in room.items() if cell == 0)}
for (row, col), kind in room.items():
    if kind in LOOKS:
        views = [{cell for look in LOOKS[kind] for cell in sight(row, col, turn + look)} for turn in range(4)]
        blind = {cells - view for cells in blind for view in views}
print(min(map(len, blind)))
