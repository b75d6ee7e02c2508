"""conio.h, and the console's part of stdio.h: `from retro.conio import *`.

Text goes to an 80x25 text screen, or between `initgraph` and `closegraph` to the graphics screen. `printf`, `puts`,
`putchar`, `getchar`, `gets` and `scanf` write as DOS did, without colours or windows; the rest are conio.h's.
"""

from retro.classic.headers.names import CONIO

globals().update(CONIO)
__all__ = sorted(CONIO)
