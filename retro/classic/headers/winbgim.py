"""What WinBGIm and SDL_bgi added: windows of any size, the mouse, held keys and RGB colours."""

from collections import deque
from collections.abc import Callable

from retro.classic import waiting
from retro.classic.c_values import truncated
from retro.classic.headers.dos import delay
from retro.classic.pc.inputs import MouseMessage, Place
from retro.classic.program import this_program
from retro.classic.screens import rgb_colors
from retro.classic.screens.classic_screen import WindowMode
from retro.classic.waiting import FRAME_MILLISECONDS, pixel_at
from retro.machine.events import BUTTONS
from retro.machine.keys import find_key
from retro.video.arguments import integer, integers, within
from retro.video.screen.surface import LARGEST_SIDE

_NO_CLICK = -1
_SCAN_CODES = {"HOME": 71, "UP": 72, "PGUP": 73, "LEFT": 75, "CENTER": 76, "RIGHT": 77, "END": 79, "DOWN": 80}
_SCAN_CODES |= {"PGDN": 81, "INSERT": 82, "DELETE": 83} | {f"F{number}": 58 + number for number in range(1, 10)}

CONSTANTS = {
    **{f"KEY_{name}": code for name, code in _SCAN_CODES.items()},
    "NO_CLICK": _NO_CLICK,
    "VCENTER_TEXT": 1,
    "CURRENT_WINDOW": -1,
    "ALL_WINDOWS": -2,
}


def initwindow(
    width: float = 640,
    height: float = 480,
    title: str = "",
    left: int = 0,
    top: int = 0,
    dbflag: bool = False,
    closeflag: bool = True,
) -> None:
    """Opens a window of that size, with 256 registers. With `dbflag`, drawing is hidden until `swapbuffers`.

    The system places the window and lets it be closed, whatever `left`, `top` and `closeflag` say.
    """
    if not isinstance(title, str):
        raise TypeError(f"title must be a string, not {type(title).__name__}")
    width = within("width", truncated(width), 1, LARGEST_SIDE)
    height = within("height", truncated(height), 1, LARGEST_SIDE)
    program = this_program()
    if program.screen:
        program.close_graphics()
    program.modes = {0: WindowMode("window", width, height, 256, 256, 8, 10000, "vga", "256 of 16,777,216")}
    program.may_be_for_winbgim = False
    program.open_graphics(0, title, scale=1)
    program.graphics().setactivepage(bool(dbflag))


def getmaxwidth() -> int:
    """The width of the widest window that the desktop has room for. In a headless run it is 1280."""
    return min(this_program().ready_pc().largest_window()[0], LARGEST_SIDE)


def getmaxheight() -> int:
    """The height of the highest window that the desktop has room for. In a headless run it is 720."""
    return min(this_program().ready_pc().largest_window()[1], LARGEST_SIDE)


def getwindowwidth() -> int:
    """The picture's width in pixels."""
    return this_program().screen_to_ask().mode.width


def getwindowheight() -> int:
    """The picture's height in pixels."""
    return this_program().screen_to_ask().mode.height


def swapbuffers() -> None:
    """Shows the page that was being drawn on, draws on the other from now on, and waits for the next frame."""
    screen = this_program().graphics()
    drawn = screen.getactivepage()
    screen.setvisualpage(drawn)
    screen.setactivepage(int(drawn == 0))
    now = this_program().pc.clock()
    delay((round(now / FRAME_MILLISECONDS, 6) // 1 + 1) * FRAME_MILLISECONDS - now)


def refresh() -> None:
    """Marks the picture as whole. The window follows the drawing in any case, but then never shows it half done."""
    this_program().graphics()
    delay(0.001)


def keyheld(key: str) -> bool:
    """Whether a key or a button is down just now. Names are like "a", "space", "left" and "mouse left"."""
    if key in [f"mouse {button}" for button in BUTTONS]:
        return waiting.poll().is_held(key)
    if not isinstance(key, str) or (name := find_key(key)) is None:
        raise ValueError(f"no key is named {key!r}; names are like 'a', 'left' and 'space'")
    return waiting.poll().is_held(name)


def mousex() -> int:
    """The pointer's column on the screen."""
    return pixel_at(waiting.poll().state.pointer)[0]


def mousey() -> int:
    """The pointer's row on the screen."""
    return pixel_at(waiting.poll().state.pointer)[1]


def _message(kind: int) -> int:
    if not MouseMessage.WM_MOUSEMOVE <= integer("kind", kind) <= MouseMessage.WM_MBUTTONDBLCLK:
        raise ValueError(f"kind must be WM_LBUTTONDOWN or another of its kind, not {kind}")
    return kind


def _clicks(kind: int) -> deque[Place]:
    return waiting.poll().clicks[_message(kind)]


def ismouseclick(kind: int) -> bool:
    """Whether an event of that kind, such as `WM_LBUTTONDOWN`, is waiting."""
    return bool(_clicks(kind))


def getmouseclick(kind: int) -> tuple[int, int]:
    """Takes the oldest event of that kind, and returns where it was, or (-1, -1) if there is none."""
    return pixel_at(clicks.popleft()) if (clicks := _clicks(kind)) else (_NO_CLICK, _NO_CLICK)


def clearmouseclick(kind: int) -> None:
    """Forgets the events of that kind."""
    _clicks(kind).clear()


def registermousehandler(kind: int, h: Callable[[int, int], object] | None) -> None:
    """Has `h(x, y)` called for each event of that kind, whenever the program waits or looks at its input."""
    program = this_program()
    if not program.mouse_handlers:
        program.pc.inputs.messages.clear()
    program.mouse_handlers.pop(_message(kind), None)
    if h:
        program.mouse_handlers[kind] = h


def COLOR(r: float, g: float, b: float) -> int:  # noqa: N802
    """A colour from three guns of 0 to 255. A VGA's screen shows 240 such, and then the nearest of those."""
    return rgb_colors.pack(*integers(r=truncated(r), g=truncated(g), b=truncated(b)))


def _gun(color: int, gun: int) -> int:
    program = this_program()
    if rgb_colors.is_rgb(color):
        return int(color) >> 8 * gun & 0xFF
    registers = program.screen_to_ask().getcolors()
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
