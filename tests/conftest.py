import os
import random
import sys

import pytest
from hypothesis import settings

from retro.cli import main
from retro.video.raster import kernels
from tests.desktop import Desktop, x_server

pytest_plugins = ["pytester"]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="fail a test that would be skipped for want of a tool")


def pytest_sessionstart():
    """A first compile says so on the error output, where no test should have to expect it."""
    kernels()


def pytest_runtest_setup(item):
    if item.get_closest_marker("posix") and os.name != "posix":
        pytest.skip("needs a POSIX system")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and item.config.getoption("--no-skips") and not item.get_closest_marker("outside_data"):
        report.outcome, report.longrepr = "failed", f"skipped, in spite of --no-skips: {report.longrepr[-1]}"
    return report


@pytest.fixture(autouse=True)
def own_options_only(monkeypatch):
    """Several tests start pytest again, in projects that know nothing of this one's options."""
    monkeypatch.delenv("PYTEST_ADDOPTS", raising=False)


@pytest.fixture(autouse=True)
def same_seeds_every_time(monkeypatch):
    """A game that is given no seed still gets a new one, but a test meets the same ones at every run."""
    seeds = random.Random(1)
    monkeypatch.setattr("random.SystemRandom", lambda: seeds)
    monkeypatch.setattr("secrets.randbelow", seeds.randrange)


@pytest.fixture
def data_dir(tmp_path):
    return tmp_path / "data"


@pytest.fixture
def retro(capsys, tmp_path, data_dir, monkeypatch):
    """Runs the command in this process, in an empty folder. Gives its status, output and error output."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("retro.cli.options.default_data_folder", lambda: data_dir)
    monkeypatch.setattr("sys.path", list(sys.path))

    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        return (status, *capsys.readouterr())

    return run


@pytest.fixture(scope="session")
def x_display():
    with x_server() as display:
        yield display


@pytest.fixture
def desktop(x_display, tmp_path):
    desktop = Desktop(x_display, tmp_path)
    yield desktop
    desktop.close()
