"""The rules of the layout, which docs/architecture.md explains."""

import ast
import graphlib
import os
import shutil
import subprocess
import sys
import sysconfig
import tomllib
from pathlib import Path

import pytest

import retro

ROOT = Path(__file__).parent.parent

# From the bottom up. A layer may import those before it.
LAYERS = [
    ("errors", "files", "libraries", "reporting"),
    ("native",),
    ("video",),
    ("audio", "storage", "capture"),
    ("formats",),
    ("draw",),
    ("machine",),
    ("replay",),
    ("net",),
    ("builtin", "testing"),
    ("host",),
    ("classic", "export"),
    ("bgi", "conio", "stdlib", "pascal"),
    ("cli",),
    ("__main__",),
]
HEIGHT = {name: height for height, names in enumerate(LAYERS) for name in names}
BARRED_FROM_GAMES = {"pyglet", "numba", "time", "datetime", "os", "pathlib", "shutil", "tempfile", "secrets", "uuid"}


def sources(folder):
    paths = sorted((ROOT / folder).rglob("*.py"))
    return {path.relative_to(ROOT): ast.parse(path.read_bytes()) for path in paths}


def imports(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, "imports are absolute"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_imports_point_one_way():
    for path, tree in sources("retro").items():
        layer = Path(path.parts[1]).stem
        for name in imports(tree):
            package, _, rest = name.partition(".")
            other = rest.partition(".")[0]
            assert package != "games", path
            assert package != "pyglet" or layer == "host", path
            assert package not in ("numba", "llvmlite") or layer == "native" or {"raster", "kernels.py"} & {*path.parts}
            if package == "retro" and layer != "__init__":
                assert HEIGHT.get(other, HEIGHT["machine"]) <= HEIGHT[layer], f"{path} imports {name}"


def import_graph(trees):
    """For each module, those of ours that it imports: at the top, inside a function, or only for type checking."""
    modules = {".".join(path.with_suffix("").parts).removesuffix(".__init__"): tree for path, tree in trees.items()}
    return {
        module: {name if name in modules else name.rpartition(".")[0] for name in imports(tree)} & modules.keys()
        for module, tree in modules.items()
    }


def test_no_imports_go_round_in_a_circle():
    graphlib.TopologicalSorter(import_graph(sources("retro") | sources("games"))).prepare()


def test_the_guard_on_cycles_catches_a_planted_one():
    trees = {
        Path("a/__init__.py"): ast.parse("from a.b import f"),
        Path("a/b.py"): ast.parse("def f():\n from a import LIMIT"),
    }
    with pytest.raises(graphlib.CycleError):
        graphlib.TopologicalSorter(import_graph(trees)).prepare()


def test_no_script_that_makes_assets_is_in_the_wheel():
    assert [
        path for folder in ("retro", "games", "fonts", "palettes") for path in ROOT.glob(f"{folder}/**/make_*.py")
    ] == []


def test_a_users_own_games_folder_is_not_hidden(tmp_path):
    (tmp_path / "games").mkdir()
    (tmp_path / "games/mine.py").touch()
    assert subprocess.run([sys.executable, "-c", "import games.mine, games.darts"], cwd=tmp_path).returncode == 0


def test_the_machine_knows_no_game_by_name():
    for path in sources("retro"):
        text = (ROOT / path).read_text(encoding="utf-8").lower()
        assert not [name for name in ("darts", "vgabomb") if name in text], path


def test_games_use_only_public_names_and_no_clock_or_files():
    for path, tree in sources("games").items():
        for name in imports(tree):
            package, _, rest = name.partition(".")
            assert package not in BARRED_FROM_GAMES, f"{path} imports {name}"
            assert package != "retro" or rest in retro.__all__, f"{path} imports {name}"
            assert package != "random" or rest in ("", "Random"), f"{path} imports {name}"


def unrepeatable_calls(tree):
    """The lines that take chance from a global generator or an unseeded one, under whatever name it was imported."""
    full_names = {}
    for node in ast.walk(tree):
        if isinstance(node, ast.Import | ast.ImportFrom):
            prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            full_names |= {alias.asname or alias.name: prefix + alias.name for alias in node.names}
    for call in (node for node in ast.walk(tree) if isinstance(node, ast.Call)):
        first, *rest = ast.unparse(call.func).split(".")
        owner, _, function = ".".join([full_names.get(first, f"local {first}"), *rest]).rpartition(".")
        if owner in ("random", "numpy.random"):
            is_generator = (function[0].isupper() and function != "SystemRandom") or function == "default_rng"
            seeds = [ast.unparse(seed) for seed in (*call.args, *(keyword.value for keyword in call.keywords))]
            if not is_generator or seeds in ([], ["None"]):
                yield call.lineno


@pytest.mark.parametrize(
    ("source", "is_caught"),
    [
        ("from random import Random; Random()", True),
        ("from random import Random as Dice; Dice(None)", True),
        ("import random; random.choice('ab')", True),
        ("import random; random.SystemRandom(1)", True),
        ("import numpy as np; np.random.default_rng()", True),
        ("from numpy.random import normal; normal(1)", True),
        ("from random import Random; Random(1).random()", False),
        ("import numpy as np; np.random.default_rng(seed=1)", False),
    ],
)
def test_the_guard_on_chance_catches_planted_faults(source, is_caught):
    assert bool(list(unrepeatable_calls(ast.parse(source)))) == is_caught


def test_games_use_no_global_chance_and_write_nothing():
    for path, tree in sources("games").items():
        assert list(unrepeatable_calls(tree)) == [], path
        for call in (node for node in ast.walk(tree) if isinstance(node, ast.Call)):
            owner, _, function = ast.unparse(call.func).rpartition(".")
            assert function not in ("write_text", "write_bytes", "tofile", "savez", "print"), path
            assert (owner, function) not in (("", "open"), ("np", "save")), path


def test_games_ask_a_mode_only_for_its_shape():
    for path, tree in sources("games").items():
        for node in ast.walk(tree):
            if isinstance(node, ast.Attribute) and ast.unparse(node.value).endswith("canvas.mode"):
                assert node.attr in ("width", "height", "pixel_aspect", "picture_aspect"), f"{path}:{node.lineno}"


def test_the_wheel_lists_every_package():
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["tool"]["setuptools"]["packages"]
    found = {".".join(path.parts[:-1]) for folder in ("retro", "games") for path in sources(folder)}
    assert set(listed) == found | {"retro.fonts", "retro.palettes"}


def test_every_public_name_has_a_home():
    assert all(hasattr(retro, name) for name in retro.__all__)
    with pytest.raises(AttributeError):
        _ = retro.Machine


def test_drawing_does_not_import_numba():
    program = "import sys; from retro import *; Screen().line(0, 0, 9, 9); assert 'numba' not in sys.modules"
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0


def test_a_clone_finds_its_fonts_and_palettes_without_being_installed():
    program = "import retro.video.fonts, retro; retro.video.fonts.cell_font('bgi'); retro.Screen('vga256')"
    libraries = {"PYTHONPATH": sysconfig.get_path("purelib")}  # with -S, an editable install's hook is not run
    assert subprocess.run([sys.executable, "-S", "-c", program], cwd=ROOT, env=os.environ | libraries).returncode == 0


def test_a_start_with_saves_imports_nothing_that_it_can_do_without(tmp_path):
    data = shutil.copytree(ROOT / "tests/promises/released-1.1/data", tmp_path / "data")
    program = "import sys, retro.cli, retro.host.loop; assert not retro.cli.main(sys.argv[1:]); print(*sys.modules)"
    flags = ["play", "vgabomb", "--headless", "--ticks=1", "--data-dir", data]
    imported = subprocess.check_output([sys.executable, "-c", program, *flags], text=True).split()
    assert not {"PIL", "charset_normalizer", "miniaudio", "numba", "retro.net"} & set(imported)
