import base64
import gzip
import json
import shutil
import zlib
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from retro import InputError, Screen, TileMap, load_map

HERE = Path(__file__).parent
PLAIN = load_map(HERE / "plain.json")
CELLS = [[0, -1, 2, 5], [1] * 4, [1] * 4]


def drawn(level, width, height):
    screen = Screen("vga256")
    screen.setcolors(255 * (np.arange(8)[:, None] >> [0, 1, 2] & 1))
    screen.puttiles(level)
    return screen.rgb()[:height, :width]


@pytest.mark.parametrize(
    ("name", "want"),
    [
        ("plain.json", "plain"),
        ("embedded.json", "plain"),
        ("plain.csv", "plain"),
        ("layers.json", "layers"),
        ("infinite.json", "infinite"),
    ],
)
def test_a_map_looks_as_tiled_draws_it(name, want):
    rgba = np.array(Image.open(HERE / f"{want}.want.png").convert("RGBA"))
    level = load_map(HERE / name, PLAIN.tiles if name.endswith(".csv") else None)
    assert np.array_equal(drawn(level, rgba.shape[1], len(rgba)), rgba[..., :3] * (rgba[..., 3:] > 0))


def test_layers_and_objects_are_found_by_name():
    level = load_map(HERE / "layers.json")
    assert list(level.layers) == ["ground", "coins", "walls"]
    assert (level.layers["ground"].tolist(), level.at(5, 0, "coins"), level.at(5, 0, "walls")) == (CELLS, 8, 4)
    assert level.objects == [{"name": "door", "type": "exit", "x": 8, "y": 8, "width": 4, "height": 4, "to": 2}]


@pytest.fixture
def changed(tmp_path):
    """Loads plain.json with other fields in the map or its layer."""
    for name in ("sheet.tsx", "sheet.png"):
        shutil.copy(HERE / name, tmp_path)

    def load(layer=(), **fields):
        saved = json.loads((HERE / "plain.json").read_bytes())
        saved["layers"][0].update(layer)
        (tmp_path / "level.tmj").write_text(json.dumps(saved | fields), encoding="utf-16")
        return load_map(tmp_path / "level.tmj")

    return load


@pytest.mark.parametrize(("name", "pack"), [("", bytes), ("zlib", zlib.compress), ("gzip", gzip.compress)])
def test_packed_layers(changed, name, pack):
    data = base64.b64encode(pack((np.array(CELLS) + 1).astype("<u4").tobytes())).decode()
    assert changed({"data": data, "encoding": "base64", "compression": name}).cells.tolist() == CELLS


def test_layers_of_one_name_are_all_kept(changed):
    ground = json.loads((HERE / "plain.json").read_bytes())["layers"][0]
    level = changed(layers=[ground | {"name": name} for name in ("a", "a 3", "a", "a")])
    assert list(level.layers) == ["a", "a 3", "a 3 3", "a 4"]


def test_a_collections_tile_may_be_a_part_of_its_picture(changed):
    part = {"id": 0, "image": "sheet.png", "x": 3, "y": 1, "width": 4, "height": 4}
    (tile,) = changed({"data": [1] * 12}, tilesets=[{"firstgid": 1, "tiles": [part]}]).tiles
    assert np.array_equal(tile.rgb(), np.array(Image.open(HERE / "sheet.png").convert("RGB"))[1:5, 3:7])


def test_a_sheet_that_was_not_cut_is_not_blamed_on_the_file():
    with pytest.raises(TypeError, match="list of pictures"):
        load_map(HERE / "plain.json", PLAIN.tiles[0])


def test_rows_of_several_lengths_are_refused():
    with pytest.raises(InputError, match="rows of one length"):
        TileMap([[0, 1], [0]], PLAIN.tiles)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"orientation": "isometric"}, "only orthogonal"),
        ({"type": "tileset"}, "a tileset, not a map"),
        ({"layers": []}, "no tile layer"),
        ({"layers": [{}]}, "'type' is missing"),
        ({"layers": 7}, "not as Tiled saves a map"),
        ({"tilesets": []}, "no tileset"),
        ({"tilesets": [{"firstgid": 1, "source": "gone.tsx"}]}, "gone.tsx: No such file"),
        ({"tilewidth": 8}, "a tile of 4x4 is used, but the map's are 8x4"),
        ({"layer": {"data": [1]}}, "'ground' does not hold 4x3 cells"),
        ({"layer": {"data": [99] * 12}}, "there is no tile 98"),
        ({"layer": {"data": "AAAA", "compression": "zstd"}}, "'zstd' is not supported"),
        ({"layer": {"width": 99999, "height": 99999}}, "more than the limit"),
        ({"layer": {"width": -4, "height": -3}}, "negative"),
        ({"layer": {"chunks": [{"width": 2000, "height": 2000, "data": []}] * 200}}, "more than the limit"),
    ],
)
def test_a_bad_map_is_named_with_its_fault(changed, fields, cause):
    with pytest.raises(InputError, match=f"level.tmj: .*{cause}"):
        changed(**fields)


@pytest.mark.parametrize(
    "text", ["0,-1\r\n2,5\r\n", "\ufeff0;\n2;5", '"0", "-1"\n\n"2", "5"', "0\t\n2\t5\n", "sep=,\n0.0,-1e0,\n2,5,\n,,"]
)
def test_a_csv_file_may_have_been_through_a_spreadsheet(tmp_path, text):
    (tmp_path / "a.csv").write_bytes(text.encode())
    assert load_map(tmp_path / "a.csv", PLAIN.tiles).cells.tolist() == [[0, -1], [2, 5]]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "the file is empty"),
        ("0,1\n2", "line 2: 1 cells, where the first row has 2"),
        ("0\n\ngrass", "line 3: expected a tile's number or -1, found 'grass'"),
        ("-2", "line 1: expected"),
        ("6", "there is no tile 6"),
        ("PNG\0\0\0", "a binary file, not a JSON or CSV map"),
        pytest.param("," * (1 << 24), "more than the limit of 16,777,216 cells", id="too many"),
        ("<?xml", "Tiled's XML maps are not supported"),
        ('{\n"a"}', "line 2: Expecting"),
    ],
)
def test_bad_text_is_named_with_its_line(tmp_path, text, cause):
    (tmp_path / "a.csv").write_bytes(text.encode())
    with pytest.raises(InputError, match=f"a.csv: {cause}"):
        load_map(tmp_path / "a.csv", PLAIN.tiles)
