"""Keeping Python's cycle collector out of the way.

Start-up makes over a hundred thousand objects that live for ever. Left alone, the collector walks them again and again
while they are made, and later stops a game to walk them once more.
"""

import gc

_USUAL_THRESHOLDS = gc.get_threshold()
_WHILE_STARTING = 500_000


def postpone_collection() -> None:
    gc.set_threshold(_WHILE_STARTING)


def resume_collection() -> None:
    """Leaves all that exists by now out of later collections. Only the first call after postponing does anything."""
    if gc.get_threshold() != _USUAL_THRESHOLDS:
        gc.freeze()
        gc.set_threshold(*_USUAL_THRESHOLDS)
