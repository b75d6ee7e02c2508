"""Golden images.

NAME.png is the frame as shown: indexed where the palette alone says it all, otherwise RGB, with the indices and
palette in NAME.pixels.png. Pictures are compared decoded, since two encoders rarely write the same bytes.
"""

from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image

from retro.video.gamut import Bytes
from retro.video.screen import Screen

_MAGENTA = np.array([255, 0, 255], np.uint8)


class _Golden(NamedTuple):
    rgb: Bytes
    indices: Bytes
    palette: Bytes


def _capture(screen: Screen) -> _Golden:
    drawn_on = screen.getactivepage()
    screen.setactivepage(screen.getvisualpage())
    indices = screen.pixels.copy()
    screen.setactivepage(drawn_on)
    palette = np.zeros((256, 3), np.uint8)
    palette[: screen.mode.registers] = screen.getcolors()
    return _Golden(screen.rgb(), indices, palette)


def _read(path: Path) -> _Golden:
    with Image.open(path) as shown, Image.open(path if shown.mode == "P" else _beside(path, "pixels")) as indexed:
        palette = np.zeros(768, np.uint8)
        entries = indexed.getpalette() or []
        palette[: len(entries)] = entries
        return _Golden(np.array(shown.convert("RGB")), np.array(indexed), palette.reshape(256, 3))


def _beside(path: Path, kind: str) -> Path:
    return path.with_suffix(f".{kind}.png")


def write_golden(screen: Screen, path: Path) -> None:
    if compare_golden(screen, path, explain=False) is None:
        return
    rgb, indices, palette = _capture(screen)
    indexed = Image.fromarray(indices)
    indexed.putpalette(palette.tobytes())
    path.parent.mkdir(parents=True, exist_ok=True)
    if np.array_equal(palette[indices], rgb):
        indexed.save(path, optimize=True)
        _beside(path, "pixels").unlink(missing_ok=True)
    else:
        Image.fromarray(rgb).save(path, optimize=True)
        indexed.save(_beside(path, "pixels"), optimize=True)


def compare_golden(screen: Screen, path: Path, *, explain: bool = True) -> str | None:
    """How the screen differs, if it does. To explain, NAME.actual.png and NAME.diff.png are written beside it."""
    for stale in ("actual", "diff"):
        _beside(path, stale).unlink(missing_ok=True)
    actual = _capture(screen)
    try:
        golden = _read(path)
    except FileNotFoundError:
        return f"there is no {path} yet"
    except OSError as error:
        return f"cannot read {path}: {error.strerror or error}"
    if all(map(np.array_equal, actual, golden)):
        return None
    if explain:
        Image.fromarray(actual.rgb).save(_beside(path, "actual"))
    if actual.rgb.shape != golden.rgb.shape:
        return f"{path} has another size than the screen"
    wrong = (actual.rgb != golden.rgb).any(axis=2) | (actual.indices != golden.indices)
    if explain:
        Image.fromarray(np.where(wrong[..., None], _MAGENTA, golden.rgb // 3)).save(_beside(path, "diff"))
    wrong_colors = (actual.palette != golden.palette).any(axis=1).sum()
    return f"{wrong.sum()} pixels and {wrong_colors} palette entries differ: see {_beside(path, 'diff')}"
