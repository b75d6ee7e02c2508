"""graphics.h as plain functions, with WinBGIm's additions, the keyboard and the speaker: `from retro.bgi import *`.

Every drawing method of `Screen` is a function here, acting on the screen that `initgraph` made, and every constant is
a global. Closing the window ends the program at its next call.
"""

from retro.classic.headers.names import BGI

globals().update(BGI)
__all__ = sorted(BGI)
