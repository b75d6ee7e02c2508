import base64
import gzip
import json
import random
import re
import shutil
import sys
import zlib
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from retro import InputError, Screen, TileMap, load_map

HERE = Path(__file__).parent
PLAIN = load_map(HERE / "plain.json")
CELLS = [[0, -1, 2, 5], [1] * 4, [1] * 4]
SCREEN = Screen("vga256")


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
        ("rich.json", "rich"),
        *((f"{name}.tmx", name) for name in ("plain", "layers", "infinite", "rich")),
        *((f"{name}.{kind}", name) for name in ("isometric", "staggered", "hexagonal") for kind in ("json", "tmx")),
    ],
)
def test_a_map_looks_as_tiled_draws_it(name, want):
    rgba = np.array(Image.open(HERE / f"{want}.want.png").convert("RGBA"))
    level = load_map(HERE / name, PLAIN.tiles if name.endswith(".csv") else None)
    assert np.array_equal(drawn(level, rgba.shape[1], len(rgba)), rgba[..., :3] * (rgba[..., 3:] > 0))


@pytest.mark.parametrize("orientation", ["isometric", "staggered", "hexagonal"])
@pytest.mark.parametrize("axis", "xy")
def test_diamonds_and_hexagons_share_out_the_pixels(tmp_path, orientation, axis):
    layers = [{"type": "tilelayer", "data": [0] * 20}]
    fields = {"orientation": orientation, "staggeraxis": axis, "hexsidelength": 4, "layers": layers}
    (tmp_path / "a.json").write_text(json.dumps(fields | {"width": 5, "height": 4, "tilewidth": 16, "tileheight": 8}))
    level = load_map(tmp_path / "a.json")
    cells = list(np.ndindex(4, 5))
    assert [level.cell_at(*level.cell_center(*cell)) for cell in cells] == cells
    found = [level.cell_at(x, y) for x, y in np.ndindex(level.width, level.height)]
    area = 64 if orientation != "hexagonal" else 80 if axis == "x" else 96
    assert {found.count(cell) for cell in cells} == {area}
    with pytest.raises(ValueError, match="rectangular"):
        level.slide((0, 0, 1, 1), 1, 1)


@pytest.mark.parametrize("name", ["isometric", "staggered", "hexagonal"])
def test_a_camera_sees_its_part_of_a_map_of_diamonds_or_hexagons(name):
    level = load_map(HERE / f"{name}.tmx")
    level.cells[:] = np.random.default_rng(0).integers(-1, 6, level.cells.shape)
    whole, part = Screen("vga256"), Screen("vga256")
    whole.puttiles(level, -8, -8)
    part.setviewport(0, 0, 2, 2)
    for x, y in np.ndindex(12, 8):
        part.clearviewport()
        part.puttiles(level, 3 * x - 8, 3 * y - 8)
        assert np.array_equal(part.pixels[:3, :3], whole.pixels[3 * y : 3 * y + 3, 3 * x : 3 * x + 3])


def test_isometric_objects_are_in_the_maps_pixels():
    standing, lying = load_map(HERE / "isometric.tmx").objects
    assert (standing["x"], standing["y"], standing["alignment"]) == (6, -1, "bottom")
    assert lying["outline"] == [(8, 1), (12, 3), (10, 4), (6, 2)]
    assert [lying[key] for key in ("x", "y", "width", "height")] == [6, 1, 6, 3]


def test_a_hexagon_that_is_turned_is_refused(tmp_path):
    fields = {"orientation": "hexagonal", "layers": [{"type": "tilelayer", "data": [1, 1 | 1 << 28]}]}
    (tmp_path / "a.json").write_text(json.dumps(fields | {"width": 2, "height": 1, "tilewidth": 4, "tileheight": 4}))
    with pytest.raises(InputError, match="column 1, row 0 is turned"):
        load_map(tmp_path / "a.json", PLAIN.tiles)


def test_layers_and_objects_are_found_by_name():
    level = load_map(HERE / "layers.json")
    assert list(level.layers) == ["ground", "coins", "walls"]
    assert (level.layers["ground"].tolist(), level.at(5, 2, "coins"), level.at(5, 0, "walls")) == (CELLS, 8, 4)
    (door,) = level.objects
    assert door.items() >= {"name": "door", "type": "exit", "x": 8, "y": 8, "width": 4, "height": 4, "to": 2}.items()


