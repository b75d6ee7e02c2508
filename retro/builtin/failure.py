"""The screen that shows an author their error while the console waits for the next save."""

import textwrap
from collections.abc import Sequence

from retro import Canvas, Cartridge, Color, Event, KeyDown, Scene

_COLUMNS, _ROWS = 76, 22


def failure(file_name: str, details: str) -> Cartridge:
    # A traceback's end says the most, so that is the part to keep.
    lines = [row for line in details.splitlines() for row in textwrap.wrap(line, _COLUMNS, break_on_hyphens=False)]
    text = "\n".join(lines[-_ROWS:])

    class Failure(Scene):
        def update(self, events: Sequence[Event]) -> None:
            if any(isinstance(event, KeyDown) and event.key == "escape" for event in events):
                self.console.quit()

        def draw(self, canvas: Canvas) -> None:
            banner = canvas.box(0.02, 0.03, 0.98, 0.16)
            canvas.setcolor(Color.LIGHTRED)
            canvas.setlinestyle(0, 0, 3)
            canvas.rectangle(*banner)
            advice = f"{file_name} has stopped.\nSave it to try again. Esc quits."
            canvas.label(advice, banner.inset(3), Color.LIGHTRED)
            canvas.label(text, canvas.box(0.02, 0.2, 0.98, 0.98), Color.WHITE, align="left", valign="top")

    return Cartridge(file_name, Failure, controls={"Esc": "Quit"})
