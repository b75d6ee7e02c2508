"""What a real window sends to a real sound server. Lengths and delays are left to the benchmark."""

import shutil

import numpy as np
import pytest

from retro import Tones
from retro.audio import RATE
from retro.audio.mixer import Mixer
from retro.audio.now_playing import playing_alone
from retro.host.sound.miniaudio_device import MiniaudioLoudspeaker
from retro.machine.sound import now_playing
from tests.audio.analysis import loudness, pitch
from tests.audio.consoles import TUNE, new_console
from tests.sound_server import recorded_sound

HUMMING = """
from retro import Cartridge, Sample, Scene

class Hum(Scene):
    def advance(self):
        if self.console.tick == 0:
            self.console.play(Sample(bytes([100] * 8 + [156] * 8), period=443), channel=1, loop=True)

cartridge = Cartridge("Hum", Hum)
"""


@pytest.fixture
def recording():
    if not all(map(shutil.which, ("pulseaudio", "parec"))):
        pytest.skip("needs PulseAudio")
    with recorded_sound() as recording:
        yield recording


@pytest.mark.parametrize("key", ["F5", "F6"], ids=["mute", "pause"])
def test_a_loop_is_heard_and_comes_back_after(desktop, recording, key):
    def lately():
        return recording.frames()[-RATE // 4 :]

    def is_humming():
        return lately().any() and loudness(lately()) > 6000 and abs(pitch(lately()[:, 1]) - 500) < 3

    (desktop.folder / "hum.py").write_text(HUMMING, encoding="utf-8")
    desktop.play("hum.py", "--scale", 1, **recording.environment)
    desktop.wait_for(is_humming)
    desktop.keys(key)
    desktop.wait_for(lambda: not lately().any())
    desktop.keys(key)
    desktop.wait_for(is_humming)
    assert not recording.frames()[:, 0].any()


def test_the_launcher_plays_its_tune(desktop, recording):
    desktop.python("-m", "retro", "--data-dir", "data", **recording.environment)
    desktop.wait_for(lambda: (recording.frames() > 1000).any(axis=0).all())


def test_without_a_device_it_plays_on_and_says_nothing(desktop):
    (desktop.folder / "hum.py").write_text(HUMMING, encoding="utf-8")
    nothing = {"PULSE_SERVER": f"unix:{desktop.folder}/none", "ALSA_CONFIG_PATH": str(desktop.folder / "none")}
    desktop.play("hum.py", "--scale", 1, "--ticks", 60, **nothing)
    assert (desktop.status(), desktop.errors()) == (0, "")


def heard(now_playing, **settings):
    loudspeaker = MiniaudioLoudspeaker(muted=False)
    vars(loudspeaker).update(settings)
    loudspeaker.follow(now_playing)
    stream = loudspeaker._stream(Mixer())
    next(stream)
    return loudness(np.frombuffer(stream.send(RATE // 4), np.int16))


def test_volume_and_mute_act_on_everything_and_the_music_switch_on_music():
    console = new_console()
    console.play_music(TUNE)
    beep, fanfare = (playing_alone(tones, 0, loop=False) for tones in (Tones([(440, 1)]), Tones.tune("O2 A2")))
    for playing, is_music in ((now_playing(console), True), (fanfare, True), (beep, False)):
        full = heard(playing)
        assert full > 1000
        assert heard(playing, volume=0.5) == pytest.approx(full / 4, rel=0.01)
        assert heard(playing, muted=True) == 0
        assert heard(playing, music=False) == (0 if is_music else full)
