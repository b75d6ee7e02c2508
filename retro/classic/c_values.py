"""Python's values as C would have passed them."""

import math
import re
from numbers import Integral, Real
from typing import Any

import numpy as np

from retro.native.parameters import SHORT_MIN
from retro.video.arguments import integer
from retro.video.fonts.cp437 import GLYPHS

# Latin-1 characters that code page 437 lacks, less three that people do write: these can only have come from `chr`.
_ONLY_CODES = "".join(char for char in map(chr, range(128, 256)) if char not in f"{GLYPHS}©®\N{MULTIPLICATION SIGN}")
_SIGNS_OF_CODES = re.compile(
    rf"""
    [\x80-\x9f]                                           # control codes
    | (?<![A-Z])\xdb | \xdb(?![A-Z])                      # the full block, unless it is the Û of SÛR
    | (?<![A-Za-z0-9])(?![ÀÁÈÍÓ]\ [A-Za-z])[{_ONLY_CODES}](?![A-Za-z])  # outside a word, and not a word itself
    | ([\xb0-\xdf])\1\1                                   # a rule or a shade
    | ^º.*º$                                              # the sides of a double frame
    """,
    re.VERBOSE,
)
_AS_CODES = {code: GLYPHS[code] for code in range(128, 256)}

_CONVERSION = re.compile(r"%([-+ #0]*)(\*|\d*)(?:\.(\*|\d*))?(hh?|ll?|L|z|)([diuoxXeEfFgGcs%])")


def truncated(value: Any) -> Any:
    """Floats, alone or in lists and arrays, cut towards zero. Anything else is left for its function to judge."""
    if isinstance(value, int):
        return value
    if isinstance(value, float) or (isinstance(value, Real) and not isinstance(value, Integral)):
        if not math.isfinite(value):
            raise ValueError(f"{value} cannot be made an integer")
        return int(float(value))
    if isinstance(value, np.ndarray) and value.dtype.kind == "f":
        return truncated(value.tolist())
    return [truncated(item) for item in value] if isinstance(value, list | tuple) else value


def pc_text(text: Any) -> Any:
    """Text as it is, or with code page 437's characters for its codes if it is bytes or was made by `chr(219)`."""
    if isinstance(text, bytes):
        return text.decode("cp437")
    if isinstance(text, str) and not text.isascii() and _SIGNS_OF_CODES.search(text):
        return text.translate(_AS_CODES)
    return text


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
        return f"%{flags}*{f'.{precision}' * (precision >= 0)}{kind}" % (width, pc_text(value))

    return _CONVERSION.sub(convert, pc_text(template))


def _whole_number(value: int, flags: str, width: int, precision: int, kind: str) -> str:
    """Python's `%` signs unsigned numbers, writes octal as 0o17, and pads otherwise once there is a precision."""
    digits = (f"%{kind}" % abs(value)).lstrip("0").zfill(1 if precision < 0 else precision)
    prefix = ""
    if kind in "di":
        prefix = "-" if value < 0 else "+" if "+" in flags else " " * (" " in flags)
    elif "#" in flags:
        prefix = "0" * (digits[:1] != "0") if kind == "o" else f"0{kind}" * (kind != "u" and value != 0)
    if "-" in flags or width < 0:
        return (prefix + digits).ljust(abs(width))
    return (
        prefix + digits.zfill(width - len(prefix)) if "0" in flags and precision < 0 else (prefix + digits).rjust(width)
    )
