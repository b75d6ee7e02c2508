"""What can be checked of a page without Pyodide. `.ci/browser` does the rest."""

import hashlib
import pickle
from pathlib import Path

import numpy as np
import pytest

from retro import Cartridge, InputError, Scene, load_image
from retro.errors import RetroError
from retro.export.cartridge import open_cartridge
from retro.export.web import runtime, site
from retro.export.web.archives import library_files, licences_in
from retro.formats.decoded_at_export import noting
from retro.host.page.keys import key_name, keys_to_show

ROOT = Path(__file__).parents[2]


@pytest.fixture
def download(tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_cache_path", lambda _: tmp_path / "cache")
    empty_zip = b"PK\5\6" + bytes(18)
    download = runtime.Download("small", "1", hashlib.sha256(empty_zip).hexdigest())
    (tmp_path / download.file).write_bytes(empty_zip)
    return download


def test_a_download_is_checked_and_kept(download, tmp_path):
    assert runtime.unpacked(download, tmp_path) == {}
    (tmp_path / download.file).write_bytes(b"another")
    with pytest.raises(InputError, match="SHA-256 differs"):
        runtime.unpacked(download, tmp_path)
    with pytest.raises(InputError, match="is missing"):
        runtime.unpacked(download, tmp_path / "elsewhere")
    assert runtime.unpacked(download, None) == {}


def test_without_npm_one_line_says_what_to_do(download, retro, monkeypatch):
    monkeypatch.setattr("shutil.which", lambda _: None)
    with pytest.raises(RetroError, match=r"npm is missing.*pyodide-.*tgz with --runtime"):
        runtime.unpacked(runtime.PYODIDE, None)


@pytest.mark.parametrize("flags", [[], ["--web"]])
def test_a_classic_program_is_refused_without_being_run(retro, flags):
    status, _, errors = retro("export", ROOT / "docs/examples/classic/snake.py", "--to", "out", *flags)
    assert (status, errors.count("\n"), "classic" in errors, Path("out").exists()) == (2, 1, True, False)


def test_only_an_earlier_export_is_replaced_and_it_is_kept_outside(tmp_path):
    folder = tmp_path / "site"
    export = {site.PAGE: site._GENERATOR, f"{site.FILES}/{site.MARKER}": b""}
    site._put_in_place({**export, f"{site.FILES}/old": b""}, folder)
    (folder / "best.txt").touch()
    site._check_place(folder)
    site._put_in_place(export, folder)
    assert {path.name for path in folder.rglob("*")} == {site.PAGE, site.FILES, site.MARKER, "best.txt"}
    assert list(tmp_path.glob(".replaced/*/*/old"))
    (folder / site.PAGE).write_text("My own page")
    with pytest.raises(InputError, match="in the way"):
        site._check_place(folder)


def test_the_console_goes_in_with_its_libraries_and_their_licences_but_no_path():
    files = library_files([open_cartridge("testcard")], [])
    assert {"retro/host/page/page.py", "retro/native/bundle/sound-0.bin", "lazy_loader/__init__.py"} < files.keys()
    assert not [path for path in files if path.startswith(("pyglet", "PIL", "numba")) or path.endswith(".so")]
    assert not [path for path, data in files.items() if str(ROOT).encode() in data]
    assert {"retro", "platformdirs"} < {path.partition("/")[0].partition("-")[0] for path in licences_in(files)}


def test_a_decoded_picture_needs_no_particular_numpy():
    with noting() as decoded:
        picture = load_image(ROOT / "retro/cli/new/sprites.png")
    (entry,) = decoded.values()
    assert b"numpy" not in entry
    assert np.array_equal(pickle.loads(entry).pixels, picture.pixels)


@pytest.mark.parametrize(
    ("key", "code", "name"),
    [
        *(("A", "KeyQ", "a"), ("ф", "KeyA", "a"), ("ё", "Backquote", "grave"), ("é", "Digit2", "other")),
        *((" ", "Space", "space"), ("8", "Numpad8", "kp8"), ("ArrowUp", "Numpad8", "up"), ("F10", "F10", "f10")),
        *(("Control", "ControlLeft", "ctrl"), ("Enter", "NumpadEnter", "enter"), ("CapsLock", "CapsLock", "other")),
    ],
)
def test_a_browsers_keys_have_the_windows_names(key, code, name):
    assert key_name(key, code) == name


def test_a_phone_shows_the_keys_that_the_cartridge_names():
    controls = {"Z / X": "Flippers", "Shift+arrows": "Nudge", "Hold a while": "Plunger", "F2": "The console's"}
    cartridge = Cartridge("Pinball", Scene, controls=controls, actions={"mouse right": "Tilt"}, gamepad={"y": "f1"})
    others = [key for key, _, _ in keys_to_show(cartridge) if key not in ("up", "down", "left", "right")]
    assert others == ["enter", "escape", "space", "shift", "mouse right", "x", "z", "f1"]
