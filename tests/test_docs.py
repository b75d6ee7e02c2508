"""The docs' examples run, and their links lead somewhere."""

import re
import shutil
from pathlib import Path

import pytest
from PIL import Image

from retro import MODES, Cartridge, Playthrough, Scene, bgi
from retro.native.cache import cache_roots
from retro.replay.script import parse_script

ROOT = Path(__file__).parent.parent
PAGES = [*(ROOT / f"{name}.md" for name in ("README", "CONTRIBUTING", "CHANGELOG")), *sorted(ROOT.glob("docs/*.md"))]
KERNEL_CACHE = str(next(cache_roots()))


def blocks(language):
    return [
        pytest.param(text, id=f"{page.name}-{number}")
        for page in PAGES
        for number, text in enumerate(
            re.findall(rf"```{language}\n(.*?)```", page.read_text(encoding="utf-8"), re.S), 1
        )
    ]


@pytest.fixture
def readers_folder(pytester, monkeypatch):
    """Holds the files that the examples suppose the reader to have."""
    shutil.copy(ROOT / "docs/examples/bounce.py", pytester.path)
    Image.open(ROOT / "tests/reference/amiga/ehb.png").save("title.png")
    pytester.syspathinsert()
    monkeypatch.setenv("NUMBA_CACHE_DIR", KERNEL_CACHE)  # pytester has moved the home folder
    return pytester


@pytest.mark.parametrize("source", blocks("python"))
def test_python_examples_run(source, readers_folder):
    if "def test_" in source:
        readers_folder.makepyfile(test_example=source)
        assert readers_folder.runpytest_subprocess("--renew-goldens").ret == 0
        return
    with bgi.headless("0 type 50\n1 key enter"):
        exec(source, names := {"__name__": "example", "console": Playthrough(Cartridge("", Scene)).console})
    if isinstance(names.get("cartridge"), Cartridge):
        game = Playthrough(names["cartridge"])
        game.play("1 key space\n2 keydown left\n3 mousedown left\n4 key enter\n60 end")
        assert [game.draw(mode).cut_text for mode in MODES] == [[]] * len(MODES)


@pytest.mark.parametrize("text", blocks("script"))
def test_script_examples_parse(text):
    assert parse_script(text).events


def test_the_first_cartridge_is_the_file_that_ships(retro, retro_golden):
    path = ROOT / "docs/examples/bounce.py"
    assert path.read_text(encoding="utf-8") in (ROOT / "docs/cartridges.md").read_text(encoding="utf-8")
    assert retro("play", path, "--headless", "--ticks", 9) == (0, "", "")
    exec(path.read_bytes(), names := {})
    game = Playthrough(names["cartridge"])
    game.play("20 key space\n35 end")
    retro_golden(game.draw(), "examples/bounce")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page.name for page in PAGES[1:] if f"({page.relative_to(ROOT).as_posix()})" not in readme] == []
