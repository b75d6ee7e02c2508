import pytest

from retro import Tones


def notes(text):
    return [(round(hertz), round(seconds, 4)) for hertz, seconds in Tones.tune(text).notes]


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("A", [(1760, 0.4375), (0, 0.0625)]),
        ("ms o2 a", [(440, 0.375), (0, 0.125)]),
        ("MBMLO2CC#C+D-", [(262, 0.5), (277, 0.5), (277, 0.5), (277, 0.5)]),
        ("ML O2 A >A <<A <<<A", [(440, 0.5), (880, 0.5), (220, 0.5), (110, 0.5)]),
        ("ML O2 T60 L8 A A2 A. A4..", [(440, 0.5), (440, 2), (440, 0.75), (440, 2.25)]),
        (" ML; P8 N0\nN 34. ", [(0, 0.25), (0, 0.5), (440, 0.75)]),
        ("ML O2 L8 A0 P0 A0. P0.", [(440, 0.25), (440, 0.375)]),
        ("M L O 2 G # 4 . .", [(415, 1.125)]),
    ],
)
def test_a_play_string_gives_its_notes(text, wanted):
    assert notes(text) == wanted


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("CDH", "'H', at character 3"),
        ("C XA$;", "not a PLAY command"),
        ("O7 C", "O, at character 1 of the tune, needs a number from 0 to 6"),
        ("L0 C", "from 1 to 64"),
        ("C P", "P, at character 3"),
        ("T31 C", "from 32 to 255"),
        ("T120", "at least one note"),
        ("C" * 200, "limit is 60"),
        ("C" + "." * 5000, "seconds"),
    ],
    ids=range(9),
)
def test_a_slip_is_named_with_its_place(text, message):
    with pytest.raises(ValueError, match=message):
        Tones.tune(text)
