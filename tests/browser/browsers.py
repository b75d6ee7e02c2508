"""A web server on loopback, and Chromium under Playwright. The tests and the benchmark share them."""

import base64
import contextlib
import functools
import http.server
import inspect
import io
import json
import shutil
import threading
from pathlib import Path

import numpy as np
from PIL import Image
from playwright.sync_api import sync_playwright

from retro.cli import main

PATIENCE_MILLISECONDS = 90_000
_FLAGS = [
    *("--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"),
    *("--no-first-run", "--enable-unsafe-swiftshader", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
]


class _Plainest(http.server.SimpleHTTPRequestHandler):
    """Like the worst of hosts, it knows no types but those of pages and scripts."""

    def guess_type(self, path):
        return {"html": "text/html", "js": "text/javascript"}.get(path.rpartition(".")[2], "application/octet-stream")

    def log_message(self, *_):
        pass


@contextlib.contextmanager
def serving(folder):
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(_Plainest, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@contextlib.contextmanager
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=_FLAGS)


def wait_for(page, condition):
    """It fails at once if the page gives up."""
    page.wait_for_function(f"({condition}) || !trouble.hidden", timeout=PATIENCE_MILLISECONDS, polling=50)
    assert page.evaluate("trouble.hidden"), page.inner_text("#message")


def wait_ticks(page, count):
    wait_for(page, f"retro.tick >= {page.evaluate('retro.tick') + count}")


def canvas_pixels(page):
    address = page.evaluate("document.querySelector('canvas').toDataURL()")
    return np.array(Image.open(io.BytesIO(base64.b64decode(address.partition(",")[2]))).convert("RGB"))


def run_in(page, function, *arguments):
    """One of the functions in anywhere.py."""
    source = Path(inspect.getfile(function)).read_text("utf-8")
    program = f"{source}\njson.dumps({function.__name__}(*json.loads({json.dumps(arguments)!r})))"
    return json.loads(page.evaluate("program => retro.python.runPython(program)", program))


def export(folder, *arguments):
    assert main(["export", *map(str, arguments), "--web", "--to", str(folder)]) == 0
    return folder
