"""Palettes, the copper, sprites, fades and cycling."""

import hashlib

import numpy as np
import pytest

from retro import MODES, Screen
from retro.video.modes import FIRST_TEN

AMIGA = [name for name, mode in MODES.items() if mode.is_amiga]
PC = [name for name in MODES if name not in AMIGA]
RED, BLUE, WHITE = [170, 0, 0], [0, 0, 170], [255, 255, 255]


def striped(mode):
    screen = Screen(mode)
    screen.pixels = np.arange(screen.mode.width) % screen.mode.colors
    return screen


def colors_in(screen):
    return set(np.unique(screen.rgba().view(np.uint32)).tolist())


def test_vga256_starts_with_the_palette_of_mode_13h():
    """The digest is of the 768 six-bit guns that were read back from the DAC in DOSBox."""
    guns = striped("vga256").rgb()[0, :256] >> 2
    assert hashlib.sha256(guns.tobytes()).hexdigest()[:16] == "58d253e8f2d9b14a"


@pytest.mark.parametrize("mode", FIRST_TEN)
def test_a_mode_with_a_palette_starts_with_bgi_s_sixteen_colours(mode):
    assert np.array_equal(striped(mode).rgb()[0, :16], striped("vga").rgb()[0, :16])


@pytest.mark.parametrize("mode", FIRST_TEN)
def test_copper_moves_hold_from_their_rows_until_the_list_is_replaced(mode):
    screen = Screen(mode)
    screen.setcopper([(20, 0, 0xFFF), (10, 0, 0xA00), (20, 0, 0x00A), (9999, 0, 0xFFF)])
    assert screen.rgb()[[9, 10, 19, 20, -1], 0].tolist() == [[0, 0, 0], RED, RED, BLUE, BLUE]
    screen.setcopper([])
    assert not screen.rgb().any()


@pytest.mark.parametrize("move", [(-1, 0, 0), (0, 32, 0), (0, 0, 0x1000)])
def test_an_impossible_copper_move_is_refused(move):
    with pytest.raises(ValueError, match="moves"):
        Screen("amiga").setcopper([move])


@pytest.mark.parametrize("mode", AMIGA)
def test_each_pair_of_sprites_has_three_registers_and_an_attached_pair_fifteen(mode):
    screen = Screen(mode)
    across = screen.mode.width // 320
    for register in range(16, 32):
        screen.setrgb4(register, register - 16, 0, 0)
    for number in range(8):
        screen.setsprite(number, 0, 2 * number, [[0, 1, 2, 3]])
    assert (screen.rgb()[0:16:2, : 4 * across : across, 0] // 17).tolist() == [
        [0, *range(number // 2 * 4 + 1, number // 2 * 4 + 4)] for number in range(8)
    ]
    screen.setsprite(6, 0, 50, [range(16)], attached=True)
    assert (screen.rgb()[50, : 16 * across : across, 0] // 17).tolist() == list(range(16))
    assert not screen.rgb()[14].any()


@pytest.mark.parametrize("mode", FIRST_TEN)
def test_low_sprites_are_in_front_and_none_touches_the_pixels(mode):
    screen = Screen(mode)
    screen.setcolors([RED], 17)
    screen.setcolors([BLUE], 21)
    screen.putpixel(0, 0, 15)
    screen.setsprite(0, -3, -3, np.ones((9, 16), int))
    screen.setsprite(2, 0, 0, np.ones((999, 16), int))
    screen.setsprite(4, 32767, -32768, [[1]])
    assert screen.rgb()[0, 0].tolist() == RED
    screen.hidesprite(0)
    assert screen.rgb()[0, 0].tolist() == BLUE
    screen.setsprite(2, 0, 0, np.ones((9, 16), int), behind=True)
    assert screen.rgb()[:2, 0].tolist() == [WHITE, BLUE]
    assert np.count_nonzero(screen.pixels) == 1


@pytest.mark.parametrize(
    ("number", "image", "attached"), [(8, [[1]], 0), (0, [[1] * 17], 0), (0, [[4]], 0), (1, [[4]], 1)]
)
def test_an_impossible_sprite_is_refused(number, image, attached):
    with pytest.raises(ValueError, match=r"^(number|image)"):
        Screen("amiga").setsprite(number, 0, 0, image, attached=attached)


@pytest.mark.parametrize("mode", MODES)
def test_a_fade_darkens_everything_and_can_be_undone(mode):
    screen = striped(mode)
    screen.setcopper([(50, 0, 0xFFF)])
    screen.setsprite(0, 9, 9, [[1, 2, 3]])
    light = []
    for amount in (0, 0.5, 1, 10**400, -1):
        screen.setfade(amount)
        light.append(screen.rgb().sum())
    assert light[4] == light[0] > light[1] > light[2] == light[3] == 0
    screen.setfade(1, 0xFFFFFF)
    assert (screen.rgb()[:, :16] == (screen.getcolors()[-1] if screen.mode.fixed_colors else WHITE)).all()


@pytest.mark.parametrize("mode", FIRST_TEN)
def test_cycling_rotates_one_range_of_colours(mode):
    screen = striped(mode)
    before = screen.rgb()[0]
    screen.cyclepalette(1, 4)
    assert np.array_equal(screen.rgb()[0, :6], before[[0, 4, 1, 2, 3, 5]])
    screen.cyclepalette(1, 4, -5)
    assert np.array_equal(screen.rgb()[0], before)


@pytest.mark.parametrize("mode", PC)
@pytest.mark.parametrize("fade", [0, 0.3])
def test_a_pc_frame_holds_only_the_colours_of_its_palette(mode, fade):
    screen, chance = striped(mode), np.random.default_rng(3)
    screen.setcolors(chance.integers(0, 256, (256, 3)))
    screen.setfade(fade, 0x2040FF)
    palette = colors_in(screen)
    screen.setcopper(chance.integers(0, (200, 32, 0x1000), (300, 3)))
    screen.setsprite(0, 9, 9, chance.integers(0, 16, (150, 16)), attached=True)
    assert colors_in(screen) <= palette
    assert len(palette) <= screen.mode.colors
