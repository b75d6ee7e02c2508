"""What has been chosen on the menus, and the file that remembers it. Every change leaves something playable.

Version 1 holds each choice in the words of the menu. One that is not on offer gives way to the default.

    {"game": "301/501", "type": "Challenge", "humans": 1, "speech": true, "hints": false, "last_name": "ANN",
     "variations": {"start": "301", "double_in": "Double start"}, "names": {"1": "ANN", "2": "BO"}}
"""

from typing import Any, TypeVar

from msgspec import Struct, structs

from games.arcade_darts.catalogue import GAMES, SEATS, GameType, Variation
from games.arcade_darts.saves.fields import Name
from games.arcade_darts.saves.scores import NAME_LENGTH, NAMELESS
from retro import Document, turned

Key = TypeVar("Key")


class SavedOptions(Struct, frozen=True):
    game: str = GAMES[0].title
    type: str = GameType.SINGLE.value
    humans: int = 1
    speech: bool = True
    hints: bool = False
    last_name: str = NAMELESS
    variations: dict[str, str] = {}
    names: dict[int, Name] = {}

    def changed_as(self, before: "SavedOptions", after: "SavedOptions") -> "SavedOptions":
        """Takes only what differs between the two, so that an old slot cannot take back later choices."""
        changes = _differences(structs.asdict(before), structs.asdict(after))
        changes["variations"] = self.variations | _differences(before.variations, after.variations)
        changes["names"] = self.names | _differences(before.names, after.names)
        return structs.replace(self, **changes)


def _differences(before: dict[Key, Any], after: dict[Key, Any]) -> dict[Key, Any]:
    return {key: value for key, value in after.items() if before.get(key) != value}


OPTIONS: Document[SavedOptions] = Document("options", type=SavedOptions)


class Settings:
    def __init__(self, saved: SavedOptions) -> None:
        self.game = next((game for game in GAMES if game.title == saved.game), GAMES[0])
        self.type = next((kind for kind in self.game.types if kind == saved.type), GameType.SINGLE)
        self.humans, self.speech, self.hints = saved.humans, saved.speech, saved.hints
        self.last_name = saved.last_name[:NAME_LENGTH].strip() or NAMELESS
        """The name last entered in a table, which is offered again."""
        self.variations = dict(saved.variations)
        self.names = {seat: name[:NAME_LENGTH] for seat, name in saved.names.items()}
        """Of the people in the manual's games, from seat 1."""
        self.limit_humans()

    def as_saved(self) -> SavedOptions:
        chosen = self.game.title, self.type.value, self.humans, self.speech, self.hints
        return SavedOptions(*chosen, self.last_name, dict(self.variations), dict(self.names))

    def choice(self, variation: Variation) -> str:
        chosen = self.variations.get(variation.option, "")
        return chosen if chosen in variation.choices else variation.default

    def value(self, variation: Variation) -> int | str:
        return variation.choices[self.choice(variation)]

    @property
    def options(self) -> dict[str, Any]:
        """The arguments for `new_game`."""
        chosen = {variation.option: self.value(variation) for variation in self.game.variations}
        return {"players": 1 if self.type is GameType.SPEED else 2, **chosen}

    @property
    def seats(self) -> int:
        return int(self.options["players"])

    @property
    def most_humans(self) -> int:
        return self.game.most_players if self.type is GameType.SINGLE else 1

    @property
    def description(self) -> str:
        """As in "501, double start" or "Killer, vicious"."""
        words = [self.choice(variation).lower() for variation in self.game.variations if variation is not SEATS]
        return ", ".join(words if self.game.name == "x01" else [self.game.title, *words])

    @property
    def table(self) -> str:
        """The name under which records of this game and its options are saved. It must never change."""
        options = (f"{option}={value}".lower() for option, value in self.options.items() if option != "players")
        return " ".join([self.game.name, *options])

    def step_game(self, step: int) -> None:
        self.game = turned(GAMES, self.game, step)
        if self.type not in self.game.types:
            self.type = GameType.SINGLE
        self.limit_humans()

    def step_type(self, step: int) -> None:
        self.type = turned(self.game.types, self.type, step)
        self.limit_humans()

    def step_variation(self, variation: Variation, step: int) -> None:
        self.variations[variation.option] = turned(list(variation.choices), self.choice(variation), step)
        self.limit_humans()

    def step_humans(self, step: int) -> None:
        self.humans = turned(range(1, self.most_humans + 1), self.humans, step)
        if self.humans > self.seats:
            self.variations[SEATS.option] = next(name for name, seats in SEATS.choices.items() if seats == self.humans)

    def limit_humans(self) -> None:
        self.humans = max(min(self.humans, self.most_humans, self.seats), 1)
