"""Keeping Python's cycle collector, and the C library's allocator, out of the way.

Start-up makes over a hundred thousand objects that live for ever. Left alone, the collector walks them again and again
while they are made, and later stops a game to walk them once more.
"""

import gc

_USUAL_THRESHOLDS = gc.get_threshold()
_WHILE_STARTING = 500_000
_LARGEST_REUSED_BLOCK = 24 << 20


def postpone_collection() -> None:
    gc.set_threshold(_WHILE_STARTING)
    # glibc hands every large block back to the system until it has seen a larger one freed. Fetching the pages again
    # for each of numpy's temporary arrays is a fifth of the time that a title takes to paint.
    bytes(_LARGEST_REUSED_BLOCK)


def resume_collection() -> None:
    """Leaves all that exists by now out of later collections. Only the first call after postponing does anything."""
    if gc.get_threshold() != _USUAL_THRESHOLDS:
        gc.freeze()
        gc.set_threshold(*_USUAL_THRESHOLDS)
