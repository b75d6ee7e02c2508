"""What happens between video memory and the monitor: the copper, sprites and fades."""

from retro.video.arguments import Integers
from retro.video.color_tables import CHIPSET_REGISTERS, ColorState
from retro.video.modes import Mode
from retro.video.palette import Palette
from retro.video.sprites import Sprite


class Effects:
    def __init__(self, mode: Mode) -> None:
        self.mode = mode
        self.stop()

    def stop(self) -> None:
        self.copper = b""
        """int64 rows of (row, register, 0xRGB)."""
        self.sprites: dict[int, Sprite] = {}
        self.fade: tuple[float, tuple[int, ...]] = (0.0, (0, 0, 0))
        """How far, and towards which red, green and blue."""

    def set_copper(self, moves: Integers) -> None:
        if (moves < 0).any() or (moves[:, 1] >= CHIPSET_REGISTERS).any() or (moves[:, 2] > 0xFFF).any():
            raise ValueError("moves must be (row, register, color): a row from 0, a register to 31, a color to 0xFFF")
        self.copper = moves[moves[:, 0] < self.mode.height].tobytes()

    def color_state(self, palette: Palette) -> ColorState:
        """The mode is read first: a window's thread may ask while the screen is gaining registers."""
        return ColorState(self.mode, palette.colors.tobytes(), self.copper, *self.fade)
