"""The CS50 AI shape. Plays the first empty cell from the top left."""
EMPTY = None


def make_move(board, action):
    board[action[0]][action[1]] = "X"


def minimax(board):
    cells = sum(board, [])
    assert cells.count("X") - cells.count("O") in (0, 1)
    action = list(divmod(cells.index(EMPTY), 3))
    make_move(board, action)
    return action
