"""What a surface has to draw: rectangles, each with a texture and a shader. It is the same for OpenGL and WebGL."""

from importlib import resources
from typing import NamedTuple

from retro.host.display.geometry import Placement, place, place_sign, raster
from retro.host.overlay.signs import Sign
from retro.video.gamut import Bytes
from retro.video.modes import Mode

Size = tuple[int, int]


class Layer(NamedTuple):
    rgba: Bytes | None
    """A sign's pixels, to be blended with what is below. None stands for the picture that was last uploaded."""
    placement: Placement
    shader: str
    smooth: bool
    """Whether the texture is sampled linearly."""
    uniforms: dict[str, tuple[float, ...]]


def shader_source(name: str) -> str:
    """Every layer's vertex shader is `quad`."""
    return resources.files("retro.host.display.shaders").joinpath(f"{name}.glsl").read_text(encoding="utf-8")


def picture_layer(mode: Mode, texture: Size, filter_name: str, surface: Size, *, shadow_mask: bool) -> Layer:
    layer = _sharp_layer(None, texture, place(mode, filter_name, *surface))
    if filter_name != "crt":
        return layer
    tube = {"raster": raster(mode, layer.placement.height), "shadow_mask": (float(shadow_mask),)}
    return layer._replace(shader="crt", smooth=True, uniforms={**layer.uniforms, **tube})


def sign_layer(sign: Sign, surface: Size) -> Layer:
    rows, columns, _ = sign.rgba.shape
    return _sharp_layer(sign.rgba, (columns, rows), place_sign(columns, rows, sign.anchor, *surface))


def _sharp_layer(rgba: Bytes | None, texture: Size, placement: Placement) -> Layer:
    scale = placement.width / texture[0], placement.height / texture[1]
    smooth = not all(factor.is_integer() for factor in scale)
    return Layer(rgba, placement, "sharp", smooth, {"size": texture, "scale": scale})
