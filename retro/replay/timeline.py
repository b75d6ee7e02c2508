"""A cartridge's course through time: fed by a script and by live input, recorded as it goes, and free to go back.

There are two clocks. The timeline's `ticks`, by which scripts go, only count upwards. The game's own, `console.tick`,
jumps with a load or a rewind. The saves never go back: a replayed tick saves nothing, and a live one changes what is
stored now.
"""

import dataclasses
import itertools
from collections.abc import Callable, Iterator, Sequence

from retro.machine.cartridge import revision_to_play
from retro.machine.console import Ports
from retro.machine.events import Event, KeyDown, KeyUp
from retro.machine.game_status import Arrival
from retro.machine.keys import NEXT_MODE_KEY
from retro.machine.loading import Loaded
from retro.machine.machine import Machine, finish
from retro.replay.checks import mode_to_check_in, picture_check, shows
from retro.replay.commands import (
    PLACE_NAMES,
    Check,
    CheckPicture,
    Command,
    Load,
    MarkAssisted,
    Restart,
    Rewind,
    Save,
    SetMode,
    SlotFound,
)
from retro.replay.history import Arrived, History
from retro.replay.live_saves import LiveSaves, NotingStore
from retro.replay.places import Places, has_a_press
from retro.replay.recent_frames import RecentFrames
from retro.replay.recorder import Recorder
from retro.replay.replica import Replica
from retro.replay.script import FORMAT_VERSION, Script
from retro.replay.slots import Slot, SlotError, SlotFolder
from retro.replay.spares import Spares
from retro.video.modes import FIRST_TEN, find_mode, mode_cycle, next_mode
from retro.video.scanout import Frame
from retro.video.screen import freeze

_LAST_UNCHECKED_FORMAT = 2


