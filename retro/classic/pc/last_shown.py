"""The picture that stands for a program's whole run, in a screenshot or a golden."""

import copy

import numpy as np
from numpy.typing import NDArray

from retro.video.scanout import Frame
from retro.video.screen import Screen, freeze


def _colors(frame: Frame) -> NDArray[np.uint32]:
    """Two indices may look the same: after `setbkcolor(BLUE)`, 0 and `BLUE` do."""
    return frame.rgba().view(np.uint32).ravel()


def _is_blank(frame: Frame) -> bool:
    indices, registers = np.frombuffer(frame.indices, np.uint8), frame.state.registers
    lowest, highest = int(indices.min()), int(indices.max())
    if registers[3 * lowest : 3 * lowest + 3] != registers[3 * highest : 3 * highest + 3]:
        return False
    return lowest == highest or not np.ptp(_colors(frame))


def _is_only_rubbed_out(before: Frame, after: Frame) -> bool:
    """Whether all that differs has turned to the background, which is the commonest colour."""
    old, new = _colors(before), _colors(after)
    changed = new[new != old]
    if not changed.size or np.ptp(changed):
        return False
    colors, counts = np.unique(old, return_counts=True)
    return bool(changed[0] == colors[counts.argmax()])


class LastShown:
    """An animation draws, waits and clears, so how it leaves the screen is not how anyone saw it."""

    def __init__(self) -> None:
        self._kept: tuple[Screen, Frame] | None = None
        self._is_animating = False

    def note(self, screen: Screen | None, *, is_animating: bool = False) -> None:
        """The program waits with this on the monitor: for a time if it `is_animating`, or else for a key."""
        if screen and not _is_blank(frame := freeze(screen)):
            self._kept, self._is_animating = (screen, frame), is_animating

    def note_unless_cleared(self, screen: Screen) -> None:
        """The program passes on without waiting, so the screen counts as shown only if something has been drawn."""
        if not self._is_only_cleared(screen):
            self.note(screen, is_animating=self._is_animating)

    def _is_only_cleared(self, screen: Screen) -> bool:
        if self._kept is None:
            return False
        (kept_screen, kept), now = self._kept, freeze(screen)
        return _is_blank(now) or (self._is_animating and kept_screen is screen and _is_only_rubbed_out(kept, now))

    def picture(self, screen: Screen | None) -> Screen | None:
        """That screen as it is, unless the program has only cleared it since it last showed something."""
        if screen is None or self._kept is None or not self._is_only_cleared(screen):
            return screen
        kept_screen, kept = self._kept
        picture = copy.copy(kept_screen)
        picture.setactivepage(picture.getvisualpage())
        picture.pixels = np.frombuffer(kept.indices, np.uint8).reshape(picture.pixels.shape)
        picture.setcolors(np.frombuffer(kept.state.registers, np.uint8).reshape(-1, 3))
        return picture
