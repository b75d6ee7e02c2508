"""The two endings: the cup is lifted before a full hall, and the pub takes its champion's name."""

import numpy as np

from games.arcade_darts.art import pages
from games.arcade_darts.art.effects import SHOWER_TICKS, confetti, firework, scroller
from games.arcade_darts.art.figures import FAN_OUTFITS, FANS, figure
from games.arcade_darts.art.lettering import BOLD, CHALK, HEADING, write, write_name
from games.arcade_darts.art.oche import draw_rays
from games.arcade_darts.art.plates import TEAMS, plate
from games.arcade_darts.art.room import people, stage
from games.arcade_darts.layout import grid
from games.arcade_darts.play.commentary import Mood
from games.arcade_darts.play.players import Player
from retro import Box, Canvas, clouds, grain

_ROLL = (0, 0.86, 1, 1)
_LIFT_TICKS = 45
_TIERS = ((0.49, 0.4, 0.32), (0.62, 0.5, 0.42), (0.78, 0.64, 0.54), (1.01, 0.84, 0.68))
"""The rows of the hall from the back: where their feet are, their size, and how well they are lit."""
_STAGE_EDGE = 0.77
_FLASHES = 3

_EAVES, _FASCIA, _PAVEMENT = 0.255, (0.06, 0.335, 0.94, 0.445), 0.78
_ROCKETS = 4
_ROCKET_TICKS = 72
_REGULARS = (0.05, 0.95, 0.17, 0.83, 0.3, 0.7)


