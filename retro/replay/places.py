"""The unfinished games that wait to be continued."""

import contextlib
import dataclasses
from collections.abc import Callable, Iterator

from retro.errors import RetroError
from retro.replay.commands import PLACE_NAMES
from retro.replay.slots import Slot, SlotError, SlotFolder


def waiting(folder: SlotFolder) -> dict[str, Slot]:
    """Those that can be loaded, by name, the latest first."""
    found = [(name, slot) for name in PLACE_NAMES if isinstance(slot := folder.look_at(name), Slot)]
    return dict(sorted(found, key=lambda place: -place[1].order))


class Places:
    """One run's dealings with them. Unless it `keeps` places, as a window does, it adds and removes none."""

    def __init__(self, folder: SlotFolder, notify: Callable[[str], None], *, keeps: bool) -> None:
        self.keeps = keeps
        self._folder, self._notify = folder, notify
        self._origin: tuple[str, Slot] | None = None
        """The place that the game in progress was continued from, as its file now has it."""
        self._is_claimed = False

    def go_on_from(self, origin: tuple[str, Slot] | None) -> None:
        self._origin, self._is_claimed = origin, False

    def claim(self) -> bool:
        """Before a continued game is played on. Its place stays, but so that no game from there can count again.

        Returns False if another running copy was first.
        """
        if not self._origin or self._is_claimed:
            return True
        (name, slot), self._is_claimed = self._origin, True
        with self._changing("this game's place cannot be marked as taken"):
            if self._is_untouched():
                self._folder.replace(name, dataclasses.replace(slot, counts=False))
                self._origin = name, self._folder.read(name)
                return True
        return False

    def keep(self, slot: Slot) -> bool:
        """In place of the one that it came from, or else of an empty one, an assisted game or the oldest."""
        with self._changing("the game cannot be continued"):
            places = waiting(self._folder)
            empty = [name for name in PLACE_NAMES if _is_empty(self._folder.look_at(name))]
            spare = sorted(places, key=lambda name: (places[name].counts is not False, places[name].order))
            own = [self._origin[0]] if self._origin and self._is_untouched() else []
            if (
                self._origin and not own and not self._is_claimed
            ):  # another copy went on from there, and that one counts
                slot = dataclasses.replace(slot, counts=False)
            order = 1 + max((place.order for place in places.values()), default=0)
            name = [*own, *empty, *spare, PLACE_NAMES[-1]][0]
            self._folder.replace(name, dataclasses.replace(slot, order=order))
            self.go_on_from((name, self._folder.read(name)))
            return True
        return False

    def finish(self) -> None:
        """The game in progress is over."""
        if self._origin and self.keeps:
            with self._changing("the finished game is still offered"):
                if self._is_untouched():
                    self._folder.replace(self._origin[0], None)
        self._origin = None

    def _is_untouched(self) -> bool:
        return self._origin is not None and self._folder.look_at(self._origin[0]) == self._origin[1]

    @contextlib.contextmanager
    def _changing(self, otherwise: str) -> Iterator[None]:
        try:
            with self._folder.locked():
                yield
        except RetroError as error:
            self._notify(f"{otherwise}: {error}")


def _is_empty(slot: Slot | SlotError) -> bool:
    return isinstance(slot, SlotError) and slot.is_empty
