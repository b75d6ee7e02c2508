"""The speaker's beeps."""

from retro import Tones

_C5, _G5, _C6, _E6, _G6 = 523, 784, 1047, 1319, 1568
_THUD = [(150, 0.015), (95, 0.02), (60, 0.03), (0, 0.04)]

ACCEPT = Tones([(_G5, 0.03), (_C6, 0.04)])
REFUSE = Tones([(130, 0.18)])
FIX_AIM = Tones([(_C6, 0.025)])
SWING = Tones([(392, 0.02)])
TURN = Tones([(_C5, 0.02)])
ON_THE_LINE = Tones([(_G6, 0.04)])
FLIGHT = Tones.sweep(1100, 450, 0.2)
THUD = Tones(_THUD)
SCORE = Tones([*_THUD, (_G5, 0.06)])
BIG_SCORE = Tones([*_THUD, (_G5, 0.05), (_C6, 0.05), (_E6, 0.1)])
BUST = Tones([*_THUD, (294, 0.14), (262, 0.14), (233, 0.14), (175, 0.35)])
OPENING = Tones.tune("T168 O2 L8 G>CE G4 E G4 P8 FED F4 D F4 P8 EDC D<GB >C2")
FANFARE = Tones.tune("T180 O3 L12 CEG >C4 <L12 DFA >D4 <L12 GB>D L8 E. D16 ML C2")
DEFEAT = Tones.tune("T112 O2 L8 G E- F D E-4 D4 ML C2")
