import dataclasses

import numpy as np
import pytest
from hypothesis import given, settings, strategies as st

from retro.audio import RATE, Sample

CLOCK = 3_546_895


def sine(length):
    return np.rint(127 * np.sin(2 * np.pi * (np.arange(length) + 0.5) / length)).astype(np.int8)


def left(sample):
    return sample.render(0)[:, 0].astype(float)


def amplitude(sample, hertz):
    signal = left(sample)
    window = np.hanning(len(signal))
    return 2 * abs(signal * window @ np.exp(2j * np.pi * hertz * np.arange(len(signal)) / RATE)) / window.sum()


@pytest.mark.parametrize("period", [113, 254, 428, 2000])
def test_period_sets_pitch_and_length(period):
    sample = Sample(sine(16), period, repeats=300)
    signal = left(sample)
    assert sample.seconds == pytest.approx(4800 * period / CLOCK)
    assert len(signal) == round(sample.seconds * RATE)
    assert np.abs(np.fft.rfft(signal)).argmax() == 300


@pytest.mark.parametrize("volume", [0, 1, 32, 63])
def test_volume_is_linear(volume):
    loud = Sample(sine(32), repeats=10)
    assert np.abs(left(dataclasses.replace(loud, volume=volume)) - left(loud) * volume / 64).max() <= 1


@pytest.mark.parametrize(("channel", "sides"), [(0, [1, 0]), (1, [0, 1]), (2, [0, 1]), (3, [1, 0])])
def test_each_channel_is_a_voice_on_one_side(channel, sides):
    sample = Sample(sine(32))
    frames = sample.render(channel)
    assert frames.dtype == np.int16
    assert frames.any(axis=0).tolist() == sides
    assert sample.voice(channel) == channel


def test_bytes_are_signed():
    assert left(Sample(b"\x80", 65535))[400] == pytest.approx(-2 * left(Sample(b"\x40", 65535))[400], abs=2)


@pytest.mark.parametrize("length", [4, 6, 9, 32])
def test_the_filters_have_the_a500s_response(length):
    hertz = CLOCK / 124 / length
    plain = Sample(sine(length), 124, repeats=1000)
    full_scale = left(Sample(b"\x7f", 65535))[400]
    fixed = amplitude(plain, hertz) / full_scale / np.sinc(1 / length)
    switched = amplitude(dataclasses.replace(plain, filtered=True), hertz) / amplitude(plain, hertz)
    assert fixed == pytest.approx((1 + (hertz / 4400) ** 2) ** -0.5, rel=0.02)
    assert switched == pytest.approx((1 + (hertz / 3100) ** 4) ** -0.5, rel=0.02)


def test_holding_each_step_leaves_the_dacs_images():
    sample = Sample(sine(8), 2000, repeats=200)
    hertz = CLOCK / 2000 / 8
    assert amplitude(sample, 7 * hertz) / amplitude(sample, hertz) == pytest.approx(0.94 / 7, rel=0.02)


@settings(deadline=None)
@given(st.lists(st.sampled_from([0x7F, 0x80]), min_size=1, max_size=40), st.integers(113, 900), st.booleans())
def test_two_channels_on_a_side_never_clip(extremes, period, filtered):
    assert 2 * np.abs(left(Sample(bytes(extremes), period, filtered=filtered, repeats=4))).max() <= 32767


def test_repeats_loop_without_a_seam():
    assert np.array_equal(left(Sample(sine(10), repeats=5)), left(Sample(np.tile(sine(10), 5))))


def test_an_array_is_copied_into_an_immutable_key():
    array = np.array([1, 9, -1, 9], np.int8)
    sample = Sample(array[::2])
    array[0] = 0
    assert {sample} == {Sample(b"\x01\xff"), Sample(bytearray([1, 255]))}
    with pytest.raises(AttributeError):
        sample.volume = 1


@pytest.mark.parametrize(
    ("name", "value", "error"),
    [
        ("data", "hello", TypeError),
        ("data", 5, TypeError),
        ("data", b"", ValueError),
        ("data", np.zeros(4), TypeError),
        ("data", np.zeros((4, 2), np.int8), TypeError),
        ("period", 112, ValueError),
        ("period", 65536, ValueError),
        ("period", 200.0, TypeError),
        ("volume", -1, ValueError),
        ("volume", 65, ValueError),
        ("volume", True, TypeError),
        ("filtered", "yes", TypeError),
        ("repeats", 0, ValueError),
        ("repeats", 10**6, ValueError),
        ("repeats", 10**400, ValueError),
    ],
)
def test_wrong_values_are_named(name, value, error):
    with pytest.raises(error, match=name):
        Sample(**{"data": b"\0", name: value})


@pytest.mark.parametrize("method", [Sample.render, Sample.voice])
@pytest.mark.parametrize("channel", [-1, 4])
def test_there_are_four_channels(method, channel):
    with pytest.raises(ValueError, match="channel"):
        method(Sample(b"\0"), channel)
