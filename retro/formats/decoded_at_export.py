"""A browser has neither Pillow nor miniaudio, so an export brings along what they made of the game's files."""

import contextlib
import functools
import hashlib
import io
import pickle
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

import numpy as np

from retro.errors import InputError

_FOLDER = "decoded-at-export"
_More = ParamSpec("_More")
_Value = TypeVar("_Value")
_notes: list[dict[str, bytes]] = []


def decoded_at_export(
    decode: Callable[Concatenate[bytes, _More], _Value],
) -> Callable[Concatenate[bytes, _More], _Value]:
    """For a function that needs one of those libraries."""

    @functools.wraps(decode)
    def decode_and_note(data: bytes, /, *more: _More.args, **named: _More.kwargs) -> _Value:
        value = decode(data, *more, **named)
        for notes in _notes:
            _Pickler(file := io.BytesIO(), protocol=5).dump(value)
            notes[_name(data)] = file.getvalue()
        return value

    return _look_up if sys.platform == "emscripten" else decode_and_note


@contextlib.contextmanager
def noting() -> Iterator[dict[str, bytes]]:
    """Gathers all that is decoded meanwhile, as files to lie beside the `retro` package."""
    _notes.append({})
    try:
        yield _notes[-1]
    finally:
        _notes.pop()


def _name(data: bytes) -> str:
    return f"{_FOLDER}/{hashlib.sha256(data).hexdigest()}"


def _look_up(data: bytes, /, *_: Any, **__: Any) -> Any:
    try:
        return pickle.loads((Path(__file__).parents[2] / _name(data)).read_bytes())
    except FileNotFoundError:
        raise InputError("a browser can read this kind of file only if it was one of the export's") from None


def _array(kind: str, shape: tuple[int, ...], data: bytes) -> Any:
    return np.frombuffer(data, kind).reshape(shape).copy()


class _Pickler(pickle.Pickler):
    def reducer_override(self, value: object) -> Any:
        """numpy's own way differs between its versions."""
        if isinstance(value, np.ndarray):
            return _array, (value.dtype.str, value.shape, value.tobytes())
        return NotImplemented