def draw_hall(canvas: Canvas, champion: Player, title: str, cup_size: float, roll: str, age: int) -> None:
    """From the back of the stage, looking out."""
    canvas.layer(_hall, age // 10 % 2)
    stage.shine_lamps(canvas, 0.5, age // 3)
    for flash in range(_FLASHES):
        shot, since = divmod(age + 4 * flash, 13)
        if since < 4:
            x, y = grain([shot, shot + 999], flash).tolist()
            draw_rays(canvas, canvas.point(0.5 + 0.94 * x, 0.45 + 0.36 * y), 0, 6 - since, "white")
    _champion(canvas, champion, (0.5, 1.235), 0.9, cup_size, age)
    confetti(canvas, canvas.box(), (age - _LIFT_TICKS) % SHOWER_TICKS)
    write(canvas, title, canvas.box(0.2, 0.06, 0.8, 0.15), "brass", HEADING)
    _roll(canvas, roll, age)


def _hall(canvas: Canvas, beat: int) -> None:
    canvas.gradient(canvas.box(0, 0, 1, _STAGE_EDGE), "backdrop", 0.05, 0.75)
    stage.truss(canvas, canvas.box(0, 0, 1, 0.05))
    for row, (feet, size, light) in enumerate(_TIERS):
        seats = round(9 / size)
        for seat in range(seats + 1):
            # Few enough kinds to a row that shading them is quick.
            kind = (seat * (2 + row % 2) + row) % len(FANS)
            name = f"{FANS[kind]} front cheer {(beat + kind) % 2}"
            x, y = canvas.point((seat + 0.3 * (row % 2)) / seats, feet + 0.02 * float(grain(seat, row)))
            fan = figure(canvas, name, FAN_OUTFITS[(kind + 2 * row) % len(FAN_OUTFITS)], size, light)
            canvas.put(fan, x, y - (beat + seat) % 2 * canvas.dot[1])
    _footlights(canvas, canvas.box(0, _STAGE_EDGE, 1, _ROLL[1]))


def _footlights(canvas: Canvas, edge: Box) -> None:
    x, y = np.linspace(-1, 1, edge.width), np.linspace(0, 1, edge.height)[:, None]
    canvas.paint(edge, ("red team", "gold"), np.where(y < 0.16, 0.85 - 2 * y, 0.68) / (1 + 1.5 * x * x), y < 0.16)


def _champion(
    canvas: Canvas, champion: Player, place: tuple[float, float], size: float, cup_size: float, age: int
) -> None:
    if age < _LIFT_TICKS:
        people.draw_player(canvas, champion, TEAMS[0], "stand", place, size)
        return
    x, y = place[0], place[1] - 0.004 * (0, 1, 2, 2, 1, 0)[age // 5 % 6]
    hands = y - 0.885 * size
    people.draw_player(canvas, champion, TEAMS[0], "lift", (x, y), size)
    canvas.put(plate(canvas, "trophy", cup_size), *canvas.point(x, hands + 0.03 * cup_size))
    if (glint := age % 40) < 10:
        draw_rays(canvas, canvas.point(x - 0.035 * cup_size, hands - 0.235 * cup_size), 0, 6 - abs(glint - 5), "white")


def _roll(canvas: Canvas, text: str, age: int) -> None:
    band = canvas.box(*_ROLL)
    pages.ribbon(canvas, band.inset(-3 * canvas.dot[0], 0), "black", "yellow", "black")
    scroller(canvas, band, text, age)


def draw_street(canvas: Canvas, champion: Player, roll: str, age: int) -> None:
    canvas.layer(_pub_front, champion.name)
    canvas.setviewport(*canvas.box(0, 0, 1, _EAVES - 0.035), 1)
    for rocket in range(_ROCKETS):
        shot, since = divmod(age + rocket * _ROCKET_TICKS // _ROCKETS, _ROCKET_TICKS)
        x, y = grain([shot, shot + 999], rocket).tolist()
        firework(
            canvas,
            canvas.point((rocket * 3 % _ROCKETS + 0.5 + 0.6 * x) / _ROCKETS, 0.1 + 0.08 * y),
            since,
            shot + rocket,
        )
    canvas.setviewport(*canvas.box(), 1)
    for number, x in enumerate(_REGULARS):
        people.draw_onlooker(canvas, number, (x, 0.93 + 0.035 * (number // 2)), Mood.DELIGHTED, age, 0.7)
    _champion(canvas, champion, (0.5, 1.18), 0.64, 0.58, age)
    _roll(canvas, roll, age)


def _pub_front(canvas: Canvas, name: str) -> None:
    _night_sky(canvas, canvas.box(0, 0, 1, _EAVES))
    _bricks(canvas, canvas.box(0, _EAVES, 1, _PAVEMENT))
    _slates(canvas, canvas.box(0, _EAVES - 0.035, 1, _EAVES + 0.03))
    canvas.paint(canvas.box(0, _PAVEMENT), "metal", 0.14)
    front = canvas.box(_FASCIA[0], _FASCIA[3], _FASCIA[2], _PAVEMENT)
    canvas.gradient(front, "bottle", 0.12, 0.34)
    for left in (0.03, 0.63):
        _window(canvas, front.part(left, 0.1, left + 0.34, 0.72), 4)
    door = front.part(0.41, 0.05, 0.59, 1)
    canvas.fill(door, "black")
    canvas.bevel(door, "green", "green")
    sign = canvas.box(*_FASCIA)
    pages.ribbon(canvas, sign, "black", "yellow", "black")
    write_name(canvas, f"The {name} Arms", sign.inset(4 * canvas.dot[0], 0), "brass", HEADING, CHALK, BOLD)
    _bunting(canvas, canvas.box(0, _EAVES + 0.03, 1, _FASCIA[1] + 0.005))


def _night_sky(canvas: Canvas, sky: Box) -> None:
    canvas.gradient(sky, "backdrop", 0, 0.55)
    for star in range(50):
        x, y = grain(star, [1, 2]).tolist()
        canvas.putpixel(*canvas.point(0.5 + x, (0.5 + y) * _EAVES), canvas.ink["grey" if star % 3 else "white"])


def _slates(canvas: Canvas, roof: Box) -> None:
    x, y = grid(canvas, roof)
    course = (y - y[0]) / 11.5
    along = x / 24 + np.floor(course) / 2
    canvas.paint(roof, "metal", (0.14 + 0.26 * (course % 1) + 0.1 * grain(along, course)) * (along % 1 > 0.1))


def _bricks(canvas: Canvas, wall: Box) -> None:
    x, y = grid(canvas, wall)
    course = y / 12.2
    along = x / 32 + np.floor(course) / 2
    is_brick = (course % 1 > 0.2) & (along % 1 > 0.08)
    canvas.paint(wall, "red team", np.where(is_brick, 0.26 + 0.16 * grain(along, course), 0.06))


def _window(canvas: Canvas, box: Box, panes: int) -> None:
    """Lit from within, through bull's-eye glass."""
    x, y = np.linspace(0, panes, box.width), np.linspace(0, 2, box.height)[:, None]
    across, down = np.abs(x % 1 - 0.5), np.abs(y % 1 - 0.5)
    glow = 0.85 - 1.1 * (across * across + down * down) + 0.2 * clouds(x * 2, y * 2)
    canvas.paint(box, "ale", np.where(np.maximum(across, down) > 0.455, 0.1, glow))
    canvas.bevel(box.inset(-1), "black", "green")


def _bunting(canvas: Canvas, box: Box) -> None:
    x, y = np.linspace(0, 23.99, box.width), np.linspace(0, 1, box.height)[:, None]
    below = y - 1.4 * (x / 8 % 1) * (1 - x / 8 % 1)
    is_flag = (below >= 0) & (np.abs(x % 1 - 0.5) < 0.45 - 0.7 * below)
    which = x.astype(np.int8) % 3
    canvas.paint(box, ("red team", "metal", "blue team"), np.array([0.62, 1, 0.7])[which], which, cover=is_flag)
