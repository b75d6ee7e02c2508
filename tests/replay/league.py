"""A cartridge that marks its games. N begins one, named by what the key typed; W wins it, Esc leaves it and Q quits."""

from retro import Cartridge, Document, KeyDown, Saved, Scene

PROGRESS, RECORDS = Document("progress", type=list[str]), Document("records", type=list[str])


class League(Scene):
    def __init__(self, console):
        super().__init__(console)
        self.progress, self.records = Saved(console, PROGRESS, []), Saved(console, RECORDS, [])
        self.game, self.moves = None, 0
        console.end_game()

    def handle(self, event):
        console, game = self.console, self.game
        match event:
            case KeyDown("n" | "s" as key, name):
                self.game, self.moves = name, 0
                console.begin_game(name, saved_as=name * (key == "s"))
            case KeyDown("m") if game:
                self.moves += console.chance.randrange(1, 9)
            case KeyDown("w") if game:
                self.progress.change(lambda won: sorted({*won, game}))
                if console.counts:
                    self.records.change(lambda records: [*records, game])
                self.game = None
                console.end_game()
            case KeyDown("escape" | "f10" as key):
                self.game = None
                console.leave_game(to_quit=key == "f10")
            case KeyDown("c"):
                raise ValueError("as asked")
            case KeyDown("q"):
                console.quit()

    def draw(self, canvas):
        canvas.outtextxy(8, 8, f"{self.game} {self.moves} {self.progress.value} {self.console.counts}")


cartridge = Cartridge("League", League, mode="cga1", self_contained=True)
