from retro import (
    Cartridge,
    KeyDown,
    KeyRepeat,
    LineEditor,
    Menu,
    MouseDown,
    MouseMove,
    NameEntry,
    Option,
    OptionList,
    Playthrough,
    PressGuard,
    Scene,
)


def blocked(presses, wait=18):
    game = Playthrough(Cartridge("", Scene))
    guard = PressGuard(game.console, wait)
    assert not guard.blocks()
    guard.arm()
    answers = []
    for tick in presses:
        game.wait(tick - game.console.tick)
        answers.append(guard.blocks())
    return answers


def test_a_run_of_presses_is_ignored_until_it_pauses():
    assert blocked([17, 34, 51, 69, 70]) == [True, True, True, False, False]


def test_a_guard_of_no_ticks_blocks_nothing():
    assert blocked([0, 1], wait=0) == [False, False]


def test_the_line_editor_types_rubs_out_and_stops_at_its_limit():
    editor = LineEditor(4)
    for event in [*(KeyDown("a", char) for char in "Annie"), KeyRepeat("backspace"), KeyDown("tab", "\t")]:
        assert not editor.handle(event)
    assert editor.text == "Ann"
    assert editor.handle(KeyDown("enter"))
    assert not editor.handle(KeyRepeat("enter"))


def test_the_line_editor_writes_with_arrows_alone():
    editor = LineEditor(8)
    for key in ["up", "up", "right", "down", "down", "right", "right", "left"]:
        editor.handle(KeyDown(key))
    assert editor.text == "B9A"


def test_a_menu_by_keys_and_by_mouse():
    menu = Menu([(0, 0, 1, 0.3), (0, 0.3, 1, 0.6)])
    assert [menu.handle(KeyDown(key)) for key in ("up", "enter", "down", "space")] == [None, 1, None, 0]
    assert (menu.handle(MouseMove(0.5, 0.4)), menu.selected) == (None, 1)
    assert [menu.handle(MouseDown("left", 0.5, y)) for y in (0.1, 0.9)] == [0, None]


def typed(entry, *keys):
    return [entry.handle(KeyDown(key, {"space": " "}.get(key, key if len(key) == 1 else ""))) for key in keys][-1]


def test_an_offered_name_stands_until_a_key_edits_it():
    entry = NameEntry(8, "Ann", is_offer=True, default="Nobody")
    assert typed(entry, "shift", "enter") and entry.name == "Ann"
    assert not typed(entry, "backspace") and (entry.text, entry.name) == ("", "Nobody")
    assert typed(entry, "B", "o", "space", "enter") and entry.name == "Bo"


def test_space_can_end_a_name_that_a_pad_spells_but_not_one_that_is_typed():
    spelled, written = NameEntry(8, space_ends=True), NameEntry(8, space_ends=True)
    assert typed(spelled, "up", "right", "space") and spelled.name == "AA"
    assert not typed(written, "J", "space") and typed(written, "R", "enter") and written.name == "J R"


def test_a_name_by_clicks():
    entry = NameEntry(8, buttons={"Z": (0, 0, 0.2, 1), "backspace": (0.2, 0, 0.4, 1), "enter": (0.8, 0, 1, 1)})
    assert [entry.handle(MouseDown("left", x)) for x in (0.1, 0.1, 0.1, 0.3, 0.6, 0.9)] == [False] * 5 + [True]
    assert entry.name == "ZZ"


def test_a_scene_wants_text_while_it_has_an_unfinished_name():
    scene = Playthrough(Cartridge("", Scene)).scene
    assert not scene.wants_text()
    scene.entry = NameEntry(8)
    assert scene.wants_text()
    typed(scene.entry, "enter")
    assert not scene.wants_text()


ROWS = [(0, 0, 1, 0.2), (0, 0.2, 1, 0.4), (0, 0.4, 1, 0.6)]


def option_list(**settings):
    turns = []
    options = [Option("Play", choose=lambda: "game"), Option("Speed", turn=turns.append), Option("Greyed")]
    return OptionList(lambda: options, ROWS, **settings), options, turns


def test_options_by_keys():
    menu, _, turns = option_list()
    keys = ("left", "enter", "down", "left", "right", "space", "down", "enter", "down")
    assert [menu.handle(KeyDown(key), "stay") for key in keys] == ["stay", "game", *["stay"] * 7]
    assert (turns, menu.selected) == ([-1, 1, 1], 0)


def test_options_by_mouse():
    menu, _, turns = option_list(dial=(0.5, 0.6))
    clicks = [("left", 0.55, 0.1), ("left", 0.1, 0.3), ("left", 0.55, 0.3), ("left", 0.9, 0.3), ("right", 0.9, 0.3)]
    assert [menu.handle(MouseDown(*click)) for click in clicks] == ["game", None, None, None, None]
    menu.handle(MouseDown("left", 0.5, 0.9))
    menu.handle(MouseMove(0.5, 0.5))
    assert (turns, menu.option.label, menu.option.is_enabled) == ([1, -1, 1, -1], "Greyed", False)


def test_a_held_key_turns_an_option_only_if_asked_to():
    for repeats in (False, True):
        menu, _, turns = option_list(selected=1, repeats=repeats)
        menu.handle(KeyRepeat("right"))
        assert turns == [1] * repeats


def test_a_list_may_stop_at_its_ends_and_shrink_to_nothing():
    menu, options, _ = option_list(wraps=False)
    for _ in range(5):
        menu.handle(KeyRepeat("down"))
    assert menu.selected == 2
    options.pop()
    assert menu.selected == 1
    options.clear()
    events = [*map(KeyDown, ("up", "left", "enter")), MouseDown("left", 0.5, 0.1)]
    assert [menu.handle(event) for event in events] == [None] * 4
