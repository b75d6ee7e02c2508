import numpy as np
import pytest

from games.vgabomb import cartridge
from games.vgabomb.art.land import paint_land
from games.vgabomb.art.scenery import scenery_of
from games.vgabomb.art.sky import paint_backdrop
from games.vgabomb.art.view import CEILING, View
from games.vgabomb.rules.ballistics import Aim
from games.vgabomb.rules.campaign import MISSIONS, Best
from games.vgabomb.rules.field import Side
from games.vgabomb.rules.landscapes import LANDSCAPES
from games.vgabomb.rules.shells import CLUSTER, EARTH, FOR_SALE, ROLLER
from games.vgabomb.saves import CAMPAIGNS, Campaigns
from retro import MODES, Playthrough
from tests.games.canvases import Canvases
from tests.games.vgabomb.test_campaign import take_the_position
from tests.games.vgabomb.whole_game import (
    SHORT_SHOT,
    await_summary,
    begin,
    bullseye,
    buy,
    fire,
    load,
    open_the_arsenal,
    press_enter,
    shoot,
    win_game,
)

LONGEST_NAMES = ("key tab", "type Wellington", "key enter", "type Montgomery", "key enter")


def title():
    return Playthrough(cartridge, seed=12)


def naming():
    play = title()
    play.do("key space", "key tab", "type Wellington")
    return play


def aiming():
    play = title()
    play.do(*LONGEST_NAMES, "key enter")
    return play


def playing(landscape="Alps"):
    """Two arcs and their craters, a burst, ten deserters and a shell in the air."""
    play, steps = title(), 1 + [each.name for each in LANDSCAPES].index(landscape)
    play.do(*LONGEST_NAMES, "key f1", "key right", "key enter", "key down", "key left", "key down")
    play.do(*["key right"] * steps, "key enter")
    for error in (-18, -22):
        shoot(play, bullseye(play).adjusted(speed=error))
    fire(play, bullseye(play).adjusted(speed=6))
    play.wait(12)
    return play


def shell_above_the_screen():
    play = aiming()
    fire(play, Aim(80, 190))
    play.wait(80)
    return play


def direct_hit():
    play = aiming()
    shoot(play, bullseye(play))
    play.wait(24)
    return play


def summary():
    play = direct_hit()
    await_summary(play)
    return play


def summary_of_a_draw():
    play = summary()
    play.do("key y")
    for _ in range(20):
        shoot(play, SHORT_SHOT)
    await_summary(play)
    return play


def final_statistics():
    play = summary_of_a_draw()
    for side, misses in ((Side.RIGHT, 2), (Side.RIGHT, 0), (Side.LEFT, 5)):
        play.do("key y")
        win_game(play, side, misses)
    play.do("key n")
    return play


def extras():
    play = title()
    play.do("key f1")
    return play


def custom_match():
    play = extras()
    play.do("key right", "key enter", "key down", "key right", "key down", "key right", "key right")
    return play


def records():
    play = final_statistics()
    play.console.save(CAMPAIGNS, lambda _: Campaigns(tuple(map(Best, (1, 3, 7)))))
    play.do("key space", "key f1", "key left", "key enter")
    return play


def briefing(position=6):
    play = extras()
    play.console.save(CAMPAIGNS, lambda _: Campaigns(tuple(map(Best, (1, 3, 7, 2, 4, 9, 2, 1, 10)[:position]))))
    play.do("key enter")
    return play


def medal():
    play = briefing(1)
    take_the_position(play)
    return play


def repulsed():
    play = briefing(2)
    play.do("key enter")
    shoot(play, Aim(90, 10))
    play.wait(110)
    return play


def reset_question():
    play = briefing()
    play.do("key f1")
    return play


