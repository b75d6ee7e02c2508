"""A cartridge, running: events go in a tick at a time, and frames come out when asked for."""

import contextlib
import copy
from collections.abc import Iterable, Iterator, Sequence

from retro.draw.canvas import Canvas
from retro.machine.canvases import Canvases
from retro.machine.cartridge import Cartridge, Scene, in_own_picture, revision_to_play
from retro.machine.console import Console, Ports
from retro.machine.events import Event, KeyDown
from retro.machine.game_status import GameStatus
from retro.machine.global_chance import GlobalChance
from retro.machine.input_state import InputState
from retro.machine.keys import HOST_KEYS
from retro.video.modes import Mode, find_mode, mode_cycle, next_mode

_UNUSED = contextlib.nullcontext()


def finish(work: Iterable[float]) -> None:
    """Does all of something that yields its progress."""
    for _ in work:
        pass


class Machine:
    """`chance` is what the cartridge was imported with, if that matters."""

    def __init__(
        self,
        cartridge: Cartridge,
        mode: str,
        seed: int,
        ports: Ports,
        revision: int | None = None,
        chance: GlobalChance | None = None,
    ) -> None:
        self.cartridge = cartridge
        self.mode: Mode = find_mode(mode)
        self.inputs, self.status = InputState(cartridge.tick_rate, hears_pauses=cartridge.hears_pauses), GameStatus()
        revision = revision_to_play(cartridge, revision)
        self.console = Console(seed, self.inputs, self.status, ports, revision, cartridge.tick_rate)
        self.chance = _UNUSED if cartridge.self_contained else chance or GlobalChance(seed)
        self._picture_chance = None if cartridge.self_contained else GlobalChance(seed)
        self._seed = seed
        self._scene: Scene | None = None
        self._canvases = Canvases(cartridge)

    @property
    def has_started(self) -> bool:
        return self._scene is not None

    @property
    def scene(self) -> Scene:
        if self._scene is None:
            with self.chance:
                self._scene = _checked(self.cartridge.start(self.console), "start")
        return self._scene

    def tick(self, events: Sequence[Event] = ()) -> None:
        scene = self.scene
        if events:
            self._canvases.put_off_warm_up()
            events = [event for event in events if not (isinstance(event, KeyDown) and event.key in HOST_KEYS)]
            events = in_own_picture(self.cartridge, events)
        with self.chance:
            following = scene.update(self.inputs.advance(self.console.tick, events))
        if following is not None:
            self._scene = _checked(following, f"{type(scene).__name__}.update")
        self.console.tick += 1

    def take_screen(self, other: "Machine") -> None:
        """Goes on in the other's mode, and with its filled caches if they are of the same code."""
        self.mode = other.mode
        if other.cartridge is self.cartridge:
            self._canvases = copy.copy(other._canvases)

    def prepare(self) -> Iterator[float]:
        """Does what a frame in the present mode has to wait for, if that is still to do."""
        return self._canvases.prepare(self.mode.name, self._prepared)

    def prepare_further(self) -> bool:
        """Takes one step that can wait, for this mode or the one that F8 leads to, and says whether there was one."""
        if self.inputs.keys or self.inputs.buttons:
            self._canvases.put_off_warm_up()
        following = next_mode(self.mode.name, 1, mode_cycle(self.cartridge.cga))
        if self.has_started and self._canvases.warm_up(following, self._draw_on):
            return True
        return self._canvases.prepare_further()

    def draw(self) -> Canvas:
        finish(self.prepare())
        return self._draw_on(self._canvases.present)

    def _draw_on(self, canvas: Canvas) -> Canvas:
        canvas.reset()
        scene = self.scene
        # A picture's chance goes by its tick, so that how often the game is drawn changes nothing.
        with self._picture_chance.seeded(self.console.tick) if self._picture_chance else _UNUSED:
            scene.draw(canvas)
        return canvas.finish()

    def _prepared(self, canvas: Canvas) -> Iterator[float]:
        steps = _steps(self.cartridge, canvas)
        return steps if self.cartridge.self_contained else GlobalChance(f"prepare {self._seed}").during(steps)


def _steps(cartridge: Cartridge, canvas: Canvas) -> Iterator[float]:
    if cartridge.prepare:
        yield from cartridge.prepare(canvas)


def _checked(scene: object, source: str) -> Scene:
    if not isinstance(scene, Scene):
        raise TypeError(f"{source} returned {scene!r}, which is not a Scene object")
    return scene
