"""The commands that share their work among threads."""
import re
import shutil
import signal

from program import EXAMPLES, RaceTest, Terminal

FAULTY_BOT = """import os
def make_move(board, mark):
    if board[0][0] != " " and board[0][1] != " ":
        os._exit(1)
    return (1, 1) if board[1][1] == " " else (0, 0)
"""

STEADY_BOT = """def make_move(board, mark):
    return next((r, c) for r in range(3) for c in range(3) if board[r][c] == " ")
"""


class Contests(RaceTest):
    def play(self, games: int, arguments: str) -> None:
        self.assertEqual(self.ttt(f"match --games {games} {arguments}")["games"], games)

    def test_fast_path(self) -> None:
        self.play(50000, "expert random")

    def test_random_games_side_by_side(self) -> None:
        self.play(20000, "random random --board 5")

    def test_referee(self) -> None:
        self.play(200, "mcts:playouts=10 minimax:depth=2")

    def test_graph_that_grows_too_big(self) -> None:
        self.play(200, "rules:win random --board 5")

    def test_sprt(self) -> None:
        result = self.ttt("match expert mcts:playouts=5 --sprt 0,50")
        self.assertEqual(result["sprt"]["accepted"], "elo1")

    def test_tournament_with_a_learner(self) -> None:
        result = self.ttt("tournament menace random expert mcts:playouts=5 perfect --games 40")
        self.assertEqual([row["games"] for row in result["standings"]], [160] * 5)

    def test_odds(self) -> None:
        self.assertEqual(len(self.ttt("odds expert rules:center minimax:depth=2")["pairings"]), 9)

    def test_progress_bar_and_ctrl_c(self) -> None:
        terminal = Terminal(self, "tournament random expert mcts --games 1G --record games.db")
        terminal.wait_for("games")
        terminal.child.send_signal(signal.SIGINT)
        self.assertEqual(terminal.exit_status(), 130)


class Records(RaceTest):
    def test_record_and_resume(self) -> None:
        command = "tournament random expert menace --games 6000 --record games.db"
        played, resumed = self.ttt(command), self.ttt(command)
        self.assertEqual(resumed["resumed_games"], 18000)
        self.assertEqual(played["pairings"], resumed["pairings"])


class Audits(RaceTest):
    def test_one_player(self) -> None:
        self.assertEqual(self.ttt("audit perfect")["players"][0]["mistakes"], 0)

    def test_several_players(self) -> None:
        result = self.ttt("audit expert rules:center mcts:playouts=2 --tries 2")
        beatable = [player["as_second"]["beatable"] for player in result["players"]]
        self.assertEqual(beatable, [False, True, True])


class Solver(RaceTest):
    """Each position needs far more nodes than the solver spends before it starts its threads."""

    def test_solver(self) -> None:
        self.assertEqual(self.ttt("solve --board 4x7 --value-only")["value"], "draw")

    def test_solver_in_misere(self) -> None:
        self.assertEqual(self.ttt("solve --board 4 --misere --value-only")["value"], "draw")

    def test_solver_with_little_memory_until_ctrl_c(self) -> None:
        terminal = Terminal(self, "solve --board 8 --value-only --memory 1")
        over_30000 = re.compile(rb"([3-9]\d|\d{3}),\d{3} positions")
        terminal.wait_until(lambda: bool(over_30000.search(terminal.shown)))
        terminal.child.send_signal(signal.SIGINT)
        self.assertEqual(terminal.exit_status(), 130)


class Reports(RaceTest):
    def check(self, arguments: str) -> None:
        self.ttt(arguments + " --report page.html")
        self.assertIn("</html>", (self.folder / "page.html").read_text(encoding="utf-8"))

    def test_report_of_a_tournament(self) -> None:
        self.check("tournament rules:center expert minimax:depth=2 --games 50")

    def test_report_of_a_match(self) -> None:
        self.check("match menace expert --games 200")


class OutsideBots(RaceTest):
    def setUp(self) -> None:
        super().setUp()
        bots = self.folder / "class"
        bots.mkdir()
        shutil.copy(EXAMPLES / "starter.py", bots)
        shutil.copy(EXAMPLES / "starter_st3p.py", bots)
        (bots / "faulty.py").write_text(FAULTY_BOT)
        (bots / "steady.py").write_text(STEADY_BOT)

    def test_class_with_forfeits_and_a_record(self) -> None:
        result = self.ttt("tournament class --games 6 --record games.db")
        forfeiters = [row["name"] for row in result["standings"] if row["forfeits"]]
        self.assertEqual(forfeiters, ["faulty"])

    def test_remembered_answers(self) -> None:
        self.assertEqual(self.ttt("match class/steady.py random --games 400")["forfeits"], [0, 0])

    def test_audit_of_a_bot(self) -> None:
        self.assertTrue(self.ttt("audit class/steady.py")["players"][0]["as_first"]["beatable"])
