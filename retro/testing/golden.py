"""Golden images: one frame or several, as files, and how two of them differ.

NAME.png is the picture as shown, with a sequence's frames one below another. It is indexed where one palette says it
all, and otherwise RGB, with the indices and palette in NAME.pixels.png. A text chunk has the format's version and, for
a sequence, each frame's size and palette. A picture that is not a screen has no indices, and its file is RGBA.
Pictures are compared decoded, since encoders rarely write the same bytes.
"""

import hashlib
import json
from collections.abc import Iterable, Sequence
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from PIL.PngImagePlugin import PngInfo

from retro.errors import InputError
from retro.video.gamut import Bytes
from retro.video.pictures.colors import NO_PALETTE, padded
from retro.video.screen import Screen

FORMAT_VERSION = 1
MAX_FRAMES = 120
COMPANIONS = ("pixels", "actual", "diff")

_NOTE = "retro golden"
_MAGENTA = np.array([255, 0, 255], np.uint8)
_REGISTERS_NAMED = 4


class Shot(NamedTuple):
    """All that is compared of one frame."""

    rgb: Bytes
    indices: Bytes
    """For a picture that is not a screen, how transparent each pixel is."""
    palette: Bytes
    """Empty for such a picture."""

    @classmethod
    def of_rgba(cls, rgba: Bytes) -> Self:
        """The colour of a clear pixel does not count."""
        return cls(rgba[..., :3] * (rgba[..., 3:] > 0), 255 - rgba[..., 3], NO_PALETTE)

    @property
    def is_screen(self) -> bool:
        return bool(len(self.palette))

    @classmethod
    def of(cls, screen: Screen) -> Self:
        drawn_on = screen.getactivepage()
        screen.setactivepage(screen.getvisualpage())
        indices = screen.pixels.copy()
        screen.setactivepage(drawn_on)
        return cls(screen.rgb(), indices, padded(screen.getcolors(), 256))


Golden = Sequence[Shot]
InkNames = dict[int, str]


def digest(golden: Golden) -> str:
    """The same for two goldens only if they are alike in everything."""
    parts = (f"{array.shape}".encode() + array.tobytes() for shot in golden for array in shot)
    return hashlib.sha256(b"".join(hashlib.sha256(part).digest() for part in parts)).hexdigest()


def beside(path: Path, kind: str) -> Path:
    return path.with_suffix(f".{kind}.png")


def stacked(arrays: Iterable[Bytes]) -> Bytes:
    """One below another, with black to the right of any that is narrower."""
    listed = list(arrays)
    width = max(array.shape[1] for array in listed)
    return np.concatenate([_grown(array, len(array), width) for array in listed])


def _grown(array: Bytes, height: int, width: int) -> Bytes:
    return np.pad(array, [(0, height - len(array)), (0, width - array.shape[1]), (0, 0)][: array.ndim])


def write_golden(golden: Golden, path: Path) -> None:
    rgb, indices = stacked(shot.rgb for shot in golden), stacked(shot.indices for shot in golden)
    frames = [[*shot.indices.shape, shot.palette.tobytes().hex()] for shot in golden] if len(golden) > 1 else []
    note = PngInfo()
    note.add_text(_NOTE, json.dumps({"version": FORMAT_VERSION, "frames": frames}), zip=bool(frames))
    path.parent.mkdir(parents=True, exist_ok=True)
    if not golden[0].is_screen:
        shown, indexed = Image.fromarray(np.dstack([rgb, 255 - indices])), None
    else:
        indexed = Image.fromarray(indices)
        indexed.putpalette(golden[0].palette.tobytes())
        is_enough = np.array_equal(golden[0].palette[indices], rgb)
        shown, indexed = (indexed, None) if is_enough else (Image.fromarray(rgb), indexed)
    shown.save(path, optimize=True, pnginfo=note)
    if indexed:
        indexed.save(beside(path, "pixels"), optimize=True)
    else:
        beside(path, "pixels").unlink(missing_ok=True)


def read_golden(path: Path) -> Golden:
    """Raises `InputError` for a file that is damaged, or that has lost its NAME.pixels.png."""
    try:
        with Image.open(path) as shown:
            note = json.loads(shown.info.get(_NOTE, "{}"))
            if note.get("version", 1) > FORMAT_VERSION:
                raise ValueError("a newer version of retro wrote it")
            whole = Shot.of_rgba(np.array(shown)) if shown.mode == "RGBA" else _read_screen(path, shown)
        golden, top = [], 0
        for height, width, colors in note.get("frames", []):
            part, top = np.s_[top : top + height, :width], top + height
            palette = np.frombuffer(bytes.fromhex(colors), np.uint8).reshape(len(whole.palette), 3)
            golden.append(Shot(whole.rgb[part], whole.indices[part], palette))
    except FileNotFoundError:
        raise InputError(f"{beside(path, 'pixels')}, which holds the indices of {path.name}, is missing") from None
    except (OSError, ValueError, SyntaxError) as error:
        raise InputError(f"cannot read {path}: {getattr(error, 'strerror', None) or error}") from None
    return golden or [whole]


