"""The names that the last release's docs show still take what they took."""

import json
from pathlib import Path

import pytest

from tests.promises.interface import breaks, describe, describe_public_names

RELEASED = Path(__file__).parent / "released-1.1"


def test_no_public_name_or_signature_is_broken():
    released = json.loads((RELEASED / "interface.json").read_text(encoding="utf-8"))
    del released["retro.Console"]["parameters"]  # they were of private classes, so no program could make one
    assert "\n".join(breaks(released, describe_public_names())) == ""


@pytest.mark.parametrize(
    ("later", "is_break"),
    [
        (lambda x, y=1, *, size=2: 0, False),
        (lambda x, y=1, z=0, *more, size=2, wrap=False, **rest: 0, False),
        (lambda x=0, y=1, size=2: 0, False),
        (lambda x, y, *, size=2: 0, True),
        (lambda x, y=5, *, size=2: 0, True),
        (lambda x, z=0, y=1, *, size=2: 0, True),
        (lambda left, y=1, *, size=2: 0, True),
        (lambda x, *, y=1, size=2: 0, True),
        (lambda x, /, y=1, *, size=2: 0, True),
        (lambda x, y=1: 0, True),
        (lambda x, y=1, *, size=2, wrap: 0, True),
        (7, True),
    ],
)
def test_additions_pass_and_breaks_do_not(later, is_break):
    assert any(breaks(describe("f", lambda x, y=1, *, size=2: 0), describe("f", later))) == is_break
