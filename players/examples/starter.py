"""A bot to start from: it takes the centre if it can, and otherwise any empty cell.

Find its weak spots with `ttt audit starter.py`, then teach it to win and to block.
"""
from __future__ import annotations

import random


def make_move(board: list[list[str]], mark: str) -> tuple[int, int]:
    """board[row][column] is "X", "O" or " ", and mark is yours. Returns (row, column)."""
    rows, columns = len(board), len(board[0])
    empty = [(row, column) for row in range(rows) for column in range(columns)
             if board[row][column] == " "]
    centre = (rows // 2, columns // 2)
    if centre in empty:
        return centre
    return random.choice(empty)
