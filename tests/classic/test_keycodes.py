import pytest

from retro import KeyDown
from retro.classic.pc.keycodes import key_codes


@pytest.mark.parametrize(
    ("keys", "char", "codes"),
    [
        ("shift tab", "", [0, 15]),
        ("shift f1", "", [0, 84]),
        ("shift left", "", [0, 75]),
        ("shift 1", "!", [33]),
        ("ctrl left", "", [0, 115]),
        ("ctrl pageup", "", [0, 132]),
        ("ctrl f10", "", [0, 103]),
        ("ctrl enter", "", [10]),
        ("ctrl bracketright", "", [29]),
        ("ctrl shift c", "", [3]),
        ("alt 1", "1", [0, 120]),
        ("alt equal", "", [0, 131]),
        ("alt x", "x", [0, 45]),
        ("alt f4", "", [0, 107]),
        ("alt delete", "", [0, 163]),
        ("ctrl alt q", "@", [64]),
    ],
)
def test_a_modified_key_gives_the_bioss_codes(keys, char, codes):
    *modifiers, key = keys.split()
    assert list(key_codes([*map(KeyDown, modifiers), KeyDown(key, char)], set())) == codes