@pytest.mark.parametrize("kind", ["json", "tmx"])
def test_objects_keep_all_that_tiled_says_of_them(kind):
    oak, triangle, point, ellipse, text = load_map(HERE / f"rich.{kind}").objects
    assert oak == {
        "name": "oak",
        "type": "plant",
        "x": 9,
        "y": 4,
        "width": 4,
        "height": 4,
        "age": 9,
        "leaf": "lobed",
        "id": 1,
        "layer": "things",
        "tile": 1,
        "flipped": (True, False),
        "template": "tree.tx",
        "rotation": 0,
        "alignment": "bottomleft",
        "visible": False,
        "shape": "tile",
        "text": "",
        "outline": [(9, 4), (13, 4), (13, 8), (9, 8)],
        "properties": {"age": 9, "leaf": "lobed"},
    }
    assert (triangle["shape"], triangle["outline"], triangle["tile"]) == ("polygon", [(2, 2), (2, 6), (-0.5, 2)], None)
    assert (point["outline"], ellipse["shape"], text["text"]) == ([(2, 2)], "ellipse", "Hello")


@pytest.mark.parametrize("kind", ["json", "tmx"])
def test_tiles_layers_and_the_map_keep_their_properties(kind):
    level = load_map(HERE / f"rich.{kind}")
    tree = level.tile(6)
    assert (tree.type, tree.properties, tree.objects[0]["outline"][0]) == ("tree", {"solid": True}, (2, 4))
    assert level.tiles_with("solid") == level.tiles_with("tree") == {6}
    assert level.tile(-1).properties == {}
    assert (level.properties, level.layer_properties["props"]) == ({"story": "Two\nlines"}, {"depth": 0.5})
    assert [(one["name"], one["path"], one["x"]) for one in level.images] == [("sky", HERE / "loose.png", 2)]


@pytest.mark.parametrize(("seconds", "shown"), [(0, 8), (0.099, 8), (6 / 60, 6), (0.15, 8), (1500.11, 6)])
def test_an_animated_tile_is_drawn_as_its_frame(seconds, shown):
    level = load_map(HERE / "rich.tmx")
    still = level.copy()
    still.cells[1, 1] = shown
    assert np.array_equal(drawn(level.animated(seconds), 24, 12), drawn(still, 24, 12))
    assert (level.frame(7, seconds), level.cells[1, 1]) == (level.tiles[shown], 7)


@pytest.mark.parametrize("name", ["layers.tmx", "rich.tmx", "isometric.tmx", "staggered.tmx", "hexagonal.tmx"])
def test_at_finds_the_cell_whose_tile_is_drawn(name):
    level = load_map(HERE / name)
    for layer, cells in level.layers.items():
        cells[cells == 7] = 8  # not animated
        for y, x in np.argwhere(covered(level, layer)).tolist():
            cell, alone = level.cell_at(x - 8, y - 8, layer), level.copy()
            alone.layers[layer][:] = -1
            alone.layers[layer][cell] = level.at(x - 8, y - 8, layer)
            assert covered(alone, layer)[y, x] == covered(level, layer)[y, x]
        assert level.at(-9, 0, layer) == level.at(0, 99, layer) == -1


def covered(level, layer):
    """The indices that a layer draws from (-8, -8), plus 1; and 0 where it draws nothing."""
    SCREEN.pixels[:] = 255
    SCREEN.puttiles(level, -8, -8, layer)
    return SCREEN.pixels[:32, :32] + np.uint8(1)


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


def zstd(data):
    return pytest.importorskip("compression.zstd" if sys.version_info >= (3, 14) else "backports.zstd").compress(data)


@pytest.mark.parametrize(
    ("name", "pack"), [("", bytes), ("zlib", zlib.compress), ("gzip", gzip.compress), ("zstd", zstd)]
)
def test_packed_layers(changed, name, pack):
    data = base64.b64encode(pack((np.array(CELLS) + 1).astype("<u4").tobytes())).decode()
    assert changed({"data": data, "encoding": "base64", "compression": name}).cells.tolist() == CELLS


