"""Sound files, as Paula can play them: one side, eight bits, and no faster than her shortest period."""

import contextlib
import itertools
import re
from collections.abc import Callable
from typing import NamedTuple

import miniaudio
import numpy as np
from numpy.typing import NDArray

from retro.audio import Sample
from retro.audio.limits import MAX_PERIOD, MAX_SECONDS, MAX_VOLUME, MIN_PERIOD, PAULA_HERTZ
from retro.errors import InputError
from retro.formats.iff import Form
from retro.formats.sound.ogg import whole_pages, without_tags

_FASTEST_RATE = PAULA_HERTZ // MIN_PERIOD
_SLOWEST_RATE = PAULA_HERTZ // MAX_PERIOD + 1
_FASTEST_CONVERTED = 384_000
_FIBONACCI_DELTAS = np.array([-34, -21, -13, -8, -5, -3, -2, -1, 0, 1, 2, 3, 5, 8, 13, 21], np.int8)
_SIDES = {6: 2, 15: 4}
"""How many channels there are, by CHAN's bits."""
_FULL_VOLUME = 0x10000
_BLOCK_FRAMES = 4096


class _Kind(NamedTuple):
    mark: bytes
    get_info: Callable[[bytes], miniaudio.SoundFileInfo]
    failure: str


# An ID3 tag may come before FLAC too, and an Ogg file may hold it.
_KINDS = (
    _Kind(
        rb"(RIFF|RIFX|RF64)....WAVE",
        miniaudio.wav_get_info,
        "a WAV file that is damaged, or in an encoding such as MP3 or GSM; save it as PCM",
    ),
    _Kind(rb"fLaC|ID3|OggS", miniaudio.flac_get_info, "a damaged FLAC file"),
    _Kind(rb"OggS", miniaudio.vorbis_get_info, "an Ogg file that is damaged, or that does not hold Vorbis"),
    _Kind(rb"ID3|\0*\xff[\xe2-\xfd]", miniaudio.mp3_get_info, "a damaged MP3 file"),
)
_UNSUPPORTED = {
    rb"OggS.{24}OpusHead": "Opus in an Ogg file",
    rb"....ftyp": "an MP4 or M4A file",
    rb"FORM....AIF[FC]": "an AIFF file",
    rb"MThd": "a MIDI file",
}


def parse_sound(data: bytes) -> Sample:
    if data.startswith(b"FORM") and data.startswith(b"8SVX", 8):
        return _8svx(Form.parse(data))
    for mark, name in _UNSUPPORTED.items():
        if re.match(mark, data, re.DOTALL):
            raise InputError(f"{name}, which is not supported; save it as WAV, Ogg Vorbis, MP3 or FLAC")
    if data.startswith(b"OggS"):
        data = without_tags(whole_pages(data))
    kinds = [kind for kind in _KINDS if re.match(kind.mark, data, re.DOTALL)]
    for kind in kinds:
        # A damaged header may give a rate of 0, by which miniaudio divides.
        with contextlib.suppress(miniaudio.MiniaudioError, ZeroDivisionError):
            return _decoded(data, kind.get_info(data))
    if kinds:
        raise InputError(kinds[-1].failure)
    raise InputError("not a WAV, Ogg Vorbis, MP3, FLAC or 8SVX sound" if data else "the file is empty")


def _decoded(data: bytes, info: miniaudio.SoundFileInfo) -> Sample:
    """A header may not know the length, or be wrong about it, so decoding stops by itself just past the limit."""
    rate, sides = info.sample_rate, info.nchannels
    _check(info.num_frames, rate)
    stream = miniaudio.stream_memory(data, nchannels=sides, sample_rate=rate, frames_to_read=_BLOCK_FRAMES)
    with contextlib.closing(stream):
        # miniaudio's own mixing overflows with 3, 5 or 6 channels.
        blocks = (np.reshape(block, (-1, sides)).mean(axis=1, dtype=np.float32).astype(np.int16) for block in stream)
        mixed = list(itertools.islice(blocks, MAX_SECONDS * rate // _BLOCK_FRAMES + 1))
    if info.num_frames and not mixed:
        raise miniaudio.DecodeError
    levels = np.concatenate([np.zeros(0, np.int16), *mixed])
    if len(levels) > MAX_SECONDS * rate:
        raise InputError(f"it lasts longer than the limit of {MAX_SECONDS} seconds")
    return _sample(levels, rate, MAX_VOLUME)


def _8svx(form: Form) -> Sample:
    """Of an instrument with several octaves it takes the first, which is the highest."""
    once, repeated, _, rate, octaves, packing, volume = form.fields("VHDR", ">IIIHBBI")
    if packing > 1:
        raise InputError(f"its compression, number {packing}, is not Fibonacci delta")
    body = np.frombuffer(form["BODY"], np.int8)
    count = _SIDES.get(form.fields("CHAN", ">I")[0], 1) if "CHAN" in form else 1
    sides = list(body[: len(body) // count * count].reshape(count, len(body) // count))
    _check(len(sides[0]), rate)
    if packing:
        sides = [_unpack(side) for side in sides]
    length = (once + repeated or None) if octaves > 1 else None
    levels = (256 * np.mean(sides, axis=0)[:length]).astype(np.int16)
    # Many programs left the volume at 0.
    return _sample(levels, rate, round(MAX_VOLUME * min(volume / _FULL_VOLUME, 1)) or MAX_VOLUME)


def _unpack(packed: NDArray[np.int8]) -> NDArray[np.int8]:
    """A spare byte, the first level, and then two steps in each byte."""
    codes = np.column_stack((packed[2:] >> 4 & 15, packed[2:] & 15)).ravel()
    return np.cumsum(np.concatenate((packed[1:2], _FIBONACCI_DELTAS[codes])), dtype=np.int8)[1:]


def _check(frames: int, rate: int) -> None:
    if not _SLOWEST_RATE <= rate <= _FASTEST_CONVERTED:
        raise InputError(f"its rate is {rate:,} Hz, not {_SLOWEST_RATE} to {_FASTEST_CONVERTED:,}")
    if frames > MAX_SECONDS * rate:
        raise InputError(f"it lasts {frames / rate:.1f} seconds; the limit is {MAX_SECONDS}")


def _sample(levels: NDArray[np.int16], rate: int, volume: int) -> Sample:
    _check(len(levels), rate)
    if not len(levels):
        raise InputError("it holds no sound")
    if rate > _FASTEST_RATE:
        sixteen_bits = miniaudio.SampleFormat.SIGNED16
        slower = miniaudio.convert_frames(sixteen_bits, 1, rate, levels.tobytes(), sixteen_bits, 1, _FASTEST_RATE)
        levels, rate = np.frombuffer(slower or bytes(2), np.int16), _FASTEST_RATE
    period = round(PAULA_HERTZ / rate)
    data = np.clip(np.rint(levels / 256), -128, 127).astype(np.int8)
    # Rounding the period can take a sound of just the limit a little past it.
    return Sample(data[: MAX_SECONDS * PAULA_HERTZ // period], period, volume)
