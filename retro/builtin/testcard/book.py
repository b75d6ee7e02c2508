"""Turning the pages."""

from collections.abc import Iterator, Sequence

from retro import Box, Canvas, Console, Event, KeyDown, KeyRepeat, MouseDown, Scene, turned
from retro.builtin.testcard import bgi_pages, broadcast, chipset_pages, color_pages
from retro.builtin.testcard.page import BRIGHTNESS, Page, line_height

PAGES = (broadcast.PAGE, *bgi_pages.PAGES, color_pages.PALETTE, *chipset_pages.PAGES, color_pages.COMPOSITE)

_TURNS = {"right": 1, "down": 1, "space": 1, "enter": 1, "pagedown": 1, "left": -1, "up": -1, "pageup": -1}
_SLIDE_TICKS = 100


class Book(Scene):
    def __init__(self, console: Console) -> None:
        super().__init__(console)
        self.page = PAGES[0]
        self._age = 0

    def update(self, events: Sequence[Event]) -> None:
        self._age += 1
        for event in events:
            match event:
                case KeyDown("escape"):
                    self.console.quit()
                case KeyDown(key) | KeyRepeat(key) if key in _TURNS:
                    self._turn(_TURNS[key])
                case MouseDown(button):
                    self._turn(-1 if button == "right" else 1)

    def _turn(self, pages: int) -> None:
        self.page, self._age = turned(PAGES, self.page, pages), 0
        self.console.log("page", title=self.page.title)

    def draw(self, canvas: Canvas) -> None:
        _draw(canvas, self.page, self._age)


class Slideshow(Book):
    def update(self, events: Sequence[Event]) -> None:
        super().update(())
        if self._age == _SLIDE_TICKS:
            # A stride that shares no factor with the count visits every page, still and moving ones by turns.
            self._turn(5)


def prepare(canvas: Canvas) -> Iterator[float]:
    for done, page in enumerate(PAGES, 1):
        _draw(canvas, page, 0)
        yield done / len(PAGES)


def _draw(canvas: Canvas, page: Page, age: int) -> None:
    if canvas.mode.fixed_colors:
        canvas.recolor(BRIGHTNESS)
    canvas.layer(_paint, page)
    if page.animate:
        page.animate(canvas, _body(canvas), age)


def _body(canvas: Canvas) -> Box:
    return canvas.box().inset(0, line_height(canvas) * 3 // 2)


def _paint(canvas: Canvas, page: Page) -> None:
    whole, body = canvas.box(), _body(canvas)
    page.paint(canvas, body if page.note else whole)
    if page.note is None:
        return
    canvas.graphdefaults()
    header, footer = whole._replace(bottom=body.top - 1), whole._replace(top=body.bottom + 1)
    canvas.fill(header, "banner")
    canvas.fill(footer, "banner")
    canvas.setcolor(canvas.ink["light blue"])
    canvas.lines([(0, y, whole.right, y) for y in (header.bottom, footer.top)])
    position = f"{canvas.mode.name}  ◄ {PAGES.index(page) + 1}/{len(PAGES)} ►"
    canvas.label(page.title, header.inset(8, 0), "yellow", align="left")
    canvas.label(position, header.inset(8, 0), "light gray", align="right")
    canvas.label(page.note(canvas.mode), footer.inset(8, 1).moved(0, 1), "white")
