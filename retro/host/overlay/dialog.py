"""What the overlay's pages have in common. Keyboard, mouse and pad all reach them as the machine's own events."""

import functools
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from retro.draw.box import Box
from retro.host.overlay import panel as look
from retro.host.overlay.panel import Panel
from retro.host.overlay.signs import Sign, help_page
from retro.machine.cartridge import Cartridge
from retro.machine.events import Event, KeyDown, MouseDown
from retro.machine.widgets import Area, Option, OptionList, is_within
from retro.video.scanout import Image

_WIDTH, _ROW_HEIGHT, _GAP, _NOTE_HEIGHT = 272, 22, 9, 44
_MARGIN, _VALUE_LEFT, _ARROW_WIDTH = 8, 128, 24
_ROW_WIDTH = _WIDTH - 2 * _MARGIN
_DIAL = (_VALUE_LEFT - _MARGIN) / _ROW_WIDTH, (_VALUE_LEFT + _ARROW_WIDTH - _MARGIN) / _ROW_WIDTH


class Dialog:
    """While one is open, play is halted and all input is its own."""

    frame: Image | None = None
    """A picture to show in place of the game's."""

    def handle(self, event: Event) -> "Dialog | None":
        """Returns the dialog to go on with, or None to play."""
        raise NotImplementedError

    def sign(self) -> Sign:
        """The same object for as long as it looks the same."""
        raise NotImplementedError


def is_cancel(event: Event) -> bool:
    match event:
        case KeyDown("escape") | MouseDown("right"):
            return True
    return False


def is_click_on(area: Area, event: Event) -> bool:
    return isinstance(event, MouseDown) and event.button == "left" and is_within(area, event.x, event.y)


class Help(Dialog):
    def __init__(self, cartridge: Cartridge, remapped: Mapping[str, str], parent: Dialog | None) -> None:
        self.parent, self._sign = parent, help_page(cartridge, remapped)

    def handle(self, event: Event) -> Dialog | None:
        return self.parent if is_cancel(event) or isinstance(event, MouseDown) else self

    def sign(self) -> Sign:
        return self._sign


Row = Option[Dialog | None]
"""Its note is two short lines."""


class _RowLook(NamedTuple):
    label: str
    value: str
    starts_group: bool


class _Painted(NamedTuple):
    sign: Sign
    areas: list[Area]
    back: Area


@functools.lru_cache(maxsize=2)
def _paint(title: str, rows: tuple[_RowLook, ...], selected: int, note: str, *, asking: bool) -> _Painted:
    height = _ROW_HEIGHT * len(rows) + _GAP * sum(row.starts_group for row in rows)
    panel = Panel(_WIDTH, look.HEADER_HEIGHT + 6 + height + 8 + _NOTE_HEIGHT + look.FOOTER_HEIGHT)
    panel.header(title)
    box, areas = Box(0, 0, _ROW_WIDTH - 1, _ROW_HEIGHT - 1).moved(_MARGIN, look.HEADER_HEIGHT + 6), []
    for number, row in enumerate(rows):
        if row.starts_group:
            panel.fill(Box(16, box.top + _GAP // 2, _WIDTH - 17, box.top + _GAP // 2), look.PLASTIC)
            box = box.moved(0, _GAP)
        chosen = number == selected
        if chosen:
            panel.fill(box, *look.CHOSEN)
            panel.fill(box._replace(right=box.left + 2), look.GOLD)
        label = box._replace(left=box.left + 10, right=_VALUE_LEFT + 3 if row.value else box.right)
        panel.text(row.label, label, look.WHITE if chosen else look.TEXT)
        if row.value:
            dial = box._replace(left=_VALUE_LEFT).inset(4, 0)
            panel.text(row.value, dial.inset(10, 0), look.WHITE if chosen else look.GOLD, "center")
            panel.text("◄", dial, look.GOLD if chosen else look.LIT)
            panel.text("►", dial, look.GOLD if chosen else look.LIT, "right")
        areas.append(panel.fractions(box))
        box = box.moved(0, _ROW_HEIGHT)
    well = Box(8, box.top + 5, _WIDTH - 9, box.top + _NOTE_HEIGHT + 2)
    panel.bevel(well, look.WELL, sunken=True)
    for line, place in zip(note.split("\n"), well.inset(6, 5).rows(2), strict=False):
        panel.text(line, place, look.GOLD if asking else look.DIM)
    _, back = panel.footer({"Enter": "Choose", "Esc": "Back"})
    return _Painted(Sign(panel.rgba, (0.04, 0.6)), areas, panel.fractions(back))


class ListPage(Dialog):
    """Rows to choose and to turn. It keeps to one side, so that the picture shows what each choice does."""

    def __init__(self, title: str, parent: Dialog | None) -> None:
        self.question = ""
        """Shown in place of the selected row's note, until another row is selected."""
        self._title, self._parent = title, parent
        self._list = OptionList(self.rows, repeats=True, dial=_DIAL, on_select=self._drop_question)

    def rows(self) -> Sequence[Row]:
        raise NotImplementedError

    def handle(self, event: Event) -> Dialog | None:
        if is_cancel(event) or is_click_on(self._painted().back, event):
            return self._parent
        self._list.areas = self._painted().areas
        return self._list.handle(event, otherwise=self)

    def _drop_question(self) -> None:
        self.question = ""

    def sign(self) -> Sign:
        return self._painted().sign

    def _painted(self) -> _Painted:
        rows, selected = self.rows(), self._list.selected
        looks = tuple(_RowLook(row.label, row.value, row.starts_group) for row in rows)
        return _paint(self._title, looks, selected, self.question or rows[selected].note, asking=bool(self.question))
