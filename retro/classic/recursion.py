"""Room for the textbook's recursive fill, which goes one call deeper for each pixel.

Python stops at 1000 calls, and simply lifting that limit would let a recursion that passes through C overflow the
machine's stack and kill the interpreter. A call from one Python function straight to another takes none of that stack.
So the limit follows a drawing program down, a stretch of such calls at a time, and comes back as each stretch returns.
"""

import contextlib
import opcode
import sys
from types import FrameType

DEEPEST = 1_000_000
"""Three times what filling a whole VGA screen takes. A fill that has leaked off the screen ends there."""

CALLS_BETWEEN_LOOKS = 32
_STRETCH = 200
_HEADROOM = 500


class _RaisedLimit:
    """Kept among a frame's locals, so that it ends when that call does."""

    def __init__(self) -> None:
        sys.setrecursionlimit(sys.getrecursionlimit() + _STRETCH)

    def __del__(self) -> None:
        with contextlib.suppress(RecursionError):  # a traceback kept the frame until another recursion had begun
            sys.setrecursionlimit(sys.getrecursionlimit() - _STRETCH)


def make_room(frame: FrameType | None) -> None:
    """`frame` is that of the program's function, which is drawing."""
    if sys.getrecursionlimit() >= DEEPEST or not _is_near_the_limit():
        return
    for _ in range(_STRETCH):
        frame = frame and frame.f_back
        if frame is None or not _takes_no_stack(frame):
            return
    assert frame is not None
    frame.f_locals["<room to recurse>"] = _RaisedLimit()


def _is_near_the_limit() -> bool:
    """Python refuses a limit below the present depth, and that is quicker than counting the frames."""
    limit = sys.getrecursionlimit()
    try:
        sys.setrecursionlimit(max(limit - _HEADROOM, 1))
    except RecursionError:
        return True
    finally:
        sys.setrecursionlimit(limit)
    return False


def _takes_no_stack(caller: FrameType) -> bool:
    """From 3.12 Python guards the machine's stack itself. 3.11 steps into a call's cache only if it bypasses C."""
    return sys.version_info >= (3, 12) or caller.f_code.co_code[caller.f_lasti] == opcode.opmap["CACHE"]
