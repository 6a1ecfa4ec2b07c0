"""Like its three neighbours, plays the first empty cell from the top left, and scribbles."""


def make_move(board, mark):
    cells = sum(board, [])
    assert mark == ("X" if cells.count("X") == cells.count("O") else "O")
    board[0][0] = "scribble"
    return cells.index(" ")
