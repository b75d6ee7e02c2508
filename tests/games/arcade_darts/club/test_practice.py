import random

import pytest

from games.darts import bed_centre, best_aim, checkout
from retro import MouseMove
from tests.games.arcade_darts.club.steps import go_on, in_club, start
from tests.games.arcade_darts.whole_game import await_throw, in_picture, place


def practising(drill, **arguments):
    return start(in_club("Ann", **arguments), "PRACTICE", drill)


@pytest.mark.parametrize(("spread", "number"), [(8, "20"), (24, "19")])
def test_free_throwing_measures_spread_and_bias_and_names_the_best_aim(spread, number):
    play, chance = practising("FREE THROWING"), random.Random(3)
    place(play, *((chance.gauss(-18, spread), chance.gauss(103, spread)) for _ in range(30)))
    go_on(play)
    (report,) = play.logged("accuracy")
    assert report["spread"] == pytest.approx(spread, rel=0.2)
    assert report["bias"] == pytest.approx([-18, 0], abs=spread / 2)
    assert report["bed"][1:] == number
    assert play.scene.context.career.practice_bests == {"Free throwing": play.logged("practice_over")[0]["result"]}


def test_the_target_moves_to_the_bed_under_the_hand_and_a_drill_left_early_still_measures(tmp_path):
    play = practising("FREE THROWING", data_dir=tmp_path)
    play.tick(MouseMove(*in_picture(*bed_centre("S3"))))
    play.wait(60)
    play.do("key h")
    place(play, (4, -134.5))
    play.do("key escape")
    career = in_club(data_dir=tmp_path).scene.context.career
    assert (play.scene.name, career.misses, career.practice_bests) == ("aim", ((4, 0),), {})


def test_doubles_gives_three_darts_at_each_and_moves_on_at_a_hit():
    play = practising("DOUBLES")
    place(play, "S1", "D1", "S2", "D1", "MISS", *(f"D{number}" for number in range(3, 21)), "25", "50")
    assert play.logged("practice_over")[0].items() >= {"darts": 25, "result": 20}.items()


def test_checkouts_rise_while_they_are_made_and_fall_when_they_are_not():
    play, scores = practising("CHECKOUTS"), []
    drill = play.scene.contest
    for is_made in [True] * 7 + [False] * 3:
        await_throw(play)
        assert play.scene.advice
        play.wait_until(lambda: drill.target)
        assert drill.target == best_aim(drill.game, 20)
        scores.append(drill.game.start)
        place(play, *(checkout(scores[-1]) if is_made else ["MISS"] * 6))
    assert scores[:6] == sorted(scores[:6])
    assert scores[0] <= 40 < scores[9] < scores[8] <= 130 < scores[7]
    assert play.scene.context.career.practice_bests == {"Checkouts": 7}
