"""Which of an author's files an export takes."""

import json

import pytest

from retro import InputError
from retro.export import contents
from retro.export.cartridge import open_cartridge, write_metadata
from retro.export.contents import Contents

PRIVATE = ["id_rsa", "taxes.pdf", "holiday.png", "notes.txt", "diary.py", ".env", "Music/song.mod", "art/.secret"]
ART = ["art/hero.png", "art/tree.png", "art/far/hill.png", "art/colours.gpl"]
OTHERS = ["hero.png", "level1.csv", "level12.csv", "level_of_debt.csv", "words"]


def make(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")


def taken(folder, code, files=(), included=()):
    start = "import os\nfrom pathlib import Path\nHERE = Path(__file__).parent\n"
    make(folder, {**dict.fromkeys(PRIVATE + ART + OTHERS, ""), **dict(files), "game.py": start + code})
    found = Contents.of_file([folder / "game.py"], [folder / name for name in included])
    return {path.relative_to(folder).as_posix() for path in found.files} - {"game.py"}


@pytest.mark.parametrize(
    ("code", "wanted"),
    [
        ("'''See notes.txt'''\nMENU = ['Music', 'art', 'diary', '.', '/', '*', '.png', '*.*', '..']", []),
        ("f'{a}/{b}', a / b, f'{a}.{b}', HERE / name, ', '.join(['Music']), f'{name}.png', 'x' * 999", []),
        ("HERE.iterdir(), HERE.glob('*'), HERE.rglob('*.*'), os.listdir('.'), open('.env'), HERE / ''", []),
        ("load('hero.png')", ["hero.png"]),
        ("open('words')", ["words"]),
        ("Path(__file__).with_name('hero.png')", ["hero.png"]),
        ("HERE / 'art' / 'hero.png'", ["art/hero.png", "hero.png"]),
        ("load('art\\\\tree.png')", ["art/tree.png"]),
        ("os.path.join(os.path.dirname(__file__), 'art', 'tree.png')", ["art/tree.png"]),
        ("(HERE / 'art').iterdir()", ART),
        ("FOLDER = 'art'\nos.listdir(HERE / FOLDER)", ART),
        ("ART = HERE / 'art'\nload(ART / name)", ART),
        ("load('art/' + name)", ART),
        ("def sheets(folder): return (HERE / folder).iterdir()\nsheets('art')", ART),
        ("(HERE / 'art').glob('*.png')", ART[:2]),
        ("(HERE / 'art').rglob('*.png')", ART[:3]),
        ("HERE / 'art' / f'{name}.png'", ART[:2]),
        ("[load(HERE / f'{name}.png') for name in ('hero', 'ghost')]", ["hero.png"]),
        ("load(f'level{number}.csv')", ["level1.csv", "level12.csv"]),
        ("load('level%d.csv' % number)", ["level1.csv", "level12.csv"]),
        ("number = 1\nload('level{}.csv'.format(number))", ["level1.csv", "level12.csv"]),
    ],
)
def test_only_what_the_code_names_is_taken(tmp_path, code, wanted):
    assert taken(tmp_path, code) == set(wanted)


def test_imports_are_followed_wherever_they_stand(tmp_path):
    files = {
        "rules.py": "from parts import ball",
        "parts/__init__.py": "",
        "parts/ball.py": "from .spin import *\nload(Path(__file__).parent / 'ball.png')",
        "parts/spin.py": "import importlib\nimportlib.import_module(f'levels.{name}')",
        "parts/ball.png": "",
        "levels/cave.py": "",
    }
    assert taken(tmp_path, "def later():\n    import rules", {**files, "parts/unused.py": ""}) == set(files)


def test_what_a_file_refers_to_goes_with_it(tmp_path):
    files = {
        "maps/één.json": json.dumps({"tilesets": [{"source": "../sets/a & b.tsx"}], "name": "Music", "next": "2.txt"}),
        "sets/a & b.tsx": '<?xml version="1.0"?><tileset><image source="../art/tree.png"/></tileset>',
        "maps/2.txt": "music = the tune.mod",
        "maps/the tune.mod": "\0 notes.txt",
    }
    assert taken(tmp_path, "load_map('maps/één.json')", files) == {*files, "art/tree.png"}


def test_include_takes_the_authors_word(tmp_path):
    assert taken(tmp_path, "", included=["art", ".env"]) == {*ART, ".env"}
    for wrong in ("missing", ".."):
        with pytest.raises(InputError, match="--include"):
            taken(tmp_path, "", included=[wrong])


@pytest.mark.posix  # making a link needs privileges on Windows
def test_nothing_behind_a_link_or_outside_is_taken(tmp_path):
    game = tmp_path / "game"
    make(tmp_path, {"home/tiles.png": "", "game/art/own.png": ""})
    outside = tmp_path / "home/tiles.png"
    for link, target in (("shared", "home"), ("art/more", "home"), ("art/key", "home/tiles.png"), ("art/up", "game")):
        (game / link).symlink_to(tmp_path / target)
    code = f"HERE / 'art', HERE / 'shared', 'shared/tiles.png', '../home/tiles.png', {str(outside)!r}"
    assert taken(game, code) == {*ART, "art/own.png"}
    assert {game / "shared/tiles.png", outside} < Contents.of_file([game / "game.py"]).left_out.keys()
    assert taken(game, "", included=["shared"]) == {"shared/tiles.png"}


def test_too_many_files_are_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(contents, "MOST_FILES", 2)
    with pytest.raises(InputError, match="more than 2 files"):
        taken(tmp_path, "HERE / 'art'")


def test_an_installed_game_brings_its_own_data_and_no_other_game(tmp_path):
    exported = open_cartridge("arcade-darts")
    names = {path.name for path in exported.contents.files}
    assert {"speech.npz", "title.mod", "win.mod", "font.txt", "CREDITS.md"} < names
    assert not [path for path in exported.contents.files if "vgabomb" in path.parts]
    write_metadata([exported], tmp_path)
    assert {path.name for path in tmp_path.glob("*/*")} == {"METADATA", "entry_points.txt"}
