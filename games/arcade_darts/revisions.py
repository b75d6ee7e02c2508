"""Everything that makes one revision of the game play differently from another. An old recording names its own."""

from typing import NamedTuple


class Revision(NamedTuple):
    has_club_room: bool
    remembers_options: bool
    keeps_every_dart: bool
    """Whether a Challenge resumes as it stood, and a dart in the air still counts after Esc."""
    guard_ticks: int
    """How long the button must rest after a computer's turn before it throws."""
    killer_figure: str
    """The heading of the third of Killer's statistics."""


REVISIONS = {
    1: Revision(
        has_club_room=False, remembers_options=False, keeps_every_dart=False, guard_ticks=0, killer_figure="Dbls"
    ),
    2: Revision(
        has_club_room=True, remembers_options=True, keeps_every_dart=True, guard_ticks=15, killer_figure="Taken"
    ),
}
