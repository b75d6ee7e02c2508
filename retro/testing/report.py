"""The page that `--golden-report` writes. It has its pictures, style and script inside it."""

import base64
import io
import json
from html import escape
from importlib import resources
from pathlib import Path

import numpy as np
from PIL import Image

from retro.testing.golden import Golden, InkNames, marked, paired
from retro.testing.ledger import Entry
from retro.video.gamut import Bytes

_FRAMES_SHOWN = 8


def page(counts: str, entries: list[Entry]) -> str:
    sections = "".join(_section(entry) for entry in entries if entry.outcome != "matching")
    template = resources.files(__package__).joinpath("report.html").read_text(encoding="utf-8")
    return template.replace("<main></main>", f"<main><h1>Goldens: {escape(counts)}</h1>{sections}</main>")


def _section(entry: Entry) -> str:
    heading = f'<h2><span class="{entry.outcome}">{entry.outcome}</span> {escape(Path(entry.path).name)}</h2>'
    return f"<section>{heading}<p>{escape(entry.test)}</p><p>{escape(entry.difference)}</p>{entry.figure}</section>\n"


def figure(expected: Golden, actual: Golden, inks: InkNames) -> str:
    """The first few frames that differ. The page's script adds the slider and the lens."""
    pairs = enumerate(paired(expected, actual), 1)
    differing = [(number, pair) for number, pair in pairs if not all(map(np.array_equal, *pair))]
    html = ""
    for number, (before, after) in differing[:_FRAMES_SHOWN]:
        views = {"expected": before, "actual": after} if number <= len(expected) else {"actual": after}
        figures = [_image(name, shot.rgb, _address(shot.indices)) for name, shot in views.items()]
        if "expected" in views:
            figures.append(_image("difference", marked(before, after)))
        html += f"<h3>Frame {number}</h3>" if max(len(expected), len(actual)) > 1 else ""
        data = f'data-inks="{escape(json.dumps(inks))}" data-value="{"index" if after.is_screen else "transparency"}"'
        html += f'<div class="frame" {data}>{"".join(figures)}</div>'
    return html


def _image(name: str, rgb: Bytes, indices: str = "") -> str:
    picture = f'<img alt="{name}" src="{_address(rgb)}" data-indices="{indices}">'
    return f"<figure><figcaption>{name}</figcaption>{picture}</figure>"


def _address(pixels: Bytes) -> str:
    file = io.BytesIO()
    Image.fromarray(pixels).save(file, "PNG")
    return f"data:image/png;base64,{base64.b64encode(file.getvalue()).decode()}"
