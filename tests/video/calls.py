"""A good value for every parameter of every `Screen` method, found by its name."""

import inspect

import numpy as np

from retro import Picture, Screen
from tests.reference.scenes import FOLDER

PICTURE = Picture(np.eye(9, dtype=np.uint8), np.uint8([[0, 0, 170], [255, 255, 85]]), "indexed", "vga")
GOOD = {
    "x": 100, "y": 120, "x1": 127, "y1": 3, "x2": 5, "y2": 126, "left": 3, "top": 5, "right": 127, "bottom": 126,
    "dx": 127, "dy": 100, "radius": 127, "xradius": 127, "yradius": 90, "stangle": 20, "endangle": 127, "depth": 127,
    "number": 2, "last": 5, "amount": 0.5, "scale": (2, 1), "textstring": "Text", "text": "Text",
    "polypoints": [(0, 0), (127, 9), (9, 127)], "places": [(9, 127)], "moves": [(9, 0, 127)],
    "ends": [(1, 2, 127, 90)], "corners": [(1, 2, 127, 90)], "xs": [1, 127], "ys": [127, 1], "colors": [1],
    "bitmap": [[1, 2]], "image": [[1, 2]], "palette": [1, 2], "picture": PICTURE, "name": FOLDER / "bgi" / "PROB.CHR",
    "setfillpattern.upattern": [127] * 8, "celltext.font": "8x8", "putpixels.colors": [1, 2],
    "setcolors.colors": [(1, 2, 127)],
}  # fmt: skip

TESTED_WITH_FILES = ("save", "puttiles")
TESTED_WITH_SPRITES = ("putbob.angle", "putbob.scale")
METHODS = {
    method: {
        name: GOOD.get(f"{method}.{name}", GOOD.get(name, 1))
        for name in inspect.signature(function).parameters
        if name != "self" and f"{method}.{name}" not in TESTED_WITH_SPRITES
    }
    for method, function in inspect.getmembers(Screen, inspect.isroutine)
    if not method.startswith("_") and method not in TESTED_WITH_FILES
}
