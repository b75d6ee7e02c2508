"""The pytest plugin. pytest loads it for every project, so it imports nothing until its fixture is used."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from retro import Screen


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--renew-goldens", action="store_true", help="write retro's golden images instead of comparing")
    parser.addini("retro_golden_dir", "where retro's golden images are kept (default: golden/ beside the test)")


@pytest.fixture
def retro_golden(request: pytest.FixtureRequest) -> Callable[[Screen, str], None]:
    """`retro_golden(screen, "name")` fails unless the screen's pixels and palette are those of `name.png`."""
    from retro.testing.golden import compare_golden, write_golden

    configured = request.config.getini("retro_golden_dir")
    folder = request.config.rootpath / configured if configured else request.path.parent / "golden"

    def check(screen: Screen, name: str) -> None:
        __tracebackhide__ = True
        path = folder / f"{name}.png"
        if cut_text := getattr(screen, "cut_text", None):
            pytest.fail(f"{name}: text does not fit its box: {cut_text}", pytrace=False)
        if request.config.getoption("--renew-goldens"):
            write_golden(screen, path)
        elif difference := compare_golden(screen, path):
            pytest.fail(f"{difference}; pytest --renew-goldens accepts the present picture", pytrace=False)

    return check
