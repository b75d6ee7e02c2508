"""The exported folder: `index.html`, and the folder of all that it needs."""

import hashlib
import html
import io
import json
import os
import shutil
import string
import tempfile
from collections.abc import Sequence
from pathlib import Path

from PIL import Image

from retro.builtin.launcher.entry import Entry
from retro.builtin.launcher.scene import launcher
from retro.capture.outputs import REPLACED_FOLDER, writing
from retro.errors import InputError
from retro.export.cartridge import Exported
from retro.export.contents import MARKER
from retro.export.web.archives import game_files, library_files, licences_in
from retro.export.web.rehearsal import STATIC, pack
from retro.export.web.runtime import PYODIDE, WHEELS, Files, unpacked
from retro.machine.cartridge import Cartridge
from retro.machine.settings import Settings
from retro.reporting import say
from retro.testing.playthrough import Playthrough
from retro.video.screen import freeze

PAGE, FILES = "index.html", "retro-files"

_GENERATOR = b'<meta name="generator" content="retro export">'
_TITLE_SECONDS = 2
# Some servers know no type for .mjs, and a browser then refuses it.
_OF_PYODIDE = {
    "pyodide.js": "pyodide.mjs",
    "pyodide.asm.js": "pyodide.asm.mjs",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
}


def export_page(games: Sequence[Exported], folder: Path, runtime: Path | None, *, with_launcher: bool) -> Path:
    _check_place(folder)
    pyodide, *wheels = (unpacked(download, runtime) for download in (PYODIDE, *WHEELS))
    say("building; it takes about half a minute")
    libraries, game = library_files(games, wheels), game_files(games)
    packs = pack(pyodide, libraries, game, games)
    entries = [Entry(each.name, each.cartridge) for each in games]
    first = launcher(entries, Settings()) if with_launcher else games[0].cartridge
    picture, aspect = _title_picture(first)
    own = {"boot.bin": packs.boot, "pack.bin": packs.rest, "title.png": picture}
    own |= {path.name: path.read_bytes() for path in STATIC.iterdir() if path.name.endswith(".js")}
    shared = {name: pyodide[original] for name, original in _OF_PYODIDE.items()}

    # Named for what they hold, so that a browser's cache never mixes two exports.
    own_folder = f"{FILES}/{hashlib.sha256(b''.join(own[name] for name in sorted(own))).hexdigest()[:12]}"
    shared_folder = f"{FILES}/pyodide-{PYODIDE.version}"
    settings = {
        "cartridge": "" if with_launcher else games[0].name,
        "runtime": shared_folder,
        "lock": {**json.loads(pyodide["pyodide-lock.json"]), "packages": {}},
        "bytes": sum(map(len, packs)) + len(shared["pyodide.asm.wasm"]),
    }
    title = "retro" if with_launcher else first.title
    texts = {"title": title, "description": first.origin, "aspect": f"{aspect:.4f}", "files": FILES}
    files = {
        PAGE: _page({**texts, "folder": own_folder, "runtime": shared_folder, "settings": json.dumps(settings)}),
        f"{FILES}/{MARKER}": f"{PAGE} needs this folder beside it.\n".encode(),
        f"{FILES}/licences.txt": _licences(libraries | game),
        **{f"{own_folder}/{name}": data for name, data in own.items()},
        **{f"{shared_folder}/{name}": data for name, data in shared.items()},
    }
    with writing(folder):
        _put_in_place(files, folder)
    return folder / PAGE


def _title_picture(cartridge: Cartridge) -> tuple[bytes, float]:
    """As a PNG, with the shape that it has on the monitor."""
    game = Playthrough(cartridge)
    game.wait(_TITLE_SECONDS * cartridge.tick_rate)
    frame, file = freeze(game.draw()), io.BytesIO()
    Image.fromarray(frame.rgba()).convert("RGB").save(file, "PNG")
    return file.getvalue(), frame.mode.picture_aspect


def _page(texts: dict[str, str]) -> bytes:
    """The style is inside it, so that the picture and the progress bar wait for nothing else."""
    escaped = {name: html.escape(text) for name, text in texts.items()}
    style = string.Template((STATIC / "page.css").read_text("utf-8")).substitute(escaped)
    page = string.Template((STATIC / PAGE).read_text("utf-8")).substitute(escaped, style=style)
    return page.encode(errors="replace")


def _licences(files: Files) -> bytes:
    found = {path.name: path.read_bytes() for path in Path(__file__).with_name("licences").iterdir()}
    parts = [b"\xef\xbb\xbf" + found.pop("README.txt")]  # the mark is for a server that names no encoding
    for name, text in (*sorted(found.items()), *sorted(licences_in(files).items())):
        parts.append(f"{'=' * 79}\n{name}\n{'=' * 79}\n\n".encode() + text)
    return b"\n\n".join(parts)


def _check_place(folder: Path) -> None:
    """An earlier export is replaced, but nothing else is."""
    page, files = folder / PAGE, folder / FILES
    with writing(folder):
        if os.path.lexists(page) and not (page.is_file() and _GENERATOR in page.read_bytes()):
            raise InputError(f"{page} is in the way, and is not an earlier export")
        if os.path.lexists(files) and not (files / MARKER).is_file():
            raise InputError(f"{files} is in the way, and is not an earlier export")


def _put_in_place(files: Files, folder: Path) -> None:
    """An earlier export is kept beside the folder, and not in it, where it would be published again."""
    folder.mkdir(parents=True, exist_ok=True)
    folder = folder.resolve()
    with tempfile.TemporaryDirectory(prefix=".export-", dir=folder) as work:
        for name, data in files.items():
            Path(work, name).parent.mkdir(parents=True, exist_ok=True)
            Path(work, name).write_bytes(data)
        if old := [folder / name for name in (PAGE, FILES) if (folder / name).exists()]:
            (folder.parent / REPLACED_FOLDER).mkdir(exist_ok=True)
            kept = tempfile.mkdtemp(prefix=f"{folder.name}.", dir=folder.parent / REPLACED_FOLDER)
            for path in old:
                shutil.move(path, kept)
            say(f"the old export is kept in {kept}")
        for name in (FILES, PAGE):
            Path(work, name).rename(folder / name)
