"""IFF pictures: what their pixel values meant on the machine that showed them."""

from enum import IntFlag

import numpy as np
from numpy.typing import NDArray

from retro.errors import InputError
from retro.formats.pictures.best_mode import guess_mode
from retro.formats.pictures.iff import Form
from retro.formats.pictures.ilbm_body import Bitplanes, Header, Masking, chunky_pixels, color_runs
from retro.video.gamut import Bytes, widen
from retro.video.modes import MODES
from retro.video.pictures import ham
from retro.video.pictures.picture import Cycle, Encoding, Picture
from retro.video.pictures.registers import NO_PALETTE, grays, padded

_RUN_GUN_BITS = {"RGBN": 4, "RGB8": 8}
_PALETTE_PER_ROW = ("SHAM", "CTBL", "PCHG")
_CMAP_HAS_EIGHT_BITS = 0x80
_MAX_GUN_PLANES = _MAX_INDEX_PLANES = 16
_WIDEST_LORES = 384

_CYCLE_ACTIVE, _CYCLE_REVERSE = 1, 2
_CYCLE_RATE_OFF = 36
_CYCLE_RATE_OF_ONE_STEP_A_SECOND = 16384 / 60


class _Viewport(IntFlag):
    """The bits of CAMG that can be trusted."""

    LACE = 0x4
    HALF_BRITE = 0x80
    HAM = 0x800
    HIRES = 0x8000

    @property
    def pixel_aspect(self) -> float:
        return MODES["amiga"].pixel_aspect * (2 if self.LACE in self else 1) / (2 if self.HIRES in self else 1)


def read_ilbm(data: bytes) -> Picture:
    """The picture in a FORM ILBM, PBM, RGBN or RGB8."""
    form = Form.parse(data, ("ILBM", "PBM", *_RUN_GUN_BITS))
    header = Header.of(form)
    for name in _PALETTE_PER_ROW:
        if name in form:
            raise InputError(f"a palette that changes from row to row ({name}) is not supported")
    if form.kind in _RUN_GUN_BITS:
        return _true_color(color_runs(header, form["BODY"], _RUN_GUN_BITS[form.kind]), None)
    if form.kind == "PBM":
        return _chunky(form, header)

    planes = Bitplanes(header, form["BODY"])
    depths = _gun_depths(form, header)
    return _direct_color(planes, depths) if depths else _planar(form, header, planes)


def _true_color(rgb: Bytes, mask: NDArray[np.bool_] | None) -> Picture:
    return Picture(rgb, NO_PALETTE, "rgb", *guess_mode(rgb), mask=mask)


