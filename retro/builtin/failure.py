"""The screen that shows an author their error while the console waits for the next save."""

from collections.abc import Sequence

from retro import Canvas, Cartridge, Color, Event, KeyDown, Scene

_COLUMNS, _ROWS = 76, 22


def failure(file_name: str, details: str) -> Cartridge:
    # A traceback's end says the most, so that is the part to keep.
    lines = [line[start : start + _COLUMNS] for line in details.splitlines() for start in range(0, len(line), _COLUMNS)]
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
