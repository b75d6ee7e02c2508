"""Keeping C libraries from printing to the user's terminal."""

import contextlib
import os
import sys
import threading
from collections.abc import Iterator
from pathlib import Path

_STDERR = 2
_one_at_a_time = threading.RLock()


@contextlib.contextmanager
def silenced_stderr() -> Iterator[None]:
    """ALSA and Mesa write pages to the descriptor itself when a device is missing.

    What Python prints meanwhile, perhaps on another thread, still gets through.
    """
    if sys.stderr is None:
        yield
        return
    with _one_at_a_time, contextlib.ExitStack() as undo:
        sys.stderr.flush()
        kept = undo.enter_context(os.fdopen(os.dup(_STDERR), "w", 1, sys.stderr.encoding, "backslashreplace"))
        if sys.stderr is sys.__stderr__:
            undo.enter_context(contextlib.redirect_stderr(kept))
        undo.callback(os.dup2, kept.fileno(), _STDERR)
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), _STDERR)
        yield
