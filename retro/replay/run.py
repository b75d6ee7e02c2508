"""One run of a cartridge: fed by a script and by live input, recorded as it goes, and free to go back in time.

There are two clocks. The run's `ticks`, by which scripts go, only count upwards. The game's own, `console.tick`, jumps
with a load or a rewind.
"""

import dataclasses
import itertools
from collections.abc import Callable, Iterator, Sequence

from retro.machine.cartridge import Cartridge, revision_to_play
from retro.machine.console import Ports, Timeline
from retro.machine.copies import Copy
from retro.machine.events import Event, KeyDown, KeyUp
from retro.machine.keys import NEXT_MODE_KEY
from retro.machine.machine import Machine, finish
from retro.replay.commands import RESUME, Command, Load, Practise, Restart, Rewind, Save, SetMode, SlotFound, restock
from retro.replay.history import Became, History
from retro.replay.honest_store import HonestStore
from retro.replay.recorder import Recorder
from retro.replay.replica import Replica, Spares
from retro.replay.script import Script
from retro.replay.slots import Slot, SlotError, SlotFolder
from retro.storage.documents import MemoryStore, Stored
from retro.video.modes import FIRST_TEN, find_mode, mode_cycle, next_mode
from retro.video.screen import freeze


class Run:
    """Without `slots`, they are kept in memory.

    `copy_cartridge` supplies every machine after the first, so that two need not share a module's variables.
    """

    def __init__(
        self,
        name: str,
        cartridge: Cartridge,
        *,
        mode: str,
        seed: int,
        ports: Ports,
        record: Callable[[str], None],
        script: Script | None = None,
        slots: SlotFolder | None = None,
        copy_cartridge: Callable[[], Copy] | None = None,
    ) -> None:
        self.name = name
        self.cartridge = cartridge
        self.script = script or Script()
        self.ticks = 0
        self._ports = ports
        self._slots = slots
        self._own_slots: dict[str, Slot] = {}
        self._copy_cartridge = copy_cartridge or (lambda: Copy(lambda: cartridge))
        self._revision = revision_to_play(cartridge, self.script.revision)
        self._recorder = Recorder(record, ports.store)
        self._first_found: dict[str, Stored] = {}
        self._unclaimed: Slot | None = None
        """The file that this game was resumed from, until the game first saves."""
        self._told_of_practice = False
        self._commands_done = -1
        self._game = Replica(Copy(lambda: cartridge), History(seed, self._revision))
        self._spares = Spares(self._copy_cartridge, self._game.history, cartridge.tick_rate)
        self.machine.mode = find_mode(mode)
        self._recorder.begin(name, self._revision, seed, self.machine.mode.name)

    @property
    def machine(self) -> Machine:
        return self._game.machine

    @property
    def has_quit(self) -> bool:
        return self.machine.console.quitting

    @property
    def history(self) -> History:
        return self._game.history

    @property
    def has_idle_work(self) -> bool:
        return self._spares.are_behind(self._game.tick)

    def start(self) -> None:
        """Makes the first scene. From here on input is accepted."""
        self._restock_store()
        self._plug_in(self._game)
        self._log_start()
        _ = self.machine.scene

    def start_from(self, name: str, slot: Slot) -> Iterator[float]:
        """Goes on from a slot, in place of `start`. It yields its progress."""
        self._restock_store()
        self._recorder.start_from(name, slot)
        yield from self._load(slot, self._game.copy)
        if name != RESUME:
            self._become("loaded")
        elif self.machine.console.counts:
            self._become("resumed")
            is_from_file = slot.cartridge and not isinstance(self._ports.store, MemoryStore)
            self._unclaimed = slot if is_from_file else None
        self._log_start()

    def tick(self, live: Sequence[Event] = (), commands: Sequence[Command] = ()) -> None:
        if commands or self.ticks in self.script.commands:
            finish(itertools.chain(self.obey_script(), *map(self.perform, commands)))
        events = [*self.script.events.get(self.ticks, ()), *live]
        if events:
            events = self._without_mode_key(events)
            self._recorder.events(events)
            self._game.history.add(self._game.tick, events)
        self.machine.tick(events)
        self.ticks = self._recorder.tick = self.ticks + 1
        self._restock_store()

    def obey_script(self) -> Iterator[float]:
        """Performs the commands that come before this tick, unless that is done. It yields its progress."""
        if self._commands_done < self.ticks:
            self._commands_done = self.ticks
            for command in self.script.commands.get(self.ticks, ()):
                yield from self.perform(command, own_slots=self.script.slots is not None)

    def perform(self, command: Command, *, own_slots: bool = False) -> Iterator[float]:
        """Yields its progress. If it fails or is left unfinished, the game is as it was."""
        folder = None if own_slots else self._slots
        match command:
            case SetMode(name):
                self.machine.mode = find_mode(name)
            case Save(name) if folder:
                self._recorder.saved(name, self.save(name, folder))
            case Save(name):
                self._own_slots[name] = self.snapshot()
                self._recorder.saved(name, self._own_slots[name])
            case SlotFound(name, text):
                self._own_slots[name] = Slot.from_json(text, f"the recording's slot {name}")
                return
            case Load(name):
                slot = folder.read(name) if folder else self._own_slots.get(name)
                if not slot:
                    raise SlotError(f"slot {name}", "empty")
                yield from self._load(slot, self._copy_cartridge())
                self._become("loaded")
                self._recorder.found_slot(name, slot)
                self.machine.console.log("load", slot=int(name))
            case Rewind(ticks):
                yield from self._rewind(max(self._game.tick - ticks, 0))
            case Restart(seed):
                game = Replica(self._copy_cartridge(), History(seed, self._revision))
                self._first_found, self._unclaimed = {}, None
                self._begin_game(game)
                self._recorder.command(command)  # first, since the new scene may read the store, or crash
                yield from self.machine.prepare()
                self._log_start()
                _ = self.machine.scene
                return
            case Practise():
                self._become("loaded")
        self._recorder.command(command)

    def step_mode(self, step: int, cycle: Sequence[str] | None = None) -> None:
        finish(self.perform(SetMode(next_mode(self.machine.mode.name, step, cycle or mode_cycle(self.cartridge.cga)))))

    def catch_up(self) -> Iterator[float]:
        """Work for idle time, which makes the next rewind instant. It may be left at any yield."""
        return self._spares.catch_up(self._game.tick)

    def snapshot(self) -> Slot:
        history = self._game.history
        return Slot(history.seed, history.revision, self._game.tick, history.pages(), self.machine.mode.name)

    def save(self, name: str, folder: SlotFolder) -> Slot:
        if name == RESUME and self._unclaimed and folder.find(RESUME) != self._unclaimed:
            self._become("loaded")  # another copy went on from the same place, and that one counts
        slot = self.snapshot()
        folder.write(name, slot, freeze(self.machine.draw()))
        return slot

    def _load(self, slot: Slot, copy: Copy) -> Iterator[float]:
        game = Replica(copy, slot.history())
        yield from game.replay(slot.ticks)
        # A game that was saved straight after a load or a rewind is marked at the very tick of the slot.
        marks = [entry for entry in game.history.at(slot.ticks) if isinstance(entry, Became)]
        game.history.forget_from(slot.ticks)
        self._unclaimed = None
        self._begin_game(game)
        if marks:
            self._become(marks[-1].timeline)

    def _rewind(self, tick: int) -> Iterator[float]:
        ticks, game = self._game.tick - tick, self._spares.take(tick)
        yield from game.replay(tick)
        game.history.forget_from(tick)
        self._plug_in(game)
        self._become("rewound")
        self.machine.console.log("rewind", ticks=ticks)

    def _begin_game(self, game: Replica) -> None:
        self._spares = Spares(self._copy_cartridge, game.history, self.cartridge.tick_rate)
        self._plug_in(game)

    def _plug_in(self, game: Replica) -> None:
        game.copy.swap()
        game.machine.take_screen(self.machine)
        store = HonestStore(game, self._recorder, self._first_found, self._may_save)
        vars(game.ports).update(vars(dataclasses.replace(self._ports, store=store)))
        self._game, self._told_of_practice = game, False

    def _become(self, timeline: Timeline) -> None:
        self.machine.console.timeline = timeline
        self._game.history.add(self._game.tick, [Became(timeline)])
        self.machine.console._assisted |= timeline != "resumed"

    def _may_save(self) -> bool:
        """A resumed game uses up its file with its first save, so that it cannot count twice."""
        console = self.machine.console
        resumed, self._unclaimed = self._unclaimed, None
        if console.counts and resumed and self._slots and not self._slots.remove(RESUME, resumed):
            self._become("loaded")
            self._recorder.command(Practise())
        if not console.counts and not self._told_of_practice:
            self._told_of_practice = True
            self._ports.notice(f"this game was {console.timeline}, so it enters no record")
        return console.counts

    def _log_start(self) -> None:
        self.machine.console.log("start", cartridge=self.name, seed=self._game.history.seed)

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

    def _restock_store(self) -> None:
        if self.ticks in self.script.storage and isinstance(self._ports.store, MemoryStore):
            for entry in self.script.storage[self.ticks]:
                restock(self._ports.store, entry)
