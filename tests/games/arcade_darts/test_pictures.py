from dataclasses import replace

import numpy as np
import pytest

from games.arcade_darts import cartridge, layout
from games.arcade_darts.art import game_screen, pub
from games.arcade_darts.art.oche import fanned_out, pixel_at
from games.arcade_darts.art.plates import LEANS
from games.arcade_darts.art.shading import pixel_size
from games.arcade_darts.catalogue import GAMES
from games.arcade_darts.palette import Ink
from games.arcade_darts.play.challenge import STAGES, Award, Progress
from games.arcade_darts.play.commentary import Headline
from games.arcade_darts.play.contest import Phase
from games.arcade_darts.play.landing import Fate, Landing
from games.arcade_darts.play.players import OPPONENTS
from games.arcade_darts.saves.records import Run
from games.arcade_darts.scenes.notices import LineUp, Standing
from games.darts import BEDS, NUMBERS, bed_centre, bed_indices
from retro import MODES, MouseMove, Playthrough, SaveError
from tests.games.arcade_darts.whole_game import (
    LET_GO,
    PRESS,
    at_oche,
    at_options,
    await_throw,
    choose,
    click,
    finish_game,
    in_picture,
    place,
    play_darts,
    swing,
)


@pytest.fixture
def golden(retro_golden):
    """Compares the native and 320x200 pictures, and sees that the text fits in every mode."""

    def check(play, name, ticks=12):
        play.wait(ticks)
        for mode in MODES:
            canvas = play.draw(mode)
            assert canvas.cut_text == [], mode
            if mode in ("amiga", "ega320"):
                retro_golden(canvas, f"arcade_darts/{name}-{mode}")

    return check


def test_title(golden):
    golden(Playthrough(cartridge), "title", 100)


def test_options(golden):
    golden(at_options(GAME="Round the Board", TYPE="Speed Challenge"), "options")


@pytest.mark.parametrize("item", ["RULES", "ABOUT", "START GAME"])
def test_pages_behind_the_options(golden, item):
    play = at_options()
    choose(play, item)
    golden(play, play.scene.name)


def test_list_of_eight_players(golden):
    play = at_options(GAME="Killer", PLAYERS="2")
    choose(play, "START GAME")
    golden(play, "eight-players")


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_scoreboard(golden, game):
    play = at_oche(GAME=game.title)
    for beds in (("T20", "S19", "S1"), ("D1", "S2", "T2"), ("S3", "T18", "D3"), ("S4", "T20")):
        place(play, *beds)
    golden(play, game.name, 50)


@pytest.mark.parametrize("mode", MODES)
def test_playing_screen(retro_golden, mode):
    play = at_oche(mode=mode)
    place(play, "T20", "S20", "S5", "T19", "S20")
    play.tick(MouseMove(*in_picture(*bed_centre("T20"))))
    for event, ticks in ((MouseMove(*play.console.pointer), 50), (PRESS, 29), (LET_GO, 25)):
        play.tick(event)
        play.wait(ticks)
    retro_golden(play.draw(), f"arcade_darts/playing-{mode}")


def test_a_maximum_and_a_bust(golden):
    play = at_oche(OPTIONS1="301")
    place(play, "T20", "T20", "T20")
    golden(play, "maximum", 40)
    place(play, "T20", "T20")
    golden(play, "bust", 30)


def test_the_news_of_a_kill_keeps_off_the_board_while_the_next_dart_is_live(golden):
    play = at_oche(GAME="Killer")
    leg = play.scene.contest
    place(play, *(f"D{number}" for number in leg.game.numbers[:2]))
    golden(play, "life-lost", 20)
    announced = part(play, layout.WALL)
    leg.headline = None
    assert (part(play, layout.WALL) == announced).all()


def part(play, area):
    canvas = play.draw()
    return canvas.getimage(*canvas.box(*area))


