"""Makes the sprites of `retro new`: grass, earth, brick, a coin, a flag, a bush, and the hero standing and stepping."""

import numpy as np
from PIL import Image

from tools import ROOT

COLORS = {
    "#": 0x000000, "w": 0xFFFFFF, "g": 0x55DD44, "G": 0x119922, "e": 0xAA5522, "E": 0x552211,
    "r": 0xEE4444, "R": 0xAA1111, "y": 0xFFEE55, "s": 0xBBBBAA, "S": 0x666666,
}  # fmt: skip

SCENERY = """
gggggggggggggggg eeeeeeeeeeeeeeee wwwwwwwwwwwwwww# ................ .##............. ................
gggggggggggggggg eeeeeeeeeeEEeeee wsssssssssssssS# ......####...... #yy#............ ................
gGggggGgggggGggg eeEEeeeeeeeeeeee wsssssssssssssS# ....##yyyy##.... .#w########..... ................
GGGgGGGGgGgGGGgG eEEEEeeeeeeeeeee wssSssssssssssS# ...#ywwyyyyy#... .#w#rrrrrrr####. ................
GGGGGEGGGGGGEGGG eeeeeeeeeeeeeeee wsssssssssssssS# ...#wwyyeyyy#... .#w#rrwwrrrrrrr# ................
EGGEEEEGGEGEEEGE eeeeeeeeeeeeEeee wsssssssssssssS# ..#ywyyyeyyye#.. .#w#rwwwwrrrrr#. .....#####......
EEEEeEEEEEEEeEEE eeeeeeeEeeeeeeee wsssssssssSsssS# ..#ywyyyeyyye#.. .#w#rrwwrrrrRRR# ....#gggGG#.....
eEEeeeeEEeEeeeEe eeeeeeeeeeeeeeee wsssssssssssssS# ..#yyyyyeyyye#.. .#w#RRRRRRR####. ...#ggggGGG###..
eeeeeeeeeeeeeeee eeeeeeeeeeeeeeee wsssssssssssssS# ..#yyyyyeyyye#.. .#w########..... ..##gggGGG#ggG#.
eeeeeeeeeeeeeeee Eeeeeeeeeeeeeeee wsssssssssssssS# ..#yyyyyeyyye#.. .#w#............ .#gg#gGGGGgggGG#
eeeEeeeeeeeeeeee eeeeeeeeeEEEeeee wssssSssssssssS# ...#yyyyeyye#... .#w#............ #gggGGGGrGggGGG#
eeeeeeeeeeEEeeee eeeeeeeeEEEEEeee wsssssssssssssS# ...#yyyyyyee#... .#w#............ #ggGGGGGGGGGGrG#
eeeeeeeeeEEEEeee eeeeEeeeeeeeeeee wsssssssssssssS# ....##eeee##.... .#w#............ #gGrGGGGGGGGGGG#
eeeeeeeeeeeeeeee eeeeeeeeeeeeeeee wsssssssssssssS# ......####...... .#w#............ #GGGGGGG#GGGGGG#
eEEeeeeEeeeeeeee eeeeeeeeeeeeeeEe wSSSSSSSSSSSSSS# ................ #sss#........... #GGG#GGGGGG#GGG#
eeeeeeeeeeeeeeee eeeeeeeeeeeeeeee ################ ................ #sSS#........... .##############.
"""

HERO = """
.....######..... ................
....#rrrrrr#.... .....######.....
...#rrrrrrrr###. ....#rrrrrr#....
...#RRRRRRRRRRR# ...#rrrrrrrr###.
..#wwwwwwwwww##. ...#RRRRRRRRRRR#
..#wwwww#ww#w#.. ..#wwwwwwwwww##.
..#wwwww#ww#w#.. ..#wwwww#ww#w#..
..#wwwwwwwwwyy#. ..#wwwww#ww#w#..
..#swwwwwwwyyyy# ..#wwwwwwwwwyy#.
.#w#swwwwwwwee#. .##swwwwwwwyyyy#
.#ww#wwwwwwww#.. #ww#swwwwwwwee#.
..##swwwwwwws#.. .#ww#wwwwwwws#..
...#ssswwwss#... ..##ssswwwss###.
....########.... .#yy########yyy#
....#yy##yy##... .#yyy#.....####.
....#yyy#yyy#... ..###...........
"""


def letters(art: str) -> list[list[str]]:
    return [list(row.replace(" ", "")) for row in art.strip().split("\n")]


if __name__ == "__main__":
    rgba = {letter: [*color.to_bytes(3), 255] for letter, color in COLORS.items()} | {".": [0, 0, 0, 0]}
    rows = [
        [rgba[letter] for letter in left + right] for left, right in zip(letters(SCENERY), letters(HERO), strict=True)
    ]
    Image.fromarray(np.array(rows, np.uint8)).save(ROOT / "retro/cli/new/sprites.png", optimize=True)
