"""The PC speaker's part. It has one voice, so a shot's report and its whistle are one sound."""

from games.vgabomb.rules.ballistics import GRAVITY, Flight
from retro import Tones

CLICK = Tones([(1400, 0.006)])
BOOM = Tones(Tones.noise(0.15, 90, 420).notes + Tones.noise(0.35, 35, 140).notes)
DISTANT_BOOM = Tones.noise(0.2, 30, 70)
SPLASH = Tones(Tones.noise(0.08, 200, 500).notes + Tones.noise(0.4, 1500, 4000).notes)
DESTRUCTION = Tones(
    Tones.noise(0.3, 120, 900).notes + Tones.noise(0.5, 60, 320).notes + Tones.noise(0.6, 25, 110).notes
)
RUMBLE = Tones(Tones.noise(0.2, 70, 300).notes + Tones.noise(1.1, 25, 90).notes)
CRACKLE = Tones([note for _ in range(5) for note in (*Tones.noise(0.06, 150, 700).notes, (0, 0.03))])
COINS = Tones([(1976, 0.03), (2637, 0.07)])
REFUSAL = Tones([(110, 0.1)])
OPENING = Tones.tune("T132 O2 D8. D16 G4 D8. G16 B4 G8. B16 >D4 <B8 G8 D8. D16 ML G2")
BUGLE = Tones.tune("T160 O2 L12 DGB >D4 <B8. >D16 ML G4.")
VICTORY = Tones.tune("T144 O2 L12 GGG B4 GGG >D4 <B>D<B GBG >D8. D16 ML G2")
TRIUMPH = Tones.tune(
    "T132 O2 D8. D16 G4 G8. A16 B4 G4 >D4. C8 <B4 G8. B16 >C4 <A8. >C16 <B4 G8. B16 A4 F+8. E16 D4 D8. D16 "
    "G4 G8. A16 B4 >D4 E4. C8 E4 G8. E16 D4 <B8. G16 >C8. <B16 A8. F+16 L12 GB>D <B>DG ML G2"
)
LAMENT = Tones.tune("T96 O2 B-8. A16 G4 D4 ML <G2")

_REPORT = Tones.noise(0.1, 60, 260)
_WHISTLE_NOTE_SECONDS = 0.02


def shot(flight: Flight, seconds: float, time_lapse: float) -> Tones:
    """The bang, then for `seconds` in all a whistle whose pitch follows the shell's height."""
    climb = flight.path.velocity.y
    times = (_REPORT.seconds + note * _WHISTLE_NOTE_SECONDS for note in range(int(seconds / _WHISTLE_NOTE_SECONDS)))
    heights = ((climb - GRAVITY / 2 * time * time_lapse) * time * time_lapse for time in times if time < seconds)
    return Tones([*_REPORT.notes, *((max(900 + height, 200), _WHISTLE_NOTE_SECONDS) for height in heights)])
