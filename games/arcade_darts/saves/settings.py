"""What has been chosen on the menus, and the file that remembers it. Every change leaves something playable.

Version 1 holds each choice in the words of the menu. One that is not on offer gives way to the default.

    {"game": "301/501", "type": "Challenge", "humans": 1, "speech": true, "hints": false, "last_name": "ANN",
     "variations": {"start": "301", "double_in": "Double start"}}
"""

from collections.abc import Sequence
from typing import Any, TypeVar

from games.arcade_darts.catalogue import GAMES, SEATS, GameType, Variation
from games.arcade_darts.saves.fields import figure, typed
from games.arcade_darts.saves.scores import NAME_LENGTH, NAMELESS
from retro import Document

Choice = TypeVar("Choice")


def _stepped(choices: Sequence[Choice], current: Choice, step: int) -> Choice:
    return choices[(choices.index(current) + step) % len(choices)]


class Settings:
    def __init__(self) -> None:
        self.game = GAMES[0]
        self.type = GameType.SINGLE
        self.humans = 1
        self.speech = True
        self.hints = False
        self.last_name = NAMELESS
        """The name last entered in a table, which is offered again."""
        self.variations: dict[str, str] = {}

    def choice(self, variation: Variation) -> str:
        return (
            chosen if (chosen := self.variations.get(variation.option, "")) in variation.choices else variation.default
        )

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
        self.game = _stepped(GAMES, self.game, step)
        if self.type not in self.game.types:
            self.type = GameType.SINGLE
        self.limit_humans()

    def step_type(self, step: int) -> None:
        self.type = _stepped(self.game.types, self.type, step)
        self.limit_humans()

    def step_variation(self, variation: Variation, step: int) -> None:
        self.variations[variation.option] = _stepped(list(variation.choices), self.choice(variation), step)
        self.limit_humans()

    def step_humans(self, step: int) -> None:
        self.humans = _stepped(range(1, self.most_humans + 1), self.humans, step)
        if self.humans > self.seats:
            self.variations[SEATS.option] = next(name for name, seats in SEATS.choices.items() if seats == self.humans)

    def limit_humans(self) -> None:
        self.humans = max(min(self.humans, self.most_humans, self.seats), 1)


def _parse(data: Any, version: int) -> Settings:
    settings = Settings()
    settings.game = next((game for game in GAMES if game.title == typed(data, "game", str)), settings.game)
    settings.type = next((kind for kind in settings.game.types if kind == typed(data, "type", str)), settings.type)
    settings.speech, settings.hints = typed(data, "speech", bool), typed(data, "hints", bool)
    settings.last_name = typed(data, "last_name", str)[:NAME_LENGTH].strip() or NAMELESS
    variations = typed(data, "variations", dict)
    settings.variations = {option: typed(variations, option, str) for option in variations}
    settings.humans = figure(data, "humans")
    settings.limit_humans()
    return settings


def _dump(settings: Settings) -> Any:
    return vars(settings) | {"game": settings.game.title}


OPTIONS = Document("options", 1, _parse, _dump)
