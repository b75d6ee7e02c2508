"""A part of the probe that is first imported in mid-game, with libraries and files that nothing has used by then."""

import importlib
import statistics
from datetime import datetime
from importlib import metadata
from pathlib import Path

import iniconfig
import numpy

from retro import load_image, load_map, load_music, load_palette, load_sound

ART = Path(__file__).parent / "later"


def libraries():
    arrays = numpy  # so that no search of the code finds what it uses
    return [
        int(arrays.random.default_rng(1).integers(1000, dtype=arrays.int64)),
        arrays.linalg.solve([[2, 0], [0, 4]], [2, 2]).tolist(),
        arrays.fft.rfft([1, 1, 1, 1]).real.tolist(),
        float(arrays.polynomial.Polynomial([1, 2])(3)),
        all(hasattr(arrays, name) for name in arrays.__all__),  # as `from numpy import *` needs
        statistics.median([1, 5, 2]),
        datetime.strptime("31 Dec 1992", "%d %b %Y").year,
        ["é╬ア".encode(codec, "replace").hex() for codec in ("cp437", "cp037", "mac_roman", "shift_jis")],
        [importlib.import_module(name).__name__ for name in ("configparser", "html", "logging.handlers", "tarfile")],
        [iniconfig.ParseError.__name__, iniconfig.__doc__, metadata.version("iniconfig")],
    ]


def files():
    load_music(ART / "tune.mod")
    return [
        [len(load_sound(ART / f"tone.{kind}").data) for kind in ("ogg", "mp3", "flac")],
        int(load_image(ART / "photo.jpg").pixels.sum()),
        len(load_palette(ART / "photo.gif")),
        load_map(ART / "with_its_picture.tmx").width,
    ]
