"""The club room's menus."""

from collections.abc import Callable
from functools import partial

from games.arcade_darts.art.club.menus import draw_menu
from games.arcade_darts.art.screens.questions import NameForm
from games.arcade_darts.catalogue import MATCH_GAME, MATCH_LEGS, MATCH_SETS, MATCH_START, Variation
from games.arcade_darts.play.match import Terms
from games.arcade_darts.play.players import GUEST, OPPONENTS, Player, human
from games.arcade_darts.play.practice import DRILLS, Practice
from games.arcade_darts.saves.careers import MOST_PLAYERS
from games.arcade_darts.scenes.club.career import CareerBook
from games.arcade_darts.scenes.club.knockout import start_knockout
from games.arcade_darts.scenes.club.match import after_club_saves, start_match
from games.arcade_darts.scenes.club.practice import AimReport, start_practice
from games.arcade_darts.scenes.menu import Item, MenuView
from games.arcade_darts.scenes.questions import NameEntry, Requester
from games.arcade_darts.scenes.view import Next, View
from games.arcade_darts.session import Session
from games.darts.match import Length
from retro import Canvas


def enter_club(session: Session, leave: Next) -> View:
    for roster in session.rosters:
        roster.reload()
    room = partial(ClubRoom, session, leave)
    return room() if session.careers.by_name else _ask_for_name(session, room, leave)


def _ask_for_name(session: Session, then: Next, escape: Next) -> View:
    names = {name.casefold(): name for name in session.careers.by_name}
    offers = (session.settings.last_name, *(human(number).name for number in range(1, len(names) + 2)))
    offer = next(name for name in offers if name.casefold() not in names)

    def join(name: str) -> View:
        """A name that is taken stands for the player who has it."""
        name = session.settings.variations["player"] = names.get(name.casefold(), name)
        session.update_career(name, lambda _: None)
        session.remember_options()
        session.console.log("joined", name=name)
        return after_club_saves(session, then)()

    form = NameForm("New Player", "Your matches and practice will go on record", "Welcome", "pint", offer)
    return NameEntry(session, form, join, escape)


class _ClubMenu(MenuView):
    heading: str

    def __init__(self, session: Session, back: Next, selected: str = "", *, after_game: bool = False) -> None:
        self._back = back
        super().__init__(session, selected, after_game=after_game)

    def escape(self) -> View:
        return self._back()

    def here(self, selected: str) -> Callable[..., View]:
        """The way back to this menu."""
        return partial(type(self), self.session, self._back, selected)

    def setting(self, label: str, advice: str, variation: Variation) -> Item:
        settings = self.session.settings
        return Item(label, advice, settings.choice(variation), partial(settings.step_variation, variation))

    def paint(self, canvas: Canvas) -> None:
        session = self.session
        draw_menu(canvas, self.heading, session.player, session.career, self.rows, self.menu.selected, self.item.help)


class ClubRoom(_ClubMenu):
    name, heading = "club", "Club Room"

    def __init__(self, session: Session, back: Next, selected: str = "MATCH") -> None:
        super().__init__(session, back, selected)

    def items(self) -> list[Item]:
        session = self.session

        def page(label: str, advice: str, view: Callable[[Session, Next], View]) -> Item:
            return Item(label, advice, action=partial(view, session, self.here(label)))

        join = partial(_ask_for_name, session, self.here("MATCH"), self.here("NEW PLAYER"))
        return [
            self.setting("PLAYER", "Who is playing", session.players),
            page("MATCH", "Legs and sets, against any of the sixteen or a friend", MatchMenu),
            page("KNOCKOUT", "Sixteen go into the draw, and one takes the cup", KnockoutMenu),
            page("PRACTICE", "Have your throw measured, and learn where to aim", PracticeMenu),
            page("CAREER", "Your averages, form, heat map and rivals", CareerBook),
            Item("NEW PLAYER", "Start another career", action=join)
            if len(session.careers.by_name) < MOST_PLAYERS
            else Item("NEW PLAYER", f"The club is full at {MOST_PLAYERS}. Remove somebody first"),
            Item("REMOVE PLAYER", "Rub out this player's career", action=self._ask_to_remove),
            Item("BACK", "To the options", action=self._back),
        ]

    def _ask_to_remove(self) -> View:
        session, name, stay = self.session, self.session.player.name, self.here("REMOVE PLAYER")

        def remove() -> View:
            for roster in session.rosters:
                roster.put(name, None)
            self.console.log("removed", name=name)
            return after_club_saves(session, self.here("PLAYER") if session.careers.by_name else self._back)()

        text = (
            f"The career of {session.player.short_name} will be lost for good, with any unfinished match or knockout."
        )
        return Requester(self, "Remove Player", text, {"Keep": stay, "Remove": remove}, stay)


class _TermsMenu(_ClubMenu):
    @property
    def terms(self) -> Terms:
        value = self.session.settings.value
        return Terms(
            int(value(MATCH_GAME)), bool(value(MATCH_START)), Length(int(value(MATCH_LEGS)), int(value(MATCH_SETS)))
        )

    def term_items(self) -> list[Item]:
        return [
            self.setting("GAME", "The score to count down from", MATCH_GAME),
            self.setting("START", "Whether scoring must begin with a double", MATCH_START),
            self.setting("LEGS", "The length of a set", MATCH_LEGS),
            self.setting("SETS", "The length of a match", MATCH_SETS),
            Item("BACK", "To the club room", action=self._back),
        ]


class MatchMenu(_TermsMenu):
    name, heading = "match menu", "Match"

    def items(self) -> list[Item]:
        session = self.session
        friends = (name for name in (*session.careers.by_name, GUEST.name) if name != session.player.name)
        players = {f"{player.rank}. {player.name}": player for player in reversed(OPPONENTS)}
        players |= {name: Player(name) for name in friends}
        opponents = Variation("opponent", {label: player.key for label, player in players.items()})
        opponent = players[session.settings.choice(opponents)]
        record = session.career.rivals.get(opponent.key)
        advice = f"You have won {record.won} and lost {record.lost}" if record else "Friends come after the sixteen"
        play = partial(start_match, session, opponent, self.terms, self.here("PLAY"))
        is_waiting = session.player.name in session.matches.by_name
        return [
            Item("PLAY", "You have a match to finish" if is_waiting else "Throw for the bull", action=play),
            self.setting("AGAINST", advice, opponents),
            *self.term_items(),
        ]


class KnockoutMenu(_TermsMenu):
    name, heading = "knockout menu", "Knockout"

    def items(self) -> list[Item]:
        is_waiting = self.session.player.name in self.session.knockouts.by_name
        play = partial(start_knockout, self.session, self.terms, self.here("PLAY"))
        return [
            Item("PLAY", "You have a knockout to finish" if is_waiting else "Make the draw", action=play),
            *self.term_items(),
        ]


class PracticeMenu(_ClubMenu):
    name, heading = "practice menu", "Practice"

    def items(self) -> list[Item]:
        report = partial(AimReport, self.session, self.here("WHERE TO AIM"))
        return [
            *map(self._drill, DRILLS),
            Item("WHERE TO AIM", "Your spread and bias, and the best aim for them", action=report),
            Item("BACK", "To the club room", action=self._back),
        ]

    def _drill(self, drill: type[Practice]) -> Item:
        label = drill.title.upper()
        return Item(label, drill.purpose, action=partial(start_practice, self.session, drill, self.here(label)))
