"""Reading input scripts, of which recordings are one kind. docs/scripts.md describes the format."""

import difflib
import json
import math
import re
from collections import defaultdict
from dataclasses import dataclass, field

from retro.errors import InputError
from retro.files import StrPath, read_decoded
from retro.machine.events import BUTTONS, Event, KeyDown, KeyUp, MouseDown, MouseMove, MouseUp
from retro.machine.keys import KEYS, char_of, find_key, key_of
from retro.replay.commands import (
    PLACE_NAMES,
    SLOT_NAMES,
    VERBS_OF_COMMANDS,
    Check,
    CheckPicture,
    Command,
    Found,
    Load,
    MarkAssisted,
    Restart,
    Rewind,
    Save,
    SetMode,
    SlotFound,
    Unsaved,
)
from retro.reporting import say
from retro.video.modes import find_mode

FORMAT_VERSION = 3
LARGEST_SCRIPT = 32 << 20
MOST_TYPED = 100_000
"""Characters in all of a script's `type` lines. Each becomes two events."""

_HEADINGS = {**{name: name for name in ("version", "cartridge", "revision", "seed", "mode", "slots")}, "from": "origin"}
_VERBS = ("type", "key", "keydown", "keyup", "move", "mousedown", "mouseup", "mode", "save", "load", "rewind", "end")
_TICK = re.compile(r"[0-9]{1,18}")
_INTEGER = re.compile(r"-?[0-9]{1,100}")
_JSON = json.JSONDecoder()


@dataclass
class Script:
    commands: dict[int, list[Command]] = field(default_factory=lambda: defaultdict(list))
    events: dict[int, list[Event]] = field(default_factory=lambda: defaultdict(list))
    storage: dict[int, list[Found | Unsaved]] = field(default_factory=lambda: defaultdict(list))
    end: int | None = None
    """How many ticks the run lasts."""
    version: int | None = None
    """Only a recording has one."""
    cartridge: str | None = None
    revision: int | None = None
    seed: int | None = None
    mode: str | None = None
    slots: str | None = None
    """It is "own" if the script's slots are not those in the data folder."""
    origin: str | None = None
    """The slot of its own that it starts from."""

    @property
    def length(self) -> int:
        return max([*self.events, *self.commands], default=-1) + 1 if self.end is None else self.end


def read_script(path: StrPath) -> Script:
    text, code_page = read_decoded(path, LARGEST_SCRIPT)
    script = parse_script(text, str(path))
    typed = (event.char for events in script.events.values() for event in events if isinstance(event, KeyDown))
    if code_page and not all(map(str.isascii, typed)):
        say(f"{path} is not Unicode, so its letters are taken as {code_page}; if they come out wrong, save it as UTF-8")
    return script


def parse_script(text: str, source: str = "script") -> Script:
    parser = _Parser()
    lines = [(number, bare) for number, line in enumerate(text.split("\n"), 1) if (bare := line.strip())]
    # What a key types depends on Shift, so the lines are read in the order of their ticks.
    for number, line in sorted(lines, key=lambda numbered: _tick_of(numbered[1])):
        try:
            parser.read_line(line)
        except ValueError as error:
            raise InputError(f"{source}, line {number}: {error}") from None
    return parser.script


def _tick_of(line: str) -> int:
    tick = _TICK.match(line)
    return int(tick[0]) if tick else -1


def typing_events(text: str) -> list[Event]:
    return [event for char in text for event in (KeyDown(key_of(char), char), KeyUp(key_of(char)))]


def _split_word(text: str) -> tuple[str, str]:
    word, *rest = text.split(None, 1) or [""]
    return word, "".join(rest)


def _without_comment(text: str) -> str:
    return re.split(r"(?:^|\s)#", text, maxsplit=1)[0].strip()


def _words(text: str, count: int, wanted: str) -> list[str]:
    words = text.partition("#")[0].split()
    if len(words) != count:
        raise ValueError(f"expected {wanted}, found {_shown(' '.join(words))}")
    return words


def _shown(text: str) -> str:
    return repr(text if len(text) <= 40 else text[:40] + "...") if text else "nothing"


def _whole_number(word: str, wanted: str, pattern: re.Pattern[str]) -> int:
    if not pattern.fullmatch(word):
        raise ValueError(f"expected {wanted}, found {_shown(word)}")
    return int(word)


def _json_value(text: str) -> object:
    try:
        value, end = _JSON.raw_decode(text)
    except (json.JSONDecodeError, RecursionError):
        raise ValueError(f"expected a value in JSON, found {_shown(text)}") from None
    _words(text[end:], 0, "the end of the line")
    return value


def _text(text: str) -> str:
    """Bare text, or a JSON string for text with a # or with spaces at its ends."""
    return str(_json_value(text)) if text.startswith('"') else _without_comment(text).replace("\t", " ")


def _key(name: str) -> str:
    if key := find_key(name):
        return key
    close = difflib.get_close_matches(name.lower()[:40], sorted(KEYS), 1)
    hint = f"did you mean {close[0]}?" if close else "keys are named like a, 7, kp8, enter, space, up or f1"
    raise ValueError(f"expected a key, found {_shown(name)}; {hint}")


def _fraction(word: str) -> float:
    try:
        value = float(word)
    except ValueError:
        value = math.nan
    if not 0 <= value <= 1:
        raise ValueError(f"expected a fraction of the picture from 0 to 1, such as 0.25, found {_shown(word)}")
    return value


