import random

import numpy as np
import pytest

from retro import MODES, Cartridge, KeyDown, KeyUp, MouseDown, Playthrough, Screen
from retro.builtin.testcard import cartridge
from retro.builtin.testcard.book import PAGES
from retro.video.modes import FIRST_TEN

TITLES = [page.title for page in PAGES]
ELSEWHERE = [
    *((title, "ega320") for title in ("Test card", "Fills", "Copper bars", "Hold-and-modify")),
    *((title, "cga1") for title in ("Test card", "Primitives", "Palette", "Bobs")),
    *((title, "hercules") for title in ("Test card", "Fills", "Copper bars")),
    ("Palette", "vga256"),
]
HOMES = {
    "Artefact colours": "cga-hi",
    "Copper bars": "amiga",
    "Half-Brite": "amiga-ehb",
    "Hold-and-modify": "amiga-ham",
    "Sprites": "amiga",
}


def opened_at(title, mode):
    play = Playthrough(cartridge, mode=mode)
    play.tick(*[KeyDown("right"), KeyUp("right")] * TITLES.index(title))
    play.wait(40)
    assert play.scene.page.title == title
    return play


@pytest.mark.parametrize(
    ("title", "mode"),
    [*((title, HOMES.get(title, "vga")) for title in TITLES), *ELSEWHERE],
)
def test_golden(title, mode, retro_golden):
    retro_golden(opened_at(title, mode).draw(), f"testcard/{title.lower().replace(' ', '-')}-{mode}")


@pytest.mark.parametrize("mode", MODES)
def test_every_page_fits_and_those_that_should_move_do(mode):
    play = Playthrough(cartridge, mode=mode)
    for page in PAGES:
        first = play.draw().rgba()
        play.wait(30)
        assert not play.draw().cut_text
        moves = not np.array_equal(first, play.draw().rgba())
        assert moves == (page.animate is not None and page.title != "Hold-and-modify"), page.title
        play.do("key right")


@pytest.mark.parametrize(("title", "home"), HOMES.items())
def test_a_page_says_so_where_the_mode_lacks_its_feature(title, home):
    note = PAGES[TITLES.index(title)].note
    assert "here" in note(MODES["vga"])
    assert "here" not in note(MODES[home])


@pytest.mark.parametrize(
    ("action", "page"),
    [
        ("key right", 1),
        ("key down", 1),
        ("key space", 1),
        ("key enter", 1),
        ("mousedown left", 1),
        ("key left", -1),
        ("key up", -1),
        ("mousedown right", -1),
    ],
)
def test_turning_a_page(action, page):
    play = Playthrough(cartridge)
    play.do(action)
    assert [line["title"] for line in play.logged("page")] == [TITLES[page]]


@pytest.mark.parametrize("mode", FIRST_TEN)
def test_its_inks_leave_the_modes_own_palette_as_it_is(mode):
    assert np.array_equal(opened_at("Palette", mode).draw().getcolors(), Screen(mode).getcolors())


@pytest.mark.parametrize("mode", [name for name, mode in MODES.items() if mode.fixed_colors])
def test_the_six_colour_bars_differ_in_a_poor_mode(mode):
    canvas = opened_at("Test card", mode).draw()
    corners = [canvas.point(0.235 + 0.102 * bar, 0.36) for bar in range(6)]
    assert len({np.bincount(canvas.pixels[y : y + 4, x : x + 4].ravel()).tobytes() for x, y in corners}) == 6


def test_escape_quits():
    play = Playthrough(cartridge)
    play.do("key escape")
    assert play.console.quitting


def test_the_preview_visits_every_page_by_itself():
    play = Playthrough(Cartridge("Preview", cartridge.preview))
    play.wait(1200)
    assert {line["title"] for line in play.logged("page")} == set(TITLES)


def test_random_input_in_changing_modes():
    play, chance, turned = Playthrough(cartridge), random.Random(1), 0
    turns = {KeyDown("right"): 1, KeyDown("left"): -1, KeyDown("x"): 0, MouseDown("middle"): 1}
    for _ in range(30):
        events = chance.choices(list(turns), k=100)
        turned += sum(map(turns.get, events))
        play.tick(*events)
        play.wait(chance.randrange(500))
        play.draw(chance.choice(list(MODES))).rgba()
    assert play.scene.page is PAGES[turned % len(PAGES)]
