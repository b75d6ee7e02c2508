"""All that differs between the cartridge's revisions. A recording plays by the one that it was made in."""

from typing import NamedTuple

from games.vgabomb.duel import TICK_RATE
from retro import Console, Event, KeyDown, KeyUp, PressGuard


class Revision(NamedTuple):
    guard_ticks: int
    """The pause that Enter needs after a shell has landed or a report has appeared."""
    has_extras: bool
    """Whether F1 on the title leads to the campaign, custom matches and records."""
    takes_mouse: bool = False
    """Whether the title has its buttons, and whether clicks go on from reports and back from menus."""
    knows_people: bool = False
    """Whether names are remembered, and each has its own campaign."""
    varies_positions: bool = False
    """Whether a position's wind, and the guns' places, change from try to try."""
    has_arsenal: bool = False
    has_ending: bool = False
    takes_back_f1: bool = False


REVISIONS = {
    1: Revision(guard_ticks=0, has_extras=False),
    2: Revision(guard_ticks=round(0.3 * TICK_RATE), has_extras=True),
    3: Revision(
        guard_ticks=round(0.3 * TICK_RATE),
        has_extras=True,
        takes_mouse=True,
        knows_people=True,
        varies_positions=True,
        has_arsenal=True,
        has_ending=True,
        takes_back_f1=True,
    ),
}


class EnterGuard(PressGuard):
    """Enter both hurries and acts, so a press meant to hurry must not act."""

    def __init__(self, console: Console) -> None:
        super().__init__(console, REVISIONS[console.revision].guard_ticks)

    def swallows(self, event: Event) -> bool:
        return isinstance(event, KeyDown | KeyUp) and event.key == "enter" and self.blocks()
