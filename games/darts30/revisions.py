"""Every way in which the revisions play differently, so that each one's recordings play for good."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Revision:
    options_key: str | None
    """Opens the options from the questions."""
    keeps_files: bool
    """Whether the last answers, the computer's strength and the tally are loaded and saved."""
    guard_ticks: int
    """The pause that ends a run of presses meant to hurry the computer, or the last dart of a game."""
    takes_mouse: bool = False
    has_handicaps: bool = False
    """Whether Space at the question of skill gives the second player their own."""
    pause_ends_swing: bool = False
    """Whether a pause in mid-swing goes back to aiming."""


REVISIONS = {
    1: Revision(options_key=None, keeps_files=False, guard_ticks=0),
    2: Revision(options_key="tab", keeps_files=True, guard_ticks=18),
    3: Revision(
        options_key="tab", keeps_files=True, guard_ticks=18, takes_mouse=True, has_handicaps=True, pause_ends_swing=True
    ),
}
