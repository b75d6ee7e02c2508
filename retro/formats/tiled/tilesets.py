"""All the tilesets of a map, as one run of numbers."""

import bisect
import functools
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from msgspec import structs

from retro.errors import InputError
from retro.files import naming
from retro.formats.pictures import load_image
from retro.formats.tiled import saved
from retro.formats.tiled.cells import from_base64
from retro.formats.tiled.objects import describe
from retro.formats.tiled.reading import AbsentError, located, properties_of, read_file
from retro.video.gamut import split_rgb
from retro.video.pictures.picture import Picture, resized, visible_pixels
from retro.video.pictures.size import MAX_PIXELS
from retro.video.pictures.tiles import Tile

MAX_TILESETS = 1024
MAX_TILES = 1 << 16
MAX_TILE_PIXELS = 4 * MAX_PIXELS
"""Of all tiles together, and also of all the files that they are cut from."""


class Tilesets:
    """As in Tiled, a file that is gone does no harm until one of its tiles is used."""

    def __init__(self, entries: list[saved.Tileset], folder: Path, grid: tuple[int, int], with_pictures: bool) -> None:
        self.tiles: list[Tile] = []
        self._grid, self._with_pictures = grid, with_pictures
        self._firsts: list[int] = []
        self._alignments: list[saved.Alignment] = []
        self._first_by_file: dict[Path, int] = {}
        self._absent_sets: dict[int, AbsentError] = {}
        self._absent_tiles: dict[int, AbsentError] = {}
        self._spent = Counter[str]()
        self._read = functools.cache(lambda path: read_file(path, saved.Tileset))
        self._load = functools.cache(self._load_picture)
        for entry in sorted(entries, key=lambda entry: entry.firstgid):
            self._add(entry, folder, entry.firstgid - 1)

    def first_of(self, entry: saved.Tileset, folder: Path) -> int:
        """The number of the first tile of a template's tileset, which the map need not list."""
        path = located(folder, entry.source, "its tileset's source")
        if path not in self._first_by_file:
            self._add(entry, folder, len(self.tiles))
        return self._first_by_file[path]

    def alignment(self, number: int) -> saved.Alignment:
        return self._alignments[bisect.bisect(self._firsts, number) - 1] if self._firsts else "unspecified"

    def require(self, numbers: Iterable[int]) -> None:
        """Tiles that are used must be there, and so must the frames of their animations."""
        if not self._with_pictures:
            return
        for number in numbers:
            frames = [frame for frame, _ in self.tiles[number].animation] if number < len(self.tiles) else []
            for needed in (number, *frames):
                place = bisect.bisect(self._firsts, needed) - 1
                if error := self._absent_tiles.get(needed) or self._absent_sets.get(place):
                    raise error
                if needed >= len(self.tiles):
                    raise InputError(f"it uses tile {needed}, but the map's tilesets hold only {len(self.tiles)} tiles")

    def _add(self, entry: saved.Tileset, folder: Path, first: int) -> None:
        """It takes over from its first number on, even if the sheet before it has grown since the map was saved."""
        self._spend("tilesets", 1, MAX_TILESETS)
        _check("tiles", first + 1, MAX_TILES)
        del self.tiles[first:]
        self._firsts.append(first)
        self._alignments.append("unspecified")
        try:
            if entry.source:
                path = located(folder, entry.source, "a tileset's source")
                self._first_by_file[path], entry, folder = first, self._read(path), path.parent
            self._alignments[-1] = entry.objectalignment
            for number, tile in self._tiles(entry, folder, first):
                _check("tiles", number + 1, MAX_TILES)
                self.tiles += [Tile()] * (number + 1 - len(self.tiles))
                self.tiles[number] = tile
        except AbsentError as error:
            self._absent_sets[len(self._firsts) - 1] = error

    def _tiles(self, tileset: saved.Tileset, folder: Path, first: int) -> Iterator[tuple[int, Tile]]:
        details, where = _details(tileset), f"the tileset {tileset.name!r}"
        parts = (len(tile.objectgroup.objects if tile.objectgroup else ()) for tile in details.values())
        self._spend("collision shapes", sum(parts), MAX_TILES)
        self._spend("described tiles", len(details), MAX_TILES)
        pictures: dict[int, Picture] = {}
        if self._with_pictures and tileset.image:
            pictures = dict(enumerate(self._cut(tileset, folder, where)))
        elif self._with_pictures:
            pictures = dict(self._collected(details, folder, first, where))
        numbers = pictures.keys() if self._with_pictures else details.keys()
        for number in numbers:
            picture, offset = self._as_drawn(pictures.get(number), tileset)
            if (detail := details.get(number)) is None:
                yield first + number, Tile(picture, offset=offset)
                continue
            with naming(f"{where}, tile {number}"):
                shapes = [describe(one) for one in detail.objectgroup.objects] if detail.objectgroup else []
                frames = [(first + frame.tileid, frame.duration) for frame in detail.animation]
                kind = detail.type or detail.class_
                yield first + number, Tile(picture, kind, properties_of(detail), tuple(frames), tuple(shapes), offset)

    def _cut(self, tileset: saved.Tileset, folder: Path, where: str) -> list[Picture]:
        sheet = self._picture(tileset.image, tileset.transparentcolor, folder, where)
        width, height = tileset.tilewidth or self._grid[0], tileset.tileheight or self._grid[1]
        across, down = (side + tileset.spacing for side in (width, height))
        room = tileset.spacing - tileset.margin
        count = max((sheet.width + room) // across, 0) * max((sheet.height + room) // down, 0)
        self._spend("tiles", count, MAX_TILES)
        self._spend("pixels of tiles", count * width * height, MAX_TILE_PIXELS)
        return sheet.cells(width, height, margin=tileset.margin, spacing=tileset.spacing) if count else []

    def _collected(
        self, details: dict[int, saved.Tile], folder: Path, first: int, where: str
    ) -> Iterator[tuple[int, Picture]]:
        """Each tile of a collection has a file, or a part of one."""
        for number, tile in ((number, tile) for number, tile in details.items() if tile.image):
            try:
                whole = self._picture(tile.image, tile.transparentcolor, folder, f"{where}, tile {number}")
            except AbsentError as error:
                self._absent_tiles[first + number] = error
                continue
            # The size that was saved is out of date if the picture has shrunk since.
            width = max(min(tile.width or whole.width, whole.width - tile.x), 0)
            height = max(min(tile.height or whole.height, whole.height - tile.y), 0)
            self._spend("pixels of tiles", width * height, MAX_TILE_PIXELS)
            with naming(f"{where}, tile {number}"):
                yield number, whole.crop(tile.x, tile.y, width, height)

    def _picture(self, name: str, clear: str, folder: Path, where: str) -> Picture:
        if not re.fullmatch(r"(#?([0-9a-f]{2}){3,4})?", clear, re.IGNORECASE):
            raise InputError(f"{where}: transparentcolor is {clear!r}, not a colour such as #ff00ff")
        if name.startswith("data:"):
            with naming(where):
                return self._load_picture(io.BytesIO(from_base64(name.partition(",")[2], "its image")), clear)
        return self._load(located(folder, name, f"the image of {where}"), clear)

    def _load_picture(self, file: Path | io.BytesIO, clear: str) -> Picture:
        picture = load_image(file)
        self._spend("pixels of pictures", picture.width * picture.height, MAX_TILE_PIXELS)
        if not clear:
            return picture
        return replace(
            picture, mask=visible_pixels(picture) & (picture.rgb() != split_rgb(int(clear[-6:], 16))).any(axis=2)
        )

    def _as_drawn(self, picture: Picture | None, tileset: saved.Tileset) -> tuple[Picture | None, tuple[int, int]]:
        """The picture and its offset, which a tileset may have Tiled scale to the grid."""
        offset = tileset.tileoffset.x, tileset.tileoffset.y
        if picture is None or tileset.tilerendersize == "tile":
            return picture, offset
        across, down = self._grid[0] / picture.width, self._grid[1] / picture.height
        if tileset.fillmode == "preserve-aspect-fit":
            across = down = min(across, down)
        width, height = max(round(picture.width * across), 1), max(round(picture.height * down), 1)
        self._spend("pixels of scaled tiles", width * height, MAX_TILE_PIXELS)
        x, y = offset[0] * across + (self._grid[0] - width) / 2, offset[1] * down - (self._grid[1] - height) / 2
        return resized(picture, width, height), (round(x), round(y))

    def _spend(self, what: str, count: int, limit: int) -> None:
        """A small map can name one large file any number of times."""
        self._spent[what] += count
        _check(what, self._spent[what], limit)


def _check(what: str, count: int, limit: int) -> None:
    if count > limit:
        raise InputError(f"more than the limit of {limit:,} {what}")


def _details(tileset: saved.Tileset) -> dict[int, saved.Tile]:
    """What a tileset of any age says of its tiles, by their numbers in it."""
    tiles = dict(tileset.tiles) if isinstance(tileset.tiles, dict) else {tile.id: tile for tile in tileset.tiles}
    for number, properties in tileset.tileproperties.items():
        types = tileset.tilepropertytypes.get(number, {})
        tiles[number] = structs.replace(tiles.get(number, saved.Tile()), properties=properties, propertytypes=types)
    return tiles
