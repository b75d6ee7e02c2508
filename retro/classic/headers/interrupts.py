"""dos.h's `int86`, for the one interrupt that BGI programs could not do without: the mouse driver's."""

from typing import Any, overload

from retro.classic.c_values import truncated
from retro.classic.program import this_program
from retro.classic.screens.cells import TEXT
from retro.video.arguments import integer

_MOUSE = 0x33
_NARROWEST = 640
_CELL = 8
_WORDS = ("ax", "bx", "cx", "dx", "si", "di", "cflag", "flags")


class REGS:
    """The processor's registers. `r.x.ax`, `r.w.ax` and `r.ax` are all one, and `r.h.al` is its low half."""

    _words: dict[str, int]

    def __init__(self) -> None:
        vars(self)["_words"] = dict.fromkeys(_WORDS, 0)

    @property
    def x(self) -> "REGS":
        """C's union has the words here, and the bytes in `h`."""
        return self

    w = h = x

    def __getattr__(self, name: str) -> int:
        word, shift, mask = _bits_of(name)
        return self._words[word] >> shift & mask

    def __setattr__(self, name: str, value: float) -> None:
        word, shift, mask = _bits_of(name)
        self._words[word] = self._words[word] & ~(mask << shift) | (integer(name, truncated(value)) & mask) << shift


def _bits_of(register: str) -> tuple[str, int, int]:
    """Its word, its lowest bit there, and its mask. Pascal wrote the names in either case."""
    name = register.lower()
    if name in _WORDS:
        return name, 0, 0xFFFF
    if len(name) == 2 and name[0] in "abcd" and name[1] in "lh":
        return f"{name[0]}x", 8 if name[1] == "h" else 0, 0xFF
    raise AttributeError(f"there is no register {register}")


@overload
def int86(intno: int, inregs: REGS) -> REGS: ...
@overload
def int86(intno: int, inregs: REGS, outregs: REGS) -> int: ...
def int86(intno: int, inregs: REGS, outregs: REGS | None = None) -> Any:
    """Calls the mouse driver, interrupt 0x33. It fills `outregs` and returns AX, or without them returns new ones."""
    if integer("intno", intno) != _MOUSE:
        raise ValueError(f"int86 has only the mouse driver, 0x33, and not interrupt {intno:#x}")
    if not isinstance(inregs, REGS) or not isinstance(outregs, REGS | None):
        raise TypeError("int86 takes registers made by REGS()")
    program, results = this_program(), outregs or REGS()
    mode = program.mode_shown
    if mode.name == TEXT:
        size, grain = (_NARROWEST, program.text_size[1] * _CELL), (_NARROWEST // program.text_size[0], _CELL)
    else:
        across = 2 if mode.width == _NARROWEST // 2 else 1
        size, grain = (mode.width * across, mode.height), (across, 1)
    given = inregs.ax, inregs.bx, inregs.cx, inregs.dx
    results.ax, results.bx, results.cx, results.dx = program.mouse_driver.call(program.running(), size, grain, given)
    return results.ax if outregs else results
