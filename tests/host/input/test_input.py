from functools import partial
from types import SimpleNamespace

import pytest
from hypothesis import given, strategies as st

from retro import KeyDown, KeyUp, MouseDown, MouseMove, MouseUp
from retro.host.input.controls import Controls
from retro.host.input.gamepad import Gamepads
from retro.host.input.keyboard import Keyboard, key_name
from retro.host.input.mouse import Mouse
from retro.host.input.remapping import Remapping
from retro.machine.input_state import InputState


@pytest.fixture
def events():
    return []


@pytest.mark.parametrize(
    ("symbol", "name", "key"),
    [
        (0x61, "A", "a"),
        (0x40, "AT", "2"),
        (0xFFB8, "NUM_8", "kp8"),
        (0xFF97, "NUM_UP", "up"),
        (0xFF8D, "NUM_ENTER", "enter"),
        (0xFFE2, "RSHIFT", "shift"),
        (0xFFC7, "F10", "f10"),
        (0xFF7F, "NUMLOCK", "other"),
    ],
)
def test_key_names(symbol, name, key):
    assert key_name(symbol, name) == key


def test_text_joins_its_key_and_the_systems_repeats_are_dropped(events):
    keyboard = Keyboard(events)
    keyboard.press("a", shift=False)
    for _ in range(3):
        keyboard.text("q")
    keyboard.release("a")
    assert events == [KeyDown("a", "q"), KeyUp("a")]


@pytest.mark.parametrize("meanwhile", ["shift", "other"])
def test_a_held_key_does_not_start_repeating_when_another_is_tapped(events, meanwhile):
    keyboard = Keyboard(events)
    keyboard.press("space", shift=False)
    keyboard.text(" ")
    keyboard.press(meanwhile, shift=False)
    keyboard.release(meanwhile)
    for _ in range(3):
        keyboard.text(" ")
    assert [event for event in events if event.key != "shift"] == [KeyDown("space", " ")]


def test_a_dead_key_types_its_letter_and_num_lock_is_no_key(events):
    keyboard = Keyboard(events)
    keyboard.press("other", shift=False)
    keyboard.release("other")
    keyboard.press("e", shift=False)
    keyboard.settle()
    events.clear()
    keyboard.text("é")
    keyboard.settle()
    assert events == [KeyDown("other", "é"), KeyUp("other")]


_CAPS = {"a": "a", "b": "B", "7": "7", "space": " ", "y": "н", "other": "é", "up": "", "enter": "", "ctrl": ""}


@given(st.booleans(), st.lists(st.sampled_from([*_CAPS, "repeat", "tick"])), st.sets(st.sampled_from(list(_CAPS))))
def test_text_before_or_after_its_press_makes_one_keystroke(text_first, moves, hidden):
    """Keys overlap and repeat, and the host takes some of them."""
    events, wanted, held = [], [], []
    keyboard = Keyboard(events)
    for move in moves:
        if move == "tick":
            keyboard.settle()
        elif move == "repeat":
            keyboard.text(_CAPS[held[-1]] if held else "")
        elif move in held:
            held.remove(move)
            keyboard.release(move)
            wanted.append(KeyUp(move))
        else:
            held.append(move)
            halves = [partial(keyboard.press, move, shift=False, hidden=move in hidden)]
            halves += [partial(keyboard.text, _CAPS[move])] * bool(_CAPS[move])
            for half in reversed(halves) if text_first else halves:
                half()
            wanted.append(KeyDown(move, _CAPS[move]))
    keyboard.settle()
    assert events == [event for event in wanted if event.key not in hidden]


def test_a_keypad_key_may_come_up_under_its_other_name(events):
    keyboard = Keyboard(events)
    keyboard.press("kp8", shift=False)
    keyboard.release_renamed("up")
    assert events == [KeyDown("kp8"), KeyUp("kp8")]


