"""A canvas's memory for what is slow to work out or to draw."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Any, Generic, NamedTuple, Self, TypeVar

from retro.draw.inker import TrueColors
from retro.draw.inks import Colors, check_colors
from retro.draw.scheme import Scheme
from retro.video.gamut import Bytes
from retro.video.modes import Mode

Value = TypeVar("Value")
Spare = TypeVar("Spare")

_SCHEMES_KEPT = 12
_LAYERS_KEPT = 24
_VALUES_KEPT = 1024


class Layer(NamedTuple):
    """All that painting leaves on a canvas."""

    pixels: Bytes
    true_colors: TrueColors | None
    copper: bytes
    cut_text: list[str]


class Recent:
    """Keeps the values that were asked for last."""

    def __init__(self, capacity: int) -> None:
        self._capacity = capacity
        self._values: OrderedDict[Hashable, Any] = OrderedDict()

    def get(self, key: Hashable, make: Callable[..., Value], *args: object) -> Value:
        try:
            self._values.move_to_end(key)
        except KeyError:
            pass  # what `make` raises should not be told as following from this
        else:
            kept: Value = self._values[key]
            return kept
        self._values[key] = value = make(*args)
        if len(self._values) > self._capacity:
            self._values.popitem(last=False)
        return value


class Cache(Generic[Spare]):
    """One serves a canvas, its copies, and the spare canvases on which its layers are painted."""

    def __init__(self, mode: Mode, colors: Colors, power_on: Bytes) -> None:
        self._mode, self._colors, self._power_on = mode, dict(colors), power_on
        self._schemes = Recent(_SCHEMES_KEPT)
        self.usual_scheme = Scheme(mode, self._colors, power_on)
        self.values, self.layers = Recent(_VALUES_KEPT), Recent(_LAYERS_KEPT)
        self.kept_layers: dict[Hashable, Layer] = {}
        self.spares: list[Spare] = []

    def __deepcopy__(self, _: object) -> Self:
        return self

    def scheme(self, changes: Colors) -> Scheme:
        """The usual colours, with those changes."""
        return self._schemes.get(tuple(changes.items()), self._changed_scheme, changes)

    def _changed_scheme(self, changes: Colors) -> Scheme:
        colors = {**self._colors, **changes}
        check_colors(changes, colors)
        return Scheme(self._mode, colors, self._power_on)
