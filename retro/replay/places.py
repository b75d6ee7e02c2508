"""The unfinished games that wait to be continued."""

import contextlib
import dataclasses
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from retro.errors import RetroError
from retro.machine.events import Event, KeyDown, MouseDown
from retro.replay.commands import PLACE_NAMES
from retro.replay.recent_frames import RecentFrames
from retro.replay.replica import Replica
from retro.replay.slots import Slot, SlotError, SlotFolder
from retro.video.screen import freeze

_SECONDS_BETWEEN_COPIES, _MOST_SECONDS_BETWEEN_COPIES, _LULL_SECONDS = 10, 60, 2


def waiting(folder: SlotFolder) -> dict[str, Slot]:
    """Those that can be loaded, by name, the latest first."""
    found = [(name, slot) for name in PLACE_NAMES if isinstance(slot := folder.look_at(name), Slot)]
    return dict(sorted(found, key=lambda place: -place[1].order))


def has_a_press(events: Sequence[Event]) -> bool:
    return any(isinstance(event, KeyDown | MouseDown) for event in events)


class _Moment(NamedTuple):
    tick: int
    in_progress: bool | None
    number: int
    title: str
    saved_as: str
    counts: bool


class Places:
    """One run's dealings with them. Unless it `keeps` places, as a window does, it adds and removes none."""

    def __init__(self, folder: SlotFolder, notify: Callable[[str], None], *, keeps: bool) -> None:
        self._folder, self._notify, self._keeps = folder, notify, keeps
        self._origin: tuple[str, Slot] | None = None
        """The place that the game in progress was continued from, as its file now has it."""
        self._is_claimed = False
        self._touched: int | None = None
        """The number of the last game in which the player pressed anything."""
        self._ticks_unkept: int | None = None
        """Since the first press that no place has."""
        self._ticks_at_rest = 0

    def others(self) -> dict[str, Slot]:
        """Those that wait, without the place of the game in hand."""
        own_name = self._own_name()
        return {name: slot for name, slot in waiting(self._folder).items() if name != own_name}

    def go_on_with(self, game: Replica, origin: tuple[str, Slot] | None = None) -> None:
        """Another game has taken over, perhaps from one of the places."""
        self._origin, self._is_claimed, self._ticks_unkept = origin, False, None
        self._touched = game.machine.status.number if game.tick else None
        if game.machine.status.in_progress is False:  # release 1.1 kept a place on any screen
            self._finish()

    def claim(self) -> bool:
        """Before a continued game is played on. Its place stays, but so that no game from there can count again.

        If the cartridge saves that game too, the place is now out of date, and goes.
        Returns False if another running copy was first.
        """
        if not self._origin or self._is_claimed:
            return True
        (name, slot), self._is_claimed = self._origin, True
        with self._changing("this game's place cannot be marked as taken"):
            if not self._own_name():
                return False
            if slot.saved_as and self._keeps:
                self._folder.replace(name, None)
                self._origin = None
            else:
                self._folder.replace(name, dataclasses.replace(slot, counts=False))
                self._origin = name, self._folder.read(name)
            return True
        return False

    def keep(self, game: Replica, sparing: str = "") -> None:
        """Lets the game in progress, if there is one, be continued from here."""
        if self._can_keep(game):
            self._write(game.snapshot(), sparing)

    def keep_copy_at_pause(self, game: Replica) -> None:
        """In case the run is killed. Like any place, it counts until the game is played on."""
        if (self._ticks_unkept is not None or self._is_claimed) and self._needs_copies(game):
            self._write(game.snapshot())

    def keep_copy_if_due(self, game: Replica) -> None:
        """In case the run is killed in mid-play. It waits for a lull, since writing may delay a frame.

        The player will by then have seen what came after it, so this copy does not count. A cartridge's own save
        would be later and still count, so no copy is offered before that.
        """
        if self._ticks_unkept is None or game.machine.status.saved_as:
            return
        rate = game.machine.cartridge.tick_rate
        is_lull = self._ticks_at_rest >= _LULL_SECONDS * rate
        if self._ticks_unkept >= rate * (_SECONDS_BETWEEN_COPIES if is_lull else _MOST_SECONDS_BETWEEN_COPIES):
            self._ticks_unkept = None
            if self._needs_copies(game):
                self._write(dataclasses.replace(game.snapshot(), counts=False))
                self._is_claimed = True

    def _needs_copies(self, game: Replica) -> bool:
        return self._can_keep(game) and self._touched == game.machine.status.number

    def _can_keep(self, game: Replica) -> bool:
        machine, status = game.machine, game.machine.status
        is_in_game = self._touched is not None if status.in_progress is None else status.in_progress
        return self._keeps and is_in_game and machine.has_started and not machine.console.quitting

    def act(self, game: Replica, events: Sequence[Event], shown: RecentFrames) -> None:
        """Runs a tick. A game that is lost in it, by a key or a crash, is kept as it stood before."""
        status = game.machine.status
        before = _Moment(game.tick, status.in_progress, status.number, status.title, status.saved_as, status.counts)
        was_touched, status.fate = self._touched == before.number, None
        try:
            game.act(events)
        except Exception:
            if before.in_progress is not False and was_touched and not status.fate:
                with contextlib.suppress(Exception):  # the crash that matters is the first
                    self._keep_as_it_was(game, before, shown)
            raise
        has_quit = game.machine.console.quitting or status.fate == "quit"
        if before.in_progress and status.fate != "ended" and (status.fate or has_quit):
            if (was_touched or has_quit) and self._keep_as_it_was(game, before, shown) and not has_quit:
                self._notify("To have that game back: F6, then Continue")
            self._origin = None
        elif status.fate or has_quit:
            self._finish()
        if status.number != before.number and status.saved_as and self._keeps:
            self._drop_older_states(status.saved_as)
        self._count_tick(game, events)
        if events and has_a_press(events):
            # A game that follows straight on from a played one may be that one again, after an undo.
            self._touched = status.number if was_touched and status.fate == "ended" else before.number
            self._ticks_unkept = self._ticks_unkept or 0

    def _count_tick(self, game: Replica, events: Sequence[Event]) -> None:
        held = game.machine.inputs
        self._ticks_at_rest = 0 if events or held.keys or held.buttons else self._ticks_at_rest + 1
        if self._ticks_unkept is not None:
            self._ticks_unkept += 1

    def _keep_as_it_was(self, game: Replica, moment: _Moment, shown: RecentFrames) -> bool:
        if not self._keeps:
            return False
        tick, frame = shown.at(moment.tick) if shown.reaches(moment.tick) else (None, freeze(game.machine.draw()))
        slot = Slot.of(game.history.until(moment.tick), moment.tick, game.machine.mode.name, counts=moment.counts)
        return self._write(slot.showing(frame, tick, game.machine.cartridge, moment.title, moment.saved_as))

    def _write(self, slot: Slot, sparing: str = "") -> bool:
        """In place of the one that it came from, or else of an empty one, an assisted game or the oldest."""
        with self._changing("the game cannot be continued"):
            if not (name := self._own_name()) and self._origin and not self._is_claimed:
                slot = dataclasses.replace(slot, counts=False)  # another copy went on from there, and that one counts
            places = waiting(self._folder)
            empty = (name for name in PLACE_NAMES if name not in places and is_empty(self._folder.look_at(name)))
            taken = sorted(places.keys() - {sparing}, key=lambda it: (places[it].counts is not False, places[it].order))
            name = name or [*empty, *taken, PLACE_NAMES[-1]][0]
            order = 1 + max((place.order for place in places.values()), default=0)
            self._folder.replace(name, dataclasses.replace(slot, order=order))
            self._origin, self._is_claimed, self._ticks_unkept = (name, self._folder.read(name)), False, None
            return True
        return False

    def _finish(self) -> None:
        if self._origin and self._keeps:
            with self._changing("the finished game is still offered"):
                if name := self._own_name():
                    self._folder.replace(name, None)
        self._origin = None

    def _drop_older_states(self, saved_as: str) -> None:
        """The cartridge has taken that game up from its own save."""
        if any(slot.saved_as == saved_as for slot in waiting(self._folder).values()):
            with self._changing("an older state of this game is still offered"):
                for name, slot in waiting(self._folder).items():
                    if slot.saved_as == saved_as:
                        self._folder.replace(name, None)

    def _own_name(self) -> str | None:
        """That of the place that the game came from, unless another copy has changed it since."""
        return self._origin[0] if self._origin and self._folder.look_at(self._origin[0]) == self._origin[1] else None

    @contextlib.contextmanager
    def _changing(self, otherwise: str) -> Iterator[None]:
        try:
            with self._folder.locked():
                yield
        except RetroError as error:
            self._notify(f"{otherwise}: {error}")


def is_empty(slot: Slot | SlotError) -> bool:
    return isinstance(slot, SlotError) and slot.is_empty
