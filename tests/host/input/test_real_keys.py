"""Real keys under other layouts, and in the order in which macOS reports them. Numbers are X keycodes."""

import shutil
from pathlib import Path

import pytest

from tests import probe

AS_ON_MACOS = """
import pyglet.window

usual, waiting = pyglet.window.BaseWindow.dispatch_event, []


def dispatch_event(window, name, *arguments):
    if name in ("on_key_press", "on_key_release") and arguments[0] >> 32:
        arguments = (None, 0)
    if name == "on_key_press" and (arguments[0] or 0) < 127:
        return waiting.append(arguments)
    handled = usual(window, name, *arguments)
    while name == "on_text" and waiting:
        usual(window, "on_key_press", *waiting.pop())
    return handled


pyglet.window.BaseWindow.dispatch_event = dispatch_event
"""


def typed(desktop, cartridge, layout, keys):
    if not shutil.which("setxkbmap"):
        pytest.skip("needs setxkbmap")
    with desktop.layout(layout):
        desktop.play(cartridge, "--scale", 1)
        desktop.keys(*keys.split(), "End")
        desktop.wait_for(lambda: "end" in [line["key"] for line in desktop.logged("KeyUp")])
    downs, ups = desktop.logged("KeyDown"), desktop.logged("KeyUp")
    assert sorted(line["key"] for line in downs) == sorted(line["key"] for line in ups)
    return " ".join(f"{line['key']}={line['char']}" for line in downs[:-1])


@pytest.mark.parametrize(
    ("layout", "keys", "wanted"),
    [
        ("ru", "29 44 50+41 11 50+23", "y=н j=о shift= f=А 2=2 shift= tab="),  # noqa: RUF001
        ("gr", "43 25 23", "h=η w=ς tab="),
        ("fr", "24 11 26", "a=a other=é e=e"),
    ],
)
def test_a_key_is_named_for_its_latin_letter_or_else_for_its_place(desktop, layout, keys, wanted):
    assert typed(desktop, probe.__file__, layout, keys) == wanted


def test_text_before_the_press_and_keys_without_a_symbol(desktop):
    source = "import pyglet\npyglet.options.shadow_window = False\n" + AS_ON_MACOS
    (desktop.folder / "mac.py").write_text(source + Path(probe.__file__).read_text(encoding="utf-8"), encoding="utf-8")
    assert typed(desktop, "mac.py", "de", "38 47 F5 65 Up 16") == "a=a other=ö space=  up= 7=7"
