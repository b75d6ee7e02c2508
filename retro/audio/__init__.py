"""The PC speaker, the Amiga's Paula, and ProTracker's way of playing it.

A sound is an immutable, hashable description that is cheap to make. The work is done when it is mixed or rendered.
"""

from retro.audio.limits import RATE
from retro.audio.sample import Sample
from retro.audio.speaker import Tones

Sound = Tones | Sample

__all__ = ["RATE", "Sample", "Sound", "Tones"]