@pytest.mark.parametrize(("down", "up"), [("1", "7"), ("2", "other"), ("other", "5"), ("period", "semicolon")])
@pytest.mark.parametrize("shift_first", [True, False])
def test_on_macos_shift_renames_a_key_that_is_down(events, down, up, shift_first):
    keyboard = Keyboard(events)
    keyboard.press("w", shift=False)
    keyboard.text("w")
    if shift_first:
        keyboard.press("shift", shift=True)
    keyboard.press(down, shift=shift_first)
    keyboard.text("é")
    keyboard.release_renamed("shift") if shift_first else keyboard.press("shift", shift=True)
    keyboard.release_renamed(up)
    assert [event.key for event in events if isinstance(event, KeyUp) and event.key != "shift"] == [down]


def test_a_stray_release_lets_go_of_nothing(events):
    keyboard = Keyboard(events)
    keyboard.press("1", shift=False)
    keyboard.release_renamed("7")
    assert events == [KeyDown("1")]


def test_shift_is_caught_up_with_after_a_loss_of_focus(events):
    keyboard = Keyboard(events)
    keyboard.press("up", shift=True)
    keyboard.press("down", shift=False)
    assert events == [KeyDown("shift"), KeyDown("up"), KeyUp("shift"), KeyDown("down")]


class FakePad:
    def __init__(self, fault=None):
        self.fault = fault

    def open(self):
        if self.fault:
            raise self.fault

    def push_handlers(self, handler):
        self.handler = handler

    def remove_handlers(self, handler):
        self.handler = None


@pytest.fixture
def pads(events):
    return Gamepads(Keyboard(events), Mouse(events), lambda: events.append("menu"))


@pytest.fixture
def pad(pads):
    pads.on_connect(pad := FakePad())
    return pad


def test_buttons_and_the_dpad_are_keys(events, pads, pad):
    pads.on_button_press(pad, "a")
    pads.on_button_release(pad, "a")
    pads.on_button_press(pad, "leftstick")
    pads.on_dpad_motion(pad, SimpleNamespace(x=-1, y=1))
    assert events == [KeyDown("enter"), KeyUp("enter"), KeyDown("left"), KeyDown("up")]


def test_a_wavering_stick_presses_once(events, pads, pad):
    for x in (0.3, 0.7, 0.5, 0.7, 0.1):
        pads.on_stick_motion(pad, "leftstick", SimpleNamespace(x=x, y=0))
    assert events == [KeyDown("right"), KeyUp("right")]


def test_a_cartridge_can_have_the_stick_as_its_pointer(events, pads, pad):
    pads.use_mapping({"stick": "pointer", "a": "mouse left", "b": "q"})
    pads.on_stick_motion(pad, "leftstick", SimpleNamespace(x=0, y=1))
    pads.tick(0.1)
    pads.on_button_press(pad, "a")
    pads.on_button_press(pad, "b")
    assert events == [MouseMove(0.5, 0.41), MouseDown("left"), KeyDown("q", "q")]


def test_pulling_a_pad_out_releases_what_it_held(events, pads, pad):
    pads.use_mapping({"a": "mouse left"})
    pads.on_button_press(pad, "a")
    pads.on_dpad_motion(pad, SimpleNamespace(x=1, y=0))
    events.clear()
    pads.on_disconnect(pad)
    pads.on_button_press(pad, "x")
    assert events == [MouseUp("left"), KeyUp("right")]


def test_a_pad_that_cannot_be_opened_is_ignored(events, pads):
    pads.on_connect(pad := FakePad(PermissionError()))
    pads.on_button_press(pad, "a")
    pads.on_disconnect(pad)
    assert events == []


@pytest.mark.parametrize("buttons", [["guide"], ["start", "back"], ["back", "start"]])
def test_guide_or_start_with_back_opens_the_menu_and_the_game_hears_neither(events, pads, pad, buttons):
    for button in buttons:
        pads.on_button_press(pad, button)
        pads.tick(0.05)
    for button in buttons:
        pads.on_button_release(pad, button)
    pads.tick(1)
    assert events == ["menu"]


