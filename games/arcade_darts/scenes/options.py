"""The options screen, which everything starts from and returns to."""

from functools import partial

from games.arcade_darts.art.club.menus import SIGN, draw_sign
from games.arcade_darts.art.screens import menus
from games.arcade_darts.catalogue import GameType
from games.arcade_darts.context import Context
from games.arcade_darts.scenes.club.room import enter_club
from games.arcade_darts.scenes.flow import start_game
from games.arcade_darts.scenes.menu import Home, Item, MenuView
from games.arcade_darts.scenes.notices import About, Rules, ScoreTable
from games.arcade_darts.scenes.view import View
from retro import Canvas, Event, KeyDown, Menu, MouseDown, MouseMove

_NO_CHOICE = "No choice in this game"
_TYPE_HELP = {
    GameType.SINGLE: "One game, against friends or the computer",
    GameType.CHALLENGE: "Beat all sixteen opponents in turn, and set a high score",
    GameType.SPEED: "Go round alone, against the clock",
}


class Options(MenuView):
    """The sign for the club room stands outside the list, which keeps the manual's eleven items and their keys."""

    name = "options"

    def __init__(
        self, context: Context, selected: str = "", *, after_game: bool = False, at_sign: bool = False
    ) -> None:
        super().__init__(context, selected, after_game=after_game)
        self.at_sign = at_sign

    def respond(self, event: Event) -> View | None:
        if not self.context.revision.has_club_room or self.is_deaf_to(event):
            return super().respond(event)
        match event:
            case MouseMove(x, y) | MouseDown("left", x, y) if Menu([SIGN]).item_at(x, y) is not None:
                self.at_sign = True
                return self._enter_club() if isinstance(event, MouseDown) else None
            case KeyDown("enter" | "space") if self.at_sign:
                return self._enter_club()
            case KeyDown("up" | "down" | "left" | "right" | "tab") if self.at_sign:
                self.at_sign = False
            case KeyDown(key) if key == "tab" or (key == "left" and self.menu.selected == 0):
                self.at_sign = True
            case _:
                self.at_sign &= not isinstance(event, MouseMove | MouseDown)
                return super().respond(event)
        return None

    def _enter_club(self) -> View:
        self.click()
        return enter_club(self.context, partial(Options, self.context, at_sign=True))

    def items(self) -> list[Item]:
        context, chosen = self.context, self.context.settings

        def back(selected: str) -> Home:
            return partial(Options, context, selected)

        type_step = chosen.step_type if len(chosen.game.types) > 1 else None
        speech = "On" if chosen.speech else "Off"
        start_help = "Step up to the oche"
        if context.revision.has_club_room:
            start_help += ", or press Left for the club room"
        return [
            Item("START GAME", start_help, choose=partial(start_game, context, back("START GAME"))),
            Item(
                "GAME",
                "Six games. Left, or the right button, steps back",
                value=chosen.game.title,
                turn=chosen.step_game,
            ),
            Item("TYPE", _TYPE_HELP[chosen.type], value=chosen.type, turn=type_step),
            self._variation(0),
            self._variation(1),
            self._players(),
            Item("SPEECH", "Whether the caller announces the scores", value=speech, turn=self._speak),
            self._high_scores(),
            Item("RULES", "How this game is played", choose=partial(Rules, context, back("RULES"))),
            Item("ABOUT", "Credits, controls and memory", choose=partial(About, context, back("ABOUT"))),
            Item("QUIT", "Time, please!", choose=self.console.quit),
        ]

    def escape(self) -> None:
        """Only selects QUIT."""
        self.menu.selected, self.at_sign = len(self.menu.areas) - 1, False

    def _variation(self, index: int) -> Item:
        chosen, label = self.context.settings, f"OPTIONS{index + 1}"
        if index >= len(chosen.game.variations):
            return Item(label, _NO_CHOICE, value="-")
        return self.setting(label, "A variation on the game", chosen.game.variations[index])

    def _players(self) -> Item:
        chosen = self.context.settings
        if chosen.most_humans == 1:
            return Item("PLAYERS", _NO_CHOICE, value="1")
        advice = "How many people are playing. The computer fills the other places"
        return Item("PLAYERS", advice, value=str(chosen.humans), turn=chosen.step_humans)

    def _high_scores(self) -> Item:
        if self.context.settings.type is GameType.SINGLE:
            return Item("HIGH-SCORES", "Only the Challenges keep scores: change TYPE")
        return Item("HIGH-SCORES", "The ten best for this game and its options", choose=self._show_table)

    def _show_table(self) -> View:
        self.context.scores.read()
        return ScoreTable(self.context, partial(Options, self.context, "HIGH-SCORES"))

    def _speak(self, step: int) -> None:
        self.context.settings.speech = not self.context.settings.speech
        self.context.caller.say("game on")

    def paint(self, canvas: Canvas) -> None:
        if self.at_sign:
            menus.draw_options(canvas, self.items(), -1, "Careers, matches, the knockout and practice")
        else:
            menus.draw_options(canvas, *self.shown())
        if self.context.revision.has_club_room:
            draw_sign(canvas, is_lit=self.at_sign)
