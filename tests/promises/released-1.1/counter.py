from retro import Cartridge, Document, KeyDown, SaveError, Scene

PRESSES = Document("presses", version=1, parse=lambda data, version: int(data))


class Counter(Scene):
    def __init__(self, console):
        super().__init__(console)
        self.text = f"{console.load(PRESSES) or 0} keys so far"

    def handle(self, event):
        if isinstance(event, KeyDown):
            try:
                self.text = f"{self.console.save(PRESSES, lambda old: (old or 0) + 1)} keys so far"
            except SaveError as error:
                self.text = f"Not saved: {error}"

    def draw(self, canvas):
        canvas.label(self.text, canvas.box(), 15, wrap=True)


cartridge = Cartridge("Counter", Counter)
