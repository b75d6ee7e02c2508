"""OpenGL: puts converted frames on the window through a filter.

The palette look-up stays on the CPU. On software OpenGL that is the quicker way, and it serves HAM and the copper too.
"""

import ctypes
from collections.abc import Sequence
from typing import Any

from pyglet import gl
from pyglet.graphics.shader import Shader, ShaderProgram

from retro.host.display.layers import Layer, Size, shader_source
from retro.video.gamut import Bytes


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


class Renderer:
    """The surface of a pyglet window."""

    def __init__(self, window: Any) -> None:
        self._window = window
        gl.glPixelStorei(gl.GL_UNPACK_ALIGNMENT, 1)
        gl.glBlendFuncSeparate(gl.GL_SRC_ALPHA, gl.GL_ONE_MINUS_SRC_ALPHA, gl.GL_ZERO, gl.GL_ONE)
        self._picture, self._sign = _Texture(), _Texture()
        self._shaders: dict[str, ShaderProgram] = {}
        # The core profile draws nothing without a vertex array, even an empty one.
        self._vertices = gl.GLuint()
        gl.glGenVertexArrays(1, ctypes.byref(self._vertices))

    def size(self) -> Size:
        width, height = self._window.get_framebuffer_size()
        return width, height

    def upload(self, rgba: Bytes) -> None:
        self._window.switch_to()
        self._picture.upload(rgba)

    def paint(self, layers: Sequence[Layer]) -> None:
        self._window.switch_to()
        gl.glClearColor(0, 0, 0, 1)
        gl.glClear(gl.GL_COLOR_BUFFER_BIT)
        gl.glBindVertexArray(self._vertices)
        for layer in layers:
            if layer.rgba is None:
                gl.glDisable(gl.GL_BLEND)
                self._draw(self._picture, layer)
            else:
                gl.glEnable(gl.GL_BLEND)
                self._sign.upload(layer.rgba)
                self._draw(self._sign, layer)

    def flip(self) -> None:
        self._window.flip()

    def _shader(self, name: str) -> ShaderProgram:
        if name not in self._shaders:
            stages = Shader(shader_source("quad"), "vertex"), Shader(shader_source(name), "fragment")
            self._shaders[name] = ShaderProgram(*stages)
        return self._shaders[name]

    def _draw(self, texture: _Texture, layer: Layer) -> None:
        texture.bind(smooth=layer.smooth)
        shader = self._shader(layer.shader)
        for name, numbers in layer.uniforms.items():
            shader[name] = numbers if len(numbers) > 1 else numbers[0]
        shader.use()
        gl.glViewport(*layer.placement)
        gl.glDrawArrays(gl.GL_TRIANGLES, 0, 3)
