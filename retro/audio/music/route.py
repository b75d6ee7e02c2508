"""The order and timing of a song's rows, which its jumps, breaks, loops, delays and speeds decide."""

from collections.abc import Hashable
from typing import NamedTuple

from retro.audio.limits import CHANNELS
from retro.audio.music.module import LOWEST_TEMPO, ROWS, Cell, Module
from retro.errors import InputError

_MAX_ROWS = 1 << 16
_MAX_SECONDS = 2 * 3600
_FIRST_SPEED, _FIRST_TEMPO = 6, 125


class Row(NamedTuple):
    position: int
    number: int
    cells: tuple[Cell, ...]
    speed: int
    """Ticks to a row."""
    tempo: int
    ticks: int
    """More than `speed`, if it is delayed."""
    start: float

    @property
    def tick_seconds(self) -> float:
        return 2.5 / self.tempo


class Route:
    """The rows of a song that plays for ever: some that lead in, and then a lap that repeats exactly."""

    seconds: float
    """Of one pass, which ends on coming back to a row other than by a pattern loop that is still counting."""

    def __init__(self, module: Module) -> None:
        self.rows: list[Row] = []
        walk, ends = _Walk(module), []
        places: dict[Hashable, float] = {}
        states: dict[Hashable, int] = {}
        while walk.state not in states:
            if walk.place in places:
                ends.append((walk.time, places[walk.place]))
            if len(self.rows) == _MAX_ROWS or (walk.time > _MAX_SECONDS and not ends):
                raise InputError(f"the song does not end within {_MAX_ROWS:,} rows and {_MAX_SECONDS // 3600} hours")
            places.setdefault(walk.place, walk.time)
            states[walk.state] = len(self.rows)
            self.rows.append(walk.step())
        self.seconds, self._return_time = ends[0] if ends else (walk.time, places[walk.place])
        self._lead_in = states[walk.state]
        self._end = walk.time
        self.lap_seconds = walk.time - self.rows[self._lead_in].start

    def row(self, count: int) -> tuple[Row, float]:
        """The row that is played after `count` others, and when."""
        if count < len(self.rows):
            return self.rows[count], self.rows[count].start
        laps, rest = divmod(count - self._lead_in, len(self.rows) - self._lead_in)
        row = self.rows[self._lead_in + rest]
        return row, row.start + laps * self.lap_seconds

    def earliest_alike(self, time: float) -> float:
        """The earliest time at which the song sounds the same. Notes of the lead-in may ring into the first lap."""
        return time if time < self._end else self._end + (time - self._end) % self.lap_seconds

    def in_first_pass(self, time: float) -> float:
        """When the first pass was at the same place in the song."""
        if time < self.seconds:
            return time
        return self._return_time + (time - self.seconds) % (self.seconds - self._return_time)


class _Walk:
    def __init__(self, module: Module) -> None:
        self._module = module
        self.time = 0.0
        self._rewind()

    def _rewind(self) -> None:
        self._position = self._row = 0
        self._speed, self._tempo = _FIRST_SPEED, _FIRST_TEMPO
        self._marks, self._counts = [0] * CHANNELS, [0] * CHANNELS

    @property
    def place(self) -> Hashable:
        return self._position, self._row, *self._counts

    @property
    def state(self) -> Hashable:
        return self._position, self._row, self._speed, self._tempo, *self._counts, *self._marks

    def step(self) -> Row:
        order = self._module.order
        cells = self._module.patterns[order[self._position]][self._row]
        leap: tuple[int, int] | None = None
        loop_to, delay, stops = None, 0, False
        for channel, (_, _, effect, argument) in enumerate(cells):
            match effect:
                case 0xB:
                    leap = argument, 0
                case 0xD:
                    number = 10 * (argument >> 4) + (argument & 15)
                    leap = leap[0] if leap else self._position + 1, number if number < ROWS else 0
                case 0xF if argument >= LOWEST_TEMPO and self._module.has_timer:
                    self._tempo = argument
                case 0xF if argument:
                    self._speed = argument
                case 0xF:
                    stops = True
                case 0xE6 if self._loops_back(channel, argument):
                    loop_to = self._position, self._marks[channel]
                case 0xEE:
                    delay = argument
        row = Row(self._position, self._row, cells, self._speed, self._tempo, self._speed * (delay + 1), self.time)
        self.time += row.ticks * row.tick_seconds
        following = (self._position, self._row + 1) if self._row + 1 < ROWS else (self._position + 1, 0)
        if leap and delay and leap[1] + 1 < ROWS:
            leap = leap[0], leap[1] + 1  # ProTracker spends the row that it breaks to on the delay
        position, self._row = loop_to or leap or following
        self._position = position if position < len(order) else 0
        if stops:
            self._rewind()
        return row

    def _loops_back(self, channel: int, times: int) -> bool:
        if not times:
            self._marks[channel] = self._row
            return False
        self._counts[channel] = self._counts[channel] - 1 if self._counts[channel] else times
        return self._counts[channel] > 0
