"""What is shown: the goldens, the board's colours and accuracy, and the scoreboards."""

import itertools

import numpy as np
import pytest

from games.darts import BEDS, bed_indices
from games.darts30.art.board import RAMPS, ramp_of
from games.darts30.art.colors import ROOM
from games.darts30.art.darts import dart
from games.darts30.art.lettering import name_plates
from games.darts30.art.room import lay_out, paint_room
from games.darts30.scenes.game import Playing
from games.darts30.setup.options import LONGEST_NAME
from retro import MODES, Box
from tests.games.darts30 import bot
from tests.games.darts30.screens import CANVASES, SCREENS

LONG_NAMES = "W" * LONGEST_NAME, "Christabella"


RICH_FLOORS = {"vga256": 128, "amiga": 40, "amiga-ehb": 56, "amiga-ham": 250, "amiga-hires": 40, "amiga-lace": 40}
POOR_MODES = [name for name, mode in MODES.items() if mode.colors <= 4]
GOLDENS = [
    *((name, "vga") for name in ("first-name", "skill", "game", "options", "cricket", "around-the-clock", "winner")),
    *(("301", mode) for mode in (*RICH_FLOORS, "vga", "ega", "ega320", "cga0", "hercules")),
    ("handicap", "vga"),
    ("offer", "ega320"),
    ("bust", "amiga"),
    ("winner", "vga256"),
]
shown = CANVASES.show


@pytest.mark.parametrize(("name", "mode"), GOLDENS)
def test_golden(name, mode, retro_golden):
    retro_golden(shown(SCREENS[name]("Ann", "Christabella"), mode), f"darts30/{name}-{mode}")


@pytest.mark.parametrize("name", SCREENS)
def test_text_is_whole_in_every_mode_with_the_longest_names(name):
    run = SCREENS[name](*LONG_NAMES)
    assert CANVASES.cut_text(run, MODES) == {}


@pytest.mark.parametrize(("mode", "floor"), RICH_FLOORS.items())
def test_a_rich_mode_is_above_its_floor_of_colours_from_the_first_dart(mode, floor):
    assert len(np.unique(shown(bot.start(), mode).rgb().reshape(-1, 3), axis=0)) >= floor


def half_bright_shadows(run):
    """The columns of the pixels that are the twins of the empty room's."""
    bare = bare_board("amiga-ehb")[0].pixels.copy()
    return np.nonzero((bare < 32) & (shown(run, "amiga-ehb").pixels == bare + 32))[1]


def test_a_darts_shadow_is_half_bright():
    run = bot.start_match()
    bot.throw_all(run, "S11")
    run.wait(20)
    bot.aim(run, "D6")
    assert (half_bright_shadows(run) < 80).sum() > 15


def test_the_hands_half_bright_shadow_follows_the_ring_and_draws_back_with_the_swing():
    run, places = bot.start_match(), []
    for bed in ("D11", "T11"):
        bot.aim(run, bed)
        places.append(half_bright_shadows(run))
    run.do("key enter", "key space")
    run.wait(65)
    places.append(half_bright_shadows(run))
    assert min(map(len, places)) > 500
    assert np.diff([np.median(columns) for columns in places]).min() > 5


@pytest.mark.parametrize("mode", POOR_MODES)
def test_the_two_sides_darts_differ_without_colour(mode):
    first, second = (dart(CANVASES.of(mode), 40, 0, seat).image > 0 for seat in (0, 1))
    assert (first != second).sum() > 5


@pytest.mark.parametrize("names", [("Al", "Bo"), ("Ann", "Christabella"), LONG_NAMES, ("Christabella", "Di")])
def test_two_names_stand_level_and_apart_and_the_short_one_is_whole(names):
    left, right = name_plates(Box(0, 0, 95, 11), names)
    assert (left.top, left.bottom, left.right + 1) == (right.top, right.bottom, right.left)
    assert all(plate.width >= 6 * min(len(name), 8) for plate, name in zip((left, right), names, strict=True))


@pytest.mark.parametrize("game", [bot.CRICKET, bot.CLOCK, bot.X01])
def test_text_is_whole_all_through_a_game_in_the_smallest_mode(game):
    run = bot.start(game, first=LONG_NAMES[0], second="", mode="ega320")
    while isinstance(run.scene, Playing):
        if bot.is_humans_go(run):
            bot.throw_at(run, run.scene.play.contest.computer_aim(), 2, -1)
        run.wait(15)
        assert not run.draw().cut_text


def bare_board(mode):
    canvas = CANVASES.of(mode)
    canvas.reset()
    canvas.recolor(ROOM)
    canvas.layer(paint_room, False)
    canvas.finish()
    return canvas, lay_out(canvas, False).board


def beds_shown(mode):
    """The picture, and the index into BEDS at each of its pixels."""
    canvas, view = bare_board(mode)
    rows, columns = np.indices(canvas.pixels.shape)
    return canvas.rgb().astype(int), bed_indices((columns - view.x) / view.across, (view.y - rows) / view.down)