def test_start_alone_reaches_the_game_when_tapped_and_when_held(events, pads, pad):
    pads.on_button_press(pad, "start")
    pads.on_button_release(pad, "start")
    pads.on_button_press(pad, "start")
    pads.tick(0.2)
    assert events == [KeyDown("enter"), KeyUp("enter"), KeyDown("enter")]


def test_it_takes_both_triggers_to_rewind(pads, pad):
    seen = []
    for trigger, value in [("lefttrigger", 1), ("righttrigger", 0.9), ("lefttrigger", 0.5), ("lefttrigger", 0)]:
        pads.on_trigger_motion(pad, trigger, value)
        seen.append(pads.wants_rewind)
    assert seen == [False, True, True, False]


def test_a_remapped_key_is_another_key_or_a_mouse_button():
    keys = {"w": "up", "z": "y", "space": "mouse left"}
    pressed = [KeyDown("w", "w"), KeyUp("w"), KeyDown("z", "Z"), KeyDown("space", " "), KeyUp("space"), KeyDown("up")]
    assert [Remapping(keys).apply(event, is_typing=False) for event in pressed] == [
        *(KeyDown("up"), KeyUp("up"), KeyDown("y", "Y"), MouseDown("left"), MouseUp("left"), KeyDown("up"))
    ]


def test_a_key_that_is_held_across_the_menu_comes_up_once_and_its_repeats_type_nothing(events):
    keyboard = Keyboard(events)
    keyboard.press("space", shift=False)
    keyboard.text(" ")
    keyboard.hide_held()
    keyboard.text(" ")
    keyboard.release("space")
    assert events == [KeyDown("space", " "), KeyUp("space")]


def test_no_key_stays_down_after_command():
    controls = Controls(None, lambda *_: False)
    controls.press_key("up", shift=False, alt=False)
    controls.press_key("w", shift=False, alt=False, command=True)
    controls.release_command()
    assert (controls.take(1), controls.is_in_use) == ([KeyDown("up"), KeyUp("up")], False)


def test_remaps_rest_while_a_name_is_typed_and_no_key_sticks_for_it():
    remapping = Remapping({"w": "up", "a": "left", "d": "right"})
    typed = [remapping.apply(KeyDown(char.lower(), char), is_typing=True) for char in "Edward"]
    assert "".join(event.char for event in typed) == "Edward"
    assert remapping.apply(KeyUp("d"), is_typing=False) == KeyUp("d")
    assert remapping.apply(KeyDown("d", "d"), is_typing=False) == KeyDown("right")
    assert remapping.apply(KeyUp("d"), is_typing=True) == KeyUp("right")


@pytest.mark.parametrize("cause", ["menu", "focus"])
def test_a_release_that_the_console_makes_is_marked(cause):
    controls = Controls(None, lambda *_: False)
    controls.hand_over({"j": "mouse left"}, {})
    for key in ("j", "up", "down"):
        controls.press_key(key, shift=False, alt=False)
    controls.take(1)
    controls.release_key("down")
    events = controls.hand_over({}, {}) if cause == "menu" else controls.release_all() or controls.take(1)
    assert events == [KeyUp("down"), MouseUp("left", interrupted=True), KeyUp("up", interrupted=True)]


def test_two_players_each_have_a_pad_and_keep_it_when_the_other_is_plugged_in_again(events, pads, pad):
    pads.on_connect(second := FakePad())
    pads.use_mapping({}, {"up": "w", "a": "f"})
    pads.on_disconnect(pad)
    pads.on_connect(pad)
    for each in (pad, second):
        pads.on_dpad_motion(each, SimpleNamespace(x=0, y=1))
        pads.on_button_press(each, "a")
    assert [event.key for event in events] == ["up", "enter", "w", "f"]


@pytest.mark.parametrize("hears_pauses", [False, True])
def test_only_a_cartridge_that_asks_gets_a_release_without_a_press(hears_pauses):
    heard = InputState(60, hears_pauses=hears_pauses).advance(0, [KeyUp("other", interrupted=True)])
    assert len(heard) == hears_pauses
