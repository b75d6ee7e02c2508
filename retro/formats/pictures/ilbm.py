"""IFF pictures: what their pixel values meant on the machine that showed them."""

from enum import IntFlag

import numpy as np

from retro.errors import InputError
from retro.formats.iff import Form, form_kind
from retro.formats.pictures.decoded import from_colors, guess_mode
from retro.formats.pictures.ilbm_body import Bitplanes, Header, Masking, chunky_pixels, color_runs
from retro.formats.pictures.ilbm_colors import from_cmyk, full_brightness, row_palettes, stored_colors
from retro.video.gamut import Bytes, widen
from retro.video.modes import MODES
from retro.video.pictures import ham
from retro.video.pictures.colors import grays, look_up, padded
from retro.video.pictures.picture import Cycle, Encoding, Picture

_RUN_GUN_BITS = {"RGBN": 4, "RGB8": 8}
_KINDS = ("ILBM", "PBM", "ACBM", "ANIM", *_RUN_GUN_BITS)
_EXTENDED_MODE = 0x1000
_CMYK_PLANES = 4
"""XBMI's number for planes of printer's inks."""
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
    """The picture in an IFF file; of an animation, the first frame."""
    if (kind := form_kind(data)) not in _KINDS:
        raise InputError(f"an IFF file of type {kind}, not one of the picture types {', '.join(_KINDS)}")
    form = Form.parse(data)
    header = Header.of(form)
    if form.kind in _RUN_GUN_BITS:
        return from_colors(color_runs(header, form["BODY"], _RUN_GUN_BITS[form.kind]))
    if form.kind == "PBM":
        return _chunky(form, header)

    planes = Bitplanes(header, form)
    depths = _gun_depths(form, header)
    return _direct_color(form, planes, depths) if depths else _planar(form, header, planes)


def _gun_depths(form: Form, header: Header) -> tuple[int, ...]:
    """How many planes each of red, green, blue and perhaps alpha has; nothing if the planes make an index."""
    depths: tuple[int, ...]
    if "DCOL" in form:
        depths = form.fields("DCOL", "BBB")
    elif header.planes == 32:
        depths = (8, 8, 8, 8)
    elif header.planes > (_MAX_INDEX_PLANES if "CMAP" in form or "CMYK" in form else 8):
        depths = (header.planes // 3,) * 3
    else:
        return ()
    if sum(depths) != header.planes or not all(1 <= depth <= _MAX_GUN_PLANES for depth in depths):
        raise InputError(f"damaged: {header.planes} planes do not divide into red, green and blue")
    return depths


def _direct_color(form: Form, planes: Bitplanes, depths: tuple[int, ...]) -> Picture:
    guns = np.dstack([grays(2**depth)[planes.values(sum(depths[:gun]), depth), 0] for gun, depth in enumerate(depths)])
    is_inks = len(depths) == 4 and (_CMYK_PLANES,) in form.records("XBMI", ">H")
    return from_colors(from_cmyk(guns) if is_inks else guns, planes.mask())


def _chunky(form: Form, header: Header) -> Picture:
    pixels = chunky_pixels(header, form["BODY"])
    palette = padded(full_brightness(form, _color_map(form, 256)), 256)
    mask = pixels != header.transparent_index if header.masking == Masking.TRANSPARENT_INDEX else None
    return Picture(pixels, palette, "indexed", *guess_mode(palette[pixels]), mask, _cycles(form, 256))


def _planar(form: Form, header: Header, planes: Bitplanes) -> Picture:
    values = planes.values(0, header.planes)
    mask = values != header.transparent_index if header.masking == Masking.TRANSPARENT_INDEX else planes.mask()
    declared = _declared_viewport(form)
    viewport = _viewport_of_page(header) if declared is None else declared
    if "SHAM" in form and declared is None and header.planes == 6:
        viewport |= _Viewport.HAM

    stored = _color_map(form, 2**header.planes)
    encoding, registers = _encoding(header.planes, viewport, len(stored), int(values.max()))
    if (encoding, registers) in (("ham", 16), ("half-brite", 32)):
        colors = widen(stored >> 4, 4)
    else:
        fits_ocs = header.planes <= (4 if _Viewport.HIRES in viewport else 5)
        colors = full_brightness(form, stored[:registers], fits_ocs=fits_ocs)
    palette = padded(colors, registers)
    by_row = row_palettes(form, palette, header.height)
    if header.planes > 8:
        shown = palette if by_row is None else by_row
        return from_colors(ham.decode(values, shown) if encoding == "ham" else look_up(shown, values), mask)

    pixels = values.astype(np.uint8)
    amiga = _amiga_mode(encoding, int(pixels.max()) + 1, header.width, viewport)
    mode, aspect = (amiga, viewport.pixel_aspect) if amiga else guess_mode(palette[pixels])
    if declared is not None:
        aspect = viewport.pixel_aspect
    if by_row is not None:
        return Picture(pixels, by_row[0].copy(), encoding, mode, aspect, mask, row_palettes=by_row)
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


def _declared_viewport(form: Form) -> _Viewport | None:
    """Deluxe Paint II left brushes' CAMG unset. A true upper word names a monitor, and comes with the extended bit."""
    if "CAMG" not in form:
        return None
    monitor, bits = form.fields("CAMG", ">HH")
    return None if monitor and not bits & _EXTENDED_MODE else _Viewport(bits & sum(_Viewport))


def _viewport_of_page(header: Header) -> _Viewport:
    return _Viewport(_Viewport.HIRES * (header.page_width >= 640) | _Viewport.LACE * (header.page_height >= 400))


def _encoding(planes: int, viewport: _Viewport, color_count: int, highest_value: int) -> tuple[Encoding, int]:
    """What a pixel value means, and how many palette registers that takes."""
    if _Viewport.HAM in viewport:
        # At depths that no chipset had, only the palette's size tells a converter's HAM from a junk bit.
        if planes in (6, 8) or (planes >= 3 and color_count <= 2 ** (planes - 2)):
            return "ham", 2 ** (planes - 2)
        if planes == 5 and color_count <= 16:  # The chipset reads the missing sixth plane as zeros.
            return "ham", 16
    if planes == 6:
        # Files from before CAMG betray their mode by values for which they have no colour.
        undeclared = highest_value >= color_count
        if _Viewport.HALF_BRITE in viewport or (undeclared and 16 < color_count <= 32):
            return "half-brite", 32
        if undeclared and color_count <= 16:
            return "ham", 16
    return "indexed", 2**planes


def _color_map(form: Form, values: int) -> Bytes:
    """The stored colours, or for a file without any a grey for each of the values."""
    stored = stored_colors(form)
    return grays(values) if stored is None else stored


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
