"""A cartridge, running: events go in a tick at a time, and frames come out when asked for."""

from collections.abc import Iterable, Iterator, Sequence

from retro.draw.canvas import Canvas
from retro.machine.cartridge import Cartridge, Scene, in_own_picture, make_canvas, revision_to_play
from retro.machine.console import Console, Ports
from retro.machine.events import Event, KeyDown
from retro.machine.input_state import InputState
from retro.machine.keys import HOST_KEYS
from retro.video.modes import Mode, find_mode


def finish(work: Iterable[float]) -> None:
    """Does all of something that yields its progress."""
    for _ in work:
        pass


class Machine:
    def __init__(self, cartridge: Cartridge, mode: str, seed: int, ports: Ports, revision: int | None = None) -> None:
        self.cartridge = cartridge
        self.mode: Mode = find_mode(mode)
        self.inputs = InputState(cartridge.tick_rate)
        self.console = Console(seed, self.inputs, ports, revision_to_play(cartridge, revision), cartridge.tick_rate)
        self._scene: Scene | None = None
        self._canvas: Canvas | None = None
        self._preparation: Iterator[float] = iter(())

    @property
    def has_started(self) -> bool:
        return self._scene is not None

    @property
    def scene(self) -> Scene:
        if self._scene is None:
            self._scene = _checked(self.cartridge.start(self.console), "start")
        return self._scene

    def tick(self, events: Sequence[Event] = ()) -> None:
        scene = self.scene
        if events:
            events = [event for event in events if not (isinstance(event, KeyDown) and event.key in HOST_KEYS)]
            events = in_own_picture(self.cartridge, events)
        following = scene.update(self.inputs.advance(self.console.tick, events))
        if following is not None:
            self._scene = _checked(following, f"{type(scene).__name__}.update")
        self.console.tick += 1

    @property
    def _is_prepared(self) -> bool:
        return self._canvas is not None and self._canvas.mode.name == self.mode.name

    def take_screen(self, other: "Machine") -> None:
        """Goes on in the other's mode, and with its filled caches if they are of the same code."""
        self.mode = other.mode
        if other.cartridge is self.cartridge:
            self._canvas, self._preparation = other._canvas, other._preparation

    def prepare(self) -> Iterator[float]:
        """Makes the canvas for the present mode, if that is still to do, and lets the cartridge fill its caches.

        If the very first progress that the cartridge yields is 1, the rest is left for `prepare_further`.
        """
        if not self._is_prepared:
            cartridge = self.cartridge
            self._canvas = make_canvas(cartridge, self.mode.name)
            self._preparation = iter(cartridge.prepare(self._canvas) if cartridge.prepare else ())
            if (first := next(self._preparation, 1)) != 1:
                yield first
                yield from self._preparation

    def prepare_further(self) -> bool:
        """Takes one step that can wait, and says whether there was one."""
        return any(True for _ in self._preparation)

    def draw(self) -> Canvas:
        if not self._is_prepared:
            finish(self.prepare())
            finish(self._preparation)
        assert self._canvas is not None
        self._canvas.reset()
        self.scene.draw(self._canvas)
        return self._canvas.finish()


def _checked(scene: object, source: str) -> Scene:
    if not isinstance(scene, Scene):
        raise TypeError(f"{source} returned {scene!r}, which is not a Scene object")
    return scene