def ending():
    play = Playthrough(cartridge, seed=12)
    bests = (*map(Best, (1, 3, 7, 2, 4, 9, 2, 1)), Best(assisted=2))
    play.console.save(CAMPAIGNS, lambda _: Campaigns(bests))
    play.do(*LONGEST_NAMES, "key c")
    take_the_position(play)
    press_enter(play)
    play.wait(330)
    return play


def arsenal(landscape="Alps"):
    play = open_the_arsenal(landscape, purse=170)
    play.do("key up", "key up", "key right", "key right", "key up", "key right", "key up")
    return play


def arsenal_shot(shell, error, ticks, landscape="Alps"):
    """So many ticks after it has landed, or before."""
    play = open_the_arsenal(landscape, purse=200)
    buy(play, *FOR_SALE)
    buy(play, ROLLER)
    load(play, shell)
    fire(play, bullseye(play).adjusted(speed=error))
    duel = play.scene.duel
    play.wait(duel.in_flight.lands - duel.tick + ticks)
    return play


def arsenal_cluster():
    return arsenal_shot(CLUSTER, -3, -16)


def arsenal_earth():
    return arsenal_shot(EARTH, -9, 75, "Desert")


def after_f1():
    play = aiming()
    play.do("key f1")
    return play


GOLDEN = [
    ending,
    arsenal,
    arsenal_cluster,
    arsenal_earth,
    title,
    direct_hit,
    summary,
    final_statistics,
    custom_match,
    records,
    briefing,
    medal,
]
SCREENS = [
    *GOLDEN,
    naming,
    aiming,
    shell_above_the_screen,
    summary_of_a_draw,
    extras,
    repulsed,
    reset_question,
    after_f1,
]
CANVASES = Canvases(cartridge)
FLOORS = {"vga256": 128, "amiga": 40, "amiga-ehb": 56, "amiga-ham": 250}
NAMES = [landscape.name for landscape in LANDSCAPES]


def colors(canvas):
    return len(np.unique(canvas.rgb().reshape(-1, 3).astype(int) @ [65536, 256, 1]))


@pytest.mark.parametrize("screen", GOLDEN)
def test_the_main_screens_match_their_goldens(screen, retro_golden):
    retro_golden(screen().draw(), f"vgabomb/{screen.__name__}")


@pytest.mark.parametrize("screen", SCREENS)
def test_every_screen_fits_every_size_of_picture(screen):
    assert CANVASES.cut_text(screen()) == {}


@pytest.mark.parametrize("mode", ["vga", "vga256"])
def test_every_briefing_and_its_panel_fit(mode):
    play = briefing(9)
    for _ in MISSIONS:
        play.do("key right")
        assert not play.draw(mode).cut_text
        play.do("key enter")
        assert not play.draw().cut_text
        play.do("key escape")


@pytest.mark.parametrize(
    ("landscape", "mode"),
    [
        *((name, "vga") for name in NAMES),
        *(("Alps", mode) for mode in ("vga256", "ega", "amiga-ehb", "cga0", "hercules")),
        ("Desert", "amiga-ham"),
        ("Desert", "ega320"),
        ("Islands", "amiga"),
        ("Night", "amiga-lace"),
    ],
)
def test_the_playing_screen(landscape, mode, retro_golden):
    retro_golden(playing(landscape).draw(mode), f"vgabomb/{landscape.lower()}-{mode}")


@pytest.mark.parametrize("landscape", NAMES)
def test_each_rich_mode_shows_its_colors(landscape):
    play = playing(landscape)
    for mode, floor in FLOORS.items():
        assert colors(CANVASES.show(play, mode)) >= floor, mode


@pytest.mark.parametrize("mode", ["vga256", "amiga"])
@pytest.mark.parametrize("landscape", ["Alps", "Islands", "Night"])
def test_water_and_lava_move_by_the_palette_alone(landscape, mode):
    play = playing(landscape)
    play.wait(600)
    frames = []
    for _ in range(2):
        canvas = play.draw(mode)
        frames.append((canvas.pixels.copy(), canvas.rgb().copy()))
        play.wait(33)
    (pixels, rgb), (later_pixels, later_rgb) = frames
    assert ((pixels == later_pixels) & (rgb != later_rgb).any(axis=2)).sum() > 30


