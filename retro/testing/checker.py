"""What the `retro_golden` fixture does with a picture."""

import hashlib
import os
import re
from pathlib import Path

import pytest
from PIL import Image

from retro.draw.canvas import Canvas, ink_names
from retro.errors import InputError
from retro.testing import golden as files, report
from retro.testing.golden import Golden, InkNames, beside
from retro.testing.ledger import Entry, Ledger, Outcome
from retro.testing.subjects import Frame, Subject, frames_of, shot_of

_LONGEST_NAME = 120


class Checker:
    """The goldens of one test. It adds to `failures` and lets the test go on, so that every difference is seen."""

    def __init__(self, test: pytest.Item, folder: Path, ledger: Ledger, failures: list[str]) -> None:
        self._test, self._folder, self._ledger, self._failures = test, folder, ledger, failures
        self._unnamed = 0

    def __call__(self, screen: Subject, name: str | None = None) -> None:
        __tracebackhide__ = True
        if name is None:
            self._unnamed += 1
            name = _name_after(self._test, self._folder) + (f"+{self._unnamed}" if self._unnamed > 1 else "")
        path = Path(os.path.normpath(self._folder / f"{name}.png"))
        if path.suffix != ".png" or path.with_suffix("").suffix[1:] in files.COMPANIONS:
            pytest.fail(f"{name!r} cannot name a golden: it is empty, or ends in .pixels, .actual or .diff", False)
        actual = []
        for frame in frames_of(screen):
            if cut_text := getattr(frame, "cut_text", None):
                self._failures.append(f"{name}: text does not fit its box: {cut_text}")
                return
            actual.append(shot_of(frame))
        if len({shot.is_screen for shot in actual}) > 1:
            raise TypeError("a sequence may have screens or pictures, but not both; screen.rgb() is a picture")
        if not actual:
            pytest.fail(f"{name}: the sequence has no frames", pytrace=False)
        try:
            with self._ledger.lock(path):
                failure = self._check(actual, frame, path)
        except OSError as error:
            failure = f"cannot write {error.filename or path}: {error.strerror or error}"
        if failure:
            self._failures.append(failure)

    def _check(self, actual: Golden, screen: Frame, path: Path) -> str | None:
        """Compares or renews, and returns why the test fails, if it does."""
        test, digest, renewing = self._test.nodeid, files.digest(actual), self._test.config.getoption("renew_goldens")
        earlier = self._ledger.entry(path)
        if earlier and earlier.digest != digest:
            who = f"twice by {test}" if earlier.test == test else f"by {earlier.test} and by {test}"
            message = f"two different pictures are given the name {path.name}, {who}: give each its own name, or none"
            self._ledger.enter(Entry(str(path), test, digest, "clashing", message), is_extra=True)
            return message

        for stale in ("actual", "diff"):
            beside(path, stale).unlink(missing_ok=True)
        expected, difference = _stored(path)
        if expected and files.digest(expected) == digest:
            self._ledger.enter(earlier or Entry(str(path), test, digest, "matching"))
            return None

        inks = ink_names(screen) if isinstance(screen, Canvas) else InkNames()
        difference = difference or files.describe(expected, actual, inks)
        outcomes: tuple[Outcome, Outcome] = ("made", "changed") if renewing else ("missing", "differing")
        entry = Entry(str(path), test, digest, outcomes[path.exists()], difference)
        if self._test.config.getoption("golden_report"):
            entry = entry._replace(figure=report.figure(expected, actual, inks))
        self._ledger.enter(entry)
        if renewing:
            files.write_golden(actual, path)
            return None
        return f"{difference}: see {_show(expected, actual, path)}; pytest --renew-goldens accepts the present picture"


def _stored(path: Path) -> tuple[Golden, str | None]:
    """The frames, or why there are none."""
    if not path.exists():
        return [], f"there is no {path} yet"
    try:
        return files.read_golden(path), None
    except InputError as error:
        return [], str(error)


def _show(expected: Golden, actual: Golden, path: Path) -> Path:
    """Writes NAME.actual.png, and NAME.diff.png if there is a golden. Returns the one that tells more."""
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(files.stacked(shot.rgb for shot in actual)).save(beside(path, "actual"))
    if not expected:
        return beside(path, "actual")
    marks = files.stacked(files.marked(*pair) for pair in files.paired(expected, actual))
    Image.fromarray(marks).save(beside(path, "diff"))
    return beside(path, "diff")


def _name_after(test: pytest.Item, folder: Path) -> str:
    """Such as test_title.test_logo-ega. A digest keeps names apart that some file system would refuse or confuse."""
    module = test.path.with_suffix("").relative_to(os.path.commonpath([test.path, folder]))
    classes = [node.name for node in test.listchain() if isinstance(node, pytest.Class)]
    function, _, parameters = test.name.removesuffix("]").partition("[")
    name = ".".join([*module.parts, *classes, function]) + (f"-{parameters}" if "[" in test.name else "")
    is_plain = re.fullmatch(r"(?:[a-z0-9_-]|\.\d)*", parameters) and function not in files.COMPANIONS
    if is_plain and len(name.encode()) <= _LONGEST_NAME:
        return name
    mark = hashlib.sha256(name.encode()).hexdigest()[:8]
    return f"{re.sub(r'[^A-Za-z0-9_.-]+', '_', name)[: _LONGEST_NAME - 9]}-{mark}"
