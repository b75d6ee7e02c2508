import codecs

import pytest
from hypothesis import given, strategies as st

from retro import Cartridge, InputError, KeyDown, KeyUp, MouseDown, MouseMove, MouseUp, Playthrough, Scene
from retro.machine.keys import KEYS
from retro.replay.commands import Load, Rewind, Save, SetMode
from retro.replay.script import LARGEST_SCRIPT, MOST_TYPED, parse_script, read_script

SAMPLE = """\
# a comment
seed 7
10 type Ann         # the text's keys, in one tick
12 key enter
30 keydown space
45 keyup space
50 move 0.25 0.5
60 mousedown left
75 mouseup left
"""


def test_each_kind_of_line():
    script = parse_script(SAMPLE)
    assert (script.seed, script.length) == (7, 76)
    assert script.events == {
        10: [KeyDown("a", "A"), KeyUp("a"), KeyDown("n", "n"), KeyUp("n"), KeyDown("n", "n"), KeyUp("n")],
        12: [KeyDown("enter"), KeyUp("enter")],
        30: [KeyDown("space", " ")],
        45: [KeyUp("space")],
        50: [MouseMove(0.25, 0.5)],
        60: [MouseDown("left")],
        75: [MouseUp("left")],
    }


@pytest.mark.parametrize(
    "saved",
    [
        SAMPLE.replace("\n", "\r\n").encode(),
        SAMPLE.replace("\n", "\r").encode(),
        codecs.BOM_UTF8 + SAMPLE.encode(),
        SAMPLE.encode("utf-16"),
        SAMPLE.replace(" ", "\t").encode(),
        SAMPLE.replace("\n", "  \n\n  ").encode(),
        SAMPLE.upper().replace("ANN", "Ann").encode(),
        SAMPLE.replace("a comment", "déjà vu").encode("cp1252"),
        "\n".join(reversed(SAMPLE.split("\n"))).encode(),
    ],
    ids=["crlf", "cr", "bom", "utf-16", "tabs", "blank-lines", "upper-case", "windows-1252", "out-of-order"],
)
def test_files_as_people_save_them(tmp_path, saved):
    (tmp_path / "script.txt").write_bytes(saved)
    assert read_script(tmp_path / "script.txt") == parse_script(SAMPLE)


@pytest.mark.parametrize(
    ("line", "typed"),
    [
        ("type Mary Ann # who", "Mary Ann"),
        ("type Mary\tAnn", "Mary Ann"),
        ("type No#1", "No#1"),
        ('type " # 1 "  # quoted', " # 1 "),
        ("type Zoë", "Zoë"),
        ("key kp8", "8"),
        ("keydown shift\n0 key a\n0 keyup shift\n0 key a", "Aa"),
        ('key 2 "é"', "é"),
    ],
)
def test_what_is_typed(line, typed):
    assert "".join(getattr(event, "char", "") for event in parse_script(f"0 {line}").events[0]) == typed


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("soon key a", "expected a tick number, found 'soon'"),
        ("-1 key a", "expected a tick number"),
        ("5", "found nothing"),
        ("5 jump", "found 'jump'"),
        ("5 key entre", "did you mean enter?"),
        ("5 key a b", "expected one key"),
        ("5 type", "some text"),
        ("5 move 0.5", "expected x and y"),
        ("5 move 0,5 0,5", "such as 0.25"),
        ("5 move 320 200", "from 0 to 1"),
        ("5 move nan 0", "from 0 to 1"),
        ("5 mousedown thumb", "left, middle, right"),
        ("5 stored scores {", "JSON"),
        ("mode svga", "unknown mode"),
        ("5 save 0", "a slot from 1 to 9"),
        ("5 load", "a slot from 1 to 9, found nothing"),
        ("5 rewind -3", "a number of ticks"),
        ("5 mode svga", "unknown mode"),
        ("version 4", "newer release"),
    ],
)
def test_a_bad_line_is_named_with_its_cause(line, cause):
    with pytest.raises(InputError, match=r"^mine\.txt, line 2: ") as caught:
        parse_script(f"# fine\n{line}", "mine.txt")
    assert cause in str(caught.value)


def test_commands_are_for_plain_scripts_and_format_2():
    lines = "900 save 1  # here\n1200 LOAD 1\n1500 rewind 300\n1500 mode cga"
    wanted = {900: [Save("1")], 1200: [Load("1")], 1500: [Rewind(300), SetMode("cga1")]}
    assert parse_script(lines).commands == parse_script(f"version 2\n{lines}").commands == wanted
    assert parse_script(lines).length == 1501
    with pytest.raises(InputError, match="line 2: save needs format version 2"):
        parse_script(f"version 1\n{lines}")


@pytest.mark.parametrize("lines", [1, 30])
def test_too_much_typing_is_refused_however_it_is_divided(lines):
    with pytest.raises(InputError, match="100,000 characters in all"):
        parse_script(f"1 type {'a' * (MOST_TYPED // lines + 1)}\n" * lines)


def test_shift_counts_by_its_tick_not_its_line():
    assert parse_script("5 key a\n1 keydown shift").events[5][0] == KeyDown("a", "A")


def test_a_script_has_one_end():
    with pytest.raises(InputError, match="line 2: a second end"):
        parse_script("5 end\n9 end")


def test_foreign_and_oversized_files(tmp_path):
    (tmp_path / "picture").write_bytes(b"\x89PNG\r\n\x1a\n\0\0")
    with pytest.raises(InputError, match="not a text file"):
        read_script(tmp_path / "picture")
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(LARGEST_SCRIPT + 1)
    with pytest.raises(InputError, match="limit of 32 MiB"):
        read_script(tmp_path / "huge")


@given(
    st.lists(
        st.sampled_from(["1", "key", "type", "move", "stored", "slot", "load", "from", "end", "seed", '"', "#", "\n"])
        | st.text()
    )
)
def test_any_text_is_a_script_or_one_clear_line(words):
    try:
        assert parse_script(" ".join(words)).length >= 0
    except InputError as error:
        assert str(error).startswith("script, line ")
        assert "\n" not in str(error)


class Listener(Scene):
    def update(self, events):
        self.console.log("heard", events=list(events))


keys, buttons = st.sampled_from(sorted(KEYS)) | st.just("shift"), st.sampled_from(["left", "right"])
events = st.one_of(
    st.builds(KeyDown, keys, st.text(max_size=1)),
    st.builds(KeyUp, keys),
    st.builds(MouseMove, st.floats(-1, 2), st.floats(-1, 2)),
    st.builds(MouseDown, buttons),
    st.builds(MouseUp, buttons),
)


@given(st.lists(st.lists(events, max_size=4), max_size=30))
def test_a_recording_gives_the_scene_the_same_events(ticks):
    first, again = (Playthrough(Cartridge("Listener", Listener)) for _ in range(2))
    for tick in ticks:
        first.tick(*tick)
    again.play(first.script())
    assert again.log == first.log
