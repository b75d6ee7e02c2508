"""A score: a tune as a TOML file, in the notation that docs/sound.md explains."""

import re
import tomllib
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from retro.audio.limits import CHANNELS, MAX_VOLUME
from retro.audio.music.module import LOWEST_TEMPO, NOTE_NAMES, PERIODS, ROWS, Cell
from retro.errors import InputError
from retro.files import naming, read_text
from retro.formats.sound.instruments import INSTRUMENTS, voice_of
from retro.formats.sound.module_writer import EMPTY_CELL, MAX_PATTERNS, module_bytes
from retro.formats.sound.protracker import POSITIONS, TITLE_BYTES

_MAX_SCORE_BYTES = 128 << 10
_TICKS_A_BEAT = 24  # which makes ProTracker's tempo the beats a minute
_ROWS_A_BEAT = (1, 2, 3, 4, 6, 8, 12, 24)
_SETTINGS = ("title", "key", "tempo", "rows_a_beat", "order", "volumes", "sections")
_USUAL_VOLUME = 32
_FASTEST_FADE = 15
_WORD = re.compile(r"""[^\s|"',\[\]]+""")

_Rows = list[list[Cell]]


class _ScoreError(Exception):
    """A fault at a key of the score; and in its value, at the last of `words`."""

    def __init__(self, message: str, *key: str, words: list[str] | None = None) -> None:
        super().__init__(message)
        self.key, self.words = key, words or []


def compose(path: Path) -> bytes:
    """The ProTracker module of a score. Raises `InputError`, with the line that is at fault."""
    text = unicodedata.normalize("NFC", read_text(path, _MAX_SCORE_BYTES))  # an accent may be apart from its letter
    with naming(path):
        try:
            return _Score(tomllib.loads(text), path.stem).module()
        except tomllib.TOMLDecodeError as error:
            fault, _, place = str(error).rpartition(" (at ")
            line = found[1] if (found := re.match(r"line (\d+)", place)) else text.rstrip().count("\n") + 1
            raise InputError(f"line {line}: this is not TOML: {fault[0].lower()}{fault[1:]}") from None
        except _ScoreError as mistake:
            raise InputError(f"line {_line_of(mistake, text)}: {mistake}") from None


class _Score:
    def __init__(self, fields: dict[str, Any], name: str) -> None:
        for key in fields:
            if key not in _SETTINGS:
                raise _ScoreError(f"a score has no setting {key!r}, only {', '.join(_SETTINGS)}", key)
        self._fields, self._name = fields, name
        self._tempo = _whole(fields.get("tempo", 125), LOWEST_TEMPO, 255, "tempo")
        if (rows_a_beat := _whole(fields.get("rows_a_beat", 4), 1, _TICKS_A_BEAT, "rows_a_beat")) not in _ROWS_A_BEAT:
            raise _ScoreError(f"rows_a_beat must be one of {', '.join(map(str, _ROWS_A_BEAT))}", "rows_a_beat")
        self._speed = _TICKS_A_BEAT // rows_a_beat
        self._volumes: dict[str, int] = {}
        for instrument, volume in _table(fields.get("volumes", {}), "volumes").items():
            if instrument not in INSTRUMENTS:
                raise _ScoreError(_no_instrument(instrument), "volumes", instrument)
            self._volumes[instrument] = _whole(volume, 0, MAX_VOLUME, "volumes", instrument)

    def module(self) -> bytes:
        sections = _table(self._fields.get("sections", {}), "sections")
        rows = {name: self._rows(name, _table(parts, "sections", name)) for name, parts in sections.items()}
        order = self._order(list(sections))
        patterns = {name: rows[name] for name in sections if name in order}
        for setting in (self._speed, self._tempo):
            _add_effect(patterns[order[0]][0], 0xF, setting, order[0], "first row must leave two parts")
        for name, pattern in patterns.items():
            if len(pattern) < ROWS:
                _add_effect(pattern[-1], 0xD, 0, name, "last row must leave one part")
        positions = [list(patterns).index(name) for name in order]
        return module_bytes(self._title(), self._volumes, list(patterns.values()), positions)

    def _title(self) -> bytes:
        title = self._fields.get("title", self._name[:TITLE_BYTES])
        if not isinstance(title, str) or len(title) > TITLE_BYTES:
            raise _ScoreError(f"title must be text of up to {TITLE_BYTES} letters, in quotes", "title")
        if "title" in self._fields and max(title, default="") > "\xff":
            raise _ScoreError(f"a module's title cannot hold {max(title)!r}, only Western European letters", "title")
        return title.encode("latin-1", "replace")

    def _order(self, sections: list[str]) -> list[str]:
        if not sections:
            raise InputError("the score has no sections; begin one with a line such as [sections.verse]")
        order = self._fields.get("order", sections)
        if not isinstance(order, list) or not 1 <= len(order) <= POSITIONS:
            key = "order" if "order" in self._fields else "sections"
            raise _ScoreError(f'order must be a list of 1 to {POSITIONS} sections, such as ["{sections[0]}"]', key)
        for name in order:
            if name not in sections:
                message = f"there is no section {name!r}, only {', '.join(sections)}"
                raise _ScoreError(message, "order", words=[str(name)])
        if len(used := [name for name in sections if name in order]) > MAX_PATTERNS:
            raise _ScoreError(f"a score may have at most {MAX_PATTERNS} sections", "sections", used[MAX_PATTERNS])
        return order

    def _rows(self, section: str, parts: dict[str, Any]) -> _Rows:
        if not 1 <= len(parts) <= CHANNELS:
            message = f"a section has 1 to {CHANNELS} parts, one for each channel, and {section!r} has {len(parts)}"
            raise _ScoreError(message, "sections", section, *list(parts)[CHANNELS : CHANNELS + 1])
        columns = {name: self._cells(part, "sections", section, name) for name, part in parts.items()}
        length = max(map(len, columns.values()))
        for name, column in columns.items():
            if length % len(column):
                message = f"the part {name!r} has {len(column)} rows, which do not go into the longest part's {length}"
                raise _ScoreError(message, "sections", section, name)
        silent = [EMPTY_CELL] * (CHANNELS - len(columns))
        return [[column[row % len(column)] for column in columns.values()] + silent for row in range(length)]

    def _cells(self, part: object, *key: str) -> list[Cell]:
        if not isinstance(part, str):
            raise _ScoreError('a part must be text in quotes, such as "piano: C4 E4 G4 ."', *key)
        cells, instrument, words = [], None, part.replace("|", " ").split()
        for count, word in enumerate(words, 1):
            try:
                if not word.endswith(":"):
                    cells.append(self._cell(word, instrument))
                elif (instrument := word[:-1]) not in INSTRUMENTS:
                    raise InputError(_no_instrument(instrument))
            except InputError as error:
                raise _ScoreError(str(error), *key, words=words[:count]) from None
        if not 1 <= len(cells) <= ROWS:
            raise _ScoreError(f"the part {key[-1]!r} has {len(cells)} rows, and must have 1 to {ROWS}", *key)
        return cells

    def _cell(self, word: str, instrument: str | None) -> Cell:
        if word == "-":  # faded if the row has ticks enough, since a cut may click
            can_fade = _FASTEST_FADE * (self._speed - 1) >= MAX_VOLUME
            return Cell(0, 0, 0xA, _FASTEST_FADE) if can_fade else Cell(0, 0, 0xC, 0)
        if word in (".", "~"):
            return EMPTY_CELL if word == "." else Cell(0, 0, 0x4, 0x62)
        name, has_volume, volume = word.partition("@")
        if has_volume and not (re.fullmatch("[0-9]{1,2}", volume) and int(volume) <= MAX_VOLUME):
            raise InputError(f"the volume in {word!r} must be from 0 to {MAX_VOLUME}")
        played, period = _sound(name, instrument)
        self._volumes.setdefault(played, _USUAL_VOLUME)
        return Cell(period, list(self._volumes).index(played) + 1, 0xC if has_volume else 0, int(volume or 0))


