import numpy as np
import pytest
from PIL import Image

from retro import Screen
from retro.testing.golden import compare_golden, write_golden


def test_a_changed_pixel_fails_and_is_marked_in_a_difference_picture(tmp_path):
    screen = Screen("ega320")
    write_golden(screen, tmp_path / "a.png")
    assert compare_golden(screen, tmp_path / "a.png") is None
    screen.putpixel(7, 5, 1)
    assert compare_golden(screen, tmp_path / "a.png").startswith("1 pixels and 0 palette entries differ")
    assert np.argwhere(np.array(Image.open(tmp_path / "a.diff.png")).any(axis=2)).tolist() == [[5, 7]]


@pytest.mark.parametrize(
    "change",
    [
        lambda screen: screen.setrgb4(9, 1, 2, 3),
        lambda screen: screen.putpixel(0, 0, 5),
        lambda screen: screen.setcopper([(99, 0, 0x00E)]),
    ],
    ids=["an unused register", "an index that looks the same", "the copper"],
)
def test_what_does_not_show_in_both_indices_and_colours_is_still_compared(tmp_path, change):
    screen = Screen("amiga")
    screen.setrgb4(5, 0, 0, 0)
    screen.setcopper([(99, 0, 0x00F)])
    write_golden(screen, tmp_path / "a.png")
    assert compare_golden(screen, tmp_path / "a.png") is None
    change(screen)
    assert "differ" in compare_golden(screen, tmp_path / "a.png")


def test_the_fixture_in_another_project(pytester):
    pytester.makepyfile(
        """
        from retro import Box, Canvas

        def test_blank(retro_golden):
            retro_golden(Canvas("ega"), "blank")

        def test_cut(retro_golden):
            canvas = Canvas("ega")
            canvas.label("Too long", Box(0, 0, 9, 9), 15)
            retro_golden(canvas, "cut")
        """
    )
    pytester.runpytest_inprocess("-k", "blank").stdout.fnmatch_lines(["*blank.png*--renew-goldens*"])
    pytester.runpytest_inprocess("--renew-goldens").assert_outcomes(passed=1, failed=1)
    pytester.runpytest_inprocess("-k", "blank").assert_outcomes(passed=1)
    assert (pytester.path / "golden" / "blank.png").exists()


def test_the_plugin_costs_other_projects_nothing(pytester):
    pytester.makepyfile(
        """
        import sys

        def test_imports():
            assert all(name.startswith("retro.testing") for name in sys.modules if name.startswith("retro."))
            assert not {"numpy", "numba", "PIL", "pyglet"} & set(sys.modules)
        """
    )
    pytester.runpytest_subprocess().assert_outcomes(passed=1)
