"""How a screen takes the places, colours and images that it is given."""

from collections.abc import Callable, Sequence
from typing import Any

from retro.video.arguments import Integers, image_array, integer, integer_array, shorts
from retro.video.bob import Bob, Turn
from retro.video.gamut import Bytes


class Adapter:
    """A plain screen's takes integers alone, as they are. A canvas has one that knows floats and inks too.

    Each method is told the argument's name, for its error.
    """

    place: Callable[[str, Any], int] = staticmethod(integer)
    places: Callable[..., list[int]] = staticmethod(shorts)
    """Takes them by keyword, and keeps them to 16 bits."""
    place_array: Callable[[str, Any], Integers] = staticmethod(integer_array)
    color: Callable[[str, Any], int] = staticmethod(integer)
    color_array: Callable[[str, Any], Integers] = staticmethod(integer_array)
    image: Callable[[str, Any], Bytes] = staticmethod(image_array)

    def corner(self, x: Any, y: Any) -> Sequence[int]:
        """A sprite's place."""
        return shorts(x=x, y=y)

    def keep_colors(self, bob: Bob, x: int, y: int, turn: Turn) -> None:
        """Is told of a bob with true colours that was drawn by that corner."""

    def write(self, draw: Callable[[], None]) -> None:
        """Draws text that has no background of its own."""
        draw()
