"""What lasts from the title screen until the cartridge ends."""

import contextlib
from collections.abc import Callable

from games.arcade_darts.catalogue import Variation
from games.arcade_darts.play.caller import Caller
from games.arcade_darts.play.landing import Wear
from games.arcade_darts.play.players import Player
from games.arcade_darts.revisions import REVISIONS
from games.arcade_darts.saves.careers import CAREERS
from games.arcade_darts.saves.records import Records
from games.arcade_darts.saves.roster import Roster
from games.arcade_darts.saves.settings import OPTIONS, Settings
from games.arcade_darts.saves.unfinished import KNOCKOUTS, MATCHES
from games.darts.career import Career
from retro import Console, SaveError


class Session:
    def __init__(self, console: Console) -> None:
        self.console = console
        self.revision = REVISIONS[console.revision]
        self.settings = (console.load(OPTIONS) if self.revision.remembers_options else None) or Settings()
        self.caller = Caller(console, self.settings)
        self.records = Records(console)
        self.wear = Wear()
        self.careers = Roster(console, CAREERS)
        self.matches = Roster(console, MATCHES)
        self.knockouts = Roster(console, KNOCKOUTS)
        self.rosters = self.careers, self.matches, self.knockouts

    @property
    def players(self) -> Variation:
        """The choice among those with careers. Another running copy may have removed them all."""
        return Variation("player", {name: name for name in self.careers.by_name or [self.settings.last_name]})

    @property
    def player(self) -> Player:
        """Who is playing in the club room."""
        return Player(self.settings.choice(self.players))

    @property
    def career(self) -> Career:
        return self.careers.by_name.get(self.player.name) or Career()

    def update_career(self, name: str, update: Callable[[Career], None]) -> None:
        def updated(stored: Career | None) -> Career:
            career = stored or Career()
            update(career)
            return career

        self.careers.change(name, updated)

    def remember_options(self) -> None:
        """They are not worth a requester: on a write-protected disk they last until the game is quit."""
        if self.revision.remembers_options:
            with contextlib.suppress(SaveError):
                self.console.save(OPTIONS, lambda _: self.settings)
