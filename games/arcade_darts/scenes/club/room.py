"""The club room's menus."""

from collections.abc import Callable
from functools import partial

from games.arcade_darts.art.club.menus import draw_menu
from games.arcade_darts.art.screens.questions import NameForm
from games.arcade_darts.catalogue import MATCH_GAME, MATCH_LEGS, MATCH_SETS, MATCH_START, Variation
from games.arcade_darts.context import Context
from games.arcade_darts.play.match import Terms
from games.arcade_darts.play.players import GUEST, OPPONENTS, Player, human
from games.arcade_darts.play.practice import DRILLS, Practice
from games.arcade_darts.saves.careers import MOST_PLAYERS, SavedCareer
from games.arcade_darts.scenes.club.career import CareerBook
from games.arcade_darts.scenes.club.knockout import start_knockout
from games.arcade_darts.scenes.club.match import after_club_saves, start_match, unfinished_matches
from games.arcade_darts.scenes.club.practice import AimReport, start_practice
from games.arcade_darts.scenes.menu import Item, MenuView
from games.arcade_darts.scenes.questions import NamePage, Requester
from games.arcade_darts.scenes.view import Next, View
from games.darts.career import Career
from games.darts.match import Length
from retro import Canvas


def enter_club(context: Context, leave: Next) -> View:
    for file in context.club_files:
        file.read()
    room = partial(ClubRoom, context, leave)
    return room() if context.careers.value else _ask_for_name(context, room, leave)


def _ask_for_name(context: Context, then: Next, escape: Next) -> View:
    names = {name.casefold(): name for name in context.careers.value}
    offers = (context.settings.last_name, *(human(number).name for number in range(1, len(names) + 2)))
    offer = next(name for name in offers if name.casefold() not in names)

    def join(name: str) -> View:
        """A name that is taken stands for the player who has it."""
        name = context.settings.variations["player"] = names.get(name.casefold(), name)
        context.careers.change(lambda careers: {**careers, name: careers.get(name) or SavedCareer.of(Career())})
        context.remember_options()
        context.console.log("joined", name=name)
        return after_club_saves(context, then)()

    form = NameForm("New Player", "Your matches and practice will go on record", "Welcome", "pint", offer)
    return NamePage(context, form, join, escape)


class _ClubMenu(MenuView):
    heading: str

    def __init__(self, context: Context, back: Next, selected: str = "", *, after_game: bool = False) -> None:
        self._back = back
        super().__init__(context, selected, after_game=after_game)

    def escape(self) -> View:
        return self._back()

    def here(self, selected: str) -> Callable[..., View]:
        """The way back to this menu."""
        return partial(type(self), self.context, self._back, selected)

    def paint(self, canvas: Canvas) -> None:
        context = self.context
        draw_menu(
            canvas,
            self.heading,
            context.player,
            context.career,
            self.items(),
            self.menu.selected,
            self.menu.option.note,
        )