def test_shanghai_headlines(golden):
    play = at_oche(GAME="Shanghai", OPTIONS1="Elimination", PLAYERS="8")
    place(play, *["MISS"] * 48, "S3", "D3", "T3")
    golden(play, "shanghai-to-match")
    place(play, "S3", "D3", "T3", *["MISS"] * 18)
    golden(play, "knocked-out")
    place(play, "MISS", "MISS", "MISS", "S4", "D4", "T4")
    golden(play, "shanghai-won", 30)


def test_the_hand_passes_in_front_of_the_scoreboard_but_not_the_bars(golden):
    play = at_oche()
    play.wait(12)
    scoreboard, bars = part(play, layout.SCOREBOARD), part(play, layout.INDICATOR)
    play.tick(MouseMove(*in_picture(*bed_centre("D6"))))
    golden(play, "double-six", 60)
    play.draw("amiga")
    assert (part(play, layout.SCOREBOARD) != scoreboard).sum() > 1000
    assert (part(play, layout.INDICATOR) == bars).all()


def test_darts_in_one_spot_fan_out():
    darts = tuple(Landing(x, 103, Fate.STUCK) for x in (0, 2, -2))
    assert np.diff(sorted(LEANS[lean] for lean in fanned_out(darts))).min() > 20


def test_the_last_dart_window_shows_a_black_single_between_its_neighbours():
    play = at_oche(mode="ega320")
    place(play, "S20")
    left, top, _, bottom = layout.LAST_DART
    assert (part(play, (left, top, 0.8, bottom)) == Ink.CREAM).sum() > 100


def test_round_the_board_won(golden):
    play = at_oche(GAME="Round the Board")
    play_darts(play)
    golden(play, "home", 90)
    statistics = part(play, (0.04, 0.3, 0.66, 0.62))
    play.wait(5)
    assert (part(play, (0.04, 0.3, 0.66, 0.62)) == statistics).all(), "confetti is falling over the figures"


def test_the_total_counts_up_behind_the_requester(golden):
    play = at_oche(TYPE="Challenge")
    play.console.save = refuse
    finish_game(play)
    total = part(play, (0.6, 0.7, 0.87, 0.8))
    play.do("key enter")
    golden(play, "retry", 60)
    play.draw("amiga")
    assert (part(play, (0.6, 0.7, 0.87, 0.8)) != total).any()


def test_results(golden):
    play = at_oche(GAME="Killer")
    play_darts(play)
    golden(play, "results", 260)


def test_challenge_screens(golden):
    play = at_oche(TYPE="Challenge")
    finish_game(play)
    golden(play, "challenge-score", 60)
    click(play)
    golden(play, "ladder")
    play.do("key escape")
    choose(play, "START GAME")
    golden(play, "resume")


def test_champion(golden):
    play = at_options(TYPE="Challenge")
    champion = Standing(play.scene.session, Progress(STAGES - 1, 21430), Award(1600, 140, 420), None, None)
    golden(Playthrough(replace(cartridge, start=lambda _: champion)), "champion", 60)


def test_speed_challenge_screens(golden):
    play = at_oche(GAME="Round the Board", TYPE="Speed Challenge")
    play_darts(play, 10)
    swing(play, 60, 1)
    golden(play, "speed", 8)
    finish_game(play)
    play.do("type " + "W" * 14)
    golden(play, "name")
    play.console.save = refuse
    play.do("key enter")
    golden(play, "requester")
    play.do("key escape")
    golden(play, "table")


def refuse(*_):
    raise SaveError("Read-only file system")


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_rules_and_help_fit_at_320x200(game):
    play = at_options(mode="vga256", GAME=game.title)
    for _ in play.scene.rows:
        play.do("key down")
        assert play.draw().cut_text == []
    choose(play, "RULES")
    play.wait(12)
    canvas = play.draw()
    foot = canvas.box(0.12, 0.86, 0.88, 0.87)
    assert canvas.cut_text == []
    assert not np.isin(canvas.getimage(*foot), (Ink.WHITE, Ink.SKY)).any()


