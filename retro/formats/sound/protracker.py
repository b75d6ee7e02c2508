"""ProTracker's modules, and those of Soundtracker before it, which have 15 samples and no tag.

Numbers are big-endian, and lengths are in words. After the title come the samples' headers, the song's length, a spare
byte, the order of the patterns and the tag; then the patterns, and the samples as signed bytes.
"""

import functools
import re
import struct

from retro.audio.limits import CHANNELS, MAX_VOLUME
from retro.audio.music.module import ROWS, SILENT_WORD, Cell, Instrument, Module, Pattern
from retro.errors import InputError
from retro.formats.sound.timing import timed

TITLE_BYTES = 20
SAMPLE_HEADER = struct.Struct(">22sHBBHH")
POSITIONS = 128

_TAG_AT, _TAG_END = 1080, 1084
_UNTAGGED_SONG_AT, _UNTAGGED_END = 470, 600
_ROW = struct.Struct(f">{CHANNELS}I")
_PATTERN_BYTES = ROWS * _ROW.size
_STUB_BYTES = 8
"""So short a loop at the start of a longer sample stands for none, as libopenmpt has it."""
_TAGS = (b"M.K.", b"M!K!", b"M&K!", b"N.T.", b"FLT4", b"4CHN")
_TAG_WITH_CHANNELS = re.compile(rb"(\d)CHN|(\d\d)C[HN]|(?:FLT|TDZ|FA0)(\d)|CD(\d)1|O[CK]TA")
_OTHER_FORMATS = {
    "FastTracker 2 (XM)": (0, b"Extended Module:"),
    "Impulse Tracker (IT)": (0, b"IMPM"),
    "Scream Tracker 3 (S3M)": (44, b"SCRM"),
    "OctaMED": (0, b"MMD"),
    "Oktalyzer": (0, b"OKTASONG"),
    "MIDI": (0, b"MThd"),
    "PowerPacker": (0, b"PP20"),
}


def has_music_mark(header: bytes) -> bool:
    """Whether the start of a file bears the mark of a module, even of one that cannot be played."""
    return _tag(header) in _TAGS or _foreign_kind(header) is not None


def parse_module(data: bytes) -> Module:
    is_tagged = _tag(data) in _TAGS
    if not is_tagged and (kind := _foreign_kind(data)):
        raise InputError(f"{kind}; only ProTracker's modules of {CHANNELS} channels can be played")
    if not is_tagged and not is_soundtracker(data):
        raise InputError("not a ProTracker module")
    song_at, patterns_at = (_TAG_AT - POSITIONS - 2, _TAG_END) if is_tagged else (_UNTAGGED_SONG_AT, _UNTAGGED_END)
    length, order = data[song_at], data[song_at + 2 : song_at + 2 + POSITIONS]
    if not 1 <= length <= POSITIONS:
        raise InputError(f"damaged: the song has {length} positions, not 1 to {POSITIONS}")
    if len(data) < patterns_at + _ROW.size:
        raise InputError("truncated before the first pattern")
    # Patterns that the song never plays are stored too, but what is left in the table need not be a pattern at all.
    stored = max([*order[:length], *(number for number in order if number < POSITIONS)]) + 1
    samples_at = patterns_at + stored * _PATTERN_BYTES
    starts = range(patterns_at, samples_at, _PATTERN_BYTES)
    patterns = tuple(_pattern(data[start : start + _PATTERN_BYTES]) for start in starts)
    instruments, memory = _instruments(data[TITLE_BYTES:song_at], data[samples_at:], is_tagged)
    module = Module(_text(data[:TITLE_BYTES]), instruments, patterns, tuple(order[:length]), memory)
    return timed(module, _tag(data) if is_tagged else b"")


def _tag(data: bytes) -> bytes:
    return data[_TAG_AT:_TAG_END]


def _foreign_kind(data: bytes) -> str | None:
    if found := _TAG_WITH_CHANNELS.fullmatch(_tag(data)):
        return f"a module of {int(found[found.lastindex]) if found.lastindex else 8} channels"
    marked = (name for name, (place, mark) in _OTHER_FORMATS.items() if data.startswith(mark, place))
    return next((f"a file of the {name} format" for name in marked), None)


def is_soundtracker(data: bytes) -> bool:
    """Such a file has no mark, so it is known only by making sense."""
    song_at, patterns_at = _UNTAGGED_SONG_AT, _UNTAGGED_END
    if len(data) < patterns_at + _PATTERN_BYTES:
        return False
    headers = list(SAMPLE_HEADER.iter_unpack(data[TITLE_BYTES:song_at]))
    return (
        1 <= data[song_at] <= POSITIONS
        and max(data[song_at + 2 : patterns_at]) < 64
        and all(finetune < 16 and volume <= MAX_VOLUME for _, _, finetune, volume, _, _ in headers)
        and any(words for _, words, *_ in headers)
        and max(data[patterns_at : patterns_at + _PATTERN_BYTES : 4]) < 0x10  # no sample's number is over 15
    )


def _pattern(data: bytes) -> Pattern:
    return tuple(tuple(map(_cell, row)) for row in _ROW.iter_unpack(data.ljust(_PATTERN_BYTES, b"\0")))


@functools.lru_cache(maxsize=4096)
def _cell(digits: int) -> Cell:
    """The digits are SPPPsEXY: the sample Ss, the period, the effect and its argument."""
    period, instrument = digits >> 16 & 0xFFF, digits >> 24 & 0xF0 | digits >> 12 & 0xF
    if digits >> 8 & 0xF == 0xE:
        return Cell(period, instrument, digits >> 4 & 0xFF, digits & 0xF)
    return Cell(period, instrument, digits >> 8 & 0xF, digits & 0xFF)


def _instruments(headers: bytes, samples: bytes, is_tagged: bool) -> tuple[tuple[Instrument, ...], bytes]:
    """Samples that are cut short are made up with silence."""
    instruments, end = [Instrument()], len(SILENT_WORD)
    for name, words, finetune, volume, loop_start, loop_words in SAMPLE_HEADER.iter_unpack(headers):
        location, length = end, 2 * words
        if length and samples.startswith(b"ADPCM", location - len(SILENT_WORD)):
            raise InputError("its samples are packed as ADPCM; save it again without compression")
        end += length
        instrument = Instrument(_text(name), min(volume, MAX_VOLUME), (finetune & 15 ^ 8) - 8, location, length)
        # Soundtracker counts a loop's start in bytes, and so do some files that were converted from it.
        in_bytes = not is_tagged or loop_start + 2 * loop_words <= length < 2 * (loop_start + loop_words)
        start = loop_start if in_bytes else 2 * loop_start
        is_stub = not start and 2 * loop_words <= _STUB_BYTES < length
        if loop_words > 1 and start < length and not is_stub:
            loop_length = min(2 * loop_words, length - start)
            skipped = 0 if is_tagged else start  # Soundtracker plays nothing but the loop
            instrument = instrument._replace(
                location=location + skipped,
                length=start + loop_length - skipped,
                loop_location=location + start,
                loop_length=loop_length,
            )
        instruments.append(instrument)
    memory = (SILENT_WORD + samples)[:end].ljust(end, b"\0")
    return (*instruments, *[Instrument()] * (256 - len(instruments))), memory


def _text(field: bytes) -> str:
    letters = field.partition(b"\0")[0].decode("latin-1")
    return "".join(letter if letter.isprintable() else " " for letter in letters).rstrip()
