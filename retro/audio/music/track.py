"""What ProTracker's effects do to one channel. They go by the hexadecimal digits that a tracker shows."""

import bisect
import math
import operator
from dataclasses import dataclass
from typing import NamedTuple

from retro.audio.limits import MAX_PERIOD, MAX_VOLUME, PAULA_HERTZ
from retro.audio.music.module import PERIODS, Cell, Instrument

_TUNED = {
    finetune: tuple(round(856 * 2 ** (-(note + finetune / 8) / 12)) for note in range(len(PERIODS)))
    for finetune in range(-8, 8)
} | {0: PERIODS}
_LOWEST_NOTE, _HIGHEST_NOTE = PERIODS[0], PERIODS[-1]
_SHORTEST_PERIOD = 28  # Trackers on PCs wrote two octaves more than Paula's DMA could fetch.
_SINE = tuple(int(255 * math.sin(math.pi * step / 32)) for step in range(32))
_INVERSION_SPEEDS = (0, 5, 6, 7, 8, 10, 11, 13, 16, 19, 22, 26, 32, 43, 64, 128)
_SILENT = Instrument()


class Note(NamedTuple):
    """What a channel plays, from `since` until one of these changes."""

    first: Instrument = _SILENT
    loop: Instrument = _SILENT
    """A number without a note brings a new loop, which takes over when the block ends."""
    period: int = MAX_PERIOD
    volume: int = 0
    struck: float = -1
    since: float = 0
    offset: float = 0
    """The bytes that had been played by `since`."""

    def offset_at(self, time: float) -> float:
        return self.offset + (time - self.since) * PAULA_HERTZ / self.period

    def block_at(self, time: float) -> tuple[int, int]:
        offset = int(self.offset_at(time))
        if offset < self.first.length:
            return self.first.block_from(offset)
        return self.loop.block_from(offset - self.first.length + self.loop.length)


class _Wave(NamedTuple):
    """Vibrato's or tremolo's, of 64 steps."""

    shape: int = 0
    speed: int = 0
    depth: int = 0
    step: int = 0

    def tuned(self, argument: int) -> "_Wave":
        return _Wave(self.shape, argument >> 4 or self.speed, argument & 15 or self.depth, self.step)

    def advanced(self) -> "_Wave":
        return _Wave(self.shape, self.speed, self.depth, (self.step + self.speed) % 64)

    def restarted(self) -> "_Wave":
        return self._replace(step=0) if self.step and not self.shape & 4 else self

    def swing(self, shift: int) -> int:
        shape, step, falling = self.shape & 3, self.step % 32, self.step >= 32
        ramp = 255 - 8 * step if falling else 8 * step
        size = (_SINE[step], ramp, 255, 255)[shape] * self.depth >> shift
        return -size if falling else size


