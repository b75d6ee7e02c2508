"""The host's side of every link: it seats people, checks their input, and passes it on to the others.

The host's own player has a seat like anybody's, over a link in memory.
"""

import hmac
import itertools
import secrets
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from retro.errors import InputError
from retro.net.checked_game import CheckedGame
from retro.net.links import Link, MemoryLink
from retro.net.messages import (
    HEARTBEAT_SECONDS,
    HOST,
    MOST_GUESTS,
    MOST_TICKS_AHEAD,
    MOST_TICKS_BEHIND,
    SILENCE_SECONDS,
    Alive,
    BreachError,
    Clock,
    Drifted,
    Goodbye,
    Hello,
    Message,
    NetworkError,
    Person,
    Table,
    Ticks,
    decode,
    encode,
)
from retro.net.saved_games import GameFile, Guest, Guests

_SIGN_OF_LIFE_SECONDS = 2 * HEARTBEAT_SECONDS


@dataclass(eq=False)
class _Caller:
    """A link that has no seat yet."""

    link: Link
    since: float
    hello: Hello | None = None


@dataclass(eq=False)
class _Seat:
    number: int
    name: str
    token: bytes
    run: bytes = b""
    link: Link | None = None
    heard_at: float = 0
    told_at: float = 0
    played: int = 0
    sent: int = 0
    clock: Clock | None = None
    table: Table | None = None
    """The last of each that it was sent."""
    is_paused: bool = False
    has_had_a_turn: bool = False
    has_left: bool = True


