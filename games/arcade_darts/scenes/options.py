"""The options screen, which everything starts from and returns to."""

from functools import partial

from games.arcade_darts.art.club.menus import SIGN, draw_sign
from games.arcade_darts.art.screens import menus
from games.arcade_darts.catalogue import GameType
from games.arcade_darts.scenes.club.room import enter_club
from games.arcade_darts.scenes.flow import start_game
from games.arcade_darts.scenes.menu import Item, MenuView
from games.arcade_darts.scenes.notices import About, Rules, ScoreTable
from games.arcade_darts.scenes.view import View
from games.arcade_darts.session import Session
from retro import Canvas, Event, KeyDown, Menu, MouseDown, MouseMove

_SIGN = Menu([SIGN])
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
        self, session: Session, selected: str = "", *, after_game: bool = False, at_sign: bool = False
    ) -> None:
        super().__init__(session, selected, after_game=after_game)
        self.at_sign = at_sign

    def respond(self, event: Event) -> View | None:
        if not self.session.revision.has_club_room or self.is_deaf_to(event):
            return super().respond(event)
        match event:
            case MouseMove(x, y) | MouseDown("left", x, y) if _SIGN.item_at(x, y) is not None:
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
        return enter_club(self.session, partial(Options, self.session, at_sign=True))

    def items(self) -> list[Item]:
        session, chosen = self.session, self.session.settings
        back = partial(partial, Options, session)
        type_step = chosen.step_type if len(chosen.game.types) > 1 else None
        start_help = "Step up to the oche" + ", or press Left for the club room" * session.revision.has_club_room
        return [
            Item("START GAME", start_help, action=partial(start_game, session, back("START GAME"))),
            Item("GAME", "Six games. Left, or the right button, steps back", chosen.game.title, chosen.step_game),
            Item("TYPE", _TYPE_HELP[chosen.type], chosen.type, type_step),
            self._variation(0),
            self._variation(1),
            self._players(),
            Item("SPEECH", "Whether the caller announces the scores", "On" if chosen.speech else "Off", self._speak),
            self._high_scores(),
            Item("RULES", "How this game is played", action=partial(Rules, session, back("RULES"))),
            Item("ABOUT", "Credits, controls and memory", action=partial(About, session, back("ABOUT"))),
            Item("QUIT", "Time, please!", action=self.console.quit),
        ]

    def escape(self) -> None:
        """Only selects QUIT."""
        self.menu.selected, self.at_sign = len(self.menu.areas) - 1, False

    def _variation(self, index: int) -> Item:
        chosen, label = self.session.settings, f"OPTIONS{index + 1}"
        if index >= len(chosen.game.variations):
            return Item(label, _NO_CHOICE, "-")
        variation = chosen.game.variations[index]
        return Item(
            label, "A variation on the game", chosen.choice(variation), partial(chosen.step_variation, variation)
        )

    def _players(self) -> Item:
        chosen = self.session.settings
        if chosen.most_humans == 1:
            return Item("PLAYERS", _NO_CHOICE, "1")
        advice = "How many people are playing. The computer fills the other places"
        return Item("PLAYERS", advice, str(chosen.humans), chosen.step_humans)

    def _high_scores(self) -> Item:
        if self.session.settings.type is GameType.SINGLE:
            return Item("HIGH-SCORES", "Only the Challenges keep scores: change TYPE")
        return Item("HIGH-SCORES", "The ten best for this game and its options", action=self._show_table)

    def _show_table(self) -> View:
        self.session.records.reload()
        return ScoreTable(self.session, partial(Options, self.session, "HIGH-SCORES"))

    def _speak(self, step: int) -> None:
        self.session.settings.speech = not self.session.settings.speech
        self.session.caller.say("game on")

    def paint(self, canvas: Canvas) -> None:
        if self.at_sign:
            menus.draw_options(canvas, self.rows, -1, "Careers, matches, the knockout and practice")
        else:
            menus.draw_options(canvas, self.rows, self.menu.selected, self.item.help)
        if self.session.revision.has_club_room:
            draw_sign(canvas, is_lit=self.at_sign)
