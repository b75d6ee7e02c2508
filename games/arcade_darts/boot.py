"""What the console calls to get the game going. It is apart so that listing cartridges does not import the game."""

from collections.abc import Iterator

from games.arcade_darts import sound
from games.arcade_darts.art import game_screen, oche
from games.arcade_darts.art.screens.menus import options_room
from games.arcade_darts.art.screens.title import title_picture
from games.arcade_darts.scenes.title import Exhibition, Title
from games.arcade_darts.session import Session
from retro import Canvas, Console, Scene


def start(console: Console) -> Scene:
    return Title(Session(console))


def preview(console: Console) -> Scene:
    return Exhibition(Session(console))


def prepare(canvas: Canvas) -> Iterator[float]:
    sound.load()
    for done, room in enumerate((title_picture, options_room, game_screen.empty_room), 1):
        canvas.layer(room)
        yield done / 4
    oche.warm_up(canvas)
    yield 1
