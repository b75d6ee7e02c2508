"""Keeps one playable in step with the clock."""

import time

from retro.capture.keys import CaptureKeys
from retro.host.input.controls import Controls
from retro.host.overlay.overlay import Overlay
from retro.host.pacer import DrawPacer, Pacer
from retro.host.playable import Playable

_HALTED_WAIT_SECONDS = 0.2


class Driver:
    def __init__(self, playable: Playable, overlay: Overlay, controls: Controls, captures: CaptureKeys) -> None:
        self.frame = playable.frame()
        """The same object for as long as the picture is the same, which makes comparing it free."""
        self.now_playing = playable.now_playing()
        self._playable, self._overlay, self._controls, self._captures = playable, overlay, controls, captures
        self._rate = playable.cartridge.tick_rate
        self._draws = DrawPacer(self._rate)
        self.restart_clock()

    def restart_clock(self) -> None:
        """After a pause, so that the game does not make up for it."""
        self._pacer = Pacer(self._rate, time.perf_counter())

    def advance(self, *, visible: bool, redraw: bool) -> None:
        """Runs the ticks that are due, and draws if that is."""
        playable, draws = self._playable, self._draws
        if self._controls.is_in_use or not playable.waits_for_player:
            draws.note_activity()
        for _ in range(self._overlay.ticks_to_run(self._pacer.ticks_due(time.perf_counter()))):
            if not playable.finished:
                playable.tick(self._overlay.game_events(1 / self._rate))
                draws.ticked()
                self._captures.tick(playable.frame, self._rate)
        before, self.now_playing = self.now_playing, playable.now_playing()
        if before and self.now_playing and before.voices != self.now_playing.voices:
            draws.note_activity()
        if redraw or (visible and draws.ticks_to_wait <= 0):
            frame = playable.frame()
            draws.drawn(changed=(changed := frame != self.frame))
            self.frame = frame if changed else self.frame
            playable.shown(self.frame)

    def seconds_to_wait(self) -> float:
        now, wait = time.perf_counter(), _HALTED_WAIT_SECONDS
        if self._overlay.speed:
            wait = self._pacer.seconds_to_next(now, max(self._draws.ticks_to_wait, 1))
        return min(wait, self._overlay.seconds_to_next(now))
