"""Stroked lettering, fitted to a size."""

import pytest

from retro import MODES, Canvas, Font


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize(("text", "tight"), [("HE", 0), ("THE FIELD", 1)])
def test_capitals_fill_the_height_or_the_width_and_pass_neither(mode, text, tight):
    canvas = Canvas(mode)
    size = canvas.box(0, 0, 0.6, 0.25)
    letters = canvas.strokes(text, size.width, size.height, 1)
    shares = [found / room for found, room in zip(letters.image.shape, (size.height, size.width), strict=True)]
    assert shares[tight] > 0.9 and max(shares) <= 1
    assert set(letters.image[letters.mask]) == {1}
    assert letters.x == pytest.approx(letters.image.shape[1] / 2, abs=0.04 * size.width)


@pytest.mark.parametrize(("text", "height"), [("Low", 11), ("Zoë", 40)])
def test_what_strokes_cannot_show_is_left_to_the_cell_font(text, height):
    assert Canvas("vga").strokes(text, 300, height, 1) is None


def test_the_canvas_keeps_its_text_style():
    canvas = Canvas("vga")
    before = canvas.gettextsettings()
    canvas.strokes("Darts", 300, 40, 1, Font.GOTHIC_FONT)
    assert canvas.gettextsettings() == before


def test_a_thick_pen_keeps_the_letters_apart():
    inked = Canvas("vga").strokes("Bull", 300, 40, 1, Font.SIMPLEX_FONT, 0.2).mask.any(axis=0)
    assert (inked[:-1] & ~inked[1:]).sum() == 3
