"""Telling the user, on the terminal, what there is and what went wrong."""

import contextlib
import sys
import traceback
from collections.abc import Sequence
from pathlib import Path

from retro.errors import CartridgeError, InputError, RetroError

_PACKAGE = Path(__file__).parent
_OUR_CODE = (_PACKAGE, _PACKAGE.parent / "games")


def say(message: str) -> None:
    with contextlib.suppress(OSError):  # the terminal has been closed
        print("retro:", " ".join(message.splitlines()), file=sys.stderr, flush=True)


def print_table(rows: Sequence[Sequence[str]]) -> None:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    encoding = sys.stdout.encoding or "ascii"
    for row in rows:
        line = "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip()
        print(line.encode(encoding, "replace").decode(encoding))


def _is_authors(frame: traceback.FrameSummary) -> bool:
    path = Path(frame.filename)
    ours = any(path.is_relative_to(folder) for folder in _OUR_CODE)
    return not (ours or frame.filename.startswith("<frozen") or "importlib" in path.parts or path.stem == "contextlib")


def cause_of(error: BaseException) -> str:
    """Why a cartridge failed. A bad file needs no traceback, only the line of code that asked for it."""
    if not isinstance(error, InputError):
        return f"{type(error).__name__}: {error}"
    calls = [*filter(_is_authors, traceback.extract_tb(error.__traceback__))]
    return f"{error} ({Path(calls[-1].filename).name}, line {calls[-1].lineno})" if calls else str(error)


def authors_traceback(error: RetroError) -> str:
    """The part of a cartridge's failure that its author wrote. The console's own games have none to show."""
    if not isinstance(error, CartridgeError) or isinstance(error.__cause__, InputError | None):
        return ""
    summary = traceback.TracebackException.from_exception(error.__cause__)
    summary.stack[:] = filter(_is_authors, summary.stack)
    has_location = summary.stack or isinstance(error.__cause__, SyntaxError)
    return "".join(summary.format()) if has_location else ""


def report(error: RetroError) -> None:
    print(authors_traceback(error), end="", file=sys.stderr)
    say(str(error))
