#!/usr/bin/env python3
"""Accepts any shortest sequence of tilts with exit status 42, and rejects anything else with 43."""

from __future__ import annotations

import sys
from pathlib import Path


def wins(cells: str, cols: int, tilts: str) -> bool:
    steps = {"L": -1, "R": 1, "U": -cols, "D": cols}
    marbles = {cells.index(colour): colour for colour in "RB"}
    for step in (steps[letter] for letter in tilts):
        # Each marble creeps on by one cell for as long as any can.
        while movers := [at for at in marbles if cells[at + step] != "#" and at + step not in marbles]:
            colour = marbles.pop(movers[0])
            if cells[movers[0] + step] != "O":
                marbles[movers[0] + step] = colour
    return list(marbles.values()) == ["B"]


def fault(board: list[str], answer: list[str], output: list[str]) -> str | None:
    if output[:1] != answer[:1]:
        return f"the first line must be {answer[0]}"
    if len(output) != len(answer):
        return "there is too much output, or too little"
    if len(answer) == 1:
        return None
    if len(output[1]) != len(answer[1]) or not set(output[1]) <= set("LRUD"):
        return f"the second line must be {answer[0]} of the letters L, R, U and D"
    return None if wins("".join(board[2:]), int(board[1]), output[1]) else "those tilts do not win"


def main() -> int:
    board, answer, feedback = map(Path, sys.argv[1:4])
    output = sys.stdin.buffer.read().decode(errors="replace")
    message = fault(board.read_text().split(), answer.read_text().split(), output.split())
    if message:
        (feedback / "judgemessage.txt").write_text(message + "\n")
    return 43 if message else 42


sys.exit(main())
