"""The pytest plugin. pytest loads it for every project, so it imports nothing heavy until a golden is in play."""

import tempfile
import uuid
from collections.abc import Callable, Generator, Iterator
from pathlib import Path
from typing import Any

import pytest

from retro.testing.ledger import Ledger

_LEDGER = pytest.StashKey[Ledger]()
_FAILURES = pytest.StashKey[list[str]]()
_WORKERS_KEY = "retro_ledger"


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("retro", "retro's golden images")
    group.addoption("--renew-goldens", action="store_true", help="write the golden images instead of comparing")
    group.addoption("--prune-goldens", action="store_true", help="after a whole run, delete those that no test used")
    group.addoption("--golden-report", metavar="FILE.html", help="write a page that shows each difference")
    parser.addini("retro_golden_dir", "where retro's golden images are kept (default: golden/ beside the test)")


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "retro_modes(*names): run with each display mode, or each of these, as `mode`")
    # Without a file's name the option takes the test file after it, which would be overwritten.
    if (name := config.getoption("golden_report")) and Path(name).suffix.lower() not in (".html", ".htm"):
        raise pytest.UsageError(f"--golden-report takes a name that ends in .html, not {name}")
    shared = getattr(config, "workerinput", {}).get(_WORKERS_KEY)
    config.stash[_LEDGER] = ledger = Ledger(Path(shared or Path(tempfile.gettempdir(), f"retro-{uuid.uuid4().hex}")))
    config.pluginmanager.register(_OmissionTracker(ledger))
    if not shared:
        config.pluginmanager.register(_Conclusion(config, ledger))
        config.add_cleanup(ledger.discard)


def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    if marker := metafunc.definition.get_closest_marker("retro_modes"):
        from retro.errors import InputError
        from retro.video.modes import MODES, find_mode

        if "mode" not in metafunc.fixturenames:
            pytest.fail(f"{metafunc.definition.name} is marked retro_modes, so it needs an argument `mode`", False)
        try:
            names = [find_mode(name).name for name in marker.args or MODES]
        except (InputError, TypeError) as error:
            raise pytest.fail.Exception(f"retro_modes of {metafunc.definition.name}: {error}", False) from None
        metafunc.parametrize("mode", names)


@pytest.fixture
def retro_golden(request: pytest.FixtureRequest) -> Iterator[Callable[..., None]]:
    """`retro_golden(screen)` fails the test, at its end, unless the pixels and palette are those of its golden image.

    It also takes a Picture, a Pillow image, an array, a sequence, or the PC of `bgi.headless`; and after that a name of
    your own for the file.
    """
    from retro.testing.checker import Checker

    test, config = request.node, request.config
    test.stash[_FAILURES] = []
    yield Checker(test, _golden_folder(config, request.path), config.stash[_LEDGER], test.stash[_FAILURES])
    if failures := _take_failures(test):  # it was skipped on the way, or another fixture made them as it ended
        pytest.fail(failures, pytrace=False)


@pytest.hookimpl(trylast=True)
def pytest_runtest_call(item: pytest.Item) -> None:
    """Runs after a test that has raised nothing itself."""
    if failures := _take_failures(item):
        pytest.fail(failures, pytrace=False)


def _take_failures(test: pytest.Item) -> str:
    failures = test.stash.get(_FAILURES, [])
    lines = "\n".join(failures)
    failures.clear()
    return lines


def _golden_folder(config: pytest.Config, test_file: Path) -> Path:
    configured: str = config.getini("retro_golden_dir")
    return config.rootpath / configured if configured else test_file.parent / "golden"


def _may_use_goldens(item: pytest.Item) -> bool:
    """With `request`, a test or one of its fixtures can ask for any fixture as it runs. So can a doctest."""
    return not isinstance(item, pytest.Function) or bool({"retro_golden", "request"} & set(item.fixturenames))


class _OmissionTracker:
    """Notes, wherever tests are run, why a golden might look unused when it is not."""

    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self._files: list[str] = []
        self._items: list[pytest.Item] = []
        self._unfinished: list[str] = []

    def pytest_collectstart(self, collector: pytest.Collector) -> None:
        if isinstance(collector, pytest.File):
            self._files.append(str(collector.path))

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        if not report.passed:
            self._unfinished.append(report.nodeid)

    def pytest_itemcollected(self, item: pytest.Item) -> None:
        if _may_use_goldens(item):
            self._items.append(item)

    @pytest.hookimpl(hookwrapper=True)
    def pytest_runtest_makereport(self, item: pytest.Item, call: pytest.CallInfo[None]) -> Generator[None, Any, None]:
        report = (yield).get_result()
        if _may_use_goldens(item) and not report.passed:
            self._unfinished.append(item.nodeid)
        if (report.failed or item.get_closest_marker("xfail")) and call.excinfo and (failures := _take_failures(item)):
            report.sections.append(("goldens that differed before that", failures))

    @pytest.hookimpl(tryfirst=True)
    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if session.config.getoption("prune_goldens") or self._ledger.folder.exists():
            chosen = set(session.items)  # a conftest.py may drop tests without saying so
            self._ledger.note("collected", self._files)
            self._ledger.note("left out", [item.nodeid for item in self._items if item not in chosen])
            self._ledger.note("unfinished", self._unfinished)


class _Conclusion:
    """The part of the main process."""

    def __init__(self, config: pytest.Config, ledger: Ledger) -> None:
        self._config, self._ledger = config, ledger
        self._ended: set[str] = set()
        self._lines: list[str] = []

    @pytest.hookimpl(optionalhook=True)
    def pytest_configure_node(self, node: Any) -> None:
        node.workerinput[_WORKERS_KEY] = str(self._ledger.folder)

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if report.when == "call" or not report.passed:
            self._ended.add(report.nodeid)

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        config = self._config
        if config.getoption("prune_goldens") or config.getoption("golden_report") or self._ledger.entries():
            from retro.testing.summary import conclude

            folders = {_golden_folder(config, Path(file)) for file in self._ledger.noted("collected")}
            self._lines = conclude(session, self._ledger, folders, tests_ended=len(self._ended))

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        if self._lines:
            terminalreporter.section(self._lines[0], "-")
            for line in self._lines[1:]:
                terminalreporter.line(line)
