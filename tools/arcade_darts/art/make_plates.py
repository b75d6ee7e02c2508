"""Models and lights the hand, the logo and the props, and writes plates.npz.

Run as `python -m tools.arcade_darts.art.make_plates`.
"""

from typing import Any

import numpy as np

from games.arcade_darts.art.plates import LEANS, TUMBLES, Material
from tools import ROOT
from tools.arcade_darts.art import hand, props
from tools.arcade_darts.art.solids import Drawing


def drawings() -> dict[str, Drawing]:
    return {
        **{frame: hand.hand(frame) for frame in hand.FRAMES},
        **{f"stuck {lean}": hand.lone_dart(0.66, 56, roll, 0.5) for lean, roll in enumerate(LEANS)},
        **{f"tumble {step}": hand.lone_dart(0.66, 45, -360 * step / TUMBLES, 0.5) for step in range(TUMBLES)},
        "dart": hand.lone_dart(1.7, 0, 188),
        "logo": props.logo(),
        "pint": props.pint(),
        "trophy": props.trophy(),
        "stout": props.bottle(Material.ALE, Material.RED, 104),
        "gin": props.bottle(Material.GREEN, Material.GOLD, 122),
        "vodka": props.bottle(Material.BLUE, Material.BLUE, 114),
    }


def write_plates(filename: str, plates: dict[str, Drawing], levels: int = 255) -> None:
    """Each is cropped, and its light is rounded to so many levels."""
    arrays: dict[str, Any] = {}
    for name, (material, light, (column, row)) in plates.items():
        rows, columns = np.nonzero(material)
        shades = (np.rint(np.clip(light, 0, 1) * levels * (material > 0)) * (255 // levels)).astype(np.uint8)
        arrays[name] = np.stack([material, shades])[:, rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]
        arrays[f"{name} origin"] = np.array([column - columns.min(), row - rows.min()])
    np.savez_compressed(ROOT / "games/arcade_darts/art" / filename, **arrays)


if __name__ == "__main__":
    write_plates("plates.npz", drawings())
