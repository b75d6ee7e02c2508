"""The club room's menus."""

from collections.abc import Callable
from functools import partial

from games.arcade_darts.art.club.menus import draw_menu
from games.arcade_darts.catalogue import MATCH_GAME, MATCH_LEGS, MATCH_SETS, MATCH_START, TIER, Variation
from games.arcade_darts.context import Context
from games.arcade_darts.play.match import Terms
from games.arcade_darts.play.players import GUEST, OPPONENTS, Player
from games.arcade_darts.play.practice import DRILLS, Practice
from games.arcade_darts.play.tiers import TIERS_BY_NAME
from games.arcade_darts.saves.careers import MOST_PLAYERS
from games.arcade_darts.saves.matches import SavedMatch
from games.arcade_darts.scenes.club.career import CareerBook
from games.arcade_darts.scenes.club.knockout import start_knockout
from games.arcade_darts.scenes.club.match import offer_to_resume, standing, start_match, unfinished_matches
from games.arcade_darts.scenes.club.players import ask_new_name, ask_newcomer, ask_to_remove
from games.arcade_darts.scenes.club.practice import AimReport, start_practice
from games.arcade_darts.scenes.menu import Item, MenuView
from games.arcade_darts.scenes.view import Next, View
from games.darts.match import Length
from retro import Canvas

_MOST_LISTED = 8


def enter_club(context: Context, leave: Next) -> View:
    room = partial(ClubRoom, context, leave)
    return room() if context.read_club_files() else ask_newcomer(context, room, leave)


class _ClubMenu(MenuView):
    heading: str

    def __init__(self, context: Context, back: Next, selected: str = "", *, after_game: bool = False) -> None:
        self._back = back
        context.read_club_files()  # After a slot is loaded, what is in hand is older than the disk.
        super().__init__(context, selected, after_game=after_game)

    def escape(self) -> View:
        return self._back()

    def here(self, selected: str) -> Callable[..., View]:
        """The way back to this menu."""
        return partial(type(self), self.context, self._back, selected)

    @property
    def back_item(self) -> Item:
        return Item("BACK", "To the club room", choose=self._back)

    def paint(self, canvas: Canvas) -> None:
        draw_menu(canvas, self.heading, self.context.player, self.context.career, *self.shown())


class ClubRoom(_ClubMenu):
    name, heading = "club", "Club Room"

    def __init__(self, context: Context, back: Next, selected: str = "MATCH") -> None:
        super().__init__(context, back, selected)

    def items(self) -> list[Item]:
        context = self.context

        def page(label: str, advice: str, view: Callable[[Context, Next], View]) -> Item:
            return Item(label, advice, choose=partial(view, context, self.here(label)))

        join = partial(ask_newcomer, context, self.here("MATCH"), self.here("NEW PLAYER"))
        rename = Item("RENAME PLAYER", "Change this player's name", partial(ask_new_name, context, self.here("PLAYER")))
        remove = partial(ask_to_remove, self, self.here("REMOVE PLAYER"), self._after_removal)
        return [
            self.setting("PLAYER", "Who is playing", context.players),
            page("MATCH", "Legs and sets, against a friend or any of the sixteen", MatchMenu),
            page("KNOCKOUT", "Many go into the draw, and one takes the cup", KnockoutMenu),
            page("PRACTICE", "Have your throw measured, and learn where to aim", PracticeMenu),
            page("CAREER", "Your averages, form, heat map and rivals", CareerBook),
            Item("NEW PLAYER", "Start another career", choose=join)
            if len(context.careers.value) < MOST_PLAYERS
            else Item("NEW PLAYER", f"The club is full at {MOST_PLAYERS}. Remove somebody first"),
            *([rename] if context.revision.has_friends else []),
            Item("REMOVE PLAYER", "Rub out this player's career", choose=remove),
            Item("BACK", "To the options", choose=self._back),
        ]

    def _after_removal(self) -> View:
        return self.here("PLAYER")() if self.context.careers.value else self._back()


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
        ]


class MatchMenu(_TermsMenu):
    name, heading = "match menu", "Match"

    def items(self) -> list[Item]:
        context, players = self.context, self._opponents()
        # With only a guest before the sixteen, somebody alone would be playing both sides.
        usual = next(label for label, player in players.items() if player != GUEST)
        opponents = Variation("opponent", {label: player.key for label, player in players.items()}, usual)
        opponent = players[context.settings.choice(opponents)]
        record = context.career.rivals.get(opponent.key)
        advice = f"You have won {record.won} and lost {record.lost}" if record else "You have not met yet"
        play = partial(start_match, context, opponent, self.terms, self.here("PLAY"))
        waiting = len(unfinished_matches(context))
        show = partial(UnfinishedMenu, context, self.here("PLAY")) if waiting else None
        unfinished = Item("UNFINISHED", "Matches to resume or concede", show, str(waiting or "None"))
        return [
            Item("PLAY", "You have a match to finish" if waiting else "Throw for the bull", choose=play),
            self.setting("AGAINST", advice, opponents),
            *self.term_items(),
            *([unfinished] if context.revision.has_friends else []),
            self.back_item,
        ]

    def _opponents(self) -> dict[str, Player]:
        context = self.context
        friends = {name: Player(name) for name in (*context.careers.value, GUEST.name) if name != context.player.name}
        sixteen = {f"{player.rank}. {player.name}": player for player in reversed(OPPONENTS)}
        return friends | sixteen if context.revision.has_friends else sixteen | friends


class UnfinishedMenu(_ClubMenu):
    """Older matches come into the list as the newer ones are settled."""

    name, heading = "unfinished menu", "Unfinished"

    def __init__(self, context: Context, back: Callable[..., View]) -> None:
        context.matches.read()
        self._matches, self._home = unfinished_matches(context)[:_MOST_LISTED], back
        super().__init__(context, back)

    def items(self) -> list[Item]:
        return [*map(self._item, self._matches), Item("BACK", "To the match menu", choose=self._back)]

    def _item(self, saved: SavedMatch) -> Item:
        match, player = saved.restored(), self.context.player
        offer = partial(offer_to_resume, self.context, saved, self, self._home)
        opponent = match.players[match.side_against(player)]
        return Item(opponent.short_name, str(match.terms), offer, standing(match, player))


class KnockoutMenu(_TermsMenu):
    name, heading = "knockout menu", "Knockout"

    def items(self) -> list[Item]:
        context = self.context
        is_waiting = context.player.name in context.knockouts.value
        tier = TIERS_BY_NAME[context.settings.choice(TIER)]
        play = partial(start_knockout, context, tier, self.terms, self.here("PLAY"))
        field = f"You and those ranked {tier.field[0].rank} to {tier.field[-1].rank}, for the {tier.cup}"
        return [
            Item("PLAY", "You have a knockout to finish" if is_waiting else "Make the draw", choose=play),
            *([self.setting("TIER", field, TIER)] if context.revision.has_tiers else []),
            *self.term_items(),
            self.back_item,
        ]


class PracticeMenu(_ClubMenu):
    name, heading = "practice menu", "Practice"

    def items(self) -> list[Item]:
        report = partial(AimReport, self.context, self.here("WHERE TO AIM"))
        return [
            *map(self._drill, DRILLS),
            Item("WHERE TO AIM", "Your spread and bias, and the best aim for them", choose=report),
            self.back_item,
        ]

    def _drill(self, drill: type[Practice]) -> Item:
        label = drill.title.upper()
        return Item(label, drill.purpose, choose=partial(start_practice, self.context, drill, self.here(label)))
