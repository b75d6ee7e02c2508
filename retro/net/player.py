"""One person's end of a network game, the host's included: their link to the referee, and the input that it carries."""

import functools
import secrets
from collections import deque
from collections.abc import Callable, Sequence

from retro.machine.events import Event
from retro.net.links import Link
from retro.net.messages import (
    HEARTBEAT_SECONDS,
    HOST,
    MOST_EVENTS,
    MOST_TICKS_AHEAD,
    MOST_TICKS_BEHIND,
    SILENCE_SECONDS,
    Alive,
    BreachError,
    Clock,
    Drifted,
    Goodbye,
    Hello,
    Input,
    Message,
    NetworkError,
    Table,
    Ticks,
    as_event,
    as_input,
    decode,
    encode,
)

FIRST_CALL_SECONDS, RETURN_SECONDS = 30, 300
"""How long a guest goes on dialling: at first, and after the link has broken."""

_REDIAL_SECONDS = 0.5
_ANSWER_SECONDS = 3 * SILENCE_SECONDS


class Player:
    """A tick is either `others_tick` or `own_tick`, and then `played`."""

    def __init__(
        self, dial: Callable[[], Link], *, secret: bytes, edition: str, token: bytes, name: str, batch_ticks: int
    ) -> None:
        self.tick = 0
        self.table: Table | None = None
        self.is_connected = self.is_paused = self.host_has_left = False
        self._dial, self._batch_ticks = dial, batch_ticks
        run = secrets.token_bytes(16)
        self._hello = functools.partial(Hello, secret, edition, token, run, name)
        self._link: Link | None = None
        self._heard_at = self._dialled_at = self._told_at = -1.0
        self._calling_since: float | None = None
        self._told: Alive | None = None
        self._clock = Clock(0, 0, 0)
        self._unplayed: deque[tuple[Sequence[Event], int | None]] = deque()
        """The others' ticks, each with the digest that follows it, if one came."""
        self._unconfirmed: deque[Ticks] = deque()
        self._inputs: list[Input] = []
        self._unsent_ticks = self._digest = 0
        self._expected: int | None = None

    @property
    def backlog(self) -> int:
        """The others' ticks that are here, and still to be played."""
        return len(self._unplayed)

    @property
    def ticks_behind(self) -> int:
        return max(self._clock.tick - self.tick, self.backlog)

    @property
    def has_told_host(self) -> bool:
        return self.host_has_left or not (self._unconfirmed or self._unsent_ticks)

    def is_mine(self, turn: int) -> bool:
        table = self.table
        return table is not None and table.you == (HOST if turn in table.played_by_host else turn)

    def may_play(self, turn: int) -> bool:
        """Whether this end has the clock. It keeps it while the link is down, as far as it was allowed."""
        table = self.table
        if not (table and table.has_begun and self.is_mine(turn)) or self.ticks_behind or self.host_has_left:
            return False
        is_held_up = self.is_connected and any(each.is_paused for each in table.people if each.number != table.you)
        return self.tick < self._clock.allowed and not is_held_up

    def others_tick(self) -> Sequence[Event]:
        events, self._expected = self._unplayed.popleft()
        return events

    def own_tick(self, events: Sequence[Event]) -> list[Event]:
        """Returns the events as the others will get them."""
        if len(self._inputs) + len(events) > MOST_EVENTS:
            self._send_ticks()
        inputs = [each for event in events if (each := as_input(self._unsent_ticks, event))][:MOST_EVENTS]
        self._inputs += inputs
        self._unsent_ticks += 1
        return [as_event(each) for each in inputs]

    def played(self, digest: Callable[[], int], turn: int) -> None:
        """`turn` is whose the next tick is."""
        self.tick += 1
        expected, self._expected = self._expected, None
        if self._unsent_ticks:
            self._digest = digest()
            if self._unsent_ticks >= self._batch_ticks or not self.may_play(turn):
                self._send_ticks()
        elif expected is not None and expected != digest():
            self._send(Drifted(self.tick))
            raise NetworkError(f"your game and the host's have drifted apart by tick {self.tick}")

    def exchange(self, now: float) -> None:
        if self._link:
            self._listen(self._link, now)
        if self.host_has_left:
            return
        if not self._link:
            self._call(now)
        alive, told = Alive(self.tick, self.is_paused), self._told
        is_news = not told or told.is_paused != alive.is_paused or alive.tick - told.tick >= MOST_TICKS_AHEAD // 4
        if self.is_connected and (is_news or now - self._told_at >= HEARTBEAT_SECONDS):
            if self.is_paused:
                self._send_ticks()
            self._told, self._told_at = alive, now
            self._send(alive)

    def stop_playing(self) -> None:
        self._send_ticks()

    def close(self) -> None:
        if self._link:
            self._send(Alive(self.tick, False))
            self._send(Goodbye())
            self._link.close()

    def _call(self, now: float) -> None:
        if self._calling_since is None:
            self._calling_since = now
        elif now - self._calling_since > (RETURN_SECONDS if self.table else FIRST_CALL_SECONDS):
            raise NetworkError(
                "the link to the host has broken, and it has not come back"
                if self.table
                else "the host does not answer: is their game still open, and are you on their network?"
            )
        elif now - self._dialled_at < _REDIAL_SECONDS:
            return
        self._send_ticks()
        self._link, self._heard_at, self._dialled_at, self._told = self._dial(), now, now, None
        has_until = self._unconfirmed[0].first if self._unconfirmed else self.tick + self.backlog
        self._link.send(encode(self._hello(has_until)))

    def _listen(self, link: Link, now: float) -> None:
        is_open = link.is_open  # asked first, since the last words may arrive just before it closes
        try:
            for data in link.receive():
                self._heard_at = now
                self._take(decode(data))
        except BreachError as breach:
            raise NetworkError(f"the host has broken the rules: {breach}") from None
        if not is_open or now - self._heard_at > (SILENCE_SECONDS if self.is_connected else _ANSWER_SECONDS):
            link.close()
            self._link, self.is_connected = None, False

    def _take(self, message: Message) -> None:
        match message:
            case Ticks():
                self._take_ticks(message)
            case Clock():
                self._clock = message
                while self._unconfirmed and self._unconfirmed[0].end <= message.sent:
                    self._unconfirmed.popleft()
            case Table():
                was_connected, self.table, self.is_connected = self.is_connected, message, True
                self._calling_since = None
                if not was_connected:
                    for ticks in self._unconfirmed:
                        self._send(ticks)
            case Goodbye(reason):
                if reason:
                    raise NetworkError(reason)
                self.host_has_left = True
            case _:
                raise BreachError("only a guest may say that")

    def _take_ticks(self, ticks: Ticks) -> None:
        if ticks.first < self.tick:  # our own, come back after a broken link
            if not self._unconfirmed or self._unconfirmed.popleft() != ticks:
                raise NetworkError("the host has played on for you while you were away; join again")
        elif ticks.first != self.tick + self.backlog or self._unsent_ticks or self.backlog > 2 * MOST_TICKS_BEHIND:
            raise BreachError("input came out of order, or too far ahead")
        else:
            self._unconfirmed.clear()
            *earlier, last = ticks.events()
            self._unplayed += [*((events, None) for events in earlier), (last, ticks.digest)]

    def _send_ticks(self) -> None:
        if self._unsent_ticks:
            ticks = Ticks(self.tick - self._unsent_ticks, self._unsent_ticks, self._digest, tuple(self._inputs))
            self._unconfirmed.append(ticks)
            self._inputs, self._unsent_ticks = [], 0
            self._send(ticks)

    def _send(self, message: Message) -> None:
        if self._link and self.is_connected:
            self._link.send(encode(message))
