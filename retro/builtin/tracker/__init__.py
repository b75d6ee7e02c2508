"""The cartridge behind `retro view song.mod`."""

import bisect
import itertools

from retro import Canvas, Cartridge, Console, Event, KeyDown, KeyRepeat, MouseDown, Music, Scene
from retro.audio.music import player_of
from retro.builtin.tracker import view

_TICK_RATE = 50
_JUST_BEGUN_SECONDS = 1
"""Left goes to the start of this position or, within this time of it, to the one before."""


def tracker(music: Music, filename: str) -> Cartridge:
    return Cartridge(
        filename,
        lambda console: _Tracker(console, music, music.title.strip() or filename),
        mode="amiga",
        tick_rate=_TICK_RATE,
        colors=view.COLORS,
        controls={
            "Space": "Pause",
            "Left, Right": "Position",
            "Home": "From the top",
            "Up, Down": "Samples' names",
            "Click": "Go there, on the bar",
            "Esc, Q": "Quit",
        },
        gamepad={"a": "space"},
    )


class _Tracker(Scene):
    def __init__(self, console: Console, music: Music, title: str) -> None:
        super().__init__(console)
        player = player_of(music, 0)
        self._music, self._route = music, player.route
        one_pass = (row for row in self._route.rows if row.start < music.seconds)
        self._starts = [next(rows).start for _, rows in itertools.groupby(one_pass, lambda row: row.position)]
        self._song = view.Song(title, player.module, music.seconds)
        self._first_name = 0
        self._paused = False
        self._go_to(0)

    def handle(self, event: Event) -> None:
        match event:
            case KeyDown("space"):
                self._paused = not self._paused
                self._go_to(self._time)
            case KeyDown("left") | KeyRepeat("left"):
                self._go_to(self._start_before(self._place - _JUST_BEGUN_SECONDS))
            case KeyDown("right") | KeyRepeat("right"):
                self._go_to(self._starts[bisect.bisect(self._starts, self._place) % len(self._starts)])
            case KeyDown("home"):
                self._go_to(0)
            case KeyDown("up" | "down" as key) | KeyRepeat("up" | "down" as key):
                wanted = self._first_name + (1 if key == "down" else -1)
                self._first_name = max(min(wanted, self._song.instrument_count - view.NAMES_SHOWN), 0)
            case MouseDown("left") if (share := view.share_of_bar(*self.console.pointer)) is not None:
                self._go_to(share * self._music.seconds)
            case KeyDown("escape" | "q"):
                self.console.quit()

    def advance(self) -> None:
        self._ticks += not self._paused

    def draw(self, canvas: Canvas) -> None:
        player = player_of(self._music, self._time)
        moment = view.Moment(next(player.ticks), player.start, self._place, self._paused)
        view.draw(canvas, self._song, moment, self._first_name)

    @property
    def _time(self) -> float:
        return self._origin + self._ticks / _TICK_RATE

    @property
    def _place(self) -> float:
        return self._route.in_first_pass(self._time)

    def _start_before(self, time: float) -> float:
        return self._starts[max(bisect.bisect(self._starts, time) - 1, 0)]

    def _go_to(self, time: float) -> None:
        self._origin, self._ticks = time, 0
        if self._paused:
            self.console.stop_music()
        else:
            self.console.play_music(self._music, start=time)
        self.console.log("music", seconds=round(self._place, 2), paused=self._paused)
