"""Running pyglet's loop, with what macOS needs besides."""

import importlib
import sys
from collections.abc import Callable, Iterator
from typing import Any

_COCOA_TIMER_SECONDS = 1 / 240


def run_event_loop(window: Any, steps: Iterator[float], finish: Callable[[], None]) -> None:
    """Takes a step whenever the last one's wait, in seconds, is over. Raises whatever a step raises.

    `finish` is called if the system is about to end the process, and this will never return.
    """
    import pyglet

    endings: list[BaseException] = []

    def step(_: float) -> None:
        try:
            pyglet.clock.schedule_once(step, next(steps))
        except BaseException as ending:  # on macOS it could not pass through the system's own loop
            endings.append(ending)
            pyglet.app.exit()

    pyglet.clock.schedule_once(step, 0)
    interval = None
    if sys.platform == "darwin":
        window.quit_observer = _observe_quit(finish)  # Cocoa keeps no reference of its own
        if type(pyglet.app.event_loop).__name__ == "CocoaAlternateEventLoop":
            # Apple's M1 gets a loop that polls at this interval, or every 0.1 ms if there is none. With an interval
            # pyglet also redraws, which the host does for itself, and only when something has changed.
            interval, window.draw = _COCOA_TIMER_SECONDS, lambda _: None
    pyglet.app.run(interval)
    if endings and not isinstance(endings[0], StopIteration):
        raise endings[0]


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
