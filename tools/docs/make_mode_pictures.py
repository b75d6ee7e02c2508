"""Writes the pictures of docs/modes.md: a test card page for each mode, at its true shape."""

from PIL import Image

from retro import KeyDown, KeyUp, Playthrough
from retro.builtin.testcard import cartridge
from retro.builtin.testcard.book import PAGES
from tools import ROOT

HEIGHT = 480
SUBJECTS = {
    "vga": "Test card",
    "vga256": "Palette",
    "ega": "Primitives",
    "ega-lo": "Line styles",
    "ega320": "Fills",
    "amiga": "Copper bars",
    "amiga-ehb": "Half-Brite",
    "amiga-ham": "Hold-and-modify",
    "amiga-hires": "Sprites",
    "amiga-lace": "Fonts",
    "cga0": "Primitives",
    "cga1": "Test card",
    "cga-hi": "Fills",
    "hercules": "Fonts",
}

for mode, title in SUBJECTS.items():
    play = Playthrough(cartridge, mode=mode)
    play.tick(*[KeyDown("right"), KeyUp("right")] * [page.title for page in PAGES].index(title))
    play.wait(40)
    canvas = play.draw()
    picture = Image.fromarray(canvas.rgb())
    # Enlarging and then averaging keeps pixels even where the ratio is not a whole number.
    picture = picture.resize((8 * picture.width, 8 * picture.height), Image.Resampling.NEAREST)
    picture = picture.resize((round(HEIGHT * canvas.mode.picture_aspect), HEIGHT), Image.Resampling.BOX)
    picture.save(ROOT / f"docs/images/mode-{mode}.png", optimize=True)
