"""The options: the computer's strength, above the tally."""

from games.darts30.setup.options import STRENGTHS
from games.darts30.setup.saves import Saves
from retro import KeyDown, KeyRepeat, Option, OptionList


class OptionsMenu:
    def __init__(self, saves: Saves) -> None:
        self.saves = saves
        self.lines = OptionList(self._lines, wraps=False)
        self.is_asking_to_erase = False
        self.is_closed = False

    def _lines(self) -> list[Option[None]]:
        """One for each pair in the tally. Left and Right turn the strength from any of them, and from none."""
        line = Option("", choose=self._ask_to_erase, turn=lambda step: self._choose(self.saves.answers.strength + step))
        return [line] * max(len(self.saves.tally), 1)

    def press(self, event: KeyDown | KeyRepeat) -> None:
        match event:
            case KeyDown(key, char) if self.is_asking_to_erase and key != "shift":
                if (char.lower() or key) in ("y", "enter"):
                    self.saves.erase(self.saves.tally[self.lines.selected])
                self.is_asking_to_erase = False
            case _ if self.is_asking_to_erase:
                pass
            case KeyDown("enter" | "escape" | "tab"):
                self.is_closed = True
            case KeyDown("delete" | "backspace"):
                self._ask_to_erase()
            case KeyDown(_, char) if char.isdecimal():
                self._choose(int(char))
            case _:
                self.lines.handle(event)

    def _ask_to_erase(self) -> None:
        self.is_asking_to_erase = bool(self.saves.tally)

    def _choose(self, strength: int) -> None:
        if strength in STRENGTHS:
            self.saves.remember(strength=strength)