def _one_of(word: str, choices: tuple[str, ...], wanted: str) -> str:
    if word.lower() not in choices:
        raise ValueError(f"expected {wanted}, found {_shown(word)}")
    return word.lower()


def _button(word: str) -> str:
    return _one_of(word, BUTTONS, f"one of {', '.join(BUTTONS)}")


def _any_slot(word: str, wanted: str = "a slot") -> str:
    return _one_of(word, (*SLOT_NAMES, *PLACE_NAMES), wanted)


def _only_number(text: str, wanted: str, pattern: re.Pattern[str]) -> int:
    return _whole_number(_words(text, 1, wanted)[0], wanted, pattern)


def _command(verb: str, rest: str) -> Command:
    if verb == "slot":
        name, rest = _split_word(rest)
        return SlotFound(_any_slot(name), json.dumps(_json_value(rest)))
    if verb == "practise":
        _words(rest, 0, "the end of the line")
        return MarkAssisted()
    if verb == "mode":
        return SetMode(find_mode(*_words(rest, 1, "a mode")).name)
    if verb == "rewind":
        return Rewind(_only_number(rest, "a number of ticks", _TICK))
    if verb == "restart":
        return Restart(_only_number(rest, "a seed", _INTEGER))
    if verb == "check":
        return Check(_only_number(rest, "a digest", _TICK))
    if verb == "picture":
        return CheckPicture(*_words(rest, 1, "a picture's check"))
    slot, wanted = _without_comment(rest), "a slot from 1 to 9"
    return Save(_one_of(slot, SLOT_NAMES, wanted)) if verb == "save" else Load(_any_slot(slot, wanted))


class _Parser:
    def __init__(self) -> None:
        self.script = Script()
        self._typed = 0
        self._shift = False

    def read_line(self, line: str) -> None:
        if line.startswith("#"):
            return
        first, rest = _split_word(line)
        if first.lower() in _HEADINGS:
            self._read_heading(first.lower(), rest)
        else:
            tick = _whole_number(first, "a tick number", _TICK)
            verb, rest = _split_word(rest)
            self._read_action(tick, verb.lower(), rest)

    def _read_heading(self, name: str, rest: str) -> None:
        script = self.script
        if getattr(script, _HEADINGS[name]) is not None:
            raise ValueError(f"a second {name} line")
        if name == "cartridge":
            script.cartridge = _text(rest)
            return
        (word,) = _words(rest, 1, f"the {name}")
        if name == "mode":
            script.mode = find_mode(word).name
        elif name == "slots":
            script.slots = _one_of(word, ("own",), "own")
        elif name == "from":
            script.origin = _any_slot(word)
        else:
            setattr(script, name, _whole_number(word, f"a whole number for the {name}", _INTEGER))
        if (script.version or 0) > FORMAT_VERSION:
            raise ValueError(f"format version {script.version} needs a newer release of retro")

    def _read_action(self, tick: int, verb: str, rest: str) -> None:
        if verb == "end":
            _words(rest, 0, "the end of the line")
            if self.script.end is not None:
                raise ValueError("a second end line")
            self.script.end = tick
        elif verb == "stored":
            name, rest = _split_word(rest)
            contents = _json_value(rest)
            self.script.storage[tick].append(Found(name.lower(), None if contents is None else json.dumps(contents)))
        elif verb == "unsaved":
            name, rest = _split_word(rest)
            self.script.storage[tick].append(Unsaved(name.lower(), _text(rest)))
        elif verb in VERBS_OF_COMMANDS.values():
            if self.script.version == 1:
                raise ValueError(f"{verb} needs format version 2")
            self.script.commands[tick].append(_command(verb, rest))
        else:
            self.script.events[tick] += self._events(verb, rest)

    def _events(self, verb: str, rest: str) -> list[Event]:
        name, after = _split_word(rest)
        if verb in ("keyup", "mouseup") and _without_comment(after).lower() == "interrupted":
            return [KeyUp(_key(name), True) if verb == "keyup" else MouseUp(_button(name), interrupted=True)]
        if verb == "type":
            self._typed += len(rest)
            if self._typed > MOST_TYPED:
                raise ValueError(f"a script's type lines may hold {MOST_TYPED:,} characters in all")
            if not (text := _text(rest)):
                raise ValueError("expected some text to type, found nothing")
            return typing_events(text)
        if verb in ("key", "keydown", "keyup"):
            return self._key_events(verb, rest)
        if verb == "move":
            return [MouseMove(*map(_fraction, _words(rest, 2, "x and y")))]
        if verb in ("mousedown", "mouseup"):
            button = _button(*_words(rest, 1, "a button"))
            return [MouseDown(button) if verb == "mousedown" else MouseUp(button)]
        raise ValueError(f"expected one of {', '.join(_VERBS)}, found {_shown(verb)}")

    def _key_events(self, verb: str, rest: str) -> list[Event]:
        name, after = _split_word(rest)
        if after.startswith('"'):
            key, char = _key(name), _text(after)
        else:
            key = _key(*_words(rest, 1, "one key"))
            char = char_of(key, self._shift)
        if key == "shift":
            self._shift = verb == "keydown"
        down, up = KeyDown(key, char), KeyUp(key)
        return [down, up] if verb == "key" else [down if verb == "keydown" else up]