class Timeline:
    """Without `slots`, they are kept in memory. Without `places`, no game is kept to be continued."""

    def __init__(
        self,
        loaded: Loaded,
        *,
        mode: str,
        seed: int,
        ports: Ports,
        record: Callable[[str], None],
        script: Script | None = None,
        slots: SlotFolder | None = None,
        places: Places | None = None,
    ) -> None:
        self.script = script or Script()
        self.ticks = 0
        self._loaded, self._ports, self._slots, self._places = loaded, ports, slots, places
        self._own_slots: dict[str, Slot] = {}
        self._revision = revision_to_play(loaded.cartridge, self.script.revision)
        version = max(self.script.version or FORMAT_VERSION, _LAST_UNCHECKED_FORMAT)
        self._is_old_format = version == _LAST_UNCHECKED_FORMAT
        """For a recording of release 1.1, in which a game that went back took its saves along."""
        self._recorder = Recorder(record)
        self._saves = LiveSaves(ports.store, self._recorder.answer)
        self._commands_done = -1
        self._has_strayed = self._is_continued_elsewhere = False
        self._game = Replica(loaded.first_copy(seed), History(seed, self._revision), mode)
        self._begin_history(self._game)
        self._recorder.begin(version, loaded.name, self._revision, seed, self.machine.mode.name)

    @property
    def machine(self) -> Machine:
        return self._game.machine

    @property
    def digest(self) -> int:
        """Of the game's chance, log lines and saves so far. It is the same wherever the same game is played."""
        return self._game.digest

    @property
    def has_quit(self) -> bool:
        return self.machine.console.quitting

    @property
    def has_idle_work(self) -> bool:
        return self._spares.are_behind(self._game.tick)

    def frame(self) -> Frame:
        return freeze(self.machine.draw())

    def start(self, origin: tuple[str, Slot] | None = None) -> Iterator[float]:
        """Makes the first scene, or goes on from a slot of that name. It yields its progress."""
        self._saves.restock(self.script.storage.get(self.ticks, ()))
        if origin:
            self._recorder.start_from(*origin)
            yield from self._load(*origin, Replica(self._game.copy, origin[1].history(), self.machine.mode.name))
        self._log("start", cartridge=self._loaded.name, seed=self._game.history.seed)
        self._game.act(None)

    def tick(self, live: Sequence[Event] = (), commands: Sequence[Command] = ()) -> None:
        if commands or self.ticks in self.script.commands:
            finish(itertools.chain(self.obey_script(), *map(self.perform, commands)))
        if live and self._places and has_a_press(live):
            self._claim()
            self._mark_if_continued_elsewhere()
        events = [*self.script.events.get(self.ticks, ()), *live]
        if events:
            events = self._without_mode_key(events)
            self._recorder.events(events)
            self._game.history.add(self._game.tick, events)
        if self._places:
            self._places.act(self._game, events, self.recent_frames)
        else:
            self._game.act(events)
        self.ticks = self._recorder.tick = self.ticks + 1
        if self._game.is_check_due:
            self._check()
        if self.ticks in self.script.storage:
            self._saves.restock(self.script.storage[self.ticks])
        self._mark_if_continued_elsewhere()

    def obey_script(self) -> Iterator[float]:
        """Performs the commands that come before this tick, unless that is done. It yields its progress."""
        if self._commands_done < self.ticks:
            self._commands_done, script = self.ticks, self.script
            for command in script.commands.get(self.ticks, ()):
                yield from self.perform(command, own_slots=bool(script.slots or script.version))

    def perform(self, command: Command, *, own_slots: bool = False) -> Iterator[float]:
        """Yields its progress. If it fails or is left unfinished, the game is as it was."""
        folder = None if own_slots else self._slots
        match command:
            case Check() | CheckPicture():
                self._compare(command)
                return
            case SlotFound(name, text):
                self._own_slots[name] = Slot.from_json(text, f"the recording's slot {name}")
                return
            case Restart(seed):
                yield from self._restart(seed)
                return
            case SetMode(name):
                self.machine.mode = find_mode(name)
            case Save(name):
                slot = self._own_slots[name] = self._game.snapshot()
                if folder:
                    folder.write(name, slot)
                self._recorder.saved(name, slot)
            case Load(name):
                if not (found := folder.read(name) if folder else self._own_slots.get(name)):
                    raise SlotError(f"slot {name}", "empty")
                yield from self._load(name, found, self._replica(found.history()))
                self._recorder.found_slot(name, found)
                self._log("load", slot=name if name in PLACE_NAMES else int(name))
            case Rewind(ticks):
                yield from self._rewind(max(self._game.tick - ticks, 0))
            case MarkAssisted():
                self._saves.take_over(self.machine.status)
                self._arrive("loaded", "has been played on from here before")
        self._recorder.command(command)

    def step_mode(self, step: int, cycle: Sequence[str] | None = None) -> None:
        cycle = cycle or mode_cycle(self.machine.cartridge.cga)
        finish(self.perform(SetMode(next_mode(self.machine.mode.name, step, cycle))))

    def catch_up(self) -> Iterator[float]:
        """Work for idle time, which makes the next rewind instant. It may be left at any yield."""
        return self._spares.catch_up(self._game.tick)

    def bare_input(self) -> Slot:
        """The game so far without its checks, to be played on code that has been changed."""
        ticks = max(self._game.tick - self.has_quit, 0)
        history = self._game.history.without_checks(ticks)
        return Slot.of(history, ticks, self.machine.mode.name, counts=self.machine.status.counts)

    def keep_place(self, sparing: str = "") -> None:
        """Lets the game in progress, if there is one, be continued from here."""
        if self._places:
            self._places.keep(self._game, sparing)

    def keep_copy_at_pause(self) -> None:
        if self._places:
            self._places.keep_copy_at_pause(self._game)

    def keep_copy_if_due(self) -> None:
        if self._places:
            self._places.keep_copy_if_due(self._game)

    def waiting_games(self) -> dict[str, Slot]:
        return self._places.others() if self._places else {}

    def finish_saving(self) -> None:
        """For the end of the run."""
        self._saves.take_over(self.machine.status)
        for name, error in self._saves.retry().items():
            self._ports.notice(f"the latest changes to {name} are lost: {error}")

    def finish_recording(self) -> None:
        if not self._is_old_format:
            self._check()
            self._recorder.command(CheckPicture(picture_check(self.frame(), self.machine.cartridge)))

    def report_straying(self) -> None:
        if not self._has_strayed:
            self._has_strayed = True
            self._ports.notice(f"the recording goes astray at tick {self.ticks}: this is not the game that was played")

    def _compare(self, check: Check | CheckPicture) -> None:
        cartridge = self.machine.cartridge
        if isinstance(check, Check):
            is_same = check.digest == self.digest
        else:
            is_comparable = mode_to_check_in(check.check, cartridge) == self.machine.mode.name
            is_same = not is_comparable or shows(self.frame(), cartridge, check.check)
        if not is_same:
            self.report_straying()

    def _check(self) -> None:
        if (check := self._game.note_check()) and not self._is_old_format:
            self._recorder.command(check)

    def _replica(self, history: History) -> Replica:
        return Replica(self._loaded.copy(history.seed), history, self.machine.mode.name)

    def _load(self, name: str, slot: Slot, game: Replica) -> Iterator[float]:
        game.machine.take_screen(self.machine)
        if slot.picture_check and slot.picture_check[0] <= slot.ticks:
            yield from game.replay(slot.picture_check[0], slot.ticks)
            game.check_picture(slot.picture_check[1])
        yield from game.replay(slot.ticks)
        game.history.end_at(slot.ticks)
        self.keep_place(sparing=name)
        self._begin_history(game, (name, slot) if name in PLACE_NAMES and slot.cartridge else None)
        status = game.machine.status
        if name not in PLACE_NAMES:
            self._arrive("loaded", "was loaded from a slot")
        elif slot.counts or (slot.counts is None and status.arrival in ("straight", "resumed")):
            self._arrive("resumed")
        else:
            self._arrive("rewound" if status.arrival == "rewound" else "loaded", "was replayed in part")

    def _rewind(self, tick: int) -> Iterator[float]:
        now, game = self._game.tick, self._spares.take(tick)
        yield from game.replay(tick)
        if not self.recent_frames.reaches(tick) or self.recent_frames.at(tick) != (tick, game.frame(self.machine)):
            # Nobody saw that tick. Then a second replica has to arrive at the picture that the game has now.
            self._check()
            witness = self._spares.take(now)
            yield from witness.replay(now)
            witness.machine.take_screen(self.machine)
            witness.check_picture(picture_check(self.frame(), self.machine.cartridge))
        game.history.end_at(tick)
        if self._places and game.machine.status.number != self.machine.status.number:
            self._places.go_on_with(game)
        self._plug_in(game)
        self._arrive("rewound", "was rewound")
        self._log("rewind", ticks=now - tick)

    def _restart(self, seed: int) -> Iterator[float]:
        game = self._replica(History(seed, self._revision))
        self.keep_place()
        self._saves.come_back()
        self._begin_history(game)
        self._recorder.command(Restart(seed))  # first, since the new scene may read the store, or crash
        yield from self.machine.prepare()
        self._log("start", cartridge=self._loaded.name, seed=seed)
        game.act(None)

    def _begin_history(self, game: Replica, place: tuple[str, Slot] | None = None) -> None:
        rate = game.machine.cartridge.tick_rate
        self.recent_frames = RecentFrames(rate)
        """The host adds those that it shows."""
        self._spares = Spares(lambda: self._replica(game.history), rate)
        if self._places:
            self._places.go_on_with(game, place)
        self._plug_in(game)

    def _plug_in(self, game: Replica) -> None:
        if not self._is_old_format:
            self._saves.take_over(self.machine.status)
            self._saves.retry()
        game.machine.take_screen(self.machine)
        store = NotingStore(self._saves, game.documents.contents, game.note)
        game.plug_in(dataclasses.replace(self._ports, store=store), self._claim)
        self._game = game

    def _arrive(self, arrival: Arrival, assistance: str = "") -> None:
        """This is where a game comes to be assisted. `assistance` tells the player how."""
        arrived = Arrived(arrival, None if self._is_old_format else bool(assistance))
        if self._is_old_format and assistance:
            self._saves.go_back_to(self._game.documents.contents)
        elif self._is_old_format and self._game.history.revision < self.machine.cartridge.revision:
            self._saves.assume(self._game.documents.contents)
        self.recent_frames.forget_from(self._game.tick)  # a kept game is checked against one, so none may be stale
        self._game.arrive(arrived)
        self._game.note(arrived)
        if arrived.is_assisted and (warning := self.machine.status.warning(assistance)):
            self._ports.notice(warning)

    def _claim(self) -> None:
        self._is_continued_elsewhere |= self._places is not None and not self._places.claim()

    def _mark_if_continued_elsewhere(self) -> None:
        """Only between two ticks, as a replay will do it."""
        if self._is_continued_elsewhere:
            finish(self.perform(MarkAssisted()))
            self._is_continued_elsewhere = False

    def _log(self, event: str, **fields: object) -> None:
        self.machine.console.log(event, **fields)

    def _without_mode_key(self, events: Sequence[Event]) -> list[Event]:
        """F8 is recorded as the mode that it led to, so that later modes cannot change a recording."""
        shift, others = "shift" in self.machine.inputs.keys, []
        for event in events:
            if not isinstance(event, KeyDown | KeyUp) or event.key != NEXT_MODE_KEY:
                others.append(event)
                if isinstance(event, KeyDown | KeyUp) and event.key == "shift":
                    shift = isinstance(event, KeyDown)
            elif isinstance(event, KeyDown):
                self.step_mode(-1 if shift else 1, FIRST_TEN if self.script.version == 1 else None)
        return others
