from dataclasses import replace

import numpy as np
import pytest

from games.arcade_darts import cartridge, layout
from games.arcade_darts.art import game_screen, pub
from games.arcade_darts.art.lettering import BOLD, text_mask
from games.arcade_darts.art.oche import fanned_out, pixel_at
from games.arcade_darts.art.plates import LEANS
from games.arcade_darts.art.screens.line_up import draw_ladder
from games.arcade_darts.art.screens.menus import row_areas
from games.arcade_darts.art.screens.questions import BUTTONS
from games.arcade_darts.catalogue import GAMES
from games.arcade_darts.layout import pixel_size
from games.arcade_darts.play.challenge import STAGES, Award, Progress
from games.arcade_darts.play.commentary import Headline
from games.arcade_darts.play.contest import Phase
from games.arcade_darts.play.landing import Fate, Landing
from games.arcade_darts.play.players import OPPONENTS
from games.arcade_darts.saves.scores import Attempt
from games.arcade_darts.scenes.notices import Standing
from games.darts import BEDS, NUMBERS, bed_centre, bed_indices, wire_distance
from retro import MODES, MouseMove, Playthrough, SaveError
from tests.games.arcade_darts.whole_game import (
    CANVASES,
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
    """Compares the Amiga's picture and any others named, and sees that the text fits at every size."""

    def check(play, name, ticks=12, also=()):
        play.wait(ticks)
        assert CANVASES.cut_text(play) == {}
        for mode in (*also, "amiga"):
            retro_golden(CANVASES.show(play, mode), f"arcade_darts/{name}-{mode}")

    return check


def test_title(golden):
    golden(Playthrough(cartridge), "title", 100, ["cga1"])


def test_options(golden):
    golden(at_options(GAME="Round the Board", TYPE="Speed Challenge"), "options")


@pytest.mark.parametrize("item", ["RULES", "ABOUT", "START GAME"])
def test_pages_behind_the_options(golden, item):
    play = at_options()
    choose(play, item)
    golden(play, play.scene.name, 120)


def test_list_of_eight_players(golden):
    play = at_options(GAME="Killer", PLAYERS="2")
    choose(play, "START GAME")
    golden(play, "eight-players")


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_scoreboard(golden, game):
    play = at_oche(GAME=game.title)
    for beds in (("T20", "S19", "S1"), ("D1", "S2", "T2"), ("S3", "T18", "D3"), ("S4", "T20")):
        place(play, *beds)
    golden(play, game.name, 50, ["ega320"] * (game.name == "mickey-mouse"))


def about_to_throw(mode):
    play = at_oche(mode=mode)
    place(play, "T20", "S20", "S5", "T19", "S20")
    play.tick(MouseMove(*in_picture(*bed_centre("T20"))))
    for event, ticks in ((MouseMove(*play.console.pointer), 50), (PRESS, 29), (LET_GO, 25)):
        play.tick(event)
        play.wait(ticks)
    return play


@pytest.mark.parametrize("mode", [mode for mode in MODES if mode not in ("cga0", "cga2", "cga3")])
def test_playing_screen(retro_golden, mode):
    retro_golden(about_to_throw(mode).draw(), f"arcade_darts/playing-{mode}")


@pytest.mark.parametrize(("mode", "least"), [("vga256", 128), ("amiga", 40), ("amiga-ehb", 56), ("amiga-ham", 250)])
def test_the_rich_modes_spend_their_colours(mode, least):
    assert len(np.unique(about_to_throw(mode).draw().rgb().reshape(-1, 3), axis=0)) >= least


@pytest.mark.parametrize("mode", ["amiga", "amiga-ham", "vga", "vga256", "ega320", "cga1", "hercules"])
def test_three_legs_of_wear_are_plain_to_see_on_dark_beds_and_pale(mode):
    play = at_oche(mode=mode)
    play.do("move 0.35 1")
    play.wait(60)
    canvas = play.draw()
    fresh = canvas.rgb().astype(int)
    for bed in ("T20", "T19"):
        for x, y in np.random.default_rng(1).normal(bed_centre(bed), 18, (60, 2)):
            play.scene.context.wear.add(Landing(x, y, Fate.STUCK))
    play.scene.contest.changes += 1
    is_marked = np.abs(play.draw().rgb() - fresh).max(axis=-1) > 40
    for x, y in (bed_centre("T20"), bed_centre("T19")):
        (left, top), (right, bottom) = pixel_at(canvas, x - 15, y + 30), pixel_at(canvas, x + 15, y - 30)
        assert is_marked[top:bottom, left:right].mean() > 0.1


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


@pytest.mark.parametrize("bed", ["D6", "D13", "D15"])
def test_the_hand_never_hides_the_scoreboard_or_the_bars(bed):
    play, slates = at_oche(), (layout.SCOREBOARD[0], 0, 1, 1)
    play.tick(MouseMove(*in_picture(*bed_centre("D11"))))
    play.wait(60)
    uncovered = part(play, slates)
    play.tick(MouseMove(*in_picture(*bed_centre(bed))))
    for _ in range(10):
        play.wait(6)
        assert (part(play, slates) == uncovered).all()


def test_darts_in_one_spot_fan_out():
    darts = tuple(Landing(x, 103, Fate.STUCK) for x in (0, 2, -2))
    assert np.diff(sorted(LEANS[lean] for lean in fanned_out(at_options().draw(), darts))).min() > 20


def test_the_last_dart_window_shows_a_black_single_between_its_neighbours():
    play = at_oche(mode="ega320")
    place(play, "S20")
    left, top, _, bottom = layout.LAST_DART
    assert (part(play, (left, top, 0.8, bottom)) == play.draw().ink["cream"]).sum() > 100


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
    golden(play, "ladder", 220)
    play.do("key escape")
    choose(play, "START GAME")
    golden(play, "resume")


def test_champion(golden):
    play = at_options(TYPE="Challenge")
    champion = Standing(play.scene.context, Progress(STAGES - 1, 21430), Award(1600, 140, 420), None, None)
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
    for _ in play.scene.items():
        play.do("key down")
        assert play.draw().cut_text == []
    choose(play, "RULES")
    play.wait(12)
    canvas = play.draw()
    foot = canvas.box(0.12, 0.86, 0.88, 0.87)
    assert canvas.cut_text == []
    assert not np.isin(canvas.getimage(*foot), (canvas.ink["white"], canvas.ink["sky"])).any()


@pytest.mark.parametrize("opponent", OPPONENTS, ids=lambda opponent: opponent.short_name)
def test_every_name_fits(opponent):
    for game in ("301/501", "Killer"):
        play = at_oche(GAME=game)
        leg = play.scene.contest
        leg.players = (leg.players[0], opponent, *leg.players[2:])
        leg.seat, leg.latest = 1, Landing(0, 0, Fate.STUCK)
        leg.headline = Headline("LIFE LOST", (opponent.short_name,))
        assert CANVASES.cut_text(play, ["ega320"]) == {}
    canvas = CANVASES.show(play, "ega320")
    draw_ladder(canvas, leg.players[:2], Progress(STAGES - opponent.rank, 99999), 75, 300)
    leg.game.winners, leg.phase = [1], Phase.OVER
    game_screen.draw_game(canvas, leg, play.scene.context.wear, "Killer", "", results=True)
    assert canvas.cut_text == []


@pytest.mark.parametrize("darts", [(), ((0, 103),)])
def test_the_offer_to_resume_fits(darts):
    play = at_options(mode="ega320", TYPE="Challenge")
    attempt = Attempt(play.console, play.scene.context.scores, play.scene.context.settings.table)
    for wins in range(STAGES):
        attempt.keep(Progress(wins, 28888, darts))
        choose(play, "START GAME")
        assert (play.scene.name, play.draw().cut_text) == ("requester", [])
        play.do("key escape")


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_only_the_thrower_is_written_in_white(game):
    def white(play):
        canvas = play.draw()
        face = pub.slate_face(canvas, canvas.box(*layout.SCOREBOARD))
        return canvas.getimage(*face) == canvas.ink["white"]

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


@pytest.mark.parametrize("mode", [name for name, mode in MODES.items() if mode.colors > 4])
def test_the_bed_drawn_under_a_darts_tip_is_the_bed_scored_to_within_a_pixel(mode):
    canvas = Playthrough(cartridge, mode=mode).draw()
    canvas.reset()
    canvas.layer(game_screen.empty_room, False, False)
    canvas.finish()
    points = np.random.default_rng(1).uniform(-176, 176, (6000, 2))
    points = points[np.hypot(*points.T) < 176]
    columns, rows = np.array([pixel_at(canvas, *point) for point in points]).T
    seen = dye_seen(canvas.rgb()[rows, columns])
    dyes = np.array([dye_of(bed) for bed in BEDS])
    steps = np.array([(across, down) for across in (-1, -0.5, 0, 0.5, 1) for down in (-1, -0.5, 0, 0.5, 1)])
    nearby = dyes[bed_indices(*(points[:, None] + steps * pixel_size(canvas)).T)]
    on_an_edge = (nearby != nearby[0]).any(axis=0)
    # Hold-and-modify changes one gun a pixel, so a colour can take a pixel longer to arrive.
    assert ((seen == nearby[0]) | on_an_edge).mean() >= (0.998 if canvas.mode.is_ham else 1)
    assert (seen == dyes[bed_indices(*points.T)]).mean() > 0.8


@pytest.mark.parametrize("mode", [name for name, mode in MODES.items() if mode.colors <= 4])
def test_neighbouring_beds_differ_in_colour_or_pattern_in_the_poor_modes(mode):
    canvas = Playthrough(cartridge, mode=mode).draw()
    canvas.reset()
    canvas.layer(game_screen.empty_room, False, False)
    points = np.random.default_rng(1).uniform(-170, 170, (20_000, 2))
    points = points[(np.hypot(*points.T) < 170) & (wire_distance(*points.T) > 3)]
    columns, rows = np.array([pixel_at(canvas, *point) for point in points]).T
    dyes = np.array([dye_of(bed) for bed in BEDS])[bed_indices(*points.T)]
    means = sorted(canvas.pixels[rows, columns][dyes == dye].mean() for dye in set(dyes))
    assert (len(means), np.diff(means).min() > 0.15) == (4, True)


@pytest.mark.parametrize("mode", MODES)
def test_a_darts_tip_is_drawn_where_it_landed(mode):
    play = at_oche(mode=mode)
    place(play, "S12")
    play.wait(10)
    canvas = play.draw()
    assert canvas.getpixel(*pixel_at(canvas, *bed_centre("S12"))) == canvas.ink["white"]


@pytest.mark.parametrize("mode", ["cga0", "cga1", "hercules"])
def test_the_lit_row_is_written_in_black_and_a_dead_row_is_thin_in_the_poor_modes(mode):
    def row(play, label):
        play.wait(12)
        return part(play, row_areas(len(play.scene.items()))[[row.label for row in play.scene.items()].index(label)])

    live, dead = (at_options(mode=mode, TYPE=kind) for kind in ("Challenge", "Single Game"))
    assert np.count_nonzero(row(dead, "HIGH-SCORES")) < 0.75 * np.count_nonzero(row(live, "HIGH-SCORES"))
    live.do("move 0 0", "key up", "key up")
    lit = row(live, "START GAME")
    assert len(np.unique(lit)) == 2
    assert 0 < (lit == 0).mean() < 0.3


def test_a_latin_letter_that_the_font_lacks_is_written_as_its_plain_one():
    canvas = CANVASES.of("amiga")
    assert np.array_equal(*(text_mask(canvas, name, BOLD) for name in ("Žofie Łęcka-Ørn", "Zofie Lecka-Orn")))


def test_a_waiting_menu_keeps_still():
    play = at_options()
    play.wait(12)
    picture = play.draw().rgb()
    play.wait(7)
    assert (play.draw().rgb() == picture).all()


@pytest.mark.parametrize("mode", ["amiga", "ega320", "cga1", "hercules"])
def test_the_chosen_answer_of_a_requester_stands_out(mode):
    play = at_oche(mode=mode, TYPE="Challenge")
    place(play, "S1")
    play.do("key escape", "key enter")
    chosen = part(play, BUTTONS[2][0])
    play.do("key right")
    assert (part(play, BUTTONS[2][0]) != chosen).mean() > 0.5
