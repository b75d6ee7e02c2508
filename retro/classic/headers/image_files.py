"""WinBGIm's picture files."""

import dataclasses
from pathlib import Path
from typing import Any

from PIL import Image

from retro.capture.outputs import save_screenshot
from retro.classic.c_values import dos_path, truncated
from retro.classic.program import this_program
from retro.classic.screens.classic_screen import ClassicScreen
from retro.classic.screens.rgb_colors import pack
from retro.files import StrPath
from retro.formats.pictures import load_image
from retro.video.arguments import integer, integers, within
from retro.video.gamut import Bytes
from retro.video.pictures import Picture
from retro.video.scanout import Still
from retro.video.screen.surface import LARGEST_SIDE

_PICTURES_KEPT = 64


def readimagefile(
    filename: StrPath, left: float = 0, top: float = 0, right: float | None = None, bottom: float | None = None
) -> None:
    """Draws any picture that `load_image` reads, stretched to the rectangle if both its corners are given."""
    program, path = this_program(), dos_path(filename)
    screen, (x, y), size = program.graphics(), integers(left=truncated(left), top=truncated(top)), None
    if right is not None and bottom is not None:
        size = _length("right", right, x), _length("bottom", bottom, y)
    # Games call this for every sprite of every frame. Its colours must be given out only once, too.
    status = path.stat() if path.is_file() else None
    key = path.absolute(), status and (status.st_mtime_ns, status.st_size), size
    picture = program.pictures.pop(key, None) or _load(screen, path, size)
    program.pictures[key] = picture
    if len(program.pictures) > _PICTURES_KEPT:
        del program.pictures[next(iter(program.pictures))]
    screen.putbob(x, y, picture)


def _length(name: str, far_edge: float, near_edge: int) -> int:
    return within(name, integer(name, truncated(far_edge)), near_edge, near_edge + LARGEST_SIDE - 1) - near_edge + 1


def _load(screen: ClassicScreen, path: Path, size: tuple[int, int] | None) -> Picture:
    picture = load_image(path)
    image = _given_registers(screen, Image.fromarray(picture.rgb()))
    if picture.mask is not None:
        image.putalpha(Image.fromarray(picture.mask))
    return load_image(image.resize(size or image.size, Image.Resampling.NEAREST))


def _given_registers(screen: ClassicScreen, image: Image.Image) -> Image.Image:
    """The image in the colours that it has been given, if the screen had any to give."""
    if screen.may_become_winbgim:
        counted, own = image.getcolors(screen.mode.registers), set(map(tuple, screen.getcolors().tolist()))
        if counted is None or any(color not in own for _, color in counted):
            screen.become_winbgim()
    if room := screen.rgb_colors.room():
        # A photograph would take every register, and leave none for the program's own colours.
        if image.getcolors(room) is None:
            image = image.quantize(max(room * 3 // 4, 1)).convert("RGB")
        colors: Any = image.getcolors(room)
        wanted = sorted(color for _, color in colors)
        screen.rgb_colors.keep([screen.rgb_colors.register(pack(*guns)) for guns in wanted])
    return image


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
    this_program().pictures.clear()  # a file's time is too coarse to tell
    save_screenshot(Still(mode, part.tobytes()), dos_path(filename))
