"""Before a match: the players come up through the crowd, and their names are put up."""

from collections.abc import Sequence

from games.arcade_darts.art import oche, pages, pub
from games.arcade_darts.art.lettering import BOLD, CHALK, HEADING, write, write_name
from games.arcade_darts.art.room import people, saloon, stage
from games.arcade_darts.art.room.places import FEET
from games.arcade_darts.play.commentary import Mood
from games.arcade_darts.play.players import Player
from retro import Canvas

WALK_ON_TICKS = 260
"""By then both have arrived and been cheered."""

_STEPS = 12
_STEP_TICKS = 7
_SECOND_ENTERS = 65
_BOW_TICKS = 50
_PATHS = (((-0.2, 1.42), (0.235, 1.06)), ((1.2, 1.42), (0.775, 1.06)))
_SIZES = (1.3, 0.88)
"""Of a player at each end of a path."""
_ONLOOKERS = (-0.445, 0.445, -0.36, 0.37)
_CAPTION = (0, 0.8, 1, pub.COUNTER_FRONT)


def draw_walk_on(
    canvas: Canvas, players: Sequence[Player], title: str, terms: str, age: int, *, is_staged: bool
) -> None:
    canvas.layer(_backdrop, is_staged)
    mood = Mood.WATCHING if age > WALK_ON_TICKS else Mood.DELIGHTED if is_staged else Mood.PLEASED
    if is_staged:
        stage.chase_bulbs(canvas, 0.5, age // 4)
        stage.shine_lamps(canvas, 0.5, age // 3)
    else:
        for number, aside in enumerate(_ONLOOKERS):
            people.draw_onlooker(canvas, number, (0.5 + aside, FEET + 0.02 * (number // 2)), mood, age, 0.92, 0.72)
    for seat, player in enumerate(players):
        _walk(canvas, player, oche.team_of(players, seat), seat, age - seat * _SECOND_ENTERS)
    canvas.put(canvas.bob(_captions, tuple(players)), *canvas.point(0.5, 0.5))
    write(canvas, title, canvas.box(0.2, 0.585, 0.8, 0.68), "painted brass", HEADING)
    write(canvas, terms, canvas.box(0.1, 0.68, 0.9, 0.74), "white", BOLD._replace(finish=HEADING.finish))


def _backdrop(canvas: Canvas, is_staged: bool) -> None:
    draw = stage.draw_stage if is_staged else saloon.draw_saloon
    draw(canvas, 0.5, 1)


def _walk(canvas: Canvas, player: Player, team: str, side: int, age: int) -> None:
    step, since = min(age // _STEP_TICKS, _STEPS), age - _STEPS * _STEP_TICKS
    if step >= 0:
        # Further away, a step covers less of the picture.
        gone = 1 - (1 - step / _STEPS) * (1 - 0.35 * step / _STEPS)
        x, y, size = (near + (far - near) * gone for near, far in (*zip(*_PATHS[side], strict=True), _SIZES))
        pose = f"walk {step % 4}" if since < 0 else "cheer" if 8 < since < _BOW_TICKS else "stand"
        people.draw_player(canvas, player, team, pose, (x, y), size)


def _captions(canvas: Canvas, players: tuple[Player, ...]) -> None:
    band = canvas.box(*_CAPTION)
    pages.ribbon(canvas, band.inset(-2 * canvas.dot[0], 0), "black", "yellow", "black")
    pub.plank(canvas, canvas.box(0, pub.COUNTER_FRONT), pub.DARK_OAK)
    for player, cell in zip(players, (band.part(0.01, 0, 0.47, 1), band.part(0.53, 0, 0.99, 1)), strict=True):
        write_name(canvas, player.name, cell, "white", CHALK, BOLD)
    write(canvas, "v", band, "yellow", CHALK)
