"""The methods that go straight to their kernels must be no different from those written in Python."""

import gc
import inspect
import sys

import numpy as np
import pytest

from retro import Screen
from retro.video.screen.screen import SHORTCUTS
from tests.video.calls import METHODS

SETTINGS = [
    lambda screen: None,
    lambda screen: screen.setlinestyle(1, 0, 3),
    lambda screen: screen.settextstyle(1, 1, 2),
    lambda screen: screen.setviewport(9, 9, 110, 125, 1),
    lambda screen: screen.setactivepage(1),
    lambda screen: screen.setaspectratio(2**40, 3),
]
ODD_VALUES = [
    *(-1, -32768, 32767, 32768, 2**64, True, np.int8(-7), 1.5, None),
    *("", "plain", "é☺", "\ud800", b"\x01\xff", bytearray(b"A")),
    *(np.eye(3, dtype=kind) for kind in ("u1", "i1", "?", "i8", "f4")),
    *(np.eye(9, dtype="u1")[::2, ::2], np.ones(3, "u1"), np.ones((0, 3), "u1"), np.ones((2, 2, 2), "u1")),
]

IN_PYTHON = {method.__name__: method for method in SHORTCUTS}

pytestmark = pytest.mark.parametrize("name", IN_PYTHON)


def outcome(method, arguments, setting=SETTINGS[0], mode="ega320"):
    screen = Screen(mode)
    screen._surface.pages[:] = 1
    setting(screen)
    try:
        result = method(screen, *arguments)
    except (TypeError, ValueError) as error:
        result = repr(error)
    cursor = screen.getx(), screen.gety()
    screen.lineto(9, 9)
    return result, cursor, screen._surface.pages.tobytes(), screen.getarccoords()


@pytest.fixture(autouse=True)
def loaded():
    Screen()


def test_it_is_built_in_and_keeps_its_docstring_and_parameters(name):
    method, original = getattr(Screen(), name), IN_PYTHON[name]
    assert inspect.isbuiltin(method)
    assert method.__doc__ == inspect.getdoc(original)
    shown, meant = (inspect.signature(each).parameters.values() for each in (method, original))
    assert [(p.name, p.kind, p.default) for p in shown] == [(p.name, p.kind, p.default) for p in meant][1:]


@pytest.mark.parametrize("mode", ["ega", "hercules"])
def test_it_draws_the_same_whatever_is_set(name, mode):
    arguments = [np.uint8(value) if isinstance(value, list) else value for value in METHODS[name].values()]
    for setting in SETTINGS:
        assert outcome(getattr(Screen, name), arguments, setting, mode) == outcome(
            IN_PYTHON[name], arguments, setting, mode
        )


def test_it_takes_or_refuses_the_same_arguments(name):
    good = [np.uint8(value) if isinstance(value, list) else value for value in METHODS[name].values()]
    changed = [[*good[:place], odd, *good[place + 1 :]] for place in range(len(good)) for odd in ODD_VALUES]
    for arguments in [good[:-1], [*good, 1], *changed]:
        assert outcome(getattr(Screen, name), arguments) == outcome(IN_PYTHON[name], arguments), arguments


def test_a_subclass_can_override_it_and_call_it_by_keyword(name):
    calls = []

    def override(self, **keywords):
        calls.append(keywords)
        getattr(super(subclass, self), name)(**keywords)

    subclass = type("Traced", (type("Mixin", (), {}), Screen), {name: override})
    screen, plain = subclass(), Screen()
    getattr(screen, name)(**METHODS[name])
    getattr(plain, name)(*METHODS[name].values())
    assert calls == [METHODS[name]]
    assert np.array_equal(screen.pixels, plain.pixels)


def test_it_keeps_no_reference(name):
    screen, keywords = Screen(), {key: np.uint8(v) if isinstance(v, list) else v for key, v in METHODS[name].items()}
    held = [screen, *(value for value in keywords.values() if not isinstance(value, int))]
    gc.collect()
    before = list(map(sys.getrefcount, held))
    getattr(screen, name)(*keywords.values())
    getattr(screen, name)(**keywords)
    assert list(map(sys.getrefcount, held)) == before


def test_a_screen_that_was_never_set_up_raises(name):
    with pytest.raises(AttributeError):
        getattr(Screen.__new__(Screen), name)(*METHODS[name].values())
