"""macOS, with stand-ins for the parts of pyglet that exist only there."""

import sys
from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest

from retro.host.event_loop import run_event_loop


@pytest.fixture
def mac(monkeypatch):
    methods, cocoapy, pyglet = {}, MagicMock(), MagicMock()
    cocoapy.ObjCSubclass.return_value.method.return_value = lambda method: methods.setdefault(method.__name__, method)
    monkeypatch.setitem(sys.modules, "pyglet", pyglet)
    monkeypatch.setitem(sys.modules, "pyglet.libs.darwin.cocoapy", cocoapy)
    monkeypatch.setattr("retro.host.event_loop.sys", SimpleNamespace(platform="darwin"))
    return SimpleNamespace(methods=methods, cocoapy=cocoapy, pyglet=pyglet)


def test_the_files_are_finished_before_cocoa_ends_the_process(mac):
    finished = []
    run_event_loop(SimpleNamespace(), iter(()), lambda: finished.append(True))
    (selector,) = mac.cocoapy.get_selector.call_args.args
    mac.methods[selector.replace(":", "_")](None, None)
    assert finished == [True]


@pytest.mark.parametrize(("loop", "interval"), [("EventLoop", None), ("CocoaAlternateEventLoop", 1 / 240)])
def test_only_the_loop_that_polls_is_given_an_interval(mac, loop, interval):
    mac.pyglet.app.event_loop, window = type(loop, (), {"idle": print})(), SimpleNamespace()
    run_event_loop(window, iter(()), print)
    assert (mac.pyglet.app.run.call_args.args, hasattr(window, "draw")) == ((interval,), bool(interval))