@pytest.mark.parametrize("mode", [mode for mode in MODES if mode not in POOR_MODES])
def test_singles_are_light_gray_doubles_and_the_single_bull_green_triples_and_the_double_bull_red(mode):
    picture, beds = beds_shown(mode)
    for index, bed in enumerate(BEDS[:-1]):
        red, green, blue = np.median(picture[beds == index], axis=0)
        if bed.name[0] == "S":
            assert 0x70 <= min(red, green, blue) >= 0.85 * max(red, green, blue), bed
        elif bed.name[0] == "D" or bed.name == "25":
            assert green > 1.5 * max(red, blue), bed
        else:
            assert red > 1.5 * max(green, blue), bed


@pytest.mark.parametrize("mode", POOR_MODES)
def test_both_kinds_of_single_the_doubles_and_the_triples_differ_in_a_poor_mode(mode):
    picture, beds = beds_shown(mode)
    kinds = np.array([ramp_of(bed) for bed in BEDS])[beds]
    means = [picture[kinds == kind].mean(axis=0) for kind in range(4)]
    assert min(abs(one - other).max() for one, other in itertools.combinations(means, 2)) > 8


@pytest.mark.parametrize("mode", ["vga", "vga256", "ega", "ega320", "amiga", "amiga-ham", "amiga-lace", "cga0"])
def test_every_red_or_green_pixel_of_the_board_is_within_a_pixel_of_a_bed_that_scores_so(mode):
    picture, beds = beds_shown(mode)
    red, green, blue = np.moveaxis(picture, -1, 0)
    kinds, is_scoring = np.array([ramp_of(bed) for bed in BEDS])[beds], beds < len(BEDS) - 1
    for ramp, looks_so in (("triple", red > 2 * np.maximum(green, blue) + 60), ("double", green > 2 * red + 60)):
        is_so = kinds == RAMPS.index(ramp)
        near = np.any([np.roll(is_so, step, (0, 1)) for step in itertools.product((-1, 0, 1), repeat=2)], axis=0)
        assert not (looks_so & is_scoring & ~near).any()
        assert looks_so[is_so].mean() > 0.3


@pytest.mark.parametrize("mode", MODES)
def test_a_darts_tip_is_drawn_on_the_pixel_of_its_logged_place(mode):
    run = bot.start_match()
    for bed in ("T19", "D6", "25"):
        landed = bot.throw_at(run, bed, 1, -1)
        run.wait(20)
        canvas = shown(run, mode)
        view = lay_out(canvas, False).board
        x, y = view.x + landed["x"] * view.across, view.y - landed["y"] * view.down
        assert canvas.getpixel(round(x), round(y)) == canvas.ink["yellow"]


@pytest.mark.parametrize("mode", MODES)
def test_the_board_is_round_on_the_monitor(mode):
    _, beds = beds_shown(mode)
    rows, columns = np.nonzero(beds < len(BEDS) - 1)
    assert np.ptp(columns) * MODES[mode].pixel_aspect == pytest.approx(np.ptp(rows), abs=2)


def slate_changes(game, slate_on_left, before, after):
    """The pixels of the scoreboard, above its row of darts, that the darts `after` change."""
    run = bot.start_match(game)
    bot.throw_all(run, before)
    old = run.draw().pixels.copy()
    bot.throw_all(run, after)
    canvas = run.draw()
    room = lay_out(canvas, slate_on_left)
    left, top, right, bottom = room.slate.part(0, 0, 1, 0.89)
    rows, columns = np.nonzero((canvas.pixels != old)[top:bottom, left:right])
    return room, rows + top, columns + left


def test_around_the_clock_shows_the_wanted_number_left_of_the_board():
    room, _, columns = slate_changes(bot.CLOCK, True, "", "S1")
    assert columns.max() < room.wall.left


def test_301_shows_old_and_new_right_of_the_board_and_a_dart_changes_only_the_new():
    room, _, columns = slate_changes(bot.X01, False, "D20", "S20")
    assert columns.min() > room.slate.center[0] > room.wall.right


def test_cricket_marks_a_slash_then_a_cross_then_a_circle():
    def stroke(before):
        _, rows, columns = slate_changes(bot.CRICKET, False, before, "S20")
        return np.corrcoef(columns, -rows)[0, 1], np.hypot(columns - columns.mean(), rows - rows.mean())

    (slash, _), (backslash, _), (_, radii) = stroke(""), stroke("S20"), stroke("D20")
    assert slash > 0.9 and backslash < -0.9
    assert radii.std() < 0.1 * radii.mean()


def test_waiting_screens_stand_still():
    for run in (bot.start_match(), SCREENS["winner"]("Ann", "Bob"), SCREENS["first-name"]("Ann", "Bob")):
        run.wait(400)
        before = shown(run, "vga").pixels.copy()
        run.wait(37)
        assert (shown(run, "vga").pixels == before).all()


@pytest.mark.parametrize("mode", [mode for mode in MODES if mode not in POOR_MODES])
def test_neighbouring_singles_are_well_apart(mode):
    picture, beds = beds_shown(mode)
    kinds = np.array([ramp_of(bed) for bed in BEDS])[beds]
    assert picture[kinds == 0].mean() - picture[kinds == 1].mean() > 70
