"""The language of the PLAY statement in GW-BASIC and QBasic."""

import re
from collections.abc import Iterator

_COMMAND = re.compile(
    r"(?:(?P<word>[A-G]\s*[-+#]?|[LNOPT])\s*(?P<number>[0-9]{1,9})?[.\s]*|(?P<switch>[<>;]|M\s*[BFLNS]))\s*",
    re.IGNORECASE | re.ASCII,
)
_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_ACCIDENTALS = {"": 0, "#": 1, "+": 1, "-": -1}
_RANGES = {"L": (1, 64), "N": (0, 84), "O": (0, 6), "P": (0, 64), "T": (32, 255)}
_NOTE_LENGTHS = (0, 64)  # 0 is the present length
_SOUNDING_SHARES = {"MN": 7 / 8, "ML": 1, "MS": 3 / 4}
_A440 = 34  # N1 is the C of octave 0, which puts middle C at the start of octave 2.


def notes_of(text: str) -> Iterator[tuple[float, float]]:
    """The (hertz, seconds) of each note, and of each silence."""
    if not isinstance(text, str):
        raise TypeError(f"text must be a string, not {type(text).__name__}")
    settings, share = {"L": 4, "O": 4, "T": 120}, _SOUNDING_SHARES["MN"]
    for word, number, dots in _commands(text):
        if word in settings:
            settings[word] = number
        elif word in "<>":
            settings["O"] = min(max(settings["O"] + (1 if word == ">" else -1), 0), 6)
        elif word[0] in "M;":
            share = _SOUNDING_SHARES.get(word, share)  # MF and MB chose whether BASIC waited
        elif word != "P" or number:
            length = number if number and word != "N" else settings["L"]
            seconds = 240 / settings["T"] / length * 1.5 ** min(dots, 64)
            if word == "P" or (word == "N" and not number):
                yield 0, seconds
                continue
            note = number if word == "N" else 12 * settings["O"] + _SEMITONES[word[0]] + _ACCIDENTALS[word[1:]] + 1
            yield 440 * 2 ** ((note - _A440) / 12), seconds * share
            if share < 1:
                yield 0, seconds * (1 - share)


def _commands(text: str) -> Iterator[tuple[str, int, int]]:
    """Each command's word in capitals, its number or 0, and how many dots follow."""
    place = len(text) - len(text.lstrip())
    while place < len(text):
        where = f"at character {place + 1} of the tune"
        if not (found := _COMMAND.match(text, place)):
            raise ValueError(f"{text[place : place + 8]!r}, {where}, is not a PLAY command")
        word, number = "".join((found["word"] or found["switch"]).upper().split()), found["number"]
        low, high = _RANGES.get(word, _NOTE_LENGTHS)
        if (word in _RANGES or number) and not (number and low <= int(number) <= high):
            raise ValueError(f"{word}, {where}, needs a number from {low} to {high}")
        yield word, int(number or 0), found[0].count(".")
        place = found.end()
