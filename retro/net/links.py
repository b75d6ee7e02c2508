"""What the game asks of a transport, and the link in memory by which the host's own player reaches the referee."""

from collections import deque
from collections.abc import Sequence
from typing import Protocol, Self


class Link(Protocol):
    """Whole messages, in order, until it breaks. No call waits."""

    @property
    def is_open(self) -> bool: ...

    def send(self, message: bytes) -> None: ...

    def receive(self) -> Sequence[bytes]:
        """What has arrived since the last call, also after the link has closed."""

    def close(self) -> None:
        """What was sent before still goes out."""


class Transport(Protocol):
    """A host's listens and a guest's dials."""

    address: bytes
    """Where the host is."""

    def accept(self) -> Sequence[Link]:
        """The links that guests have opened since the last call."""

    def dial(self) -> Link:
        """It can be written to at once, and closes if the host cannot be reached."""

    def close(self) -> None: ...


class MemoryLink:
    def __init__(self) -> None:
        self.is_open = True
        self._inbox: deque[bytes] = deque()
        self._other = self

    @classmethod
    def pair(cls) -> tuple[Self, Self]:
        one, other = cls(), cls()
        one._other, other._other = other, one
        return one, other

    def send(self, message: bytes) -> None:
        if self.is_open:
            self._other._inbox.append(message)

    def receive(self) -> Sequence[bytes]:
        return [self._inbox.popleft() for _ in range(len(self._inbox))]

    def close(self) -> None:
        self.is_open = self._other.is_open = False
