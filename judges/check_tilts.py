#!/usr/bin/env python3
"""Accepts any shortest sequence of up to ten tilts. It solves the board itself, and reads no answer file.

| Caller           | Call                                      | Right | Wrong |
| CPH, oj          | checker.py INPUT OUTPUT [ANSWER]          | 0     | 1     |
| Kattis, DOMjudge | checker.py INPUT ANSWER FEEDBACK < OUTPUT | 42    | 43    |
| DMOJ             | check(...)                                | True  | False |
"""

from __future__ import annotations

import codecs
import os
import sys
from pathlib import Path

MOST_TILTS = 10


def tilt(cells: str, step: int, marbles: dict[int, str]) -> dict[int, str]:
    marbles = dict(marbles)
    # Each marble creeps on by one cell for as long as any can.
    while movers := [at for at in marbles if cells[at + step] != "#" and at + step not in marbles]:
        colour = marbles.pop(movers[0])
        if cells[movers[0] + step] != "O":
            marbles[movers[0] + step] = colour
    return marbles


def is_won(marbles: dict[int, str]) -> bool:
    return list(marbles.values()) == ["B"]


def fewest(cells: str, steps: list[int], start: dict[int, str]) -> int:
    layer = [start]
    for count in range(1, MOST_TILTS + 1):
        tilted = [tilt(cells, step, marbles) for marbles in layer for step in steps]
        if any(map(is_won, tilted)):
            return count
        layer = list({frozenset(marbles.items()): marbles for marbles in tilted if len(marbles) == 2}.values())
    return -1


def words(text: bytes) -> list[str]:
    """Only ASCII space parts them, as in a judge's own comparison."""
    return [word.decode("latin-1") for word in text.removeprefix(codecs.BOM_UTF8).split()]


def fault(board: bytes, output: bytes) -> str | None:
    (_, cols, *rows), tokens = words(board), words(output)
    cells, steps = "".join(rows), {"L": -1, "R": 1, "U": -int(cols), "D": int(cols)}
    marbles = {cells.index(colour): colour for colour in "RB"}
    count = fewest(cells, list(steps.values()), marbles)
    if tokens[:1] != [str(count)]:
        return f"the output must begin with {count}"
    if len(tokens) != (1 if count < 0 else 2):
        return "there is too much output, or too little"
    if count < 0:
        return None
    if len(tokens[1]) != count or not set(tokens[1]) <= set(steps):
        return f"the tilts must be {count} of the letters L, R, U and D"
    for letter in tokens[1]:
        marbles = tilt(cells, steps[letter], marbles)
    return None if is_won(marbles) else "those tilts do not win"


def check(process_output: bytes, judge_output: bytes, judge_input: bytes, **_: object) -> bool:
    return fault(judge_input, process_output) is None


def rejoined(words: list[str]) -> list[str]:
    """oj passes absolute paths without quotes, so one with a space arrives in pieces."""
    paths = words[:1]
    for word in words[1:]:
        paths += [word if os.path.isabs(word) else f"{paths.pop()} {word}"]
    return paths if len(paths) > 1 and all(map(os.path.isfile, paths)) else words


def main() -> int:
    if len(sys.argv) < 3:
        print(__doc__, file=sys.stderr)
        return 2
    board, output, *more = map(Path, rejoined(sys.argv[1:]))
    if more and more[0].is_dir():
        message = fault(board.read_bytes(), sys.stdin.buffer.read())
        if message:
            (more[0] / "judgemessage.txt").write_text(message + "\n")
        return 43 if message else 42
    message = fault(board.read_bytes(), output.read_bytes())
    print(f"wrong answer: {message}" if message else "accepted")
    return 1 if message else 0


if __name__ == "__main__":
    sys.exit(main())
