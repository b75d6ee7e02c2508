"""The campaign: the choice of a position, the fight for it, and the medal."""

from games.vgabomb import sounds
from games.vgabomb.art.campaign import POSITION_AREAS, draw_briefing, draw_debriefing
from games.vgabomb.duel import Duel, Player
from games.vgabomb.revisions import EnterGuard
from games.vgabomb.rules.campaign import MISSIONS, Best, Medal, Mission, with_win
from games.vgabomb.rules.field import Side
from games.vgabomb.rules.match import Match
from games.vgabomb.saves import Campaigns
from games.vgabomb.scenes.battle import Battle
from retro import Canvas, Console, Event, KeyDown, Menu, Saved, Scene

_IF_ASSISTED = "A win still opens the next position, but its medal is marked."


class Briefing(Scene):
    """Any position that has been won can be fought again, and the first that has not."""

    def __init__(self, console: Console, player: Player, saved: Saved[Campaigns], back: Scene) -> None:
        super().__init__(console)
        self.player, self.saved, self._back = player, saved, back
        self.select(len(MISSIONS))

    def select(self, position: int) -> None:
        """That position, or the last that is open."""
        self.progress = self.saved.read().shared
        areas = POSITION_AREAS[: len(self.progress) + 1]
        self.menu = Menu(areas, min(position, len(areas) - 1), across=True)

    def handle(self, event: Event) -> Scene | None:
        if isinstance(event, KeyDown) and event.key in ("escape", "f10"):
            return self._back
        if (position := self.menu.handle(event)) is not None:
            return MissionGame(self, MISSIONS[position])
        return None

    def draw(self, canvas: Canvas) -> None:
        draw_briefing(canvas, self.menu.selected, self.progress, self.console.tick)


class MissionGame(Battle):
    def __init__(self, briefing: Briefing, mission: Mission) -> None:
        console, players = briefing.console, (briefing.player, Player(mission.enemy.name, mission.enemy))
        console.log("mission", number=MISSIONS.index(mission) + 1, name=mission.name)
        console.begin_game(f"Campaign: {mission.name}", if_assisted=_IF_ASSISTED)
        super().__init__(console, Duel(console, players, Match(), mission.layout, mission.conditions, mission))
        self.briefing, self.mission = briefing, mission

    def handle(self, event: Event) -> Scene | None:
        return super().handle(KeyDown("f10") if isinstance(event, KeyDown) and event.key == "escape" else event)

    def report(self) -> Scene:
        return Debriefing(self)

    def afresh(self) -> Scene:
        self.console.end_game()
        return MissionGame(self.briefing, self.mission)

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
        result = self.duel.match.results[-1]
        self._shots = result.shots[Side.LEFT]
        self.medal = game.mission.medal(self._shots) if result.winner is Side.LEFT else None
        self._win = Best(shots=self._shots) if self.console.counts else Best(assisted=self._shots)
        if self.medal:
            game.briefing.saved.change(lambda old: Campaigns(with_win(old.shared, self._position, self._win)))
        self.console.end_game()
        game.briefing.select(self._position + bool(self.medal))
        fanfare = sounds.VICTORY if self.medal is Medal.GOLD else sounds.BUGLE
        self.console.play(fanfare if self.medal else sounds.LAMENT)
        self.console.log("debriefing", shots=self._shots, medal=self.medal and self.medal.name.lower())

    def handle(self, event: Event) -> Scene | None:
        if self._guard.swallows(event):
            return None
        match event:
            case KeyDown("f1"):
                self._game.briefing.select(self._position)
                return self._game.afresh()
            case KeyDown("enter" | "y") if not self.medal:
                return self._game.afresh()
            case KeyDown("enter" | "y" | "n" | "escape" | "f10"):
                return self._game.briefing
        return None

    def advance(self) -> None:
        self.duel.advance()

    def draw(self, canvas: Canvas) -> None:
        draw_debriefing(canvas, self.duel, self._game.mission, self.medal, is_marked=bool(self._win.assisted))
