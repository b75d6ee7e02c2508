"""Which of an author's files an export takes."""

import json
import sys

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
        ("Path.home() / 'Music', (Path.home() / 'art').glob('*.png'), os.environ['HOME'] + '/Music/'", []),
        ("os.path.join(os.path.expanduser('~'), 'Music'), Path(os.getenv('USERPROFILE'), 'Music')", []),
        ("class Sheets:\n  def __init__(self, folder): (HERE / folder).glob('*.png')\nSheets('art')", ART[:2]),
        ("load((HERE / 'hero').with_suffix('.png'))", ["hero.png"]),
        ("load(str(HERE) + os.sep + 'art' + os.sep + 'tree.png')", ["art/tree.png"]),
        ("load('/'.join(['art', name]))", ART),
        ("BAR = {'name': 'Music', 'level': 3, 'top': 9}\nBAR['level'] / 2, tick / BAR['top']", []),
        ("for label, level in [('Music', 3)]: show(label, level / 10, f'{level / 2}', width() / level)", []),
        ("gap = ' '\ngap.join(['Music']), gap.join('art')", []),
        ("LEVEL = {'folder': 'art', 'lives': 3}\nlist((HERE / LEVEL['folder']).iterdir())", ART),
        ("def base(): return HERE if frozen else Path.cwd()\nbase() / ('art', 1)[0]", ART),
        ("FOLDER = 'art'\nunknown() / FOLDER", ART),
        ("load(os.sep.join(['art', 'tree.png']))", ["art/tree.png"]),
        ("load('hero.png')", ["hero.png"]),
        ("open('words')", ["words"]),
        ("Path(__file__).with_name('hero.png')", ["hero.png"]),
        ("HERE / 'art' / 'hero.png'", ["art/hero.png"]),
        ("load(f'art/{name}.png'), Path.home() / 'notes.txt'", ART[:2]),
        ("load(folder() + 'hero.png')", ["hero.png"]),
        ("KINDS = 'art', 'sound'\n(HERE / choose(KINDS)).glob('*.png')", ART[:2]),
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


def test_a_file_that_a_sentence_mentions_stays_at_home(tmp_path):
    files = {"credits.txt": "With thanks to Ann, who found taxes.pdf and holiday.png\n1 level1.csv 30"}
    assert taken(tmp_path, "open('credits.txt')", files) == {"credits.txt", "level1.csv"}


@pytest.mark.parametrize(
    ("code", "is_unsure"),
    [
        ("HERE.iterdir()", True),
        ("os.listdir()", True),
        ("os.scandir('.')", True),
        ("os.listdir(os.path.dirname(__file__))", True),
        ("(HERE / 'art').iterdir(), os.listdir('art')", False),
    ],
)
def test_listing_a_folder_that_has_no_name_is_noticed(tmp_path, code, is_unsure):
    taken(tmp_path, code)
    assert Contents.of_file([tmp_path / "game.py"]).unsure_of == ({tmp_path / "game.py"} if is_unsure else set())


def opened(folder, code):
    start = "from pathlib import Path\nfrom retro import *\nHERE = Path(__file__).parent\n"
    palettes = dict.fromkeys(["outside.hex", "game/a.hex", "game/.b.hex"], "ff0000")
    make(folder, {**palettes, "game/id_rsa": "", "game/game.py": f"{start}{code}\ncartridge = Cartridge('G', Scene)"})
    return open_cartridge(str(folder / "game/game.py"))


def test_what_the_game_loads_as_it_starts_is_taken(tmp_path, monkeypatch):
    monkeypatch.setattr("sys.path", list(sys.path))
    exported = opened(tmp_path, "[load_palette(path) for path in HERE.iterdir() if len(path.name) == 5]")
    assert {path.name for path in exported.contents.files} == {"game.py", "a.hex"}


@pytest.mark.parametrize("method", ["__init__", "advance", "draw"])
def test_what_the_first_scene_loads_is_taken(tmp_path, monkeypatch, method):
    monkeypatch.setattr("sys.path", list(sys.path))
    code = f"class Scene(Scene):\n  def {method}(self, *_): load_palette('xeh.a'[::-1])"
    assert {path.name for path in opened(tmp_path, code).contents.files} == {"game.py", "a.hex"}


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("HERE.parent / 'outside.hex'", "outside.hex, but it is outside the game's folder"),
        ("HERE / '.b.hex'", "it is hidden; --include takes it"),
        ("r'{}/game/a.hex'", "a.hex, which only this computer has"),
        ("Path(r'{}') / 'game/a.hex'", "which only this computer has"),
    ],
)
def test_a_game_that_loads_what_players_would_lack_is_refused(tmp_path, monkeypatch, path, cause):
    monkeypatch.setattr("sys.path", list(sys.path))
    with pytest.raises(InputError, match=cause):
        opened(tmp_path, f"load_palette({path.format(tmp_path)})")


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
