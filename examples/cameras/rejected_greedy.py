"""Wrong: it turns each camera to where it sees the most, whatever the later ones could see."""

LOOKS = {1: [0], 2: [0, 2], 3: [0, 1], 4: [0, 1, 2], 5: [0, 1, 2, 3]}

rows, cols = map(int, input().split())
room = [list(map(int, input().split())) for _ in range(rows)]
blind = {(y, x) for y in range(rows) for x in range(cols) if room[y][x] == 0}


def view(top: int, left: int, turn: int) -> set[tuple[int, int]]:
    cells = set()
    for look in LOOKS[room[top][left]]:
        y, x = top, left
        dy, dx = [(-1, 0), (0, 1), (1, 0), (0, -1)][(turn + look) % 4]
        while 0 <= y < rows and 0 <= x < cols and room[y][x] != 6:
            cells.add((y, x))
            y, x = y + dy, x + dx
    return cells


for y in range(rows):
    for x in range(cols):
        if room[y][x] in LOOKS:
            blind = min((blind - view(y, x, turn) for turn in range(4)), key=len)
print(len(blind))
