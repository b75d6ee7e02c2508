"""The game as the referee has checked it, on a machine of its own that nobody sees."""

import bisect
from array import array

from retro.machine.loading import Loaded
from retro.machine.machine import Machine, finish
from retro.net.messages import HOST, MOST_GUESTS, NetworkError, Ticks, encode
from retro.replay.history import History
from retro.replay.replica import Replica


def whose_turn(machine: Machine) -> int:
    turn = machine.scene.whose_turn()
    if turn is None:
        return HOST
    if not 0 <= turn <= MOST_GUESTS:
        raise ValueError(f"whose_turn gave {turn!r}, which is not a player's number")
    return int(turn)


class CheckedGame:
    """It plays input as soon as that arrives, so that nothing unchecked is passed on."""

    def __init__(self, loaded: Loaded, seed: int, revision: int) -> None:
        self._game = Replica(loaded.copy(seed), History(seed, revision), loaded.cartridge.mode)
        finish(self._game.replay(0))
        self._messages: list[bytes] = []
        self._starts = array("q")
        with self._game.copy.in_background():
            self.turn = whose_turn(self._game.machine)

    @property
    def tick(self) -> int:
        return self._game.tick

    @property
    def has_quit(self) -> bool:
        return self._game.machine.console.quitting

    def message_at(self, tick: int) -> tuple[bytes, int] | None:
        """The message that begins with that tick, and the tick after its last."""
        index = bisect.bisect_left(self._starts, tick)
        if index == len(self._starts) or self._starts[index] != tick:
            return None
        return self._messages[index], self._starts[index + 1] if index + 1 < len(self._starts) else self.tick

    def enter(self, ticks: Ticks, turns: set[int] | None) -> Ticks | None:
        """Plays those ticks for as long as the turn is one of `turns`, and returns what it has entered.

        That differs from `ticks` if they went on out of turn, or if the sender's game is not this one.
        """
        game, count = self._game, 0
        try:
            with game.copy.in_background():
                for events in ticks.events():
                    if self.has_quit or (turns is not None and self.turn not in turns):
                        break
                    game.act(events)
                    self.turn, count = whose_turn(game.machine), count + 1
        except Exception as error:  # it did not fail for the sender, who played it first
            raise NetworkError(
                f"the games have drifted apart at tick {self.tick}, with a {type(error).__name__}"
            ) from error
        if not count:
            return None
        entered = Ticks(ticks.first, count, game.digest, tuple(each for each in ticks.inputs if each.offset < count))
        self._starts.append(entered.first)
        self._messages.append(encode(entered))
        return entered
