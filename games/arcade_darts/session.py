"""What lasts from the title screen until the cartridge ends."""

import contextlib

from games.arcade_darts.play.caller import Caller
from games.arcade_darts.play.landing import Wear
from games.arcade_darts.revisions import REVISIONS
from games.arcade_darts.saves.records import Records
from games.arcade_darts.saves.settings import OPTIONS, Settings
from retro import Console, SaveError


class Session:
    def __init__(self, console: Console) -> None:
        self.console = console
        self.revision = REVISIONS[console.revision]
        self.settings = (console.load(OPTIONS) if self.revision.remembers_options else None) or Settings()
        self.caller = Caller(console, self.settings)
        self.records = Records(console)
        self.wear = Wear()

    def remember_options(self) -> None:
        """They are not worth a requester: on a write-protected disk they last until the game is quit."""
        if self.revision.remembers_options:
            with contextlib.suppress(SaveError):
                self.console.save(OPTIONS, lambda _: self.settings)
