"""One person's input, of which only that of their own turns reaches the game."""

from collections.abc import Iterator, Sequence

from retro.machine.events import Event, KeyDown, KeyUp, MouseDown, MouseMove, MouseUp
from retro.machine.input_state import InputState
from retro.machine.keys import NEXT_MODE_KEY, OTHER_KEY
from retro.replay.script import Script


class OwnInput:
    """A script's ticks are the game's. Live input takes over where it ends."""

    def __init__(self, script: Script, tick_rate: int) -> None:
        self._events, self._length = script.events, script.length
        self._scripted = InputState(tick_rate)
        """What the script holds down, in its turn or out of it."""
        self._pointer: MouseMove | None = None
        self._had_last_tick = self._was_held_up = False

    def ignore(self, live: Sequence[Event]) -> None:
        """For input that comes while this end cannot play."""
        self._was_held_up = True
        self._follow_pointer(live)

    def in_others_tick(self, tick: int) -> list[Event]:
        """Only a script's F8, since the mode is each end's own."""
        self._had_last_tick = False
        return _mode_keys(self._script_at(tick))

    def in_own_tick(self, tick: int, live: Sequence[Event], game: InputState) -> tuple[list[Event], list[Event]]:
        """The events for everybody, and those for this end alone."""
        is_live = tick >= self._length
        is_taking_over = not self._had_last_tick or (is_live and self._was_held_up)
        taking_over = list(self._take_over(game, is_live)) if is_taking_over else []
        self._had_last_tick, self._was_held_up = True, False
        self._follow_pointer(live)
        scripted = self._script_at(tick)
        return [*taking_over, *scripted, *live], _mode_keys(scripted)

    def _take_over(self, game: InputState, is_live: bool) -> Iterator[Event]:
        """What the last player held, or this one before a pause, was let go without the game's hearing of it."""
        yield from (KeyUp(key, interrupted=True) for key in game.keys if key not in self._scripted.keys)
        yield from (MouseUp(button, interrupted=True) for button in sorted(game.buttons - self._scripted.buttons))
        if is_live:
            yield KeyUp(OTHER_KEY, interrupted=True)
            yield from filter(None, [self._pointer])

    def _script_at(self, tick: int) -> Sequence[Event]:
        events = self._events.get(tick, ())
        if any(isinstance(event, KeyDown | KeyUp | MouseDown | MouseUp) for event in events):
            self._scripted.advance(tick, events)
        return events

    def _follow_pointer(self, live: Sequence[Event]) -> None:
        self._pointer = next((event for event in reversed(live) if isinstance(event, MouseMove)), self._pointer)


def _mode_keys(events: Sequence[Event]) -> list[Event]:
    return [event for event in events if isinstance(event, KeyDown) and event.key == NEXT_MODE_KEY]
