"""Puts an exception into words for a beginner, with a traceback of their own code only."""
from __future__ import annotations

import re

from .loader import Loader, Setback
from .problems import Halt, Problem

MOST_FRAMES = 6


def headline(error: BaseException) -> str:
    """Words that follow "it" or "line 3"."""
    if isinstance(error, Halt):
        return str(error)
    if isinstance(error, Problem):
        return f"imports a file that cannot be used: {error}"
    if isinstance(error, SystemExit):
        return "called exit() instead of returning a move"
    if isinstance(error, MemoryError):
        return "ran out of memory. Look for a list that grows without end"
    if isinstance(error, RecursionError):
        return "called itself too deeply (RecursionError). Check that the recursion can stop"
    if isinstance(error, ModuleNotFoundError):
        return f"needs the module {error.name}, which is not installed"
    try:
        detail = " ".join(str(error).split())[:200]
    except Exception:
        detail = ""
    return f"raised {type(error).__name__}" + (f": {detail}" if detail else "")


def traceback_of(error: BaseException, loader: Loader) -> list[str]:
    frames: list[str] = []
    link = error.__traceback__
    while link:
        code = link.tb_frame.f_code
        source = loader.sources.get(code.co_filename)
        if source and link.tb_lineno:
            frame = (f"  {source.name}, line {link.tb_lineno}, in {code.co_name}\n"
                     f"    {source.line(link.tb_lineno)}")
            if frame not in frames[-MOST_FRAMES:]:  # recursion repeats itself
                frames.append(frame)
        link = link.tb_next
    if len(frames) > MOST_FRAMES:
        frames[1:1 - MOST_FRAMES] = ["  ..."]
    return frames


def explain_setback(setback: Setback) -> str:
    source, statement, error = setback
    return f"{source.name}, line {statement.lineno}, {headline(error)}"


def explain(error: BaseException, loader: Loader) -> Problem:
    lines = ["it " + headline(error)]
    if isinstance(error, (NameError, AttributeError)):
        missing = re.search(r"(?:name|module .* attribute) '(\w+)'", lines[0])
        setback = missing and loader.setback_for(missing[1])
        if missing and setback:
            lines = [f"it uses {missing[1]}, which was never set: {explain_setback(setback)}"]
        elif missing and isinstance(error, NameError):
            lines.append("Check the spelling. Your own game loop does not run here, so a name "
                         "that only it sets is missing too.")
    return Problem("\n".join(lines + traceback_of(error, loader)))
