"""The full-screen game, which thinks on a second thread while the first one draws."""
from program import RaceTest, Terminal

ENDLESS_SEARCH = "minimax:nodes=1000G"


class Screen(RaceTest):
    def play(self, arguments: str) -> Terminal:
        return Terminal(self, "play --best-of 1 " + arguments)

    def quit(self, terminal: Terminal) -> None:
        terminal.type("q")
        self.assertEqual(terminal.exit_status(), 0)

    def test_values_hint_reply_and_undo(self) -> None:
        terminal = self.play("Ann=human Bot=rules:win,center,corner --hints")
        terminal.wait_for_screen("your move")
        for keys, answer in (("h", "Hint:"), ("1", "Bot plays 4"), ("u", "Back to before")):
            terminal.type(keys)
            terminal.wait_for_screen(answer)
        self.quit(terminal)

    def test_review_of_a_lost_game(self) -> None:
        terminal = self.play("Ann=human Bob=human --hints")
        terminal.wait_for_screen("your move")
        terminal.type("03142")
        terminal.wait_for_screen("Bob lost the game")
        self.quit(terminal)

    def test_moves_that_cut_the_solver_short(self) -> None:
        terminal = self.play("Ann=human Bob=human --hints --board 7")
        terminal.wait_for_screen("your move")
        terminal.type("24\r25\r")
        terminal.wait_for_screen("Bob plays 25")
        self.quit(terminal)

    def test_quitting_while_a_strategy_thinks(self) -> None:
        terminal = self.play(f"{ENDLESS_SEARCH} random --board 8")
        terminal.wait_for_screen("is thinking")
        self.quit(terminal)

    def test_quitting_while_a_bot_thinks(self) -> None:
        (self.folder / "slow.py").write_text("def make_move(board, mark):\n"
                                             "    __import__('time').sleep(600)\n")
        terminal = self.play("slow.py random --move-time 600")
        terminal.wait_for_screen("is thinking")
        self.quit(terminal)
