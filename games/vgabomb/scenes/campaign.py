"""The campaign: the choice of a position, the fight for it, the medal, and the ending."""

from games.vgabomb import sounds
from games.vgabomb.art.campaign import (
    ANSWER_AREAS,
    POSITION_AREAS,
    RESET_AREA,
    draw_briefing,
    draw_debriefing,
    draw_reset_question,
)
from games.vgabomb.art.ending import draw_ending
from games.vgabomb.duel import Duel, Player
from games.vgabomb.revisions import REVISIONS, EnterGuard
from games.vgabomb.rules.campaign import MISSIONS, Best, Medal, Mission, rank_of
from games.vgabomb.rules.field import Side
from games.vgabomb.rules.layout import Layout
from games.vgabomb.rules.match import Match
from games.vgabomb.saves import Saves
from games.vgabomb.scenes.battle import Battle
from games.vgabomb.scenes.clicks import as_key
from retro import Canvas, Console, Event, KeyDown, Menu, MouseDown, Scene

_IF_ASSISTED = "A win still opens the next position, but its medal is marked."
_RESET = Menu([RESET_AREA])
_ENDING_TICKS = 120
"""No key ends the ending sooner."""


class Briefing(Scene):
    """Any position that has been won can be fought again, and the first that has not."""

    def __init__(self, console: Console, names: tuple[str, ...], saves: Saves, back: Scene) -> None:
        super().__init__(console)
        self.player, self.saves, self._back = Player(names[Side.LEFT]), saves, back
        self.revision = REVISIONS[console.revision]
        self._last_wind: int | None = None
        self.select(len(MISSIONS))

    def select(self, position: int) -> None:
        """That position, or the last that is open."""
        self.progress = self.saves.progress_of(self.player.name)
        areas = POSITION_AREAS[: len(self.progress) + 1]
        self.menu = Menu(areas, min(position, len(areas) - 1), across=True)

    def next_layout(self, mission: Mission) -> Layout:
        """A newcomer's first fight is the position as it was designed, in still air."""
        is_lesson = not self.progress and self._last_wind is None
        varies = self.revision.varies_positions and not is_lesson
        layout = mission.varied(self.console.chance, self._last_wind) if varies else mission.layout
        self._last_wind = layout.wind
        return layout

    def handle(self, event: Event) -> Scene | None:
        can_reset = self.revision.knows_people and self.progress
        match as_key(self.console, event):
            case KeyDown("escape" | "f10"):
                return self._back
            case KeyDown("f1" | "delete") if can_reset:
                return ResetQuestion(self)
            case MouseDown("left", x, y) if can_reset and _RESET.item_at(x, y) is not None:
                return ResetQuestion(self)
            case _ if (position := self.menu.handle(event)) is not None:
                return MissionGame(self, MISSIONS[position])
        return None

    def draw(self, canvas: Canvas) -> None:
        name = self.player.name if self.revision.knows_people else None
        draw_briefing(canvas, self.menu.selected, self.progress, name, self.console.tick)


class ResetQuestion(Scene):
    def __init__(self, briefing: Briefing) -> None:
        super().__init__(briefing.console)
        self._briefing = briefing
        self._answers = Menu(ANSWER_AREAS, across=True)

    def handle(self, event: Event) -> Scene | None:
        briefing, event = self._briefing, as_key(self.console, event)
        key = event.key if isinstance(event, KeyDown) else None
        answer = self._answers.handle(event)
        if key == "y" or answer == 1:
            briefing.saves.campaigns.change(lambda old: old.reset(briefing.player.name))
            briefing.select(0)
            self.console.log("reset", name=briefing.player.name)
            return briefing
        return briefing if key in ("n", "escape", "f10") or answer == 0 else None

    def draw(self, canvas: Canvas) -> None:
        self._briefing.draw(canvas)
        draw_reset_question(canvas, self._briefing.player.name, self._answers.selected)


class MissionGame(Battle):
    leaving_keys = ("f10", "escape")

    def __init__(self, briefing: Briefing, mission: Mission) -> None:
        console, players = briefing.console, (briefing.player, Player(mission.enemy.name, mission.enemy))
        console.log("mission", number=MISSIONS.index(mission) + 1, name=mission.name)
        duel = Duel(console, players, Match(), briefing.next_layout(mission), mission.conditions, mission)
        super().__init__(console, duel)
        self.briefing, self.mission = briefing, mission
        self._counted = True
        self._begin()

    def _begin(self) -> None:
        self.console.end_game()
        self.console.begin_game(f"Campaign: {self.mission.name}", if_assisted=_IF_ASSISTED)

    def report(self) -> Scene:
        return Debriefing(self)

    def afresh(self) -> Battle:
        self._counted = self.console.counts
        return MissionGame(self.briefing, self.mission)

    def take_up(self) -> None:
        counts = self._counted and self.console.counts
        self._begin()
        if not counts:
            self.console.mark_assisted()

    def leave(self) -> Scene:
        if self.duel.game.result:
            return self.report()
        if any(self.duel.game.shots):
            self.console.leave_game()
        self.console.end_game()
        self.briefing.select(MISSIONS.index(self.mission))
        return self.briefing


class Debriefing(Scene):
    def __init__(self, game: MissionGame) -> None:
        super().__init__(game.console)
        self._game, self.duel, self._position = game, game.duel, MISSIONS.index(game.mission)
        self._guard = EnterGuard(self.console)
        self._guard.arm()
        result, briefing = self.duel.match.results[-1], game.briefing
        shots = result.shots[Side.LEFT]
        self.medal = game.mission.medal(shots) if result.winner is Side.LEFT else None
        self._win = Best(shots=shots) if self.console.counts else Best(assisted=shots)
        if self.medal:
            briefing.saves.add_win(briefing.player.name, self._position, self._win)
        self.console.end_game()
        briefing.select(self._position + bool(self.medal))
        fanfare = sounds.VICTORY if self.medal is Medal.GOLD else sounds.BUGLE
        self.console.play(fanfare if self.medal else sounds.LAMENT)
        self.console.log("debriefing", shots=shots, medal=self.medal and self.medal.name.lower())

    def handle(self, event: Event) -> Scene | None:
        briefing, event = self._game.briefing, as_key(self.console, event, left="enter")
        if self._guard.swallows(event):
            return None
        match event:
            case KeyDown("f1"):
                briefing.select(self._position)
                return self._game.afresh()
            case KeyDown("enter" | "y") if not self.medal:
                return self._game.afresh()
            case KeyDown("enter" | "y" | "n" | "escape" | "f10"):
                is_won = self.medal and self._game.mission is MISSIONS[-1]
                return Ending(briefing) if is_won and briefing.revision.has_ending else briefing
        return None

    def advance(self) -> None:
        self.duel.advance()

    def draw(self, canvas: Canvas) -> None:
        draw_debriefing(canvas, self.duel, self._game.mission, self.medal, is_marked=bool(self._win.assisted))


class Ending(Scene):
    def __init__(self, briefing: Briefing) -> None:
        super().__init__(briefing.console)
        self._briefing, self._age = briefing, 0
        self.console.play(sounds.TRIUMPH)
        self.console.log("ending", name=briefing.player.name, rank=rank_of(briefing.progress))

    def handle(self, event: Event) -> Scene | None:
        match as_key(self.console, event, left="enter"):
            case KeyDown("enter" | "space" | "escape" | "f10") if self._age >= _ENDING_TICKS:
                return self._briefing
        return None

    def advance(self) -> None:
        self._age += 1

    def draw(self, canvas: Canvas) -> None:
        draw_ending(canvas, self._briefing.player.name, self._briefing.progress, self._age)
