"""Ends with status 0 if its input is a room of up to 8 by 8 cells, with up to 8 cameras."""

import re
import sys

text = sys.stdin.read()
size = re.match(r"([1-8]) ([1-8])\n", text)
if not size:
    sys.exit("the first line must be the numbers of rows and columns, from 1 to 8")
rows, cols, room = int(size[1]), int(size[2]), text[size.end() :]
if not re.fullmatch(rf"([0-6]( [0-6]){{{cols - 1}}}\n){{{rows}}}", room):
    sys.exit("the cells must be from 0 to 6, and as many as the first line says")
if len(re.findall("[1-5]", room)) > 8:
    sys.exit("there may be at most 8 cameras")
