"""What the console calls to get the game going. It is apart so that listing cartridges does not import the game."""

from collections.abc import Iterator

from games.arcade_darts import sound
from games.arcade_darts.context import Context
from games.arcade_darts.scenes.title import Title
from retro import Canvas, Console, Scene


def start(console: Console) -> Scene:
    return Title(Context(console))


def preview(console: Console) -> Scene:
    from games.arcade_darts.scenes.exhibition import Exhibition

    return Exhibition(Context(console))


def prepare(canvas: Canvas) -> Iterator[float]:
    """The title paints itself. Everything else is done while it is on show."""
    yield 1
    from games.arcade_darts.art import game_screen, oche
    from games.arcade_darts.art.screens.menus import options_room

    yield 1
    canvas.layer(options_room)
    for is_wide in (False, True):
        yield 1
        canvas.layer(game_screen.empty_room, False, is_wide)
    for _ in oche.shade_hands(canvas):
        yield 1
    _ = sound.load().speech, sound.load().effects