@dataclass(slots=True)
class Track:
    """All of its fields are immutable, so a shallow copy is a saved state."""

    note: Note = Note()  # noqa: RUF009 - a tuple
    instrument: Instrument = _SILENT
    finetune: int = 0
    period: int = 0
    volume: int = 0
    offset: int = 0
    start: int = 0
    """Where notes start, until the next instrument's number."""
    target: int = 0
    glide: int = 0
    glissando: bool = False
    vibrato: _Wave = _Wave()  # noqa: RUF009
    tremolo: _Wave = _Wave()  # noqa: RUF009
    inversion_speed: int = 0
    inversion_count: int = 0
    inverted: int = 0

    def read(self, cell: Cell, instrument: Instrument, now: float) -> None:
        """A row's first tick."""
        period, number, effect, argument = cell
        if number:
            self.instrument, self.volume, self.finetune = instrument, instrument.volume, instrument.finetune
            self.start = self.inverted = 0
        if effect:
            self._set(effect, argument)
        if period and effect in (0x3, 0x5) and self.period:
            self.target = self._tuned(period)
        elif period and effect != 0xED:
            self._strike(period, now)
            if effect == 0x9:
                self.start += self.offset  # ProTracker adds it a second time, which later notes hear
        if effect >= 0xE0:
            self._act_on_tick(cell, 0, now)
        self._send(self.period, self.volume, now)

    def run(self, cell: Cell, tick: int, now: float) -> None:
        """One of the other ticks. They count from 0 again each time that a delayed row is repeated."""
        _, _, effect, argument = cell
        if not tick and effect < 0xE0:
            return
        match effect:
            case 0x1 | 0x2:
                self._slide(argument if effect == 0x2 else -argument)
            case 0x3 | 0x5 if self.target:
                self.period += min(max(self.target - self.period, -self.glide), self.glide)
                if self.period == self.target:
                    self.target = 0
            case _ if effect >= 0xE0:
                self._act_on_tick(cell, tick, now)
        if effect in (0x5, 0x6, 0xA):
            self.volume = _volume(self.volume + (argument >> 4 or -argument))

        # These change only what Paula is sent.
        period, volume = self.period, self.volume
        match effect:
            case 0x0 if semitones := (0, argument >> 4, argument & 15)[tick % 3]:
                period = self._above(semitones)
            case 0x3 | 0x5 if self.glissando:
                period = self._above(0)
            case 0x4 | 0x6:
                period += self.vibrato.swing(7)
                self.vibrato = self.vibrato.advanced()
            case 0x7:
                volume = _volume(volume + self.tremolo.swing(6))
                self.tremolo = self.tremolo.advanced()
        self._send(period, volume, now)

    def invert_loop(self, cell: Cell, tick: int) -> int:
        """The address of the byte that `EFx` turns upside down on this tick, or 0."""
        if not tick and cell.effect != 0xEF:
            return 0
        self.inversion_count += self.inversion_speed
        if self.inversion_count < _INVERSION_SPEEDS[-1] or not self.instrument.loop_location:
            return 0
        self.inversion_count, self.inverted = 0, (self.inverted + 1) % self.instrument.loop_length
        return self.instrument.loop_location + self.inverted

    def _set(self, effect: int, argument: int) -> None:
        match effect:
            case 0x3:
                self.glide = argument or self.glide
            case 0x4:
                self.vibrato = self.vibrato.tuned(argument)
            case 0x7:
                self.tremolo = self.tremolo.tuned(argument)
            case 0x9:
                self.offset = 256 * argument or self.offset
                self.start += self.offset
            case 0xC:
                self.volume = _volume(argument)
            case 0xE3:
                self.glissando = argument > 0
            case 0xE4:
                self.vibrato = self.vibrato._replace(shape=argument)
            case 0xE5:
                self.finetune = (argument ^ 8) - 8
            case 0xE7:
                self.tremolo = self.tremolo._replace(shape=argument)
            case 0xEF:
                self.inversion_speed = _INVERSION_SPEEDS[argument]

    def _act_on_tick(self, cell: Cell, tick: int, now: float) -> None:
        period, _, effect, argument = cell
        match effect:
            case 0xE1 | 0xE2 if tick == 0:
                self._slide(argument if effect == 0xE2 else -argument)
            case 0xEA | 0xEB if tick == 0:
                self.volume = _volume(self.volume + (argument if effect == 0xEA else -argument))
            case 0xE9 if argument and tick % argument == 0 and self.period and (tick or not period):
                self._restart(0, now)  # as libopenmpt, whatever `9xx` has said
            case 0xEC if tick == argument:
                self.volume = 0
            case 0xED if tick == argument and period:
                self._strike(period, now)

    def _strike(self, period: int, now: float) -> None:
        self.period = self._tuned(period)
        self.vibrato, self.tremolo = self.vibrato.restarted(), self.tremolo.restarted()
        self._restart(self.start, now)

    def _restart(self, start: int, now: float) -> None:
        instrument, start = self.instrument, min(start, self.instrument.length)
        self.note = Note(instrument, instrument, self.period, self.volume, now, now, start)

    def _send(self, period: int, volume: int, now: float) -> None:
        note, loop = self.note, self.instrument
        period, volume = (max(period, _SHORTEST_PERIOD), volume) if period else (note.period, 0)
        if loop is not note.loop and not note.first.loop_location and note.offset_at(now) >= note.first.length:
            loop = note.loop  # a note that has ended stays silent
        if period != note.period or volume != note.volume or loop is not note.loop:
            self.note = Note(note.first, loop, period, volume, note.struck, now, note.offset_at(now))

    def _slide(self, by: int) -> None:
        if self.period and by:
            self.period = min(self.period + by, _LOWEST_NOTE) if by > 0 else max(self.period + by, _HIGHEST_NOTE)

    def _tuned(self, period: int) -> int:
        if _HIGHEST_NOTE <= period <= _LOWEST_NOTE:
            return _TUNED[self.finetune][note_number(period)]
        return max(round(period / 2 ** (self.finetune / 96)), _SHORTEST_PERIOD)

    def _above(self, semitones: int) -> int:
        """Past its last note ProTracker reads on: a period of 0, which is silent, and then the lowest notes."""
        table = _TUNED[self.finetune]
        if not table[-1] <= self.period <= table[0]:
            return round(self.period / 2 ** (semitones / 12))
        return (*table, 0)[(note_number(self.period, table) + semitones) % (len(table) + 1)]


def note_number(period: int, table: tuple[int, ...] = PERIODS) -> int:
    """That of the first period in the table that is not above this one. Some files are one off the table."""
    return bisect.bisect_left(table, -period, key=operator.neg)


def _volume(wanted: int) -> int:
    return min(max(wanted, 0), MAX_VOLUME)
