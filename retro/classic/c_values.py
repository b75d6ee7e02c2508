"""Python's values as C would have passed them."""

import math
import os
import re
from numbers import Integral, Real
from pathlib import Path
from typing import Any

import numpy as np

from retro.files import StrPath
from retro.native.parameters import SHORT_MIN
from retro.video.arguments import integer
from retro.video.fonts.cp437 import GLYPHS

_CONVERSION = re.compile(r"%([-+ #0]*)(\*|\d*)(?:\.(\*|\d*))?(hh?|ll?|L|z|)([diuoxXeEfFgGcs%])")


def truncated(value: Any) -> Any:
    """Floats, alone or in lists and arrays, cut towards zero. Anything else is left for its function to judge."""
    if isinstance(value, int):
        return value
    if isinstance(value, float) or (isinstance(value, Real) and not isinstance(value, Integral)):
        return int(float(value)) if math.isfinite(value) else 0  # the low bits of the 8087's answer
    if isinstance(value, np.ndarray) and value.dtype.kind == "f":
        return truncated(value.tolist())
    return [truncated(item) for item in value] if isinstance(value, list | tuple) else value


def dos_path(path: StrPath) -> Path:
    """Where there is nothing of that very name, backslashes part folders on any system."""
    name = os.fsdecode(path)
    return Path(name if os.path.lexists(name) else name.replace("\\", "/"))


def _as_text(value: Any) -> Any:
    return value.decode("cp437") if isinstance(value, bytes) else value


def formatted(template: str | bytes, values: tuple[Any, ...]) -> str:
    """As C's printf. Values that are left over are ignored, as they are there."""
    if not isinstance(template, str | bytes):
        raise TypeError(f"the format must be a string, not {type(template).__name__}")
    waiting = list(values)

    def take() -> Any:
        if not waiting:
            raise TypeError(f"too few values for the format {template!r}")
        return waiting.pop(0)

    def size(text: str) -> int:
        return integer("the value for *", truncated(take())) if text == "*" else int(text or 0)

    def convert(found: re.Match[str]) -> str:
        flags, width, precision, length, kind = found.groups()
        if kind == "%":
            return "%"
        width, precision, value = size(width), -1 if precision is None else size(precision), take()
        if kind in "diuoxX":
            value = integer(f"the value for {found[0]}", truncated(value))
            if kind not in "di" and value < 0:
                value &= 0xFFFFFFFF if "l" in length or value < SHORT_MIN else 0xFFFF
            return _whole_number(value, flags, width, precision, kind)
        if kind == "c" and isinstance(value, Real):
            code = truncated(value)
            value = chr(code) if 0 <= code < 128 else GLYPHS[int(code) & 0xFF]
        decimals = f".{precision}" if precision >= 0 else ""
        return f"%{flags}*{decimals}{kind}" % (width, _as_text(value))

    return _CONVERSION.sub(convert, _as_text(template))


def _whole_number(value: int, flags: str, width: int, precision: int, kind: str) -> str:
    """Python's `%` signs unsigned numbers, writes octal as 0o17, and pads otherwise once there is a precision."""
    digits = (f"%{kind}" % abs(value)).lstrip("0").zfill(1 if precision < 0 else precision)
    prefix = ""
    if kind in "di":
        prefix = "-" if value < 0 else "+" if "+" in flags else " " if " " in flags else ""
    elif "#" in flags and kind == "o" and not digits.startswith("0"):
        prefix = "0"
    elif "#" in flags and kind in "xX" and value:
        prefix = f"0{kind}"
    if "-" in flags or width < 0:
        return (prefix + digits).ljust(abs(width))
    if "0" in flags and precision < 0:
        return prefix + digits.zfill(width - len(prefix))
    return (prefix + digits).rjust(width)
