import numpy as np
import pytest
from hypothesis import given, strategies as st

from retro import MODES, Box, Canvas, Cartridge, Playthrough, Scene


@pytest.mark.parametrize(
    ("mode", "shown"),
    [("vga", (239, 130, 32)), ("ega", (255, 170, 0)), ("ega-lo", (255, 85, 85)), ("amiga", (238, 136, 34))],
)
def test_each_mode_shows_the_nearest_colour_that_it_can(mode, shown):
    canvas = Canvas(mode, {"black": 0, "orange": 0xF08020})
    canvas.putpixel(0, 0, canvas.ink["orange"])
    assert tuple(canvas.rgb()[0, 0]) == shown


def test_names_beyond_the_registers_share_the_nearest():
    colors = {**{f"grey{i}": 0x111111 * i for i in range(16)}, "almost": 0x343332}
    assert (Canvas("vga", colors).ink["almost"], Canvas("amiga", colors).ink["almost"]) == (3, 16)


def test_a_cartridge_can_choose_another_colour_for_one_mode():
    game = Playthrough(Cartridge("Sky", Scene, colors={"sky": 0x001133}, mode_colors={"ega-lo": {"sky": 0x0000AA}}))
    assert [tuple(game.draw(mode).rgb()[0, 0]) for mode in ("ega-lo", "ega320")] == [(0, 0, 170), (0, 0, 0)]


@given(st.integers(1, 700), st.integers(1, 12))
def test_columns_tile_their_box(width, count):
    columns = Box(5, 0, 4 + width, 9).columns(count)
    assert [x for column in columns for x in range(column.left, column.right + 1)] == list(range(5, 5 + width))


@given(
    st.sampled_from(list(MODES)),
    st.text("Wg |\n", max_size=60),
    st.integers(8, 290),
    st.integers(8, 170),
    st.integers(1, 4),
    st.booleans(),
    st.sampled_from(["left", "center", "right"]),
)
def test_a_label_never_leaves_its_box(mode, text, width, height, size, wrap, align):
    canvas, box = Canvas(mode), Box(20, 20, 19 + width, 19 + height)
    covered = canvas.label(text, box, 15, size=size, wrap=wrap, align=align)
    ys, xs = np.nonzero(canvas.pixels)
    for bounds in (box, covered):
        assert ((xs >= bounds.left) & (xs <= bounds.right) & (ys >= bounds.top) & (ys <= bounds.bottom)).all()


def test_a_label_shrinks_to_fit_and_owns_up_when_it_cannot():
    canvas = Canvas("vga")
    assert [canvas.label("Hello", Box(0, 0, right, 99), 15, size=3).width for right in (199, 99, 49)] == [120, 80, 40]
    assert canvas.cut_text == []
    canvas.label("Hello", Box(0, 0, 30, 99), 15)
    assert canvas.cut_text == ["Hello"]


@pytest.mark.parametrize(
    ("mistake", "advice"),
    [
        (lambda canvas: canvas.ink["bal"], "sky, ball"),
        (lambda canvas: canvas.label("Hi", (0, 0, 99, 99), 1, align="centre"), "left, center, right"),
        (lambda canvas: canvas.label(180, canvas.box(), 1), "text must be a string"),
        (lambda canvas: canvas.box(0, 0, 640, 100), "fractions"),
        (lambda canvas: Playthrough(Cartridge("", Scene)).console.key_held("Left"), "lower case"),
    ],
)
def test_a_beginners_mistake_gets_advice(mistake, advice):
    with pytest.raises((KeyError, TypeError, ValueError), match=advice):
        mistake(Canvas("vga", {"sky": 0, "ball": 0xFFFFFF}))


def test_a_layer_is_painted_once_for_each_set_of_arguments():
    painted = []

    def disc(canvas, radius):
        painted.append(radius)
        canvas.setcolor(3)
        canvas.fillellipse(99, 99, radius, radius)

    canvas, pictures = Canvas(), []
    for radius in (10, 20, 10):
        canvas.layer(disc, radius)
        pictures.append(canvas.pixels.copy())
        canvas.bar(0, 0, 300, 300)
    assert (painted, canvas.getcolor()) == ([10, 20], 15)
    assert np.array_equal(pictures[0], pictures[2])
    assert not np.array_equal(pictures[0], pictures[1])


def test_layers_that_fall_out_of_use_are_forgotten():
    canvas, painted = Canvas("ega320"), []

    def note(_, number):
        painted.append(number)

    for number in [*range(100), 99, 0]:
        canvas.layer(note, number)
    assert painted == [*range(100), 0]


@pytest.mark.parametrize(("mode", "lit"), [("hercules", 12), ("cga1", 12), ("ega320", 0)])
def test_an_outline_is_drawn_only_where_colors_are_few(mode, lit):
    canvas = Canvas(mode, {"black": 0, "white": 0xFFFFFF})
    canvas.outline(canvas.shade("white", [[0] * 3] * 3), 10, 10, "white")
    assert (canvas.pixels > 0).sum() == lit
    assert not canvas.pixels[10:13, 10:13].any()


@pytest.mark.parametrize(("any_colors", "times"), [(False, 2), (True, 1)])
def test_a_value_for_any_colors_outlasts_a_recolor(any_colors, times):
    canvas, made = Canvas("vga", {"sky": 0x0000FF}), []
    canvas.cached(made.append, any_colors=any_colors)
    canvas.recolor({"sky": 0x000020})
    canvas.cached(made.append, any_colors=any_colors)
    assert len(made) == times


@pytest.mark.parametrize("mode", MODES)
def test_a_subclass_has_its_methods_run_in_every_mode_and_in_layers(mode):
    class Noting(Canvas):
        def __init__(self, notes):
            super().__init__(mode, {"black": 0, "white": 0xFFFFFF})
            self.notes = notes

        def setcolor(self, color):
            self.notes.append("setcolor")
            super().setcolor(color)

        def putpixel(self, x, y, color):
            self.notes.append("putpixel")
            super().putpixel(x, y, color)

    def dot(canvas):
        canvas.setcolor(14)
        canvas.putpixel(1, 1, 14)

    canvas = Noting([])
    canvas.layer(dot)
    dot(canvas)
    assert canvas.notes == ["setcolor", "putpixel"] * 2
    assert canvas.pixels[1, 1]
    assert not any(map(callable, vars(canvas).values()))


@pytest.mark.parametrize("mode", [name for name, mode in MODES.items() if mode.colors >= 16])
def test_plain_colours_have_a_register_each_even_where_they_are_alike(mode):
    count = MODES[mode].registers
    canvas = Canvas(mode, {f"red {number}": 0xAA0000 for number in range(count)})
    assert list(canvas.ink.values()) == list(range(count))
    assert (canvas.getcolors() == (0xAA, 0, 0)).all()
