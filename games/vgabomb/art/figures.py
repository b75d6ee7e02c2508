"""Small things drawn dot by dot, each once for the tall modes and once for those of 256 lines or fewer."""

from typing import NamedTuple

import numpy as np

from games.vgabomb.art.palette import SIDE_INKS, SIDE_RAMPS
from games.vgabomb.art.view import Place, View
from games.vgabomb.rules.field import Side
from retro import CLEAR, Bob, Canvas

_TONES = {
    "#": ("black", 0),
    "d": ("iron", 0.22),
    "l": ("iron", 0.5),
    "w": ("white", 0),
    "b": ("wood", 0.25),
    "t": ("wood", 0.6),
    "s": ("wood", 0.95),
    "p": ("turf", 0.15),
    "g": ("turf", 0.6),
    "m": ("turf", 0.95),
    "x": ("cap", 0.3),
    "X": ("cap", 0.8),
}


class Figure(NamedTuple):
    """Rows of the letters in `_TONES`, with C and c for the side's colour and its shade. People face right."""

    fine: str
    coarse: str


SOLDIER = Figure(
    "..dd... .dlld.. .#####. ..ss... ..st... .CCCc.. CCCCcc. CCwCcc. sCCwcs. .####.. .dd.d.. .dd.d.. .##.##.",
    "dd. ss. CC. CCc dd. ##.",
)
RUNNING = (
    Figure(
        "s..dd..s. C.dlld.C. C.#####C. .C.ss.C.. .CCstCC.. ..CCCc... ..CCCc... ..CCcc... ..####... ..dd.dd.. "
        "#dd...d.. #.....d.. ......##.",
        "s.d.s .CsC. ..C.. ..C.. .d.d. #...#",
    ),
    Figure(
        ".s.dd.s.. .Cdlld.C. .C#####C. .C.ss.C.. .CCstCC.. ..CCCc... ..CCCc... ..CCcc... ..####... ...ddd... "
        "..#dd.... ...d..... ...##....",
        ".sds. .CsC. ..C.. ..C.. ..d.. ..#..",
    ),
)
TENT = Figure(
    """
    ........#C................... ........#CC.................. ........#....................
    ........wwwwwwwwwwwww........ .......wswsssssssssstt....... .......wswssstsssstsst.......
    ......wssswssstsssststt...... ......ws#swssstsssstsst...... .....wss#sswssstsssststt.....
    .....ws###swssstsssstsst..... ....wss###sswCCCCCCCCCCCC.... ....ws##d##swcccccccccccc....
    ...wss##d##sswssstsssststt... ..twst#ddd#tswssstsssstsstt.. .twsst#ddd#tsswtttttttttttlt.
    t.wstt#ddd#ttswtttttttttttl.t
    """,
    """
    ....#C......... ....wwwwwww.... ...wswssssst... ...w#wssssst... ..ws#swCCCCCC.. ..w###wssssst..
    .ws###swtttttt.
    """,
)
SANDBAGS = Figure(
    "...ssss..... ..stttbb.... .ssssbssss.. stttbbtttbb. bssssbssssb. .tttbbstttbb ssssbssssbb. tttbbtttbbb.",
    "..st.. .stsb. ststb. tbtbb.",
)
PINE = Figure(
    "...g... ...g... ..mp#.. ..gp#.. .mgp#.. ..gp##. .mgpp#. mggp### .gpp##. gppp### ...#...",
    ".g. .gp gpp pp# .#.",
)
TALL_PINE = Figure(
    """
    .....g..... .....g..... ....mp#.... ....gp#.... ...mgp##... ....gp#.... ...mgpp#... ..mggp###.. ...gpp##...
    ..mggpp##.. .mggppp###. ..gpp#p##.. .mggppp###. mggpppp#### .ppp#p####. .....d..... .....##....
    """,
    "..g.. ..gp. .mpp. .gp#. mgppp gppp# ..#..",
)
CACTUS = Figure(
    """
    ....Xx.... ...XXx#... ...XXx#... ...XXx#.X. X..XXx#.Xx Xx.XXx#.Xx Xx.XXx#.Xx Xx.XXxXXx# XxxXXxxx#. .XxXXx#...
    ...XXx#... ...XXx#... ...XXx#... ...XXx#... ...XXx#... ..pXxx#ppp
    """,
    "..X.. ..X.X X.X.x X.Xxx xxX.. ..X.. ..x.. ..xpp",
)
SCRUB = Figure("..X.X.. .XXxXx. XxXxxx# .xx#x#p", ".X. Xx#")
PALM = Figure(
    """
    ...mmg..mmg... .mmggpgmggpg.. mgp.mggpgp.pp. g..mgpb#pgp..p ..mp..tb.pp... ..g...tb..p... ..p...tb......
    .......tb..... .......tb..... .......tb..... .......tb..... ......tb...... ......tb...... .....ptbppp...
    """,
    ".mg.mg. mpmgpgp g.pt.p. ...t... ....t.. ....t.. ...t...",
)
BUSH = Figure("..mmg... .mmggp.. mggpgmg. gpgppgp# .pp#pp#.", ".mg. mgp# .p#.")
SHIP = Figure(
    """
    .......#....... ...#..www...... ..www.wwww..#.. ..www.wwww.ww.. .wwww..#...www. .wwww.wwww.www. ...#..wwww..#..
    b..#...#....#bb .bbbbbbbbbbbbb. ..###########..
    """,
    "...w.... .w.ww.w. ww.ww.w. b.....bb .######.",
)
SHELL = Figure("..###.. .#www#. #wwwwl# #wwwwl# #wwlll# .#lll#. ..###..", ".##. #ww# #wl# .##.")


def _inks(canvas: Canvas) -> dict[str, int]:
    return {letter: canvas.tone(*tone) for letter, tone in _TONES.items()}


def bob(canvas: Canvas, figure: Figure, side: Side, mirrored: bool) -> Bob:
    """It is placed by the middle of its foot."""
    inks = canvas.cached(_inks) | {
        ".": CLEAR,
        "C": canvas.ink[SIDE_INKS[side]],
        "c": canvas.tone(SIDE_RAMPS[side], 0.3),
    }
    is_fine = View(canvas).is_fine
    rows = (figure.fine if is_fine else figure.coarse).split()
    image = np.array([[inks[letter] for letter in row] for row in rows], np.uint8)
    image = image.repeat(1 if is_fine else canvas.dot[0], axis=1)
    upright = Bob(image, image.shape[1] // 2, len(image) - 1)
    return upright.flipped() if mirrored else upright


def stand(view: View, figure: Figure, place: Place, side: Side = Side.LEFT) -> None:
    """It faces the enemy of that side."""
    view.put(view.canvas.cached(bob, figure, side, bool(side)), place)
