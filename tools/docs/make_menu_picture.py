"""Makes menu.png: python -m tools.docs.make_menu_picture"""

import tempfile
from pathlib import Path

from PIL import Image

from retro import KeyDown, KeyUp
from retro.host.overlay.menu import MainMenu
from retro.host.overlay.slots_page import SlotsPage
from retro.host.session import Plan, Session
from retro.machine.loading import find_point, open_installed
from retro.machine.machine import finish
from retro.machine.settings import Settings
from retro.replay.commands import Save, SetMode
from retro.replay.slots import SlotFolder
from tools import ROOT

loaded, sheet = open_installed(find_point("vgabomb")), Image.new("RGBA", (1288, 480))
with tempfile.TemporaryDirectory() as name:
    folder = Path(name)
    plan = Plan(loaded, folder, slots=SlotFolder(folder, loaded.cartridge), seed=4)
    with Session(plan, print) as game:
        finish(game.load())
        for slot, mode in enumerate(("vga256", "amiga-ham", "cga1", "ega", "vga"), 1):
            for tick in range(170):
                game.tick([KeyDown("enter"), KeyUp("enter")] * (tick == 60))
            game.request(SetMode(mode))
            game.request(Save(str(slot)))
            finish(game.work())
        menu = MainMenu(game, Settings(), print, print)
        for left, page in ((0, menu), (648, SlotsPage(game, menu, print, "Load"))):
            sign, (across, down) = Image.fromarray(page.sign().rgba), page.sign().anchor
            sheet.paste(Image.fromarray(game.frame().rgba()), (left, 0))
            sheet.alpha_composite(sign, (left + round((640 - sign.width) * across), round((480 - sign.height) * down)))
sheet.save(ROOT / "docs/images/menu.png", optimize=True)
