"""What every screen shares, from the title until the cartridge ends."""

from collections.abc import Callable

from games.arcade_darts.catalogue import Variation
from games.arcade_darts.play.caller import Caller
from games.arcade_darts.play.landing import Wear
from games.arcade_darts.play.players import Player, human
from games.arcade_darts.revisions import REVISIONS
from games.arcade_darts.saves.careers import CAREERS, Careers, SavedCareer, present_name
from games.arcade_darts.saves.knockouts import KNOCKOUTS, Knockouts
from games.arcade_darts.saves.matches import MATCHES, Matches
from games.arcade_darts.saves.scores import NAME_LENGTH, SCORES, Scores
from games.arcade_darts.saves.settings import OPTIONS, SavedOptions, Settings
from games.darts.career import Career
from retro import Console, Saved


class Context:
    def __init__(self, console: Console) -> None:
        self.console = console
        self.revision = REVISIONS[console.revision]
        self._options = Saved(console, OPTIONS, SavedOptions())
        self.settings = Settings(self._options.read() if self.revision.remembers_options else SavedOptions())
        self._remembered = self.settings.as_saved()
        self.caller = Caller(console, self.settings)
        self.wear = Wear()
        self.scores = Saved(console, SCORES, Scores(0, {}, {}))
        self.careers: Saved[Careers] = Saved(console, CAREERS, {})
        self.matches: Saved[Matches] = Saved(console, MATCHES, [])
        self.knockouts: Saved[Knockouts] = Saved(console, KNOCKOUTS, {})
        self.club_files = self.careers, self.matches, self.knockouts
        self._report_long_names()

    @property
    def players(self) -> Variation:
        """The choice among those with careers. Another running copy may have removed them all."""
        return Variation("player", {name: name for name in self.careers.value or [self.settings.last_name]})

    @property
    def player(self) -> Player:
        """Who is playing in the club room."""
        return Player(self.settings.choice(self.players))

    @property
    def people(self) -> list[Player]:
        """Who is playing the manual's games."""
        names = self.settings.names if self.revision.has_friends else {}
        return [Player(names[seat]) if seat in names else human(seat) for seat in range(1, self.settings.humans + 1)]

    @property
    def career(self) -> Career:
        saved = self.careers.value.get(self.player.name)
        return saved.restored() if saved else Career()

    def read_club_files(self) -> bool:
        """Returns whether the club has any players."""
        for file in self.club_files:
            file.read()
        if name := self.settings.variations.get("player"):
            self.settings.variations["player"] = present_name(self.careers.value, name)
        return bool(self.careers.value)

    def club_people(self, players: tuple[Player, ...]) -> list[int]:
        """Who is at the controls for each side. Of two friends, the first is whoever joined the club first."""
        joined = [*self.careers.value, *(player.name for player in players)]
        people = sorted((player for player in players if player.is_human), key=lambda player: joined.index(player.name))
        return [people.index(player) if player.is_human else 0 for player in players]

    def update_career(self, name: str, update: Callable[[Career], None]) -> None:
        """Computers and guests have none, and nor has a player who was removed since a slot was saved."""

        def updated(careers: Careers) -> Careers:
            if kept := careers.get(present := present_name(careers, name)):
                update(career := kept.restored())
                careers[present] = SavedCareer.of(career, kept.former_names)
            return careers

        if present_name(self.careers.value, name) in self.careers.value:
            self.careers.change(updated)

    def remember_options(self) -> None:
        """They are not worth a requester. The console says so if they cannot be saved."""
        if self.revision.remembers_options:
            before, after = self._remembered, self.settings.as_saved()
            self._remembered = after
            self._options.change(lambda saved: saved.changed_as(before, after))

    def _report_long_names(self) -> None:
        for table, entries in self.scores.read().tables.items():
            for place, entry in enumerate(entries, 1):
                if len(entry.name) > NAME_LENGTH:
                    where = f'scores.json, entry {place} of "{table}"'
                    self.console.notice(f'{where}: the name "{entry.name[:40]}" is kept, but shown cut short')
