"""A console's sound, without a cartridge."""

import numpy as np

from retro import Cartridge, Playthrough, Scene
from retro.audio import RATE
from retro.audio.music import Music
from retro.formats.sound.protracker import parse_module
from retro.machine.sound import now_playing
from tests.reference.music.make_modules import FALL, PLUCK, RISE, TONE, duet

TICK_RATE = 50
TICK = RATE // TICK_RATE


def music(left, right="", *instruments):
    return Music(parse_module(duet(left, right, *instruments)))


TUNE = music(f"{RISE},C-2 2 43F,400*3,204*4", f"{FALL},G-2 1 A02,*7", TONE, PLUCK)


def new_console():
    return Playthrough(Cartridge("Silent", Scene, tick_rate=TICK_RATE)).console


def listen(console, mixer, seconds):
    """Lets that much time pass, and gives what the mixer makes of it."""
    heard = []
    for _ in range(round(seconds * TICK_RATE)):
        console.tick += 1
        mixer.follow(now_playing(console))
        heard.append(mixer.mix(TICK))
    return np.concatenate(heard)
