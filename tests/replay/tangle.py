"""A cartridge that cannot be copied or pickled, and whose every frame depends on all that has happened to it."""

import threading
import zlib

from retro import Cartridge, Document, KeyDown, SaveError, Scene, Tones

WINS = Document("wins", parse=lambda data, version: int(data))


class Tangle(Scene):
    def __init__(self, console):
        super().__init__(console)
        self.lock = threading.Lock()
        self.state = self.wins = 0
        self.luck = (console.chance.random() for _ in iter(int, 1))
        self.mix = lambda *news: zlib.crc32(repr((self.state, news)).encode())

    def update(self, events):
        console = self.console
        with self.lock:
            self.state = self.mix(events, next(self.luck), console.key_held("a"), console.pointer, self.wins)
        for event in events:
            match event:
                case KeyDown("w"):
                    self.win()
                case KeyDown("l"):
                    console.log("luck", luck=console.chance.random())
                case KeyDown("t"):
                    console.log("timeline", timeline=console.timeline, counts=console.counts)
                case KeyDown("q"):
                    console.quit()

    def win(self):
        self.console.play(Tones([(440, 0.1)]))
        self.console.log("win")
        try:
            self.wins = self.console.save(WINS, lambda wins: (wins or 0) + 1)
        except SaveError:
            self.wins = -1

    def draw(self, canvas):
        canvas.outtextxy(8, 8, f"{self.console.tick} {self.state} {self.wins}")


cartridge = Cartridge("Tangle", Tangle, tick_rate=50)
