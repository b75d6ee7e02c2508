"""A session whose input comes from whoever has the turn, here or over the network."""

import contextlib
import dataclasses
import time
from collections.abc import Callable, Iterator, Sequence
from types import TracebackType

from retro.host.interrupts import Interrupts
from retro.host.playable import Friends
from retro.host.session import Plan, Session
from retro.machine.events import Event
from retro.net.checked_game import whose_turn
from retro.net.invitation import Invitation
from retro.net.meeting import Meeting
from retro.net.messages import HOST, MOST_TICKS, NetworkError, Person
from retro.net.own_input import OwnInput
from retro.net.pacing import BacklogPacer
from retro.net.player import RETURN_SECONDS, Player
from retro.replay.commands import SetMode
from retro.replay.script import Script

_BATCH_SECONDS = 1 / 15
"""Input is sent that often. Most of the traffic is the packets' own headers, so every tick would be too often."""
_CATCH_UP_SECONDS = 3
"""An end that is further behind than that catches up unseen."""
_NAP_SECONDS = 0.001
_LINGER_SECONDS, _HEADLESS_LINGER_SECONDS = 3, 30


class NetworkSession(Session):
    """It starts as on a fresh install, saves nothing of the player's, and has no way back in time.

    `announce` hands the host the invitation, to send on.
    """

    def __init__(
        self,
        plan: Plan,
        meeting: Meeting,
        notify: Callable[[str], None],
        announce: Callable[[Invitation], None],
        *,
        headless: bool = False,
        clock: Callable[[], float] = time.perf_counter,
    ) -> None:
        invitation, rate = meeting.invitation, plan.loaded.cartridge.tick_rate
        script = Script(revision=invitation.revision)
        for tick, commands in plan.script.commands.items():
            script.commands[tick] = [command for command in commands if isinstance(command, SetMode)]
        fresh = Plan(plan.loaded, plan.data_folder, plan.owner, mode=plan.mode, ticks=plan.ticks, outputs=plan.outputs)
        super().__init__(dataclasses.replace(fresh, seed=int(invitation.seed), script=script), notify)
        self._meeting, self._referee, self._is_headless, self._clock = meeting, meeting.referee, headless, clock
        self._own_input, self._backlog_pacer = OwnInput(plan.script, rate), BacklogPacer(rate)
        referee = meeting.referee
        self._player = Player(
            (lambda: referee.hosts_link(clock())) if referee else meeting.transport.dial,
            secret=invitation.secret,
            edition=meeting.edition,
            token=meeting.token,
            name=meeting.name,
            batch_ticks=MOST_TICKS if headless else min(max(round(rate * _BATCH_SECONDS), 1), MOST_TICKS),
        )
        self._invitation, self._announce = invitation, announce
        self._turn = HOST
        self._seen: dict[int, Person] = {}

    @property
    def friends(self) -> Friends:
        return self

    @property
    def finished(self) -> bool:
        return super().finished or (self._player.host_has_left and not self._player.backlog)

    @property
    def waits_for_player(self) -> bool:
        """The others would have to wait too, whenever this player looked at another window."""
        return False

    @property
    def is_typing(self) -> bool:
        return self._player.is_mine(self._turn) and super().is_typing

    @property
    def is_host(self) -> bool:
        return self._referee is not None

    @property
    def people(self) -> Sequence[Person]:
        return self._player.table.people if self._player.table else ()

    @property
    def missing(self) -> int | None:
        table = self._player.table
        if not table or not table.has_begun or self._player.ticks_behind or self._turn in table.played_by_host:
            return None
        return None if any(each.number == self._turn and each.is_present for each in table.people) else self._turn

    @property
    def banner(self) -> tuple[str, bool]:
        player, table = self._player, self._player.table
        if not table:
            return "Calling the host...", False
        if not player.is_connected:
            return "The link has broken. Calling the host again...", False
        if not table.has_begun:
            return f"Waiting for a friend. Send them this; F6, Friends copies it again.\n{self._invitation}", False
        if paused := [each.name for each in table.people if each.is_paused and each.number != table.you]:
            return f"{paused[0]} has paused the game", False
        if self.missing is not None:
            advice = ". F6, Friends lets you play for them." if self.is_host else ""
            return f"Waiting for {self._name(self._turn)}{advice}", False
        if player.is_mine(self._turn):
            return "Your turn" if self._turn == table.you else f"Your turn, for {self._name(self._turn)}", True
        return f"{self._name(HOST if self._turn in table.played_by_host else self._turn)}'s turn", False

    def invite(self) -> None:
        if self._referee:
            self._invitation = self._invitation.with_secret(self._referee.secret)
            self._announce(self._invitation)

    def remove(self, number: int) -> None:
        if self._referee:
            self._referee.remove(number)
            self._notify("the old invitation no longer lets anybody in")
            self.invite()

    def play_for(self, number: int) -> None:
        if self._referee:
            self._referee.play_for(number)

    def pause(self, is_paused: bool) -> None:
        self._player.is_paused = is_paused

    def load(self) -> Iterator[float]:
        yield from super().load()
        with self._catching_crashes():
            self._turn = whose_turn(self.timeline.machine)
        self.invite()

    def work(self) -> Iterator[float]:
        yield from super().work()
        self.exchange()
        player = self._player
        if (behind := player.ticks_behind) > _CATCH_UP_SECONDS * self.cartridge.tick_rate:
            while player.backlog and not self.finished:
                self._follow()
                if player.tick % MOST_TICKS == 0:
                    self.exchange()
                    yield max(1 - player.ticks_behind / behind, 0)

    def tick(self, events: Sequence[Event] = ()) -> None:
        """One of this end's own ticks, which may be none of the game's, or several."""
        self.exchange()
        if self._player.may_play(self._turn):
            self._backlog_pacer.ticks_to_play(0)
            self._lead(events)
            self.exchange()
            return
        self._own_input.ignore(events)
        for _ in range(self._backlog_pacer.ticks_to_play(self._player.backlog)):
            if self._player.backlog and not self.finished:
                self._follow()

    def hurry(self) -> bool:
        """Plays the next tick if it can be played yet, and says whether it could."""
        self.exchange()
        if self._player.backlog:
            self._follow()
        elif self._player.may_play(self._turn):
            self._lead(())
        else:
            return False
        return True

    def exchange(self) -> None:
        now = self._clock()
        with self._keeping_the_recording():
            if self._referee:  # first, or after a long stall the host would take its own referee for lost
                for link in self._meeting.transport.accept():
                    self._referee.admit(link, now)
                self._referee.exchange(now)
            self._player.exchange(now)
        self._notice_arrivals()

    def __exit__(self, kind: type[BaseException] | None, error: BaseException | None, _: TracebackType | None) -> None:
        with contextlib.ExitStack() as ending:
            ending.callback(super().__exit__, kind, error, _)
            ending.callback(self._meeting.transport.close)
            ending.callback(self._player.close)
            if self._referee:
                ending.callback(self._referee.close, error.reason if isinstance(error, NetworkError) else "")
            if not isinstance(error, Exception):
                self._linger(_HEADLESS_LINGER_SECONDS if self._is_headless and not error else _LINGER_SECONDS)
            if self._player.host_has_left and not super().finished:
                self._notify("the host has left the game")

    def _linger(self, seconds: float) -> None:
        """Until this end's last ticks have reached the others."""
        self._player.stop_playing()
        deadline = self._clock() + seconds
        while self._player.table and self._clock() < deadline:
            self.exchange()
            is_told = self._referee.has_told_everybody if self._referee else self._player.has_told_host
            if is_told:
                break
            time.sleep(_NAP_SECONDS)

    def _lead(self, live: Sequence[Event]) -> None:
        shared, own = self._own_input.in_own_tick(self._player.tick, live, self.timeline.machine.inputs)
        self._play([*self._player.own_tick(shared), *own])

    def _follow(self) -> None:
        self._play([*self._player.others_tick(), *self._own_input.in_others_tick(self._player.tick)])

    def _play(self, events: Sequence[Event]) -> None:
        super().tick(events)
        with self._catching_crashes():
            self._turn = whose_turn(self.timeline.machine)
        with self._keeping_the_recording():
            self._player.played(lambda: self.timeline.digest, self._turn)

    def _name(self, number: int) -> str:
        return next((each.name for each in self.people if each.number == number), f"player {number + 1}")

    def _notice_arrivals(self) -> None:
        table = self._player.table
        present = {each.number: each for each in self.people if each.is_present}
        if table and present.keys() != self._seen.keys():
            for number in sorted(present.keys() ^ self._seen.keys()):
                if number not in (table.you, HOST) and (self._seen or self.is_host):
                    person = present.get(number) or self._seen[number]
                    self._notify(f"{person.name} {'has joined' if number in present else 'is no longer here'}")
            self._seen = present

    @contextlib.contextmanager
    def _keeping_the_recording(self) -> Iterator[None]:
        try:
            yield
        except NetworkError as error:
            if self.timeline.ticks:
                error.args = (f"{error}; {self._save_crash()}",)
            raise


def run_headless(
    plan: Plan, meeting: Meeting, notify: Callable[[str], None], announce: Callable[[Invitation], None]
) -> None:
    """As fast as the others' input allows."""
    interrupts = Interrupts()
    with interrupts.deferred(), NetworkSession(plan, meeting, notify, announce, headless=True) as session:
        for _ in session.load():
            interrupts.check()
        missed_since = time.monotonic()
        while not session.finished:
            interrupts.check()
            if not session.hurry():
                time.sleep(_NAP_SECONDS)
            if session.missing is None:
                missed_since = time.monotonic()
            elif time.monotonic() - missed_since > RETURN_SECONDS:
                raise NetworkError(f"player {session.missing + 1} has not come for their turn in {RETURN_SECONDS} s")
        session.frame()
