"""OpenGL: puts converted frames on the window through a filter.

The palette look-up stays on the CPU. On software OpenGL that is the quicker way, and it serves HAM and the copper too.
"""

import ctypes
from collections.abc import Sequence
from importlib import resources

from pyglet import gl
from pyglet.graphics.shader import Shader, ShaderProgram

from retro.host.display.geometry import Placement, place, place_sign, raster
from retro.host.overlay.signs import Sign
from retro.video.gamut import Bytes
from retro.video.modes import Mode


class _Texture:
    def __init__(self) -> None:
        self.size = (0, 0)
        self._name = gl.GLuint()
        gl.glGenTextures(1, ctypes.byref(self._name))
        self.bind(smooth=False)
        for axis in (gl.GL_TEXTURE_WRAP_S, gl.GL_TEXTURE_WRAP_T):
            gl.glTexParameteri(gl.GL_TEXTURE_2D, axis, gl.GL_CLAMP_TO_EDGE)

    def bind(self, *, smooth: bool) -> None:
        gl.glBindTexture(gl.GL_TEXTURE_2D, self._name)
        for case in (gl.GL_TEXTURE_MIN_FILTER, gl.GL_TEXTURE_MAG_FILTER):
            gl.glTexParameteri(gl.GL_TEXTURE_2D, case, gl.GL_LINEAR if smooth else gl.GL_NEAREST)

    def upload(self, rgba: Bytes) -> None:
        height, width, _ = rgba.shape
        gl.glBindTexture(gl.GL_TEXTURE_2D, self._name)
        if self.size != (width, height):
            self.size = (width, height)
            gl.glTexImage2D(gl.GL_TEXTURE_2D, 0, gl.GL_RGBA8, width, height, 0, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, None)
        gl.glTexSubImage2D(gl.GL_TEXTURE_2D, 0, 0, 0, width, height, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, rgba.ctypes.data)


def _source(name: str) -> str:
    return resources.files("retro.host.display.shaders").joinpath(f"{name}.glsl").read_text(encoding="utf-8")


class Renderer:
    """Needs the window's context to be current."""

    def __init__(self) -> None:
        gl.glPixelStorei(gl.GL_UNPACK_ALIGNMENT, 1)
        gl.glBlendFuncSeparate(gl.GL_SRC_ALPHA, gl.GL_ONE_MINUS_SRC_ALPHA, gl.GL_ZERO, gl.GL_ONE)
        self._picture, self._sign = _Texture(), _Texture()
        self._shaders: dict[str, ShaderProgram] = {}
        # The core profile draws nothing without a vertex array, even an empty one.
        self._vertices = gl.GLuint()
        gl.glGenVertexArrays(1, ctypes.byref(self._vertices))

    def upload(self, rgba: Bytes) -> None:
        self._picture.upload(rgba)

    def paint_picture(self, mode: Mode, filter_name: str, width: int, height: int, *, shadow_mask: bool) -> None:
        gl.glClearColor(0, 0, 0, 1)
        gl.glClear(gl.GL_COLOR_BUFFER_BIT)
        gl.glBindVertexArray(self._vertices)
        placement = place(mode, filter_name, width, height)
        if filter_name == "crt":
            crt = self._shader("crt")
            crt["raster"], crt["shadow_mask"] = raster(mode, placement.height), float(shadow_mask)
        self._draw(self._picture, placement, "crt" if filter_name == "crt" else "sharp")

    def paint_signs(self, signs: Sequence[Sign], width: int, height: int) -> None:
        gl.glEnable(gl.GL_BLEND)
        for sign in signs:
            self._sign.upload(sign.rgba)
            self._draw(self._sign, place_sign(*self._sign.size, sign.anchor, width, height), "sharp")
        gl.glDisable(gl.GL_BLEND)

    def _shader(self, name: str) -> ShaderProgram:
        if name not in self._shaders:
            self._shaders[name] = ShaderProgram(Shader(_source("quad"), "vertex"), Shader(_source(name), "fragment"))
        return self._shaders[name]

    def _draw(self, texture: _Texture, placement: Placement, shader_name: str) -> None:
        scale = placement.width / texture.size[0], placement.height / texture.size[1]
        texture.bind(smooth=shader_name == "crt" or not all(factor.is_integer() for factor in scale))
        shader = self._shader(shader_name)
        shader["size"], shader["scale"] = texture.size, scale
        shader.use()
        gl.glViewport(*placement)
        gl.glDrawArrays(gl.GL_TRIANGLES, 0, 3)
