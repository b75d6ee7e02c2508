"""What happens between video memory and the monitor: the copper, sprites, fades, and the scan-out itself."""

from numbers import Real

from numpy.typing import ArrayLike

from retro.video.arguments import image_array, integer, short_rows, shorts, within
from retro.video.color_tables import CHIPSET_REGISTERS, ColorState
from retro.video.gamut import Bytes
from retro.video.modes import Mode
from retro.video.scanout import Frame, scan_out
from retro.video.screen.colors import Colors
from retro.video.sprites import SPRITE_COUNT, Sprite


class Chipset(Colors):
    def __init__(self, mode: Mode) -> None:
        super().__init__(mode)
        self._stop_effects()

    def _stop_effects(self) -> None:
        self._copper = b""
        self._sprites: dict[int, Sprite] = {}
        self._fade: tuple[float, tuple[int, ...]] = (0.0, (0, 0, 0))

    def setcopper(self, moves: ArrayLike) -> None:
        """Replaces the copper list. Each (row, register, 0xRGB) holds from its row to the foot of the frame.

        PC modes show the same bands, dithered from the colours of their palette; CGA, MCGA and Hercules none.
        """
        rows = short_rows("moves", moves, 3)
        if (rows < 0).any() or (rows[:, 1] >= CHIPSET_REGISTERS).any() or (rows[:, 2] > 0xFFF).any():
            raise ValueError("moves must be (row, register, color): a row from 0, a register to 31, a color to 0xFFF")
        self._copper = rows[rows[:, 0] < self._mode.height].tobytes()

    def setsprite(
        self, number: int, x: int, y: int, image: ArrayLike, *, attached: bool = False, behind: bool = False
    ) -> None:
        """Shows sprite 0 to 7 at a screen position. The image is up to 16 wide and holds 0 (clear) to 3.

        `attached` joins an even sprite to the next, for values up to 15. With `behind`, it shows only over colour 0.
        """
        number = within("number", number, 0, SPRITE_COUNT - 1)
        x, y = shorts(x=x, y=y)
        attached, behind = bool(integer("attached", attached)), bool(integer("behind", behind))
        self._sprites[number] = Sprite.of(number, x, y, image_array("image", image), attached, behind)

    def hidesprite(self, number: int) -> None:
        """Takes sprite 0 to 7 off the screen."""
        self._sprites.pop(within("number", number, 0, SPRITE_COUNT - 1), None)

    def setfade(self, amount: float, color: int = 0x000000) -> None:
        """Moves everything shown, copper and sprites too, towards a 0xRRGGBB colour: 0 not at all, 1 all the way."""
        if not isinstance(amount, (float, Real)):
            raise TypeError(f"amount must be a number, not {type(amount).__name__}")
        rgb = tuple(within("color", color, 0, 0xFFFFFF).to_bytes(3))
        self._fade = (float(min(amount, 1)) if amount > 0 else 0.0, rgb)

    def _color_state(self) -> ColorState:
        return ColorState(self._mode, self._palette.colors.tobytes(), self._copper, *self._fade)

    def rgba(self) -> Bytes:
        """What the monitor is sent for the visual page, as uint8 [height, width, 4]."""
        return scan_out(self._pages[self._visual_page], self._color_state(), self._sprites, 4)

    def rgb(self) -> Bytes:
        """What the monitor is sent for the visual page, as uint8 [height, width, 3]."""
        return scan_out(self._pages[self._visual_page], self._color_state(), self._sprites, 3)


def freeze(screen: Chipset) -> Frame:
    """The picture as it is now, for the host to compare, show or keep."""
    return Frame(screen._color_state(), dict(screen._sprites), screen._pages[screen._visual_page].tobytes())