class Referee:
    def __init__(self, game: CheckedGame, edition: str, file: GameFile, notify: Callable[[str], None]) -> None:
        self.secret = secrets.token_bytes(16)
        """The invitation's."""
        self._game, self._edition, self._file, self._notify = game, edition, file, notify
        self._seats = {HOST: _Seat(HOST, "", secrets.token_bytes(16), has_had_a_turn=True)}
        self._callers: list[_Caller] = []
        self._played_by_host: set[int] = set()
        self._allowed = 0
        self._has_begun = False

    @property
    def hosts_token(self) -> bytes:
        return self._seats[HOST].token

    @property
    def has_told_everybody(self) -> bool:
        """Whether all who have not said goodbye have played the game as far as it goes."""
        return all(seat.has_left or seat.played >= self._game.tick for seat in self._guests)

    @property
    def _guests(self) -> list[_Seat]:
        return [seat for number, seat in sorted(self._seats.items()) if number != HOST]

    def take_up(self, records: Iterable[Ticks | Guests]) -> None:
        """Plays a saved game again, and keeps each guest's seat for them."""
        for record in records:
            if isinstance(record, Guests):
                self.secret = record.secret
                self._seats = {HOST: self._seats[HOST]}
                self._seats |= {guest.number: _Seat(guest.number, guest.name, guest.token) for guest in record.seated}
            elif record.first != self._game.tick or self._game.enter(record, None) != record:
                raise InputError(f"the saved game does not play the same again, from tick {record.first}")
            elif seat := self._seats.get(self._game.turn):
                seat.has_had_a_turn = True
            self._file.add(record)

    def hosts_link(self, now: float) -> Link:
        ours, theirs = MemoryLink.pair()
        self.admit(ours, now)
        return theirs

    def admit(self, link: Link, now: float) -> None:
        self._callers.append(_Caller(link, now))

    def exchange(self, now: float) -> None:
        for seat in [seat for seat in self._seats.values() if seat.link]:
            self._listen(seat, now)
        self._callers = [caller for caller in self._callers if self._keeps_waiting(caller, now)]
        self._played_by_host -= {seat.number for seat in self._guests if seat.link} - {self._game.turn}
        self._allowed = max(self._allowed, self._seats[HOST].played + MOST_TICKS_AHEAD)
        people = tuple(
            Person(number, seat.name, seat.link is not None, seat.is_paused and self._is_a_players(seat))
            for number, seat in sorted(self._seats.items())
        )
        for seat in self._seats.values():
            if seat.link:
                self._tell(seat, Table(seat.number, self._has_begun, people, frozenset(self._played_by_host)), now)
        self._file.flush()

    def play_for(self, number: int) -> None:
        """The host takes the turns of somebody who is not there, until they are."""
        if not ((seat := self._seats.get(number)) and seat.link):
            self._played_by_host.add(number)

    def remove(self, number: int) -> None:
        """They hold the invitation, so that is void from now on. Everybody else gets back in by their token."""
        if number != HOST and (seat := self._seats.pop(number, None)):
            self._hang_up(seat, "the host has removed you from the game")
            self.secret = secrets.token_bytes(16)
            self._save_guests()

    def close(self, reason: str = "") -> None:
        for seat in self._guests:
            self._hang_up(seat, reason)
        for caller in self._callers:
            caller.link.close()
        self._file.close()

    def _is_a_players(self, seat: _Seat) -> bool:
        """A cartridge does not say how many seats its present game has."""
        return seat.has_had_a_turn or seat.number in (HOST + 1, self._game.turn)

    def _keeps_waiting(self, caller: _Caller, now: float) -> bool:
        try:
            for data in caller.link.receive():
                if caller.hello or not isinstance(hello := decode(data), Hello):
                    raise BreachError("a guest must say hello, and wait")
                caller.hello = hello
            if caller.hello and (seat := self._seat_for(caller.hello, caller.since)):
                self._seat(seat, caller.link, caller.hello, now)
                return False
        except BreachError as refusal:
            caller.link.send(encode(Goodbye(f"the host has refused you: {refusal}"[:400])))
            caller.link.close()
        if now - caller.since > 2 * SILENCE_SECONDS:
            caller.link.close()
        return caller.link.is_open

    def _seat_for(self, hello: Hello, since: float) -> _Seat | None:
        """None while it cannot be told whether this is somebody back from a crash, or their second window."""
        theirs = [seat for seat in self._seats.values() if hmac.compare_digest(seat.token, hello.token)]
        if not theirs and not hmac.compare_digest(hello.secret, self.secret):
            raise BreachError("that invitation is not the one for this game")
        if hello.edition != self._edition:
            self._notify(f"a guest was refused: they have {hello.edition}, and you have {self._edition}")
            raise BreachError(f"you have {hello.edition}, and the host has {self._edition}")
        if hello.tick != self._game.tick and not self._game.message_at(hello.tick):
            raise BreachError("your game is not the host's; join again")
        theirs = theirs or [seat for seat in self._guests if seat.name == hello.name.strip()]  # at another computer
        theirs.sort(key=lambda seat: (seat.run != hello.run, seat.link is not None))
        if theirs and (theirs[0].run == hello.run or not theirs[0].link):
            return theirs[0]
        if any(seat.heard_at < since + _SIGN_OF_LIFE_SECONDS for seat in theirs):
            return None
        free = (number for number in range(1, MOST_GUESTS + 1) if number not in self._seats)
        unused = (seat.number for seat in self._guests if not seat.link and not seat.has_had_a_turn)
        if (number := next(itertools.chain(free, unused), None)) is None:
            raise BreachError(f"the game has its {MOST_GUESTS} guests already")
        return _Seat(number, "", hello.token)

    def _seat(self, seat: _Seat, link: Link, hello: Hello, now: float) -> None:
        if seat.link:
            seat.link.close()
        self._seats[seat.number] = seat
        seat.name = hello.name.strip() or f"Player {seat.number + 1}"
        seat.link, seat.token, seat.run, seat.heard_at = link, hello.token, hello.run, now
        seat.sent = seat.played = hello.tick
        seat.clock = seat.table = None
        seat.is_paused = seat.has_left = False
        self._has_begun |= seat.number != HOST
        self._save_guests()

    def _save_guests(self) -> None:
        self._file.add(Guests(self.secret, tuple(Guest(seat.number, seat.name, seat.token) for seat in self._guests)))

    def _listen(self, seat: _Seat, now: float) -> None:
        assert seat.link
        is_open = seat.link.is_open  # asked first, since the last words may arrive just before it closes
        try:
            for data in seat.link.receive():
                seat.heard_at = now
                if seat.link:
                    self._take(seat, decode(data))
        except BreachError as breach:
            if seat.number == HOST:
                raise NetworkError(f"the game does not play the same twice: {breach}") from None
            self._notify(f"{seat.name} was dropped: {breach}")
            self._hang_up(seat, f"the host has dropped you: {breach}")
        if seat.link and seat.number != HOST and (not is_open or now - seat.heard_at > SILENCE_SECONDS):
            seat.link.close()
            seat.link, seat.is_paused = None, False

    def _take(self, seat: _Seat, message: Message) -> None:
        match message:
            case Ticks():
                self._enter(seat, message)
            case Alive(tick, is_paused):
                seat.played, seat.is_paused = min(tick, seat.sent), is_paused
            case Drifted(tick):
                self._part_with_drifter(seat, tick)
            case Goodbye():
                self._hang_up(seat, "")
                if not seat.has_had_a_turn and seat.number != self._game.turn:
                    del self._seats[seat.number]
            case _:
                raise BreachError("only the host may say that")

    def _enter(self, seat: _Seat, ticks: Ticks) -> None:
        if ticks.first < self._game.tick:  # sent again after a broken link
            return
        if ticks.end > self._allowed or ticks.first > self._game.tick or not self._has_begun:
            raise BreachError(f"input came out of order, or more than {MOST_TICKS_AHEAD} ticks ahead")
        turns = {HOST, *self._played_by_host} if seat.number == HOST else {seat.number} - self._played_by_host
        if entered := self._game.enter(ticks, turns):
            seat.has_had_a_turn = True
            if not self._game.has_quit:  # so that the game can go on from just before that key
                self._file.add(entered)
        if not entered or entered.count < ticks.count:
            raise BreachError("input came out of turn")
        if entered.digest != ticks.digest:
            self._part_with_drifter(seat, ticks.end)
        elif seat.sent == ticks.first:
            seat.sent = ticks.end

    def _part_with_drifter(self, seat: _Seat, tick: int) -> None:
        """The game can go on without one who only watches."""
        reason = f"{seat.name}'s game and the host's have drifted apart by tick {tick}"
        if seat.has_had_a_turn or not any(other.link for other in self._guests if other is not seat):
            raise NetworkError(reason)
        self._notify(reason)
        self._hang_up(seat, reason)

    def _tell(self, seat: _Seat, table: Table, now: float) -> None:
        assert seat.link
        for message in self._unsent(seat):
            seat.link.send(message)
        is_stale = not seat.clock or self._allowed - seat.clock.allowed >= MOST_TICKS_AHEAD // 4
        if is_stale or table != seat.table or now - seat.told_at >= HEARTBEAT_SECONDS:
            seat.clock, seat.told_at = Clock(self._game.tick, seat.sent, self._allowed), now
            seat.link.send(encode(seat.clock))
        if table != seat.table:
            seat.table = table
            seat.link.send(encode(table))

    def _unsent(self, seat: _Seat) -> Iterator[bytes]:
        while seat.sent < seat.played + MOST_TICKS_BEHIND and (found := self._game.message_at(seat.sent)):
            message, seat.sent = found
            yield message

    def _hang_up(self, seat: _Seat, reason: str) -> None:
        if seat.link:
            for message in () if reason else self._unsent(seat):
                seat.link.send(message)
            seat.link.send(encode(Goodbye(reason[:400])))
            seat.link.close()
        seat.link, seat.is_paused, seat.has_left = None, False, True