def test_smoke_casts_half_bright_shadows():
    play = summary()
    frames = []
    for _ in range(2):
        frames.append(play.draw("amiga-ehb").pixels.copy())
        play.wait(12)
    assert (frames[1] == frames[0] + 32).sum() > 5


@pytest.mark.parametrize("mode", MODES)
def test_the_last_shot_leaves_an_arc_in_its_sides_ink(mode):
    play = begin(mode=mode)
    before = play.draw().rgb().astype(int)
    shoot(play, Aim(60, 95))
    play.wait(300)
    canvas = play.draw()
    upper = slice(View(canvas).pixel(0, 450)[1])
    plainly_changed = np.abs(canvas.rgb()[upper] - before[upper]).max(axis=2) > 100
    assert plainly_changed.sum() > canvas.mode.width / 8


def test_it_runs_in_vga_at_60_ticks_a_second():
    assert (cartridge.mode, cartridge.tick_rate) == ("vga", 60)


@pytest.mark.parametrize("landscape", NAMES)
def test_the_land_is_painted_up_to_the_ground_that_shells_meet_and_no_further(landscape):
    play = playing(landscape)
    canvas, layout = play.draw("vga256"), play.scene.duel.game.layout
    view, scenery = View(canvas), scenery_of(layout.shape.landscape)
    canvas.layer(paint_backdrop, layout, scenery)
    sky = canvas.pixels.copy()
    canvas.layer(paint_land, layout, scenery)
    skyline = view.skyline(layout.field)
    offsets = ((canvas.pixels != sky).argmax(axis=0) - skyline)[skyline < view.pixel(0, layout.field.sea_level + 8)[1]]
    assert offsets.min() == 0
    assert np.mean(offsets == 0) > 0.9  # The land is sometimes the colour of the sky behind it.


def test_the_barrel_follows_the_angle():
    play = begin()
    for angle in (10, 80):
        play.scene.duel.game.aims[Side.LEFT] = Aim(angle, 100)
        canvas, gun = play.draw(), play.scene.duel.game.field.guns[Side.LEFT]
        for direction in (10, 80):
            radians = np.radians(direction)
            x, y = View(canvas).pixel(gun.x + 55 * np.cos(radians), gun.y + 34 + 55 * np.sin(radians))
            assert (canvas.ink["black"] in canvas.pixels[y - 3 : y + 4, x - 3 : x + 4]) == (direction == angle)


def test_a_shell_above_the_screen_is_marked_at_the_top_and_returns():
    play = shell_above_the_screen()
    shot = play.scene.duel.in_flight
    x, y = shot.salvo.flight.path.at((play.scene.duel.tick - shot.fired) / 5)
    canvas = play.draw()
    assert y > CEILING > shot.salvo.flight.impact.y
    assert canvas.pixels[7, View(canvas).pixel(x, y)[0]] == canvas.ink["left"]


def test_an_explosion_flashes_the_palette_once():
    play = begin()
    shoot(play, bullseye(play))
    brightness = []
    for _ in range(30):
        brightness.append(int(play.draw().rgb()[-1, 0].sum()))
        play.tick()
    assert brightness == sorted(brightness, reverse=True)
    assert brightness[0] > 500
    assert brightness[-1] == 0


@pytest.mark.parametrize("mode", ["vga", "amiga-ham"])
def test_drawing_changes_nothing(mode):
    drawn, undrawn = begin(mode=mode), begin(mode=mode)
    for play in (drawn, undrawn):
        fire(play, SHORT_SHOT)
    for _ in range(90):
        drawn.draw()
        drawn.tick()
    undrawn.wait(90)
    assert (drawn.draw().rgb() == undrawn.draw().rgb()).all()
