"""Kaggle's shape, under a name of its own. Plays the first empty cell from the top left."""


def whose_turn(obs):
    return 1 if obs["board"].count(1) == obs["board"].count(2) else 2


def top_left_first(seen, config):
    assert seen.mark == whose_turn(seen) and config.columns == 3
    cell = seen.board.index(0)
    seen.board[cell] = seen.mark
    return cell