@pytest.mark.parametrize("opponent", OPPONENTS, ids=lambda opponent: opponent.short_name)
def test_every_name_fits(opponent):
    for game in ("301/501", "Killer"):
        play = at_oche(GAME=game)
        leg = play.scene.contest
        leg.players = (leg.players[0], opponent, *leg.players[2:])
        leg.seat, leg.latest = 1, Landing(0, 0, Fate.STUCK)
        leg.headline = Headline("LIFE LOST", (opponent.short_name,))
        assert play.draw("ega320").cut_text == []
    canvas = play.draw()
    LineUp(play.scene.session, leg, None, None, Progress(STAGES - opponent.rank, 99999)).draw(canvas)
    leg.game.winners, leg.phase = [1], Phase.OVER
    game_screen.draw_game(canvas, leg, play.scene.session.wear, "Killer", "", results=True)
    assert canvas.cut_text == []


@pytest.mark.parametrize("wins", range(1, STAGES))
def test_the_offer_to_resume_fits(wins):
    play = at_options(mode="ega320", TYPE="Challenge")
    play.scene.session.records.put(Run(play.scene.session.settings.table), Progress(wins, 28888))
    choose(play, "START GAME")
    assert (play.scene.name, play.draw().cut_text) == ("requester", [])


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_only_the_thrower_is_written_in_white(game):
    def white(play):
        canvas = play.draw()
        face = pub.slate_face(canvas, canvas.box(*layout.SCOREBOARD))
        return canvas.getimage(*face) == Ink.WHITE

    play = at_oche(GAME=game.title, PLAYERS="2")
    first = white(play)
    place(play, "MISS", "MISS", "MISS")
    await_throw(play)
    second = white(play)
    assert first.any()
    assert second.any()
    assert not (first & second).any()


def dye_of(bed):
    if bed.number not in (*NUMBERS, 25):
        return "black"
    is_dark = bed.is_double if bed.number == 25 else NUMBERS.index(bed.number) % 2 == 0
    return (("cream", "black"), ("green", "red"))[bed.multiplier > 1 or bed.number == 25][is_dark]


def dye_seen(rgb):
    red, green, blue = rgb.astype(int).T
    tests = (red > 2 * green + 30, green > red + 30, (red > 150) & (red > blue + 20) | (blue == 255), green < 70)
    return np.select(tests, ("red", "green", "cream", "black"), "wire")


@pytest.mark.parametrize("mode", MODES)
def test_the_bed_drawn_under_a_darts_tip_is_the_bed_scored_to_within_a_pixel(mode):
    canvas = Playthrough(cartridge, mode=mode).draw()
    canvas.reset()
    canvas.layer(game_screen.empty_room)
    points = np.random.default_rng(1).uniform(-176, 176, (6000, 2))
    points = points[np.hypot(*points.T) < 176]
    columns, rows = np.array([pixel_at(canvas, *point) for point in points]).T
    seen = dye_seen(canvas.rgb()[rows, columns])
    dyes = np.array([dye_of(bed) for bed in BEDS])
    steps = np.array([(across, down) for across in (-1, -0.5, 0, 0.5, 1) for down in (-1, -0.5, 0, 0.5, 1)])
    nearby = dyes[bed_indices(*(points[:, None] + steps * pixel_size(canvas.mode)).T)]
    on_an_edge = (nearby != nearby[0]).any(axis=0)
    assert ((seen == nearby).any(axis=0) | on_an_edge & (seen == "wire")).all()
    assert (seen == dyes[bed_indices(*points.T)]).mean() > 0.8


@pytest.mark.parametrize("mode", MODES)
def test_a_darts_tip_is_drawn_where_it_landed(mode):
    play = at_oche(mode=mode)
    place(play, "S12")
    play.wait(10)
    canvas = play.draw()
    assert canvas.getpixel(*pixel_at(canvas, *bed_centre("S12"))) == Ink.WHITE


def test_a_waiting_menu_keeps_still():
    play = at_options()
    play.wait(12)
    picture = play.draw().rgb()
    play.wait(7)
    assert (play.draw().rgb() == picture).all()
