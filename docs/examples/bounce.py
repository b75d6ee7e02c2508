from retro import Cartridge, KeyDown, Scene, Tones


class Bounce(Scene):
    height, speed = 0.3, 0.0

    def handle(self, event):
        if isinstance(event, KeyDown) and event.key == "space":
            self.speed = 0.025
            self.console.play(Tones.sweep(300, 900, 0.1))

    def advance(self):
        self.speed -= 0.001
        self.height += self.speed
        if self.height < 0:
            self.height, self.speed = 0, -0.8 * self.speed

    def draw(self, canvas):
        canvas.label("Space to bounce", canvas.box(0, 0, 1, 0.2), "chalk", size=2)
        canvas.setcolor("ball")
        canvas.circle(*canvas.point(0.5, 0.9 - self.height), canvas.getmaxx() // 20)


cartridge = Cartridge("Bounce", Bounce, colors={"sky": 0x000088, "ball": 0xFFCC00, "chalk": 0xFFFFFF})