def _read_screen(path: Path, shown: Image.Image) -> Shot:
    with Image.open(path if shown.mode == "P" else beside(path, "pixels")) as indexed:
        rgb, indices = np.array(shown.convert("RGB")), np.array(indexed)
        palette = padded(np.array(indexed.getpalette() or [], np.uint8).reshape(-1, 3), 256)
    if indices.shape != rgb.shape[:2]:
        raise ValueError(f"{beside(path, 'pixels').name} does not go with it")
    return Shot(rgb, indices, palette)


def is_golden(path: Path) -> bool:
    """By the note that `write_golden` leaves. The oldest have none, and nothing tells them from other pictures."""
    try:
        with Image.open(path) as image:
            return _NOTE in image.info
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return False


def delete_golden(path: Path) -> None:
    with Image.open(path) as image:
        companions = [kind for kind in COMPANIONS if kind != "pixels" or image.mode == "RGB"]
    for file in (*(beside(path, kind) for kind in companions), path):
        file.unlink(missing_ok=True)


def paired(expected: Golden, actual: Golden) -> list[tuple[Shot, Shot]]:
    """Frame with frame, each pair made up to one size with black, as is a frame that one of them lacks."""
    blank = Shot(np.zeros((1, 1, 3), np.uint8), np.zeros((1, 1), np.uint8), np.zeros((256, 3), np.uint8))
    pairs = []
    for pair in zip_longest(expected, actual, fillvalue=blank):
        size = np.maximum(*(shot.indices.shape for shot in pair))
        before, after = (Shot(_grown(shot.rgb, *size), _grown(shot.indices, *size), shot.palette) for shot in pair)
        pairs.append((before, after))
    return pairs


def _wrong(expected: Shot, actual: Shot) -> NDArray[np.bool_]:
    return np.asarray((actual.rgb != expected.rgb).any(axis=2) | (actual.indices != expected.indices))


def marked(expected: Shot, actual: Shot) -> Bytes:
    """The expected picture, dimmed, with magenta where the other differs."""
    return np.where(_wrong(expected, actual)[..., None], _MAGENTA, expected.rgb // 3)


def describe(expected: Golden, actual: Golden, inks: InkNames) -> str:
    """How two goldens differ, by the first frame that does."""
    if len(expected) != len(actual):
        return f"the number of frames is {len(actual)}, not {len(expected)}"
    differing = [at for at in range(len(actual)) if not all(map(np.array_equal, expected[at], actual[at]))]
    first = _describe_frame(expected[differing[0]], actual[differing[0]], inks)
    if len(actual) == 1:
        return first
    return f"{len(differing)} of {len(actual)} frames differ; in frame {differing[0] + 1}, {first}"


def _describe_frame(expected: Shot, actual: Shot, inks: InkNames) -> str:
    def named(index: int) -> str:
        return f"{index} ({inks[index]})" if index in inks else str(index)

    if actual.indices.shape != expected.indices.shape:
        return "the size is {3}x{2}, not {1}x{0}".format(*expected.indices.shape, *actual.indices.shape)
    if actual.is_screen != expected.is_screen:
        return "it is a screen, and was a picture" if actual.is_screen else "it is a picture, and was a screen"
    wrong = _wrong(expected, actual)
    if not actual.is_screen:
        y, x = np.argwhere(wrong)[0]
        now, before = (bytes([*shot.rgb[y, x], 255 - shot.indices[y, x]]).hex().upper() for shot in (actual, expected))
        return f"{wrong.sum()} pixels differ; pixel ({x}, {y}) is #{now}, not #{before}, with alpha last"
    registers = np.flatnonzero((actual.palette != expected.palette).any(axis=1)).tolist()
    facts = [f"{wrong.sum()} pixels and {len(registers)} palette entries differ"]
    for register in registers[:_REGISTERS_NAMED]:
        now, before = (shot.palette[register].tobytes().hex().upper() for shot in (actual, expected))
        facts.append(f"register {named(register)} is #{now}, not #{before}")
    if len(moved := np.argwhere(actual.indices != expected.indices)):
        y, x = moved[0]
        facts.append(f"pixel ({x}, {y}) is {named(actual.indices[y, x])}, not {named(expected.indices[y, x])}")
    elif not registers:
        y, x = np.argwhere(wrong)[0]
        now, before = (shot.rgb[y, x].tobytes().hex().upper() for shot in (actual, expected))
        facts.append(f"pixel ({x}, {y}) is shown as #{now}, not #{before}")
    return "; ".join(facts)
