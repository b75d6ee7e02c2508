"""Comparing a log with the one that a release wrote."""

import json

import pytest


def read_log(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def assert_same_game(log, released):
    """A later log may have more kinds of event, and more fields. Systems round a sine's last digit differently."""
    kinds = {line["event"] for line in released}
    known = [line for line in log if line["event"] in kinds]
    for line, wanted in zip(known, released, strict=False):
        close = {key: pytest.approx(value, abs=1e-6) for key, value in wanted.items() if isinstance(value, float)}
        assert {key: line.get(key) for key in wanted} == wanted | close
    assert len(known) == len(released)
