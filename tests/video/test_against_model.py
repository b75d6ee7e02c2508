from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

from retro import MODES, Screen
from tests.reference.scenes import read_scenes, replay
from tests.video.comparison import first_difference
from tests.video.model import Model
from tests.video.random_scenes import FAMILIES, random_scene

ORIGINALS = {
    path: scene
    for folder in ("bgi", "bgi-corners", "bgi-cga", "bgi-vga256", "amiga")
    for path, scene in read_scenes(folder).items()
    if "pixels" not in scene and scene["family"] != "pages"
}


@pytest.mark.parametrize("family", sorted({scene["family"] for scene in ORIGINALS.values()}))
def test_the_model_matches_the_original(family):
    scenes = {path: scene for path, scene in ORIGINALS.items() if scene["family"] == family}
    for path, scene in scenes.items():
        model = Model(scene["mode"])
        assert replay(model, [call for call in scene["calls"] if call[0] != "setrgb4"]) == scene["returns"], path.stem
        with Image.open(path) as original:
            assert b"".join(model.rows) == original.tobytes(), path.stem
            if scene["mode"] in ("vga", "ega"):
                assert model.palette() == np.reshape(original.getpalette(), (-1, 3))[:16].tolist()


@pytest.mark.parametrize("family", FAMILIES)
def test_screen_matches_the_model_in_every_mode(family):
    faults = [first_difference(family, mode, seed) for seed, mode in enumerate([*MODES, "vga", "vga"])]
    assert not any(faults)


@pytest.mark.parametrize("family", sorted(FAMILIES.keys() - {"image", "state", "viewport"}))
def test_ega320_is_vga_clipped_to_its_size(family):
    # A viewport that does not clip would let VGA draw further. So would images, which ignore clipping.
    calls = [(*call[:5], 1) if call[0] == "setviewport" else call for call in random_scene(family, "ega320", 0)]
    small, vga = Screen("ega320"), Screen("vga")
    vga.setviewport(0, 0, 319, 199, 1)
    vga.setaspectratio(*small.getaspectratio())

    assert replay(small, calls) == replay(vga, calls)
    assert np.array_equal(small.pixels, vga.pixels[:200, :320])


@pytest.mark.parametrize("size", [(1, 1), (3, 2), (31, 45), (33, 7), (101, 77), (319, 199)], ids=str)
@pytest.mark.parametrize("mode", ["vga256", "ega320", "amiga-ham", "cga1"])
def test_a_screen_of_any_size_is_a_larger_one_clipped_to_that_size(mode, size):
    width, height = size
    small, large = Screen(replace(MODES[mode], width=width, height=height)), Screen(mode)
    large.setviewport(0, 0, width - 1, height - 1, 1)
    for family in ("overpaint", "line-style", "text", "floodfill"):
        for screen in (small, large):
            replay(screen, [*random_scene(family, mode, 0), ("setfillstyle", 8, 2), ("floodfill", 0, 0, 3)])
            screen.setcopper([(1, 0, 0x48F)])
        assert np.array_equal(small.pixels, large.pixels[:height, :width])
        assert np.array_equal(small.rgb(), large.rgb()[:height, :width])
