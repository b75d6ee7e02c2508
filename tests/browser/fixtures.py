"""The checks here need Chromium, Playwright, npm and some minutes, so they run only through `.ci/browser`.

RETRO_EXPORTS names a folder in which the exports are kept from one run to the next.
"""

import os
from pathlib import Path

import pytest

from tests.browser.browsers import chromium, export, serving


@pytest.fixture(scope="session")
def exports(tmp_path_factory):
    folder = Path(os.environ.get("RETRO_EXPORTS") or tmp_path_factory.mktemp("exports"))
    if not (folder / "all").exists():
        export(folder / "all")
    return folder


@pytest.fixture(scope="session")
def address(exports):
    with serving(exports) as address:
        yield address


@pytest.fixture(scope="session")
def browser():
    with chromium() as browser:
        yield browser