def _gun_depths(form: Form, header: Header) -> tuple[int, ...]:
    """How many planes each of red, green, blue and perhaps alpha has; nothing if the planes make an index."""
    depths: tuple[int, ...]
    if "DCOL" in form:
        depths = form.fields("DCOL", "BBB")
    elif header.planes == 32:
        depths = (8, 8, 8, 8)
    elif header.planes > (_MAX_INDEX_PLANES if "CMAP" in form else 8):
        depths = (header.planes // 3,) * 3
    else:
        return ()
    if sum(depths) != header.planes or not all(1 <= depth <= _MAX_GUN_PLANES for depth in depths):
        raise InputError(f"damaged: {header.planes} planes do not divide into red, green and blue")
    return depths


def _direct_color(planes: Bitplanes, depths: tuple[int, ...]) -> Picture:
    guns = [grays(2**depth)[planes.values(sum(depths[:gun]), depth), 0] for gun, depth in enumerate(depths)]
    # Some programs write an alpha channel and leave it at zero.
    has_alpha = len(guns) == 4 and guns[3].any()
    return _true_color(np.stack(guns[:3], axis=-1), guns[3] >= 128 if has_alpha else planes.mask())


def _chunky(form: Form, header: Header) -> Picture:
    pixels = chunky_pixels(header, form["BODY"])
    palette = padded(_shown_colors(_color_map(form, 256), header), 256)
    mask = pixels != header.transparent_index if header.masking == Masking.TRANSPARENT_INDEX else None
    return Picture(pixels, palette, "indexed", *guess_mode(palette[pixels]), mask, _cycles(form, 256))


def _planar(form: Form, header: Header, planes: Bitplanes) -> Picture:
    values = planes.values(0, header.planes)
    mask = values != header.transparent_index if header.masking == Masking.TRANSPARENT_INDEX else planes.mask()
    viewport = _viewport(form, header)

    stored = _color_map(form, 2**header.planes)
    encoding, registers = _encoding(header.planes, viewport, len(stored), int(values.max()))
    if (encoding, registers) in (("ham", 16), ("half-brite", 32)):
        colors = widen(stored >> 4, 4)
    else:
        fits_ocs = header.planes <= (4 if _Viewport.HIRES in viewport else 5)
        colors = _shown_colors(stored[:registers], header, fits_ocs=fits_ocs)
    palette = padded(colors, registers)
    if header.planes > 8:
        return _true_color(ham.decode(values, palette) if encoding == "ham" else palette[values], mask)

    pixels = values.astype(np.uint8)
    amiga = _amiga_mode(encoding, int(pixels.max()) + 1, header.width, viewport)
    mode, aspect = (amiga, viewport.pixel_aspect) if amiga else guess_mode(palette[pixels])
    if "CAMG" in form:
        aspect = viewport.pixel_aspect
    return Picture(pixels, palette, encoding, mode, aspect, mask, _cycles(form, registers))


def _amiga_mode(encoding: Encoding, values: int, width: int, viewport: _Viewport) -> str | None:
    """The mode for a picture whose pixels take that many values, if the original chipset had a screen like it."""
    if encoding != "indexed":
        return "amiga-ham" if encoding == "ham" else "amiga-ehb"
    if _Viewport.HIRES not in viewport and width > _WIDEST_LORES:
        return None
    if _Viewport.LACE in viewport and values <= MODES["amiga-lace"].colors:
        return "amiga-lace"
    name = "amiga-hires" if _Viewport.HIRES in viewport else "amiga"
    return name if values <= MODES[name].colors else None


def _viewport(form: Form, header: Header) -> _Viewport:
    if "CAMG" in form:
        return _Viewport(form.fields("CAMG", ">I")[0] & sum(_Viewport))
    return _Viewport(_Viewport.HIRES * (header.page_width >= 640) | _Viewport.LACE * (header.page_height >= 400))


def _encoding(planes: int, viewport: _Viewport, stored_colors: int, highest_value: int) -> tuple[Encoding, int]:
    """What a pixel value means, and how many palette registers that takes."""
    if _Viewport.HAM in viewport:
        # At depths that no chipset had, only the palette's size tells a converter's HAM from a junk bit.
        if planes in (6, 8) or (planes >= 3 and stored_colors <= 2 ** (planes - 2)):
            return "ham", 2 ** (planes - 2)
        if planes == 5 and stored_colors <= 16:  # The chipset reads the missing sixth plane as zeros.
            return "ham", 16
    if planes == 6:
        # Files from before CAMG betray their mode by values for which they have no colour.
        undeclared = highest_value >= stored_colors
        if _Viewport.HALF_BRITE in viewport or (undeclared and 16 < stored_colors <= 32):
            return "half-brite", 32
        if undeclared and stored_colors <= 16:
            return "ham", 16
    return "indexed", 2**planes


def _color_map(form: Form, values: int) -> Bytes:
    """CMAP as it is stored, or for a file without one a grey for each of the values."""
    if "CMAP" not in form or len(form["CMAP"]) < 3:
        return grays(values)
    return np.frombuffer(form["CMAP"], np.uint8, len(form["CMAP"]) // 3 * 3).reshape(-1, 3)


def _shown_colors(stored: Bytes, header: Header, *, fits_ocs: bool = False) -> Bytes:
    """CMAP at full brightness. Programs for four-bit and six-bit guns left the low bits empty, or junk."""
    if header.flags & _CMAP_HAS_EIGHT_BITS:
        return stored
    if fits_ocs or not (stored & 0x0F).any():
        return widen(stored >> 4, 4)
    return stored if (stored & 0x03).any() else widen(stored >> 2, 6)


def _cycles(form: Form, registers: int) -> tuple[Cycle, ...]:
    """The ranges that are switched on: Deluxe Paint's CRNG and Graphicraft's CCRT."""
    cycles = [
        Cycle(first, last, rate / _CYCLE_RATE_OF_ONE_STEP_A_SECOND, -1 if flags & _CYCLE_REVERSE else 1)
        for rate, flags, first, last in form.records("CRNG", ">2xhHBB")
        if flags & _CYCLE_ACTIVE and rate > _CYCLE_RATE_OFF
    ]
    cycles += [
        Cycle(first, last, 1 / (seconds + microseconds / 1e6), direction)
        for direction, first, last, seconds, microseconds in form.records("CCRT", ">hBBII")
        if abs(direction) == 1 and (seconds or microseconds)
    ]
    return tuple(cycle for cycle in dict.fromkeys(cycles) if cycle.first < cycle.last < registers)
