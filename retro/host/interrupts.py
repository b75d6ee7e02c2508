"""Ctrl+C, a polite kill and a closed terminal. Each ends a run between two ticks, so that its files come out whole."""

import _thread
import contextlib
import signal
import threading
from collections.abc import Callable, Iterator
from types import FrameType

_SIGNALS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK") if hasattr(signal, name)]
_PATIENCE_SECONDS = 2


@contextlib.contextmanager
def _handled_by(handler: Callable[[int, FrameType | None], object]) -> Iterator[None]:
    """A signal that is ignored, as under nohup, stays so."""
    wanted = [number for number in _SIGNALS if signal.getsignal(number) != signal.SIG_IGN]
    previous = {number: signal.signal(number, handler) for number in wanted}
    try:
        yield
    finally:
        for number, old in previous.items():
            signal.signal(number, old or signal.SIG_DFL)


def raised_at_once() -> contextlib.AbstractContextManager[None]:
    """All of them become `KeyboardInterrupt`."""
    return _handled_by(signal.default_int_handler)


class Interrupts:
    """While they are `deferred`, only `check` raises them, unless it is not reached because a cartridge is stuck."""

    def __init__(self) -> None:
        self._timer: threading.Timer | None = None
        self._overdue = False

    @contextlib.contextmanager
    def deferred(self) -> Iterator[None]:
        try:
            with _handled_by(self._note):
                yield
        finally:
            self._forget()

    def check(self) -> None:
        if self._timer:
            self._forget()
            raise KeyboardInterrupt

    def _forget(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer, self._overdue = None, False

    def _note(self, number: int, frame: FrameType | None) -> None:
        if self._overdue:
            self.check()
        elif not self._timer:
            self._timer = threading.Timer(_PATIENCE_SECONDS, self._insist, [threading.get_ident()])
            self._timer.start()

    def _insist(self, main_thread: int) -> None:
        self._overdue = True
        if hasattr(signal, "pthread_kill"):  # unlike interrupt_main, it also ends a wait for input
            signal.pthread_kill(main_thread, signal.SIGTERM)
        else:
            _thread.interrupt_main(signal.SIGTERM)
