"""The title screen."""

from games.arcade_darts.art.screens.title import draw_title
from games.arcade_darts.context import Context
from games.arcade_darts.scenes.view import View
from retro import Canvas, Event, KeyDown, MouseDown


class Title(View):
    name = "title"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.console.end_game()
        self.play_title_tune()

    def respond(self, event: Event) -> View | None:
        if not isinstance(event, KeyDown | MouseDown):
            return None
        # It brings every other screen, so the title does not wait.
        from games.arcade_darts.scenes.options import Options

        return Options(self.context)

    def paint(self, canvas: Canvas) -> None:
        draw_title(canvas, self.age)
