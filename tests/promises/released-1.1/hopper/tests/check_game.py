import pytest
from retro import Playthrough

from hopper.game import cartridge


def test_the_hero_walks():
    game = Playthrough(cartridge)
    start = game.scene.x
    game.do("keydown right")
    game.wait(10)
    assert game.scene.x > start


@pytest.mark.retro_modes("vga256", "amiga", "cga1")
def test_the_start(retro_golden, mode):
    retro_golden(Playthrough(cartridge, mode=mode).draw())