SHEET = {"firstgid": 1, "image": "sheet.png", "tilewidth": 4, "tileheight": 4, "margin": 1, "spacing": 2}


def things(*objects):
    return [{"type": "objectgroup", "name": "things", "objects": list(objects)}]


def test_json_from_before_tiled_1_2(changed):
    sheet = SHEET | {
        "tiles": {"1": {"type": "water", "animation": [{"tileid": 2, "duration": 9}]}},
        "tileproperties": {"1": {"deep": "3"}, "2": {"solid": ""}, "3": {"solid": "false"}},
        "tilepropertytypes": {"1": {"deep": "int"}},
    }
    level = changed(tilesets=[sheet], properties={"music": "cave"}, layers=things({"gid": 2, "properties": {"a": "1"}}))
    assert (level.tile(1).animation, level.tiles_with("solid"), level.properties) == (((2, 9),), {2}, {"music": "cave"})
    assert (level.objects[0]["type"], level.objects[0]["properties"]) == ("water", {"deep": 3, "a": "1"})
    assert level.cells.tolist() == [[-1] * 4] * 3


def test_xml_of_the_oldest_and_the_newest_kinds(tmp_path):
    image = base64.b64encode((HERE / "loose.png").read_bytes()).decode()
    (tmp_path / "a.tmx").write_text(f"""<?xml version="1.0"?><!DOCTYPE map SYSTEM "map.dtd">
        <map width="2" height="1" tilewidth="2" tileheight="2">
        <tileset firstgid="1" tilewidth="4" tileheight="4" tilerendersize="grid">
        <image format="png"><data encoding="base64">{image}</data></image></tileset>
        <layer name="a"><data><tile/><tile gid="1"/></data></layer>
        <objectgroup><object class="bat" x="1.5"><property name="old" value="x"/><properties>
        <property name="body" type="class"><properties><property name="mass" type="int" value="2"/></properties>
        </property>
        <property name="path" type="list"><item type="int" value="4"/><item value="z"/></property>
        </properties></object></objectgroup></map>""")
    level = load_map(tmp_path / "a.tmx")
    assert (level.cells.tolist(), level.tiles[0].width, level.objects[0]["type"]) == ([[-1, 0]], 2, "bat")
    assert level.objects[0]["properties"] == {"old": "x", "body": {"mass": 2}, "path": [4, "z"]}


@pytest.mark.parametrize(("alignment", "corner"), [("topleft", (8, 8)), ("center", (4, 6)), ("bottomright", (0, 4))])
def test_a_tile_object_is_given_by_its_top_left(changed, alignment, corner):
    layers = things({"gid": 1, "x": 8, "y": 8, "width": 8, "height": 4})
    (one,) = changed(tilesets=[SHEET | {"objectalignment": alignment}], layers=layers).objects
    assert (one["x"], one["y"]) == corner and isinstance(one["x"], int)


def test_a_property_and_a_field_of_one_name_are_both_kept(changed):
    (one,) = changed(layers=things({"type": "bat", "properties": {"type": "slime", "layer": 3}})).objects
    assert (one["type"], one["properties"]["type"], one["layer"], one["tiled_layer"]) == ("bat", "slime", 3, "things")


def test_a_whole_number_stays_one_after_a_program_has_written_it_as_a_float(changed):
    assert repr(changed(properties=[{"name": "lives", "type": "int", "value": 3.0}]).properties) == "{'lives': 3}"


def test_a_file_that_is_gone_matters_only_if_its_tiles_are_used(changed):
    gone = {"firstgid": 7, "source": ":/automap-tiles.tsx"}
    assert changed(tilesets=[SHEET, gone]).cells.tolist() == CELLS
    with pytest.raises(InputError, match=r"the layer 'things', object 4: .*automap-tiles\.tsx"):
        changed(tilesets=[SHEET, gone], layers=things({"id": 4, "gid": 9}))


def test_a_sheet_that_has_grown_does_not_take_the_next_ones_numbers(changed):
    level = changed({"data": [1] * 12}, tilesets=[SHEET | {"firstgid": 3, "tiles": [{"type": "next"}]}, SHEET])
    assert (len(level.tiles), level.tiles_with("next")) == (8, {2})


