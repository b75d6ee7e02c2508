from pathlib import Path

from retro import Cartridge, Ink, Ramp, Scene, load_image, load_map

HERE = Path(__file__).parent
SHEET = load_image(HERE / "sprites.png")
TILES = SHEET.cells(16, 16)
LEVEL = load_map(HERE / "level.csv", TILES)
HERO = {1: TILES[6:8], -1: [tile.flip() for tile in TILES[6:8]]}
SIZE = 320, 200
COLORS = {
    "black": 0x000000,
    "chalk": Ink(0xFFFFFF, unlike="black"),
    "sky": Ramp([0x2244AA, 0x88CCFF], copper="sky", rgbi=[0x0000AA, 0x5555FF], cga=[0], mono=[0]),
}


class Play(Scene):
    x, y, facing = 40, 160, 1

    def advance(self):
        if way := self.console.key_held("right") - self.console.key_held("left"):
            self.x, self.facing = min(max(self.x + 2 * way, 0), LEVEL.width - 16), way

    def draw(self, canvas):
        left, top = LEVEL.camera(self.x + 8, self.y, *SIZE)
        canvas.gradient(canvas.box(), "sky")
        canvas.puttiles(LEVEL, left, top)
        canvas.putbob(self.x - left, self.y - top, HERO[self.facing][self.x // 8 % 2])
        canvas.label("Hopper", canvas.box(bottom=0.2), "chalk", size=2, shadow="black")


cartridge = Cartridge("Hopper", Play, mode="vga256", size=SIZE, colors=COLORS, palette=SHEET)
