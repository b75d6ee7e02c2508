"""What is shown: the goldens, the board's colours and accuracy, and the scoreboards."""

import numpy as np
import pytest

from games.darts import BEDS, DOUBLE_RADII, NUMBERS, bed_centre, bed_indices
from games.darts30 import cartridge
from games.darts30.art.room import lay_out, paint_room
from games.darts30.scenes import Playing
from games.darts30.setup.options import LONGEST_NAME
from retro import MODES, Playthrough
from tests.games.darts30 import bot
from tests.games.darts30.screens import SCREENS, backswing

LONG_NAMES = "W" * LONGEST_NAME, "Christabella"


@pytest.mark.parametrize("name", SCREENS)
def test_every_screen_in_vga(name, retro_golden):
    retro_golden(SCREENS[name]("Ann", "Bob").draw(), f"darts30/{name}")


@pytest.mark.parametrize("mode", MODES)
def test_the_playing_screen_in_every_mode(mode, retro_golden):
    retro_golden(backswing("Ann", "Christabella").draw(mode), f"darts30/301-{mode}")


@pytest.mark.parametrize("name", SCREENS)
def test_text_is_whole_in_every_mode_with_the_longest_names(name):
    run = SCREENS[name](*LONG_NAMES)
    assert {mode: cut for mode in MODES if (cut := run.draw(mode).cut_text)} == {}


@pytest.mark.parametrize("game", [bot.CRICKET, bot.CLOCK, bot.X01])
def test_text_is_whole_all_through_a_game_in_the_smallest_mode(game):
    run = bot.start(game, first=LONG_NAMES[0], second="", mode="ega320")
    while isinstance(run.scene, Playing):
        if bot.is_humans_go(run):
            bot.throw_at(run, run.scene.play.contest.computer_aim(), 2, -1)
        run.wait(15)
        assert not run.draw().cut_text


def bare_board(mode, slate_on_left=False):
    canvas = Playthrough(cartridge).draw(mode)
    canvas.layer(paint_room, slate_on_left)
    return canvas, lay_out(canvas, slate_on_left).board


@pytest.mark.parametrize("mode", MODES)
def test_singles_are_light_gray_doubles_and_the_single_bull_green_triples_and_the_double_bull_red(mode):
    canvas, view = bare_board(mode)
    picture = canvas.rgb()
    for bed in BEDS[:-1]:
        x, y = view.pixel(bed_centre(bed.name))
        red, green, blue = picture[y, x].tolist()
        if bed.name[0] == "S":
            assert red == green == blue >= 0xAA, bed
        elif bed.name[0] == "D" or bed.name == "25":
            assert green > 2 * max(red, blue), bed
        else:
            assert red > 2 * max(green, blue), bed


def color_of(bed):
    if bed.name[0] == "S":
        return "silver" if NUMBERS.index(bed.number) % 2 else "gray"
    return {"D": "green", "2": "green", "T": "red", "5": "red", "M": "black"}[bed.name[0]]


@pytest.mark.parametrize("slate_on_left", [False, True])
@pytest.mark.parametrize("mode", MODES)
def test_every_pixel_shows_a_bed_that_is_scored_within_a_pixel_of_it(mode, slate_on_left):
    canvas, view = bare_board(mode, slate_on_left)
    rows, columns = np.indices(canvas.pixels.shape)
    on_board = np.hypot((columns - view.x) / view.across, (rows - view.y) / view.down) < DOUBLE_RADII[1] + 5
    rows, columns, shown = rows[on_board], columns[on_board], canvas.pixels[on_board]
    near = np.array(
        [
            bed_indices((columns + right - view.x) / view.across, (view.y - rows + up) / view.down)
            for right in (-1, 0, 1)
            for up in (-1, 0, 1)
        ]
    )
    inks = np.array([canvas.ink[color_of(bed)] for bed in BEDS])
    is_bed = (inks[near] == shown).any(axis=0)
    is_wire = np.isin(shown, [canvas.ink["black"], canvas.ink["dim"]]) & (near != near[0]).any(axis=0)
    assert (is_bed | is_wire).all()


@pytest.mark.parametrize("mode", MODES)
def test_a_darts_tip_is_drawn_on_the_pixel_of_its_logged_place(mode):
    run = bot.start_match(mode=mode)
    for bed in ("T19", "D6", "25"):
        dart = bot.throw_at(run, bed, 1, -1)
        run.wait(20)
        canvas = run.draw()
        view = lay_out(canvas, False).board
        x, y = view.x + dart["x"] * view.across, view.y - dart["y"] * view.down
        assert canvas.getpixel(round(x), round(y)) == canvas.ink["yellow"]


@pytest.mark.parametrize("mode", MODES)
def test_the_board_is_round_on_the_monitor(mode):
    canvas, _ = bare_board(mode)
    rows, columns = np.nonzero(canvas.pixels == canvas.ink["green"])
    assert np.ptp(columns) * canvas.mode.pixel_aspect == pytest.approx(np.ptp(rows), abs=2)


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
    for run in (bot.start_match(), SCREENS["winner"]("Ann", "Bob")):
        run.wait(400)
        before = run.draw().pixels.copy()
        run.wait(7)
        assert (run.draw().pixels == before).all()