def test_tiles_that_are_given_replace_only_the_pictures():
    level = load_map(HERE / "rich.json", PLAIN.tiles * 2)
    assert (level.tiles[6], level.tiles_with("tree")) == (PLAIN.tiles[0], {6})


@pytest.mark.parametrize("kind", ["json", "tmx"])
def test_any_damage_gives_a_map_or_a_line_without_python_in_it(tmp_path, kind):
    shutil.copytree(HERE, tmp_path, dirs_exist_ok=True)
    chance, words = random.Random(1), re.findall(r"[\w.]+|[^\w.]", (HERE / f"rich.{kind}").read_text(encoding="utf-8"))
    places = [place for place, word in enumerate(words) if word[0].isalnum()]
    for _ in range(150):
        damaged = list(words)
        odd = ["", "-1", "0", "1.5", "1e99", "99999", "NaN", "null", "[]", "{}", "true", '"a"', "\\u0000", "\\ud800"]
        damaged[chance.choice(places)] = chance.choice([*odd, words[chance.choice(places)]])
        (tmp_path / "a").write_text("".join(damaged), encoding="utf-8")
        try:
            SCREEN.puttiles(load_map(tmp_path / "a"))
        except InputError as error:
            assert not re.search(r"[`$\n]|\b(int|str|None|dict|Expect\w*)\b(?!$)", str(error))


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
        ({"orientation": "oblique"}, "its orientation is 'oblique', not orthogonal"),
        ({"type": "tileset"}, "a tileset, not a map"),
        ({"layers": [{}]}, r"layers\[0\]\.type is missing"),
        ({"layers": 7}, "layers must be a list"),
        ({"tilewidth": "wide"}, "tilewidth must be a whole number"),
        ({"tilewidth": 0}, "tilewidth is too small"),
        ({"renderorder": "inside-out"}, "renderorder has a value that Tiled does not write"),
        ({"tilesets": []}, "the layer 'ground': it uses tile 0, but the map's tilesets hold only 0"),
        ({"tilesets": [{"firstgid": 1, "source": "gone.tsx"}]}, "source is 'gone.tsx', and there is no such file"),
        ({"tilesets": [SHEET | {"firstgid": 99999}]}, "more than the limit of 65,536 tiles"),
        ({"layers": things({"x": "left"})}, r"layers\[0\]\.objects\[0\]\.x must be a number"),
        ({"layers": things({"template": "sheet.tsx"})}, "object 1: .*sheet.tsx: a tileset, not a template"),
        ({"layers": things({"properties": [{"name": "a", "type": "int", "value": "b"}]})}, "the property 'a'"),
        ({"tilesets": [SHEET] * 1025}, "more than the limit of 1,024 tilesets"),
        ({"layers": things() * 1025}, "more than the limit of 1,024 layers"),
        ({"layer": {"data": [1]}}, "'ground': its data does not hold 4x3 cells"),
        ({"layer": {"data": [99] * 12}}, "it uses tile 98"),
        ({"layer": {"data": "AAAA", "compression": "zlib"}}, "damaged, or not compressed with zlib"),
        ({"layer": {"width": 99999, "height": 99999}}, "more than the limit"),
        ({"layer": {"width": -4, "height": -3}}, r"layers\[0\]\.(width|height) is too small: it cannot be negative"),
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
        ("PNG\0\0\0", "a binary file, not a TMX, JSON or CSV map"),
        pytest.param("," * (1 << 24), "more than the limit of 16,777,216 cells", id="too many"),
        ("\n<map>\n<layer></map>", "line 3: this is not whole XML: mismatched tag"),
        ("<html/>", "XML, but not a map from Tiled"),
        ('<!DOCTYPE map [<!ENTITY a "b">]><map/>', "it declares XML entities"),
        pytest.param('{"a":' * 100_000, "its parts are nested too deeply", id="deep"),
        ('{\n"a"}', "line 2: this is not whole JSON"),
    ],
)
def test_bad_text_is_named_with_its_line(tmp_path, text, cause):
    (tmp_path / "a.csv").write_bytes(text.encode())
    with pytest.raises(InputError, match=f"a.csv: {cause}"):
        load_map(tmp_path / "a.csv", PLAIN.tiles)