class ClubRoom(_ClubMenu):
    name, heading = "club", "Club Room"

    def __init__(self, context: Context, back: Next, selected: str = "MATCH") -> None:
        super().__init__(context, back, selected)

    def items(self) -> list[Item]:
        context = self.context

        def page(label: str, advice: str, view: Callable[[Context, Next], View]) -> Item:
            return Item(label, advice, choose=partial(view, context, self.here(label)))

        join = partial(_ask_for_name, context, self.here("MATCH"), self.here("NEW PLAYER"))
        return [
            self.setting("PLAYER", "Who is playing", context.players),
            page("MATCH", "Legs and sets, against any of the sixteen or a friend", MatchMenu),
            page("KNOCKOUT", "Sixteen go into the draw, and one takes the cup", KnockoutMenu),
            page("PRACTICE", "Have your throw measured, and learn where to aim", PracticeMenu),
            page("CAREER", "Your averages, form, heat map and rivals", CareerBook),
            Item("NEW PLAYER", "Start another career", choose=join)
            if len(context.careers.value) < MOST_PLAYERS
            else Item("NEW PLAYER", f"The club is full at {MOST_PLAYERS}. Remove somebody first"),
            Item("REMOVE PLAYER", "Rub out this player's career", choose=self._ask_to_remove),
            Item("BACK", "To the options", choose=self._back),
        ]

    def _ask_to_remove(self) -> View:
        context, name, stay = self.context, self.context.player.name, self.here("REMOVE PLAYER")

        def remove() -> View:
            context.careers.change(lambda careers: {key: kept for key, kept in careers.items() if key != name})
            context.matches.change(lambda matches: [kept for kept in matches if kept.players[0] != name])
            context.knockouts.change(lambda knockouts: {key: kept for key, kept in knockouts.items() if key != name})
            self.console.log("removed", name=name)
            return after_club_saves(context, self.here("PLAYER") if context.careers.value else self._back)()

        text = (
            f"The career of {context.player.short_name} will be lost for good, with any unfinished match or knockout."
        )
        return Requester(self, "Remove Player", text, {"Keep": stay, "Remove": remove}, stay)


class _TermsMenu(_ClubMenu):
    @property
    def terms(self) -> Terms:
        value = self.context.settings.value
        return Terms(
            int(value(MATCH_GAME)), bool(value(MATCH_START)), Length(int(value(MATCH_LEGS)), int(value(MATCH_SETS)))
        )

    def term_items(self) -> list[Item]:
        return [
            self.setting("GAME", "The score to count down from", MATCH_GAME),
            self.setting("START", "Whether scoring must begin with a double", MATCH_START),
            self.setting("LEGS", "The length of a set", MATCH_LEGS),
            self.setting("SETS", "The length of a match", MATCH_SETS),
            Item("BACK", "To the club room", choose=self._back),
        ]


class MatchMenu(_TermsMenu):
    name, heading = "match menu", "Match"

    def items(self) -> list[Item]:
        context = self.context
        friends = (name for name in (*context.careers.value, GUEST.name) if name != context.player.name)
        players = {f"{player.rank}. {player.name}": player for player in reversed(OPPONENTS)}
        players |= {name: Player(name) for name in friends}
        opponents = Variation("opponent", {label: player.key for label, player in players.items()})
        opponent = players[context.settings.choice(opponents)]
        record = context.career.rivals.get(opponent.key)
        advice = f"You have won {record.won} and lost {record.lost}" if record else "Friends come after the sixteen"
        play = partial(start_match, context, opponent, self.terms, self.here("PLAY"))
        is_waiting = bool(unfinished_matches(context))
        return [
            Item("PLAY", "You have a match to finish" if is_waiting else "Throw for the bull", choose=play),
            self.setting("AGAINST", advice, opponents),
            *self.term_items(),
        ]


class KnockoutMenu(_TermsMenu):
    name, heading = "knockout menu", "Knockout"

    def items(self) -> list[Item]:
        is_waiting = self.context.player.name in self.context.knockouts.value
        play = partial(start_knockout, self.context, self.terms, self.here("PLAY"))
        return [
            Item("PLAY", "You have a knockout to finish" if is_waiting else "Make the draw", choose=play),
            *self.term_items(),
        ]


class PracticeMenu(_ClubMenu):
    name, heading = "practice menu", "Practice"

    def items(self) -> list[Item]:
        report = partial(AimReport, self.context, self.here("WHERE TO AIM"))
        return [
            *map(self._drill, DRILLS),
            Item("WHERE TO AIM", "Your spread and bias, and the best aim for them", choose=report),
            Item("BACK", "To the club room", choose=self._back),
        ]

    def _drill(self, drill: type[Practice]) -> Item:
        label = drill.title.upper()
        return Item(label, drill.purpose, choose=partial(start_practice, self.context, drill, self.here(label)))
