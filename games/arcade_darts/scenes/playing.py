"""The game screen: turns the mouse and keys into a contest's moves."""

from collections.abc import Callable
from typing import Generic, TypeVar

from games.arcade_darts import layout, sound
from games.arcade_darts.art.game_screen import draw_game
from games.arcade_darts.art.pages import GO_ON
from games.arcade_darts.context import Context
from games.arcade_darts.play.commentary import bed_label
from games.arcade_darts.play.contest import Contest, Phase
from games.arcade_darts.play.hand import within_reach
from games.arcade_darts.play.leg import Leg
from games.arcade_darts.play.swing import Stage
from games.arcade_darts.scenes.view import Next, View, is_escape, is_go_on
from games.darts import X01, Killer, Race, Shanghai, checkout
from retro import Canvas, Event, KeyDown, KeyUp, MouseDown, MouseMove, MouseUp

Kind = TypeVar("Kind", bound=Contest)

_RESULTS_AFTER_TICKS = 80
_ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, 1), "down": (0, -1)}
# In millimetres. A tap nudges the hand, and a held key gathers speed.
_NUDGE = 2.0
_KEY_ACCELERATION = 0.22
_TOP_KEY_SPEED = 5.0
_DARTS_COACHED = 3
_COACHING = {
    Stage.AIMING: "Aim, then press and hold",
    Stage.POWER: "Let go at the white line",
    Stage.THROW: "Press at the blue line",
}


class Throwing(View, Generic[Kind]):
    has_pointer = False

    def __init__(self, context: Context, contest: Kind, conclude: Callable[[], Next], escape: Next) -> None:
        """`conclude` is called as the last dart lands, and says what follows."""
        super().__init__(context)
        self.contest = contest
        self._conclude, self._escape = conclude, escape
        self._then: Next | None = None
        self._key_speed = 0.0
        # A pointer left over by the menu would send the hand off the edge before it had been seen.
        if within_reach(pointed := layout.on_wall(*self.console.pointer)) == pointed:
            contest.wanted = pointed
        self.console.stop_music(fade=0.25)
        contest.begin()

    def respond(self, event: Event) -> View | None:
        if self._then:
            is_button = is_go_on(event) or isinstance(event, MouseUp | KeyUp)
            is_pressed = is_button and not self.contest.guard.blocks() and is_go_on(event)
            return self._then() if is_escape(event) or (is_pressed and self._go_on()) else None
        match event:
            case MouseMove(x, y):
                self.contest.wanted = layout.on_wall(x, y)
            case MouseDown("left") | KeyDown("space"):
                self.contest.press()
            case MouseUp("left", interrupted=True) | KeyUp("space", interrupted=True):
                self.contest.cancel_swing(Stage.POWER)
            case KeyUp("other", interrupted=True):
                self.contest.cancel_swing(Stage.THROW)
            case MouseUp("left") | KeyUp("space"):
                self.contest.let_go()
            case KeyDown(key) if key in _ARROWS:
                self._steer(key, _NUDGE)
            case MouseDown("right") | KeyDown("h"):
                self._second_button()
            case KeyDown("escape"):
                self.contest.finish_flight()
                if self.contest.phase is Phase.OVER:
                    return self._conclude()()
                self.console.log("abandoned")
                return self._escape()
        return None

    def advance(self) -> None:
        super().advance()
        held = [key for key in _ARROWS if self.console.key_held(key)]
        self._key_speed = min(self._key_speed + _KEY_ACCELERATION, _TOP_KEY_SPEED) if held else 0
        for key in held:
            self._steer(key, self._key_speed)
        self.contest.advance(held=self.console.button_held() or self.console.key_held("space"))
        if self.contest.phase is Phase.OVER:
            self._then = self._then or self._conclude()

    def whose_turn(self) -> int:
        return 0 if self.contest.phase is Phase.OVER else self.contest.people[self.contest.seat]

    @property
    def advice(self) -> str:
        """The line under the board."""
        contest, player = self.contest, self.contest.player
        if contest.phase is Phase.OVER:
            return GO_ON
        if not player.is_human:
            return f"{player.short_name}  (click to hurry)"
        if contest.phase is Phase.PAUSE:
            return player.name
        if contest.phase is Phase.THROWING and len(self.context.wear.holes) < _DARTS_COACHED:
            return _COACHING[contest.swing.stage]
        return self._task()

    def _task(self) -> str:
        """The advice for a person who is throwing."""
        raise NotImplementedError

    def _second_button(self) -> None:
        """The right button, or H."""

    def _go_on(self) -> bool:
        """Takes a press after the last dart, and says whether to leave."""
        return True

    def _steer(self, key: str, distance: float) -> None:
        (x, y), (right, up) = within_reach(self.contest.wanted), _ARROWS[key]
        self.contest.wanted = x + right * distance, y + up * distance


class Playing(Throwing[Leg]):
    name = "game"

    def __init__(self, context: Context, leg: Leg, heading: str, conclude: Callable[[], Next], escape: Next) -> None:
        super().__init__(context, leg, conclude, escape)
        self._heading = heading
        self._shows_results = False

    def advance(self) -> None:
        super().advance()
        if self.contest.phase is Phase.OVER and self.contest.phase_age == _RESULTS_AFTER_TICKS:
            self._shows_results = True
            if self.contest.is_won_by_person:
                self.console.play_music(sound.load().win_tune, loop=False)

    def _go_on(self) -> bool:
        were_shown, self._shows_results = self._shows_results, True
        return were_shown

    def _second_button(self) -> None:
        settings = self.context.settings
        settings.hints = not settings.hints
        self.console.log("option", item="HINTS", value="On" if settings.hints else "Off")
        self.context.remember_options()

    def _task(self) -> str:
        return ": ".join(filter(None, (self.contest.player.name, self._need())))

    def _need(self) -> str:
        game, seat, has_hints = self.contest.game, self.contest.seat, self.context.settings.hints
        match game:
            case X01() if not game.doubled_in[seat]:
                return "start on a double"
            case X01() if route := checkout(game.scores[seat], game.darts_left):
                return "  ".join(map(bed_label, route)) if has_hints else "press H for a hint"
            case X01() if has_hints:
                return "no finish yet"
            case Race():
                return f"hit {game.wanted(seat).label}"
            case Killer():
                return "hit a rival's double" if game.is_killer[seat] else f"hit double {game.numbers[seat]}"
            case Shanghai():
                is_at_risk = game.is_elimination_round and not game.round_points[seat]
                return f"score on {game.round} or go out" if is_at_risk else f"score on {game.round}"
        return ""

    def paint(self, canvas: Canvas) -> None:
        draw_game(canvas, self.contest, self.context.wear, self._heading, self.advice, results=self._shows_results)
        if self._shows_results and len(self.contest.players) == 1:
            self.show_if_assisted(canvas)
