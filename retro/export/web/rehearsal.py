"""Running the export once in Pyodide under Node.js, which shows that it plays, and makes it small and quick.

Compiling Python's sources would be more than half of a page's start, and only Pyodide's own Python can do it ahead.
"""

import io
import json
import marshal
import re
import shutil
import subprocess
import tempfile
import zipfile
import zlib
from collections.abc import Sequence
from importlib import resources
from pathlib import Path
from typing import NamedTuple

from retro.errors import RetroError
from retro.export.cartridge import Exported
from retro.export.web.archives import modules_named
from retro.export.web.runtime import Files, unzipped
from retro.machine.loading import DISTRIBUTION
from retro.reporting import say

STATIC = resources.files("retro.host.page") / "static"

_HERE = Path(__file__).parent
_CAUSE = re.compile(r"^(?:retro: |(?=[\w.]*Error))(.+)", re.MULTILINE)
_MARSHAL_VERSION = 4


class Packs(NamedTuple):
    boot: bytes
    """A deflated zip archive of the standard library, or of as much as Pyodide needs to start."""
    rest: bytes
    """What `unpack.js` reads."""


def pack(pyodide: Files, libraries: Files, game: Files, cartridges: Sequence[Exported]) -> Packs:
    """Each of the cartridges is played for a tick."""
    plain = zlib.compress(marshal.dumps(libraries | game, _MARSHAL_VERSION))
    if not (node := shutil.which("node")):
        say("Node.js is missing, so the page is not tried out, and will be larger and slower to start")
        return Packs(_deflated_zip(unzipped(pyodide["python_stdlib.zip"])), plain)
    console = {path: data for path, data in libraries.items() if path.startswith("retro/")}
    # The console imports numpy.random only to seed it for a cartridge, and the played tick shows whether it does.
    named = (modules_named(console) - {"numpy.random"}) | modules_named(game)
    are_ours = all(each.point and each.point.dist and each.point.dist.name == DISTRIBUTION for each in cartridges)
    files = {
        **pyodide,
        **{name: (_HERE / name).read_bytes() for name in ("rehearse.mjs", "inside_pyodide.py")},
        "unpack.mjs": (STATIC / "unpack.js").read_bytes(),
        "pack": plain,
        "job.json": json.dumps([[each.name for each in cartridges], list(game), sorted(named), are_ours]).encode(),
    }
    with tempfile.TemporaryDirectory() as folder:
        for name, data in files.items():
            Path(folder, name).write_bytes(data)
        command = [node, "rehearse.mjs"]
        ended = subprocess.run(command, cwd=folder, input="", capture_output=True, encoding="utf-8", errors="replace")
        if ended.returncode:
            cause = [f"Node.js ended with status {ended.returncode}", *_CAUSE.findall(ended.stderr)][-1]
            advice = "; add a missing file with --include" if "No such file" in cause else ""
            raise RetroError(f"it does not play in a browser: {cause}{advice}")
        return Packs(_deflated_zip(marshal.loads(Path(folder, "boot").read_bytes())), Path(folder, "pack").read_bytes())


def _deflated_zip(files: Files) -> bytes:
    """Deflating the whole archive makes it smaller than deflating each file, and the browser inflates it natively."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name])
    return zlib.compress(data.getvalue(), 9)
