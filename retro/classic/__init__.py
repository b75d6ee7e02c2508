"""Classic programs: those written for Borland's compilers or WinBGIm, which own their loop.

From the bottom up: `pc/` is the hardware, `screens/` is what it shows, the loose files are the program that runs on it,
and `headers/` has the functions that the program calls. `retro.bgi`, `retro.conio`, `retro.stdlib` and
`retro.pascal` only hand those out.
"""
