"""Everything that makes one revision of the game play differently from another. An old recording names its own."""

from typing import NamedTuple


class Revision(NamedTuple):
    """The defaults are today's."""

    has_club_room: bool = True
    remembers_options: bool = True
    keeps_every_dart: bool = True
    """Whether a Challenge resumes as it stood, and a dart in the air still counts after Esc."""
    guard_ticks: int = 15
    """How long the button must rest after a computer's turn before it throws."""
    killer_figure: str = "Taken"
    """The heading of the third of Killer's statistics."""
    aim_ticks: int | None = None
    """How long every computer takes to aim, if they do not each have a rhythm."""
    has_ceremonies: bool = True
    """Whether there are screens for a club match's walk-on and for the endings."""
    has_tiers: bool = True
    """Without them, the knockout's sixteen are drawn at random."""
    has_friends: bool = True
    """Whether people in a Single Game have names, a match is both players', and the club's menus offer all that."""
    catches_up: bool = True
    """Whether a resumed game, whose file has gone on without it, is saved again when it gets further."""


_SECOND = Revision(aim_ticks=20, has_ceremonies=False, has_tiers=False, has_friends=False, catches_up=False)
_FIRST = _SECOND._replace(
    has_club_room=False, remembers_options=False, keeps_every_dart=False, guard_ticks=0, killer_figure="Dbls"
)

REVISIONS = {1: _FIRST, 2: _SECOND, 3: Revision()}
