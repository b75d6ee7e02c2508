from retro import Cartridge, Playthrough, PressGuard, Scene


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
