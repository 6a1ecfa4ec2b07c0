"""Al Sweigart's shape, with a game around it. Plays the first empty cell from the top left."""


def getComputerMove(board, letter):
    assert len(board) == 10 and letter == ("X" if board.count("X") == board.count("O") else "O")
    move = next(key for key in KEYS if board[key] == " ")
    board[move] = letter
    return move


print("Welcome!")
while True:
    squares = [" "] * 10
    squares[int(input("Your move? "))] = "X"
    print(getComputerMove(squares, "O"))
    if input("Again? ") != "yes":
        break

KEYS = [7, 8, 9, 4, 5, 6, 1, 2, 3]
