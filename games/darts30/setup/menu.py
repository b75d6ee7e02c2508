"""The options: the computer's strength, above the tally."""

from games.darts30.setup.options import STRENGTHS
from games.darts30.setup.saved import Saved
from retro import KeyDown, KeyRepeat

_ACROSS, _DOWN = {"left": -1, "right": 1}, {"up": -1, "down": 1}


class OptionsMenu:
    def __init__(self, saved: Saved) -> None:
        self.saved = saved
        self.line = 0
        """The chosen one in the tally."""
        self.is_asking_to_erase = False
        self.is_closed = False

    def press(self, event: KeyDown | KeyRepeat) -> None:
        strength, tally = self.saved.answers.strength, self.saved.tally
        match event:
            case KeyDown(key, char) if self.is_asking_to_erase and key != "shift":
                if (char.lower() or key) in ("y", "enter"):
                    self.saved.erase(tally[self.line])
                self.is_asking_to_erase = False
            case _ if self.is_asking_to_erase:
                pass
            case KeyDown("enter" | "escape" | "tab"):
                self.is_closed = True
            case KeyDown("delete" | "backspace" | "space"):
                self.is_asking_to_erase = bool(tally)
            case KeyDown(key) if key in _ACROSS:
                self._choose(strength + _ACROSS[key])
            case KeyDown(_, char) if char.isdecimal():
                self._choose(int(char))
            case _:
                self.line += _DOWN.get(event.key, 0)
        self.line = max(min(self.line, len(self.saved.tally) - 1), 0)

    def _choose(self, strength: int) -> None:
        if strength in STRENGTHS:
            self.saved.remember(strength=strength)
