"""The caller, the crowd and the players, each in the pose for the moment."""

from games.arcade_darts.art import figures
from games.arcade_darts.art.figures import FAN_OUTFITS, FANS, figure
from games.arcade_darts.art.lettering import CHALK, Finish, write
from games.arcade_darts.art.room.places import FEET
from games.arcade_darts.play.commentary import Mood
from games.arcade_darts.play.players import Player
from retro import Box, Canvas

_BEAT_TICKS = 8
_CALL_TICKS = 45
_FRONT_ROW = ((0.01, 1.585), (0.16, 1.615), (0.31, 1.595), (0.47, 1.605), (0.625, 1.575))
"""Where their feet would be."""
_FRONT_ROW_LIGHT = 0.72
_WITH_PLACARDS = (1, 4)
_SHIRT_NUMBER = CHALK._replace(bold=True, finish=Finish.OUTLINED)
_BACKS = {"aim": 14, "cocked": 12, "release": 22, "follow": 25}
"""How far each pose has leant to the right, in thousandths of the picture."""


def fan_pose(number: int, mood: Mood, age: int) -> tuple[str, int]:
    """A pose, and how many dots it is off the ground. They take a moment to react, and not all the same moment."""
    if mood is Mood.WATCHING or age < 2 * (number * 3 % 5) or (mood is Mood.PLEASED and number % 2):
        return "watch", 0
    if mood is Mood.DISMAYED:
        return "groan", 0
    beat = (age + 5 * number) % (2 * _BEAT_TICKS)
    return f"cheer {beat // _BEAT_TICKS}", (1, 3, 4, 5, 5, 4, 3, 1)[beat % _BEAT_TICKS] * (mood is not Mood.PLEASED)


def draw_front_row(canvas: Canvas, mood: Mood, age: int) -> None:
    """The backs of those who stand between the viewer and the oche."""
    placards = []
    for number, place in enumerate(_FRONT_ROW):
        (x, y), (pose, jump) = canvas.point(*place), fan_pose(number, mood, age)
        y -= jump * canvas.dot[1]
        canvas.put(figure(canvas, f"{FANS[number]} back {pose}", FAN_OUTFITS[number], 1, _FRONT_ROW_LIGHT), x, y)
        if mood is Mood.MAXIMUM and pose != "watch" and number in _WITH_PLACARDS:
            placards.append((x, y - round(0.91 * canvas.mode.height)))
    for x, y in placards:
        _placard(canvas, x, y)


def _placard(canvas: Canvas, x: int, y: int) -> None:
    across, down = canvas.dot
    card = Box(x - 20 * across, y - 10 * down, x + 20 * across, y + 10 * down)
    canvas.fill(card.inset(-1), "black")
    canvas.fill(card, "white")
    write(canvas, "180", card, "red", CHALK._replace(bold=True))


def draw_onlooker(
    canvas: Canvas, number: int, place: tuple[float, float], mood: Mood, age: int, size: float = 1, light: float = 0.9
) -> None:
    """One who faces the viewer."""
    (x, y), (pose, jump) = canvas.point(*place), fan_pose(number, mood, age)
    outfit = FAN_OUTFITS[(number + 3) % len(FAN_OUTFITS)]
    canvas.put(
        figure(canvas, f"{FANS[number % len(FANS)]} front {pose}", outfit, size, light),
        x,
        y - jump // 2 * canvas.dot[1],
    )


def draw_caller(canvas: Canvas, x: float, mood: Mood, call_age: int | None) -> None:
    """`call_age` is the ticks since he last had something to say."""
    if mood in (Mood.DELIGHTED, Mood.MAXIMUM):
        pose = "roar"
    else:
        pose = "listen" if call_age is None or call_age > _CALL_TICKS else f"speak {call_age // 6 % 2}"
    canvas.put(figure(canvas, f"caller {pose}", figures.CALLER), *canvas.point(x, FEET))


def draw_player(
    canvas: Canvas, player: Player, team: str, pose: str, place: tuple[float, float], size: float = 1
) -> None:
    """From behind, with a rank or an initial on the shirt."""
    name = f"{figures.build_of(player)} {pose}"
    canvas.put(figure(canvas, name, figures.outfit_of(player, team), size), *canvas.point(*place))
    x, y = place[0] + size * (_BACKS.get(pose, 0) - 14 * (pose in _BACKS)) / 1000, place[1] - 0.545 * size
    mark = player.name[0].upper() if player.is_human else str(player.rank)
    write(canvas, mark, canvas.box(x - 0.1, y - 0.05, x + 0.1, y + 0.05), "white", _SHIRT_NUMBER)
