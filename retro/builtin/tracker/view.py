"""A tracker's screen: grey panels round dark wells, with four scopes above the pattern's four columns."""

from typing import NamedTuple

import numpy as np

from retro import Box, Canvas, Ink, Ramp
from retro.audio.limits import CHANNELS, MAX_VOLUME, PAULA_HERTZ
from retro.audio.music.module import NOTE_NAMES, PERIODS, ROWS, Cell, Module
from retro.audio.music.player import Tick
from retro.audio.music.track import Note, note_number
from retro.draw.lettering import letterings

NAMES_SHOWN = 5

COLORS: dict[str, int | Ink | Ramp] = {
    "black": 0x000000,
    "panel": Ink(0x8888AA, rgbi=0xAAAAAA, ega=0xAAAAAA, cga=(0, 1), mono=0.5),
    "light": Ink(0xCCCCEE, rgbi=0xFFFFFF, ega=0xFFFFFF, cga=1, mono=1),
    "shade": Ink(0x444466, rgbi=0x555555, ega=0x555555, cga=1, mono=1),
    "white": Ink(0xFFFFFF, cga=3, mono=1),
    "note": Ink(0x66BBFF, rgbi=0x55FFFF, ega=0x55AAFF, cga=3, mono=1),
    "number": Ink(0x4477DD, rgbi=0x00AAAA, ega=0x5555FF, cga=1, mono=1),
    "effect": Ink(0xEE88CC, rgbi=0xFF55FF, ega=0xFF55AA, cga=2, mono=1),
    "blank": Ink(0x223366, rgbi=0x0000AA, ega=0x0000AA, cga=1, mono=1),
    "trace": Ink(0xFFDD33, rgbi=0xFFFF55, ega=0xFFFF55, cga=3, mono=1),
    "cursor": Ink(0x2233AA, rgbi=0x0000AA, ega=0x0000AA, cga=2, mono=1),
    "banner": Ramp(
        [0x110033, 0x552299, 0xCC4488], copper="bars", rgbi=[0, 0x0000AA, 0xAA00AA], cga=[2, 2], mono=[0, 0]
    ),
    "meter": Ramp([0x008800, 0x44DD00, 0xFFDD00, 0xFF2200], copper="bars", cga=[1, 3, 2], mono=[1, 1]),
}

_BAR_TOP = 0.955
_SCOPE_SECONDS = 0.012
_METER_SECONDS = 0.45
_METER_DOTS = 3
_ROWS_A_BEAT = 4


class Song(NamedTuple):
    title: str
    module: Module
    seconds: float

    @property
    def instrument_count(self) -> int:
        named = (number for number, each in enumerate(self.module.instruments) if each.name or each.length)
        return max(named, default=0)


class Moment(NamedTuple):
    tick: Tick
    time: float
    """In the terms of the tick's notes."""
    place: float
    """The seconds into one pass."""
    paused: bool


class _Layout(NamedTuple):
    """The insides of the wells."""

    banner: Box
    figures: Box
    names: Box
    lamp: Box
    numbers: Box
    scopes: list[Box]
    columns: list[Box]
    bar: Box
    line: int
    """The height of a line of text."""


def share_of_bar(x: float, y: float) -> float | None:
    """How far along the bar at the foot that point is, if it is on it."""
    return x if y >= _BAR_TOP and 0 <= x < 1 else None


def draw(canvas: Canvas, song: Song, moment: Moment, first_name: int) -> None:
    layout = canvas.cached(_layout)
    canvas.layer(_panels, song.title)
    _figures(canvas, layout, song, moment)
    _names(canvas, layout, song, moment, first_name)
    _pattern(canvas, layout, song.module, moment.tick)
    for note, scope, column in zip(moment.tick.notes, layout.scopes, layout.columns, strict=True):
        heard = note._replace(volume=0) if moment.paused else note
        _scope(canvas, scope, song.module, heard, moment.time)
        _meter(canvas, layout, column, heard, moment.time)
    _lamp(canvas, layout.lamp, moment.paused)
    canvas.fill(layout.bar.part(0, 0, moment.place / song.seconds, 1), "trace")


