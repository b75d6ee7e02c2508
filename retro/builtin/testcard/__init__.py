"""A test card, and a page for each thing that the console can draw."""

from retro import Cartridge
from retro.builtin.testcard.book import Book, Slideshow, prepare
from retro.builtin.testcard.page import COLORS

cartridge = Cartridge(
    "Test Card",
    Book,
    colors=COLORS,
    origin="What each display mode can draw, from BGI's lines and fills to the Amiga's copper, sprites and HAM.",
    controls={"Right, Space": "Next page", "Left": "Previous page", "Click": "Next page", "Esc": "Quit"},
    prepare=prepare,
    preview=Slideshow,
    in_launcher=False,
    self_contained=True,
)
