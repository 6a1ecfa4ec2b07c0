"""Runs a ttt that was built with ThreadSanitizer, and fails the test on anything that it reports.

These tests are not Criterion's, because Criterion aborts under ThreadSanitizer.
"""
from __future__ import annotations

import fcntl
import json
import os
import select
import struct
import subprocess
import tempfile
import termios
import time
import unittest
from pathlib import Path
from typing import Any, Callable

BINARY = os.environ["TTT_BINARY"]
EXAMPLES = Path(__file__).resolve().parents[2] / "players" / "examples"
PATIENCE = 120  # seconds; only a hang takes this long


class RaceTest(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def tearDown(self) -> None:
        reports = [log.read_text(errors="replace") for log in self.folder.glob("race.*")]
        self.assertFalse(reports, "\n" + "\n".join(reports))

    def start(self, arguments: str, **streams: Any) -> subprocess.Popen[bytes]:
        """Asks for more jobs than most machines have cores, so that threads take turns too."""
        options = "halt_on_error=1 atexit_sleep_ms=0 log_path='%s'" % (self.folder / "race")
        environment = dict(os.environ, TSAN_OPTIONS=options, TERM="xterm", LC_ALL="C.UTF-8")
        command, *rest = arguments.split()
        child = subprocess.Popen([BINARY, command, "--jobs", "4", "--seed", "1", *rest],
                                 cwd=self.folder, env=environment, **streams)
        self.addCleanup(child.wait)
        self.addCleanup(child.kill)
        return child

    def ttt(self, arguments: str) -> Any:
        """Runs a command that must succeed, and gives its JSON."""
        child = self.start(arguments + " --format json", stdin=subprocess.DEVNULL,
                           stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        output, errors = child.communicate(timeout=PATIENCE)
        self.assertEqual(child.returncode, 0, errors.decode())
        return json.loads(output)


class Terminal:
    """A command in a pseudo-terminal, where it draws progress bars or the full-screen game."""

    def __init__(self, test: RaceTest, arguments: str) -> None:
        self.test = test
        self.ours, theirs = os.openpty()
        test.addCleanup(os.close, self.ours)
        fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
        self.child = test.start(arguments, stdin=theirs, stdout=theirs, stderr=theirs,
                                start_new_session=True)
        os.close(theirs)
        self.shown = b""

    def type(self, keys: str) -> None:
        self.shown = b""
        os.write(self.ours, keys.encode())

    def wait_until(self, has_happened: Callable[[], bool], nudge: bytes = b"") -> None:
        deadline = time.monotonic() + PATIENCE
        while not has_happened():
            self.test.assertLess(time.monotonic(), deadline, self.shown)
            try:
                if select.select([self.ours], [], [], 0.05)[0]:
                    self.shown += os.read(self.ours, 1 << 16)
                else:
                    os.write(self.ours, nudge)
            except OSError:  # it has closed the terminal
                self.child.wait(PATIENCE)
                self.test.assertTrue(has_happened(), self.shown)

    def wait_for(self, text: str) -> None:
        self.wait_until(lambda: text.encode() in self.shown)

    def wait_for_screen(self, text: str) -> None:
        """curses sends only the letters that change, so this keeps asking for all, with Ctrl-L."""
        self.wait_until(lambda: text.encode() in self.shown, nudge=b"\f")

    def exit_status(self) -> int:
        self.wait_until(lambda: self.child.poll() is not None)
        return self.child.returncode
