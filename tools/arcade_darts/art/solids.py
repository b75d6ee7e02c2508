"""A small ray marcher for `make_plates.py`. Millimetres: x right, y up, z towards the viewer."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from games.arcade_darts.layout import Floats

Distance = Callable[[Floats], Floats]
"""From points [n, 3] to how far each is outside a solid."""

_LAMP = np.array([-0.45, 0.62, 0.64])
_RIM_LAMP = np.array([0.62, 0.4, -0.68])
_NEAREST, _FARTHEST = 260.0, -200.0
_BLOCK = 4


class Solid(NamedTuple):
    material: int | Callable[[Floats], NDArray[np.int64]]
    """Or what it is at each of the points."""
    distance: Distance
    brightness: float = 1.0
    gloss: float = 0.1


class Drawing(NamedTuple):
    """One pixel to the millimetre. `origin` is the column and row of the point (0, 0)."""

    material: NDArray[np.uint8]
    light: Floats
    origin: tuple[int, int]


def turn(axis: int, degrees: float) -> Floats:
    """A matrix to multiply rows of points by."""
    first, second = (axis + 1) % 3, (axis + 2) % 3
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    matrix = np.eye(3)
    matrix[[first, first, second, second], [first, second, first, second]] = cos, sin, -sin, cos
    return matrix


def limb(start: ArrayLike, end: ArrayLike, start_radius: float, end_radius: float) -> Distance:
    """A tapering rod with round ends."""
    origin = np.asarray(start, float)
    axis = np.asarray(end, float) - origin

    def distance(points: Floats) -> Floats:
        offset = points - origin
        along = np.clip(offset @ axis / (axis @ axis), 0, 1)
        offset -= along[:, None] * axis
        radius = start_radius + (end_radius - start_radius) * along
        outside: Floats = np.sqrt(np.einsum("ij,ij->i", offset, offset)) - radius
        return outside

    return distance


def blend(softness: float, *parts: Distance) -> Distance:
    """The parts as one, with their joins filled to a depth of about `softness`."""

    def distance(points: Floats) -> Floats:
        whole = parts[0](points)
        for part in parts[1:]:
            other = part(points)
            overlap = np.maximum(softness - np.abs(whole - other), 0) / softness
            whole = np.minimum(whole, other) - overlap**2 * softness / 4
        return whole

    return distance


def common(first: ArrayLike, second: ArrayLike) -> Floats:
    """The distances from what two solids have in common, given those from each."""
    distance: Floats = np.maximum(first, second)
    return distance


def render(solids: Sequence[Solid], left: int, top: int, right: int, bottom: int, rim: float = 0) -> Drawing:
    """`rim` is the strength of a second lamp, behind and to the right, which sets a figure off from a dark room."""

    def scene(points: Floats) -> Floats:
        nearest: Floats = np.min([solid.distance(points) for solid in solids], axis=0)
        return nearest

    x, y = np.meshgrid(np.arange(left, right, dtype=float), np.arange(top, bottom, -1, dtype=float))
    # One thick ray first clears the way for each block of thin ones.
    middles = (axis[::_BLOCK, ::_BLOCK] + way * _BLOCK / 2 for axis, way in ((x, 1), (y, -1)))
    clear_to = _marched(lambda points: scene(points) - _BLOCK, *middles, _NEAREST)[..., 2]
    starts = clear_to.repeat(_BLOCK, 0).repeat(_BLOCK, 1)[: len(x), : x.shape[1]]
    points = _marched(scene, x, y, starts).reshape(-1, 3)
    hit = points[:, 2] > _FARTHEST
    surface = points[hit]
    owner = np.argmin([solid.distance(surface) for solid in solids], axis=0)
    brightness, gloss = np.array([(solid.brightness, solid.gloss) for solid in solids])[owner].T
    material, light = np.zeros(x.size, np.uint8), np.zeros(x.size)
    choices = [solid.material(surface) if callable(solid.material) else solid.material for solid in solids]
    material[hit] = np.choose(owner, choices)
    light[hit] = _lit(scene, surface, brightness, gloss, rim)
    depth = points[:, 2].reshape(x.shape)
    return Drawing(material.reshape(x.shape), light.reshape(x.shape) * _contours(depth), (-left, top))


def _marched(scene: Distance, x: Floats, y: Floats, z: ArrayLike) -> Floats:
    """Where rays that go straight into the picture stop: on a solid, or beyond the farthest."""
    points = np.stack([x, y, np.broadcast_to(z, x.shape)], axis=-1).reshape(-1, 3)
    travelling = np.flatnonzero(points[:, 2] > _FARTHEST)
    for _ in range(120):
        if len(travelling):
            step = scene(points[travelling])
            points[travelling, 2] -= step * 0.9
            travelling = travelling[(step > 0.08) & (points[travelling, 2] > _FARTHEST)]
    return points.reshape(*x.shape, 3)


def _lit(scene: Distance, surface: Floats, brightness: Floats, gloss: Floats, rim: float) -> Floats:
    normal = np.stack([scene(surface + nudge) - scene(surface - nudge) for nudge in np.eye(3) * 0.3], axis=1)
    normal /= np.linalg.norm(normal, axis=1, keepdims=True) + 1e-9
    openness = np.mean([np.clip(scene(surface + normal * reach) / reach, 0, 1) for reach in (3, 7, 13)], axis=0)
    sunlit = np.min([np.clip(scene(surface + _LAMP * reach) * 3 / reach, 0, 1) for reach in (6, 12, 20, 32)], axis=0)
    diffuse = np.clip(normal @ _LAMP * 0.75 + 0.25, 0, 1) * (0.62 + 0.38 * sunlit)
    halfway = _LAMP + np.array([0, 0, 1])
    shine = np.clip(normal @ (halfway / np.linalg.norm(halfway)), 0, 1) ** 18
    edge = np.clip(normal @ _RIM_LAMP * 2, 0, 1) * openness
    light: Floats = (0.22 + 0.64 * diffuse) * (0.55 + 0.45 * openness) * brightness + gloss * shine + rim * edge
    return light


def _contours(depth: Floats) -> Floats:
    """Darkens whatever lies just behind an edge, so that fingers stay apart at half the size."""
    in_front = np.max([np.roll(depth, shift, axis) for shift in (-2, -1, 1, 2) for axis in (0, 1)], axis=0)
    darkening: Floats = 1 - 0.6 * np.clip((in_front - depth - 7) / 6, 0, 1)
    return darkening
