"""Running pyglet's loop, with what macOS needs besides."""

import importlib
import sys
import time
from collections.abc import Callable, Iterator
from typing import Any

_COCOA_TIMER_SECONDS = 1 / 240
_LONG_WAIT_SECONDS = 0.025


class _Stepper:
    """Takes a step when the last one's wait is over. A long wait is cut short by anything that the system sends."""

    def __init__(self, steps: Iterator[float], pyglet: Any) -> None:
        self.ending: BaseException | None = None
        self._steps, self._clock, self._app = steps, pyglet.clock, pyglet.app
        self._usual_idle = pyglet.app.event_loop.idle
        self._is_waiting_long = False
        self._clock.schedule_once(self._step, 0)

    def idle(self) -> Any:
        """In place of pyglet's, which runs whenever its loop wakes."""
        if self._is_waiting_long:
            self._clock.unschedule(self._step)
            self._clock.schedule_once(self._step, 0)
        return self._usual_idle()

    def _step(self, _: float) -> None:
        began, self._is_waiting_long = time.perf_counter(), False
        try:
            wait = next(self._steps)
        except BaseException as ending:  # on macOS it could not pass through the system's own loop
            self.ending = ending
            self._app.exit()
        else:
            self._is_waiting_long = wait > _LONG_WAIT_SECONDS
            self._clock.schedule_once(self._step, time.perf_counter() - began + wait)  # it counts from `began`


def run_event_loop(window: Any, steps: Iterator[float], finish: Callable[[], None]) -> None:
    """Each step yields the seconds to wait before the next. Raises whatever a step raises.

    `finish` is called if the system is about to end the process, and this will never return.
    """
    import pyglet

    stepper, interval = _Stepper(steps, pyglet), None
    loop: Any = pyglet.app.event_loop
    if sys.platform == "darwin":
        window.quit_observer = _observe_quit(finish)  # Cocoa keeps no reference of its own
    if type(loop).__name__ == "CocoaAlternateEventLoop":
        # Apple's M1 gets a loop that polls at this interval, or every 0.1 ms if there is none. With an interval
        # pyglet also redraws, which the host does for itself, and only when something has changed.
        interval, window.draw = _COCOA_TIMER_SECONDS, lambda _: None
    else:
        loop.idle = stepper.idle
    pyglet.app.run(interval)
    if stepper.ending and not isinstance(stepper.ending, StopIteration):
        raise stepper.ending


def _observe_quit(finish: Callable[[], None]) -> Any:
    """Cmd+Q, the Dock's Quit and logging out all send `terminate:`, which exits without returning to Python."""
    cocoapy = importlib.import_module("pyglet.libs.darwin.cocoapy")

    class Implementation:
        RetroQuitObserver: Any = cocoapy.ObjCSubclass("NSObject", "RetroQuitObserver")

        @RetroQuitObserver.method("v@")  # type: ignore[untyped-decorator]
        def applicationWillTerminate_(self, notification: object) -> None:  # noqa: N802 - a Cocoa selector
            finish()

    observer = cocoapy.ObjCClass("RetroQuitObserver").alloc().init()
    cocoapy.ObjCClass("NSNotificationCenter").defaultCenter().addObserver_selector_name_object_(
        observer,
        cocoapy.get_selector("applicationWillTerminate:"),
        cocoapy.get_NSString("NSApplicationWillTerminateNotification"),
        None,
    )
    return observer, Implementation
