"""Maps from the Tiled editor: saved as TMX or JSON by any of its versions, or exported as CSV."""

from collections.abc import Sequence
from pathlib import Path

from retro.errors import InputError
from retro.files import StrPath, decode, naming, read_bytes
from retro.formats.tiled.cells import csv_codes, split_codes
from retro.formats.tiled.maps import build_map
from retro.formats.tiled.reading import MAX_FILE_BYTES, parse
from retro.formats.tiled.saved import Map
from retro.video.pictures.picture import Picture
from retro.video.pictures.tilemap import TileMap, map_of, tileset_of
from retro.video.pictures.tiles import Layer


def load_map(path: StrPath, tiles: Sequence[Picture] | None = None) -> TileMap:
    """A map from Tiled's TMX or JSON, with the tilesets that it names, or from its CSV, for which you give the `tiles`.

    A bad file raises `InputError`, with its name and the cause.
    """
    given = None if tiles is None else tileset_of(tiles)  # a fault in these is not the file's
    text = decode(read_bytes(path, MAX_FILE_BYTES)).text
    with naming(path):
        if "\0" in text:
            raise InputError("a binary file, not a TMX, JSON or CSV map")
        if text.lstrip().startswith(("<", "{")):
            return build_map(parse(text, Map), Path(path).parent, given)
        cells, flips = split_codes(csv_codes(text))
        if given is None:
            raise InputError("a CSV map names no tileset; give load_map the tiles too")
        given.check(cells)
        return map_of({"": Layer(given, cells, flips)})
