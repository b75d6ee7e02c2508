"""The pointer and its buttons, whether a mouse or a gamepad moves them."""

from retro.machine.events import Event, MouseDown, MouseMove, MouseUp

# A ten-thousandth of the picture is finer than any monitor, and keeps recordings short.
_DECIMALS = 4


class Mouse:
    """Appends to `events`, which the host empties at each tick."""

    def __init__(self, events: list[Event]) -> None:
        self.position = (0.5, 0.5)
        self._events = events
        self._held: set[str] = set()

    @property
    def is_in_use(self) -> bool:
        return bool(self._held)

    def move(self, x: float, y: float) -> None:
        self.position = (min(max(x, 0.0), 1.0), min(max(y, 0.0), 1.0))
        self.point(*self.position)

    def point(self, x: float, y: float) -> None:
        """Sends the movement, but leaves the place from which a gamepad moves the pointer."""
        if self._events and isinstance(self._events[-1], MouseMove):
            self._events.pop()
        self._events.append(MouseMove(round(x, _DECIMALS), round(y, _DECIMALS)))

    def press(self, button: str) -> None:
        self._held.add(button)
        self._events.append(MouseDown(button))

    def release(self, button: str) -> None:
        if button in self._held:
            self._held.remove(button)
            self._events.append(MouseUp(button))

    def release_all(self) -> None:
        for button in sorted(self._held):
            self.release(button)
