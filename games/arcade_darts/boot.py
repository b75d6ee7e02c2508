"""What the console calls to get the game going. It is apart so that listing cartridges does not import the game."""

from collections.abc import Iterator

from games.arcade_darts.art.screens.title import title_picture
from games.arcade_darts.scenes.title import Title
from games.arcade_darts.session import Session
from retro import Canvas, Console, Scene


def start(console: Console) -> Scene:
    return Title(Session(console))


def preview(console: Console) -> Scene:
    from games.arcade_darts.scenes.exhibition import Exhibition

    return Exhibition(Session(console))


def prepare(canvas: Canvas) -> Iterator[float]:
    canvas.layer(title_picture)
    yield 1
