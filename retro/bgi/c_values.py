"""Python's values as C would have passed them."""

import math
import re
from numbers import Integral, Real
from typing import Any

import numpy as np

from retro.native.parameters import SHORT_MIN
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

_CONVERSION = re.compile(r"%([-+ #0]*(?:\d+|\*)?(?:\.(?:\d*|\*))?)(hh?|ll?|L|z|)(.?)", re.DOTALL)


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

    def convert(found: re.Match[str]) -> str:
        flags, length, kind = found.groups()
        if kind == "%":
            return "%"
        if not kind or kind not in "diuoxXeEfFgGcs":
            return found[0]
        wanted = flags.count("*") + 1
        if len(waiting) < wanted:
            raise TypeError(f"too few values for the format {template!r}")
        *sizes, value = (waiting.pop(0) for _ in range(wanted))
        if kind in "diuoxXc":
            value = truncated(value)
        if kind in "uoxX" and isinstance(value, int) and value < 0:
            value &= 0xFFFFFFFF if "l" in length or value < SHORT_MIN else 0xFFFF
        elif kind == "c" and isinstance(value, Integral):
            value = chr(value) if 0 <= int(value) < 128 else GLYPHS[int(value) & 0xFF]
        return f"%{flags}{kind}" % (*sizes, pc_text(value))

    return _CONVERSION.sub(convert, pc_text(template))
