"""The nine slots, or the games that wait to be continued, each with its picture and date."""

import functools
import textwrap
from collections.abc import Callable
from typing import Literal

from retro.draw.box import Box
from retro.host.overlay import panel as look
from retro.host.overlay.dialog import Dialog, is_cancel, is_click_on
from retro.host.overlay.panel import Panel
from retro.host.overlay.signs import CENTRE, Sign
from retro.host.playable import Game
from retro.machine.events import Event, KeyDown, KeyRepeat
from retro.machine.widgets import Menu
from retro.replay.commands import SLOT_NAMES, Load, Save
from retro.replay.places import is_empty
from retro.replay.slots import PICTURE_SIZE, Slot, SlotError

_CELL = (PICTURE_SIZE[0] + 20, PICTURE_SIZE[1] + 25)
_GRID = Box(10, look.HEADER_HEIGHT + 4, 9 + 3 * _CELL[0], look.HEADER_HEIGHT + 3 + 3 * _CELL[1])
_CELLS = [cell for row in _GRID.rows(3) for cell in row.columns(3)]
_SIZE = (_GRID.right + 11, _GRID.bottom + 6 + look.FOOTER_HEIGHT)
_TITLE_LETTERS, _TITLE_HEIGHT = PICTURE_SIZE[0] // 8, 16
_STEPS = {"left": -1, "right": 1, "up": -3, "down": 3}


class SlotsPage(Dialog):
    def __init__(
        self, game: Game, parent: Dialog, notify: Callable[[str], None], verb: Literal["Save", "Load", "Continue"]
    ) -> None:
        assert game.slots
        self._game, self._parent, self._notify, self._verb = game, parent, notify, verb
        self._saving, panel = verb == "Save", Panel(*_SIZE)
        slots = game.waiting_games() if verb == "Continue" else {name: game.slots.look_at(name) for name in SLOT_NAMES}
        self._names = list(slots)
        self._slots = [*slots.values(), *[SlotError(verb, "empty")] * (len(_CELLS) - len(slots))]
        self._pictures = [slot.rgba() if isinstance(slot, Slot) else None for slot in self._slots]
        self._hints = {"Arrows, 1-9": "Choose", "Enter": self._verb, "Esc": "Back"}
        self._back = panel.fractions(panel.footer(self._hints)[-1])
        self._menu = Menu(list(map(panel.fractions, _CELLS)), self._likeliest())
        self._replacing: int | None = None
        self._paint = functools.lru_cache(maxsize=1)(self._painted)

    def handle(self, event: Event) -> Dialog | None:
        menu = self._menu
        match event:
            case _ if is_cancel(event) or is_click_on(self._back, event):
                return self._parent
            case KeyDown(key) | KeyRepeat(key) if key in _STEPS:
                menu.selected = (menu.selected + _STEPS[key]) % len(_CELLS)
            case KeyDown(key) if key.removeprefix("kp") in SLOT_NAMES:
                menu.selected = SLOT_NAMES.index(key.removeprefix("kp"))
            case _ if menu.handle(event) is not None:
                return self._choose(menu.selected)
        if self._replacing != menu.selected:
            self._replacing = None
        return self

    def sign(self) -> Sign:
        return self._paint(self._menu.selected, self._replacing)

    def _is_empty(self, number: int) -> bool:
        return is_empty(self._slots[number])

    def _likeliest(self) -> int:
        """For saving, the first that is empty; for loading, the newest."""
        if self._saving:
            return next(filter(self._is_empty, range(len(_CELLS))), 0)
        dates = [slot.date if isinstance(slot, Slot) else "" for slot in self._slots]
        return dates.index(max(dates))

    def _choose(self, number: int) -> Dialog | None:
        slot = self._slots[number]
        if self._saving and not self._is_empty(number) and self._replacing != number:
            self._replacing = number
            return self
        if not self._saving and isinstance(slot, SlotError):
            if not self._is_empty(number):
                self._notify(str(slot))
            return self
        name = self._names[number]
        self._game.request(Save(name) if self._saving else Load(name))
        return None

    def _painted(self, selected: int, replacing: int | None) -> Sign:
        panel = Panel(*_SIZE)
        panel.header(f"{self._verb}: {self._game.cartridge.title}")
        for number, (cell, slot, picture) in enumerate(zip(_CELLS, self._slots, self._pictures, strict=True)):
            if number == selected:
                panel.fill(cell.inset(4, 0), *look.CHOSEN)
            left, top = cell.left + 10, cell.top + 5
            tube = Box(left, top, left + PICTURE_SIZE[0] - 1, top + PICTURE_SIZE[1] - 1)
            caption = tube._replace(top=tube.bottom + 3, bottom=cell.bottom)
            panel.bevel(tube.inset(-1), look.WELL, look.SHADE, sunken=True)
            if picture is not None:
                panel.picture(left, top, picture)
            if isinstance(slot, SlotError):
                panel.text(slot.summary.capitalize(), tube, look.LIT if self._is_empty(number) else look.RED, "center")
            else:
                lines = textwrap.wrap(slot.title, _TITLE_LETTERS, max_lines=3, placeholder="...")
                for up, line in enumerate(reversed(lines)):
                    strip = tube._replace(top=tube.bottom - _TITLE_HEIGHT + 1).moved(0, -up * _TITLE_HEIGHT)
                    panel.fill(strip, look.WELL)
                    panel.text(line, strip, look.WHITE, "center")
                panel.text(slot.date[:16], caption, look.WHITE if number == selected else look.TEXT, "right")
            panel.text(SLOT_NAMES[number], caption, look.GOLD)
            if number == replacing:
                question = tube.part(0, 0.38, 1, 0.62)
                panel.fill(question, look.STRIPES[0], 0x901828)
                panel.text("Again to replace", question, look.WHITE, "center")
        panel.footer(self._hints)
        return Sign(panel.rgba, CENTRE)
