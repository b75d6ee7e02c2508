from collections import Counter

import numpy as np
import pytest
from PIL import Image

from retro import Screen
from tests.reference.scenes import read_scenes, replay

COUNTS = {"bgi": 372, "bgi-corners": 23, "bgi-vga256": 96, "bgi-cga": 112, "amiga": 24}
SCENES = {path: scene for folder in COUNTS for path, scene in read_scenes(folder).items()}


def test_no_scene_has_gone_missing():
    assert Counter(path.parent.name for path in SCENES) == COUNTS


@pytest.mark.parametrize("path", SCENES, ids=lambda path: path.stem)
def test_screen_matches_the_original(path):
    scene = SCENES[path]
    screen = Screen(scene["mode"])
    if "pixels" in scene:
        with Image.open(path.with_name(scene["pixels"])) as start:
            screen.pixels[:] = np.array(start)

    assert replay(screen, scene["calls"]) == scene["returns"]
    with Image.open(path) as original:
        assert np.array_equal(screen.rgba(), original.convert("RGBA"))
        if original.mode == "P":
            assert np.array_equal(screen.pixels, original)