def _layout(canvas: Canvas) -> _Layout:
    line, (across, down), whole = letterings(canvas.mode, 1)[0].height, canvas.dot, canvas.box()
    banner = whole._replace(bottom=2 * line + 4 * down).inset(3 * across, 0).moved(0, 3 * down)
    info = banner._replace(top=banner.bottom + 5 * down, bottom=banner.bottom + 7 * down + NAMES_SHOWN * line)
    scopes = banner._replace(top=info.bottom + 5 * down, bottom=info.bottom + 5 * down + whole.height // 7)
    bar = canvas.box(top=_BAR_TOP).inset(3 * across, 3 * down)
    pattern = banner._replace(top=scopes.bottom + 5 * down, bottom=bar.top - 5 * down)
    split = banner.left + max(whole.width * 3 // 10, 14 * 8 + 4)
    numbers_end = banner.left + 18 * across - 1
    columns = Box(numbers_end + 1, 0, banner.right, 0).columns(CHANNELS)
    columns = [column._replace(left=column.left + 4 * across) for column in columns]
    return _Layout(
        banner,
        info._replace(right=split),
        info._replace(left=split + 4 * across + 1),
        scopes._replace(right=numbers_end),
        pattern._replace(right=numbers_end),
        [column._replace(top=scopes.top, bottom=scopes.bottom) for column in columns],
        [column._replace(top=pattern.top, bottom=pattern.bottom) for column in columns],
        bar,
        line,
    )


def _panels(canvas: Canvas, title: str) -> None:
    layout = canvas.cached(_layout)
    canvas.fill(canvas.box(), "panel")
    canvas.bevel(canvas.box(), "light", "shade")
    wells = (layout.banner, layout.figures, layout.names, layout.lamp, layout.numbers, layout.bar)
    for well in (*wells, *layout.scopes, *layout.columns):
        canvas.bevel(well.inset(-1), "shade", "light")
        canvas.fill(well, "black")
    canvas.gradient(layout.banner, "banner")
    canvas.label(title[: layout.banner.width // 8], layout.banner, "white", size=2, shadow=canvas.ink["black"])


def _write(canvas: Canvas, x: int, y: int, text: str, ink: str) -> None:
    lettering = letterings(canvas.mode, 1)[0]
    canvas.setcolor(canvas.ink[ink])
    canvas.celltext(x, y, text, lettering.font, scale=lettering.scale)


def _figures(canvas: Canvas, layout: _Layout, song: Song, moment: Moment) -> None:
    row, order, box = moment.tick.row, song.module.order, layout.figures.inset(2 * canvas.dot[0], canvas.dot[1])
    figures = {
        "POS": f"{row.position + 1}/{len(order)}",
        "PATTERN": f"{order[row.position]}",
        "TEMPO": f"{row.speed}/{row.tempo}",
        "TIME": _minutes(moment.place),
        "LENGTH": _minutes(song.seconds),
    }
    for index, (name, figure) in enumerate(figures.items()):
        _write(canvas, box.left, box.top + index * layout.line, name, "number")
        _write(canvas, box.right + 1 - 8 * len(figure), box.top + index * layout.line, figure, "white")


def _minutes(seconds: float) -> str:
    return f"{seconds // 60:.0f}:{int(seconds % 60):02}"


def _names(canvas: Canvas, layout: _Layout, song: Song, moment: Moment, first: int) -> None:
    """Composers signed their work and sent their greetings here."""
    box = layout.names.inset(2 * canvas.dot[0], canvas.dot[1])
    struck = [note.first for note in moment.tick.notes if _meter_level(note, moment.time) > 0.25]
    columns, count = box.columns(canvas.dot[0]), song.instrument_count
    last = min(first + NAMES_SHOWN * len(columns), count)
    for index, instrument in enumerate(song.module.instruments[first + 1 : last + 1]):
        column, y = columns[index // NAMES_SHOWN], box.top + index % NAMES_SHOWN * layout.line
        _write(canvas, column.left, y, f"{first + index + 1:02X}", "trace" if instrument in struck else "number")
        _write(canvas, column.left + 20, y, instrument.name[: (column.width - 20) // 8], "note")
    if last - first < count:
        slider = layout.names._replace(left=layout.names.right - 2 * canvas.dot[0] + 1)
        canvas.fill(slider.part(0, first / count, 1, last / count), "number")


def _pattern(canvas: Canvas, layout: _Layout, module: Module, tick: Tick) -> None:
    """The row that is playing stays in the middle."""
    rows, spacing = module.patterns[module.order[tick.row.position]], layout.line + 1
    reach, middle = (layout.numbers.height // spacing - 1) // 2, _cursor_top(layout)
    for well in (layout.numbers, *layout.columns):
        canvas.fill(well._replace(top=middle - 1, bottom=middle + layout.line - 1), "cursor")
    on_cursor = "black" if canvas.ink["cursor"] == canvas.ink["white"] else "white"
    for number in range(max(tick.row.number - reach, 0), min(tick.row.number + reach + 1, ROWS)):
        y, lit = middle + (number - tick.row.number) * spacing, on_cursor if number == tick.row.number else None
        ink = "number" if number % _ROWS_A_BEAT else "note"
        _write(canvas, layout.numbers.center[0] - 8, y, f"{number:02}", lit or ink)
        for cell, column in zip(rows[number], layout.columns, strict=True):
            spare = column.width - _METER_DOTS * canvas.dot[0] - 8 * 8
            gap = min(spare // 2, 10)
            x = column.left + spare // 2 - gap
            for text, ink in _fields(cell):
                _write(canvas, x, y, text, lit or ink)
                x += 8 * len(text) + gap


def _cursor_top(layout: _Layout) -> int:
    return layout.numbers.center[1] - layout.line // 2


def _fields(cell: Cell) -> list[tuple[str, str]]:
    period, instrument, effect, argument = cell
    name = NOTE_NAMES[note_number(period)] if PERIODS[-1] <= period <= PERIODS[0] else "???"
    digits = f"{effect:X}{argument:02X}" if effect < 0xE0 else f"{effect:X}{argument:X}"
    return [
        (name, "note") if period else ("---", "blank"),
        (f"{instrument:02X}", "number") if instrument else ("..", "blank"),
        (digits, "effect") if effect or argument else ("...", "blank"),
    ]


def _scope(canvas: Canvas, box: Box, module: Module, note: Note, time: float) -> None:
    """It shows the bytes that the channel is about to fetch."""
    location, length = note.block_at(time)
    ahead = np.linspace(0, _SCOPE_SECONDS * PAULA_HERTZ / note.period, box.width).astype(int)
    looped = note.loop.loop_location + (ahead - length) % note.loop.loop_length
    levels = np.frombuffer(module.memory, np.int8)[np.where(ahead < length, location + ahead, looped)].astype(int)
    xs = np.arange(box.left, box.right + 1)
    ys = box.center[1] - levels * note.volume * (box.height // 2 - 1) // (128 * MAX_VOLUME)
    canvas.setcolor(canvas.ink["trace"])
    canvas.lines(np.column_stack((xs[:-1], ys[:-1], xs[1:], ys[1:])))


def _meter_level(note: Note, time: float) -> float:
    """It leaps with each note, and sinks."""
    return note.volume / MAX_VOLUME * (1 - (time - note.struck) / _METER_SECONDS)


def _meter(canvas: Canvas, layout: _Layout, column: Box, note: Note, time: float) -> None:
    box = Box(column.right - _METER_DOTS * canvas.dot[0] + 1, column.top, column.right, _cursor_top(layout) - 2)
    lit = np.arange(box.height, 0, -1)[:, None] <= _meter_level(note, time) * box.height
    canvas.gradient(box, "meter", 1, 0, where=np.broadcast_to(lit, (box.height, box.width)))


def _lamp(canvas: Canvas, box: Box, paused: bool) -> None:
    (x, y), (across, down) = box.center, canvas.dot
    if paused:
        for left in (x - 4 * across, x + across):
            canvas.fill(Box(left, y - 5 * down, left + 3 * across - 1, y + 5 * down), "effect")
    else:
        for step in range(6):
            left = x + (step - 3) * across
            canvas.fill(Box(left, y - (5 - step) * down, left + across - 1, y + (5 - step) * down), "trace")
