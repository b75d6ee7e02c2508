"""What WinBGIm and SDL_bgi added: windows of any size, the mouse, held keys, RGB colours and picture files."""

import dataclasses
from collections import deque
from pathlib import Path

import numpy as np

from retro.capture.outputs import save_screenshot
from retro.classic.c_values import truncated
from retro.classic.headers.dos import delay
from retro.classic.pc.inputs import MouseMessage, Place
from retro.classic.pc.keycodes import TICK_RATE
from retro.classic.program import this_program
from retro.classic.screens import rgb_colors
from retro.classic.screens.window_screen import WindowMode
from retro.files import StrPath
from retro.machine.keys import find_key
from retro.video.arguments import integer, integers, shorts, within
from retro.video.gamut import Bytes
from retro.video.scanout import Still

LARGEST_WINDOW = 4096
_NO_CLICK = -1
_FRAME_MILLISECONDS = 1000 / TICK_RATE


def initwindow(
    width: float = 640, height: float = 480, title: str = "", left: int = 0, top: int = 0, dbflag: bool = False
) -> None:
    """Opens a window of that size, with 256 registers. With `dbflag`, drawing is hidden until `swapbuffers`.

    The system places the window, whatever `left` and `top` say.
    """
    if not isinstance(title, str):
        raise TypeError(f"title must be a string, not {type(title).__name__}")
    width = within("width", truncated(width), 1, LARGEST_WINDOW)
    height = within("height", truncated(height), 1, LARGEST_WINDOW)
    mode = WindowMode("window", width, height, 256, 256, 8, 10000, "vga", "256 of 16,777,216")
    program = this_program()
    if program.screen:
        program.close_graphics()
    program.modes = (mode,)
    program.open_graphics(mode, title, scale=1)
    program.graphics().setactivepage(bool(dbflag))


def swapbuffers() -> None:
    """Shows the page that was being drawn on, draws on the other from now on, and waits for the next frame."""
    screen = this_program().graphics()
    drawn = screen.getactivepage()
    screen.setvisualpage(drawn)
    screen.setactivepage(int(drawn == 0))
    now = this_program().pc.clock()
    delay((round(now / _FRAME_MILLISECONDS, 6) // 1 + 1) * _FRAME_MILLISECONDS - now)


def refresh() -> None:
    """Marks the picture as whole. The window follows the drawing in any case, but then never shows it half done."""
    this_program().graphics()
    delay(0.001)


def keyheld(key: str) -> bool:
    """Whether a key is down just now. Keys are named as in input scripts: "left", "space", "a"."""
    if not isinstance(key, str) or (name := find_key(key)) is None:
        raise ValueError(f"no key is named {key!r}; names are like 'a', 'left' and 'space'")
    return name in this_program().running().poll().state.keys


def _pixel(place: Place) -> tuple[int, int]:
    mode = this_program().graphics().mode
    return min(int(place[0] * mode.width), mode.width - 1), min(int(place[1] * mode.height), mode.height - 1)


def mousex() -> int:
    """The pointer's column on the screen."""
    return _pixel(this_program().running().poll().state.pointer)[0]


def mousey() -> int:
    """The pointer's row on the screen."""
    return _pixel(this_program().running().poll().state.pointer)[1]


def _clicks(kind: int) -> deque[Place]:
    if not MouseMessage.WM_MOUSEMOVE <= integer("kind", kind) <= MouseMessage.WM_MBUTTONDBLCLK:
        raise ValueError(f"kind must be WM_LBUTTONDOWN or another of its kind, not {kind}")
    return this_program().running().poll().clicks[kind]


def ismouseclick(kind: int) -> bool:
    """Whether an event of that kind, such as `WM_LBUTTONDOWN`, is waiting."""
    return bool(_clicks(kind))


def getmouseclick(kind: int) -> tuple[int, int]:
    """Takes the oldest event of that kind, and returns where it was, or (-1, -1) if there is none."""
    return _pixel(clicks.popleft()) if (clicks := _clicks(kind)) else (_NO_CLICK, _NO_CLICK)


def clearmouseclick(kind: int) -> None:
    """Forgets the events of that kind."""
    _clicks(kind).clear()


def COLOR(r: float, g: float, b: float) -> int:  # noqa: N802
    """A colour from three guns of 0 to 255. A screen of 256 registers shows 240 such, and then the nearest of those."""
    return rgb_colors.pack(*integers(r=truncated(r), g=truncated(g), b=truncated(b)))


def _gun(color: int, gun: int) -> int:
    program = this_program()
    if rgb_colors.is_rgb(color):
        return int(color) >> 8 * gun & 0xFF
    registers = program.graphics().getcolors()
    return int(registers[integer("color", color) % len(registers), gun])


def RED_VALUE(color: int) -> int:  # noqa: N802
    """From 0 to 255."""
    return _gun(color, 0)


def GREEN_VALUE(color: int) -> int:  # noqa: N802
    """From 0 to 255."""
    return _gun(color, 1)


def BLUE_VALUE(color: int) -> int:  # noqa: N802
    """From 0 to 255."""
    return _gun(color, 2)


def readimagefile(
    filename: StrPath, left: float = 0, top: float = 0, right: float | None = None, bottom: float | None = None
) -> None:
    """Draws any picture that `load_image` reads, stretched to the rectangle if both its corners are given."""
    from PIL import Image  # slow to import, and few programs need it

    from retro.formats.pictures import load_image

    program, picture = this_program(), load_image(filename)
    screen, (left, top) = program.graphics(), shorts(left=truncated(left), top=truncated(top))
    if right is not None and bottom is not None:
        width = within("right", truncated(right), left, left + LARGEST_WINDOW - 1) - left + 1
        height = within("bottom", truncated(bottom), top, top + LARGEST_WINDOW - 1) - top + 1
        opacity = np.full(picture.pixels.shape[:2], 255) if picture.mask is None else picture.mask * 255
        rgba = Image.fromarray(np.dstack([picture.rgb(), opacity]).astype(np.uint8))
        picture = load_image(rgba.resize((width, height), Image.Resampling.NEAREST))
    if room := program.colors.room:
        # A photograph would take every register, and leave none for the program's own colours.
        image = Image.fromarray(picture.rgb())
        if image.getcolors(room) is None:
            image = image.quantize(max(room * 3 // 4, 1)).convert("RGB")
        for guns in np.unique(np.asarray(image).reshape(-1, 3), axis=0).tolist():
            program.colors.register(rgb_colors.pack(*guns))
    screen.drawpicture(left, top, picture)


def writeimagefile(
    filename: StrPath, left: float = 0, top: float = 0, right: float | None = None, bottom: float | None = None
) -> None:
    """Saves what is shown, or a rectangle of it, as the kind of picture that the name ends in, or else as PNG."""
    screen = this_program().graphics()
    edges = left, top, screen.getmaxx() if right is None else right, screen.getmaxy() if bottom is None else bottom
    left, top, right, bottom = integers(**dict(zip(("left", "top", "right", "bottom"), truncated(edges), strict=True)))
    part: Bytes = screen.rgba()[max(top, 0) : max(bottom + 1, 0), max(left, 0) : max(right + 1, 0)]
    if not part.size:
        raise ValueError(f"the rectangle ({left}, {top}) to ({right}, {bottom}) has no pixels on the screen")
    mode = dataclasses.replace(screen.mode, width=part.shape[1], height=len(part))
    save_screenshot(Still(mode, part.tobytes()), Path(filename))
