"""The Amiga's eight hardware sprites.

A sprite is 16 low-resolution pixels wide and any height, with three colours and transparency. Each pair shares three
registers, from 17, 21, 25 or 29; attached, a pair is one sprite with the fifteen registers from 17. Lower numbers are
in front. Denise lays them over the playfield on its way out, so the bitplanes never hold them.
"""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from retro.video.gamut import Bytes
from retro.video.modes import Mode

SPRITE_COUNT = 8
SPRITE_WIDTH = 16


class Sprite(NamedTuple):
    x: int
    y: int
    width: int
    values: bytes
    attached: bool
    behind: bool

    @classmethod
    def of(cls, number: int, x: int, y: int, image: Bytes, attached: bool, behind: bool) -> "Sprite":
        if not 0 < image.shape[1] <= SPRITE_WIDTH:
            raise ValueError(f"image must be 1 to {SPRITE_WIDTH} pixels wide, not {image.shape[1]}")
        if attached and number % 2:
            raise ValueError(f"number must be the even one of an attached pair, not {number}")
        if image.max(initial=0) > (15 if attached else 3):
            raise ValueError("image must hold values 0 to 3, or 0 to 15 for an attached pair")
        return cls(x, y, image.shape[1], image.tobytes(), attached, behind)


def overlay_sprites(output: Bytes, pixels: Bytes, sprites: Mapping[int, Sprite], colors: Bytes, mode: Mode) -> None:
    """Sprite pixels keep their size on the glass, so they cover two columns or rows of the finer modes."""
    across, down = max(mode.width // 320, 1), 2 if mode.height > 400 else 1
    for number, sprite in sorted(sprites.items(), reverse=True):
        if number % 2 and number - 1 in sprites and sprites[number - 1].attached:
            continue
        image = np.frombuffer(sprite.values, np.uint8).reshape(-1, sprite.width)
        ys = np.arange(max(sprite.y, 0), min(sprite.y + len(image) * down, mode.height))[:, None]
        xs = np.arange(max(sprite.x, 0), min(sprite.x + sprite.width * across, mode.width))
        values = image[(ys - sprite.y) // down, (xs - sprite.x) // across]
        visible = (values != 0) & (pixels[ys, xs] & mode.colors - 1 == 0) if sprite.behind else values != 0
        registers = 16 + (0 if sprite.attached else number // 2 * 4) + values
        rows, columns = np.nonzero(visible)
        y = ys[rows, 0]
        output[y, xs[columns], :3] = colors[np.minimum(y, len(colors) - 1), registers[rows, columns]]