def _sound(name: str, instrument: str | None) -> tuple[str, int]:
    """The instrument and the period of a drum or a note."""
    if name in INSTRUMENTS:
        if voice_of(name).octave is not None:
            raise InputError(f"{name} is not a drum; choose it with a colon, as in '{name}: C4'")
        return name, PERIODS[NOTE_NAMES.index("C-3")]
    if not (note := re.fullmatch(r"([A-G])([#b]?)([0-9])", name)):
        raise InputError(f"{name!r} is not a note such as C4, F#3 or Bb4, nor a drum, nor one of . ~ -")
    if instrument is None:
        raise InputError(f"{name} has no instrument; choose one before it, as in 'piano: {name}'")
    if (octave := voice_of(instrument).octave) is None:
        raise InputError(f"{instrument} is a drum, and cannot play {name}; write its name for each beat")
    number = NOTE_NAMES.index(f"{note[1]}-2") + {"": 0, "#": 1, "b": -1}[note[2]] + 12 * (int(note[3]) - octave)
    if not 0 <= number < len(PERIODS):
        raise InputError(f"{instrument} cannot play {name}, only C{octave - 1} to B{octave + 1}")
    return instrument, PERIODS[number]


def _add_effect(row: list[Cell], effect: int, argument: int, section: str, need: str) -> None:
    """A cell has room for one effect, and the song's timing takes some."""
    free = next((channel for channel, cell in enumerate(row) if not cell.effect), None)
    if free is None:
        raise _ScoreError(f"this section's {need} without @, ~ or -, to make room for the timing", "sections", section)
    row[free] = row[free]._replace(effect=effect, argument=argument)


def _no_instrument(name: str) -> str:
    return f"there is no instrument {name!r}, only {', '.join(INSTRUMENTS)}"


def _whole(value: object, low: int, high: int, *key: str) -> int:
    if type(value) is not int or not low <= value <= high:
        raise _ScoreError(f"{'.'.join(key)} must be a whole number from {low} to {high}", *key)
    return value


def _table(value: object, *key: str) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise _ScoreError(f"{key[-1]} must be a heading, as in [{'.'.join(key)}], with its lines below it", *key)
    return value


def _line_of(mistake: _ScoreError, text: str) -> int:
    """tomllib keeps no places, so this finds the first statement that makes the key."""
    for line, statement, fields in _statements(text):
        for name in mistake.key:
            fields = fields.get(name) if isinstance(fields, dict) else None
        if fields is not None:
            value = _WORD.finditer(statement, statement.find("=") + 1)
            starts = [word.start() for word in value if [word[0]] == mistake.words[-1:]]
            starts = starts[: mistake.words.count(mistake.words[-1])] if starts else [0]
            return line + statement.count("\n", 0, starts[-1])
    return 1


def _statements(text: str) -> Iterator[tuple[int, str, Any]]:
    """Each heading or setting, which may take several lines: its first line, its text, and what it makes."""
    heading, statement, first = "", "", 1
    for number, line in enumerate(text.split("\n"), 1):
        statement += f"{line}\n"
        is_heading = statement.lstrip().startswith("[")
        try:
            fields = tomllib.loads(statement if is_heading else heading + statement)
        except tomllib.TOMLDecodeError:
            continue
        yield first, statement, fields
        heading, statement, first = statement if is_heading else heading, "", number + 1
