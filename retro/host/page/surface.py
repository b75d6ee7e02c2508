"""The page's canvas, on which WebGL runs the window's own shaders."""

import json
from collections.abc import Sequence
from typing import Any

from retro.host.display.layers import Layer, Size, shader_source
from retro.video.gamut import Bytes

_DESKTOP_HEADING = "#version 330 core"
_WEBGL_HEADING = "#version 300 es\nprecision highp float;"


def _source(name: str) -> str:
    return shader_source(name).replace(_DESKTOP_HEADING, _WEBGL_HEADING)


class PageSurface:
    def __init__(self, screen: Any) -> None:
        self._screen = screen
        self._size = (1, 1)
        self._picture: Bytes | None = None
        self._shaders: set[str] = set()

    def resize(self, width: int, height: int) -> None:
        self._size = (width, height)

    def restore(self) -> None:
        """A browser may take WebGL's memory away, as phones do with a page in the background."""
        self._shaders.clear()
        if self._picture is not None:
            self.upload(self._picture)

    def size(self) -> Size:
        return self._size

    def upload(self, rgba: Bytes) -> None:
        self._picture = rgba
        self._screen.upload("picture", rgba)

    def paint(self, layers: Sequence[Layer]) -> None:
        self._screen.clear(*self._size)
        for layer in layers:
            if layer.shader not in self._shaders:
                self._screen.addShader(layer.shader, _source("quad"), _source(layer.shader))
                self._shaders.add(layer.shader)
            if layer.rgba is not None:
                self._screen.upload("sign", layer.rgba)
            texture = "picture" if layer.rgba is None else "sign"
            self._screen.draw(texture, layer.shader, layer.smooth, json.dumps(layer.uniforms), *layer.placement)

    def flip(self) -> None:
        """The browser does that."""
