"""Reading and replaying the reference scenes. README.md describes them."""

import json
from pathlib import Path

import numpy as np

FOLDER = Path(__file__).parent
FONTS = {path.name: path for path in FOLDER.glob("*/*.CHR")}
QUERIES = ("get", "graphresult", "imagesize", "textheight", "textwidth")


def read_scenes(folder):
    """The scenes by the path of their picture."""
    return {
        path.with_suffix(".png"): json.loads(path.read_text("utf-8"))
        for path in sorted((FOLDER / folder).glob("*.json"))
    }


def replay(target, calls):
    """Makes the calls, and returns what the queries among them gave."""
    held, returns = {}, []
    for name, *arguments in calls:
        method = getattr(target, name)
        if name == "installuserfont":
            held["$font"] = method(FONTS[arguments[0]])
            continue
        keywords = arguments.pop() if arguments and isinstance(arguments[-1], dict) else {}
        result = method(*[held.get(each, each) if isinstance(each, str) else each for each in arguments], **keywords)
        if name == "getimage":
            held["$image"] = result
        elif name.startswith(QUERIES):
            returns.append(np.asarray(result).tolist())
    return returns
