from retro import Cartridge, KeyDown, Scene


class Pig(Scene):
    def __init__(self, console):
        super().__init__(console)
        self.turn, self.at_stake, self.scores = 0, 0, [0, 0]

    def whose_turn(self):
        return self.turn

    def handle(self, event):
        if isinstance(event, KeyDown) and event.key in ("space", "enter"):
            die = self.console.chance.randint(1, 6) if event.key == "space" else 0
            self.at_stake = 0 if die == 1 else self.at_stake + die
            if die <= 1:
                self.scores[self.turn] += self.at_stake
                self.console.log("banked", player=self.turn, score=self.scores[self.turn])
                self.turn, self.at_stake = 1 - self.turn, 0

    def draw(self, canvas):
        state = f"{self.scores[0]} to {self.scores[1]}\nPlayer {self.turn + 1} has {self.at_stake} at stake"
        canvas.label(f"{state}\nSpace rolls, Enter banks", canvas.box(), 15, size=2)


cartridge = Cartridge("Pig", Pig, players=2)
