import json
import random
import statistics
from dataclasses import replace
from itertools import pairwise

import pytest

from games.vgabomb import cartridge
from games.vgabomb.rules.ballistics import Aim, fly
from games.vgabomb.rules.campaign import MISSIONS, Best, Medal
from games.vgabomb.rules.field import Side
from games.vgabomb.rules.gunner import Gunner
from games.vgabomb.rules.landscapes import LANDSCAPES
from games.vgabomb.rules.layout import winning_aim
from games.vgabomb.rules.match import STRONGEST_GUST
from games.vgabomb.scenes.campaign import Briefing, Debriefing, Ending, MissionGame
from retro import Playthrough
from tests.benchmarks.vgabomb_gunners import shots_to_hit
from tests.games.vgabomb.whole_game import PAUSE, SHORT_SHOT, press_enter, shoot

BY_NAME = {mission.name: mission for mission in MISSIONS}


def hits(field, limits):
    aims = (winning_aim(field, Side.LEFT, [angle]) for angle in range(1, limits.angle + 1))
    return [aim for aim in aims if aim and aim.speed <= limits.speed]


def through_the_spire(field):
    return winning_aim(replace(field, heights=field.heights * 0), Side.LEFT, [35])


def opening_hits(name):
    return hits(BY_NAME[name].layout.field, BY_NAME[name].conditions.limits)


def campaign(folder=None, seed=2, shots=None, name=None, **options):
    if shots is not None:
        (folder / "campaign.json").write_text(json.dumps({"version": 1, "data": {"shots": shots}}), encoding="utf-8")
    play = Playthrough(cartridge, seed=seed, data_dir=folder, **options)
    play.do(*([] if name is None else ["key tab", f"type {name}", "key enter", "key escape"]), "key f1", "key enter")
    return play


def take_the_position(play, misses=0):
    """From the briefing to the debriefing."""
    play.do("key enter")
    duel = play.scene.duel
    game = duel.game
    while not game.result:
        aims = hits(game.field, game.conditions.limits) or [through_the_spire(game.field)]
        shoot(play, SHORT_SHOT if game.shots[Side.LEFT] < misses else aims[len(aims) // 2])
        play.wait_until(lambda: game.result or (duel.is_aiming and game.turn is Side.LEFT))
    play.wait_until(lambda: isinstance(play.scene, Debriefing))


def test_all_ten_positions_are_won_with_gold_through_the_keys():
    play = campaign()
    for _ in MISSIONS:
        take_the_position(play)
        while not play.scene.medal:  # At the Breach the enemy has two shots first.
            play.wait(PAUSE)
            take_the_position(play)
        press_enter(play)
    assert play.logged("ending")[0]["rank"] == "Marshal"
    play.do("key enter")
    assert isinstance(play.scene, Ending)
    play.wait(120)
    play.do("mousedown left")
    assert isinstance(play.scene, Briefing)
    assert list(dict.fromkeys(line["name"] for line in play.logged("mission"))) == list(BY_NAME)
    assert [line["medal"] for line in play.logged("debriefing") if line["medal"]] == ["gold"] * 10
    assert {mission.layout.shape.landscape for mission in MISSIONS} == set(LANDSCAPES)


@pytest.mark.parametrize("name", [name for name, mission in BY_NAME.items() if mission.conditions.gusts])
def test_a_gusty_position_can_be_won_in_every_gust(name):
    field = BY_NAME[name].layout.field
    for gust in range(-STRONGEST_GUST, STRONGEST_GUST + 1):
        assert winning_aim(replace(field, wind=field.wind + gust), Side.LEFT)


def test_the_problems_are_real():
    assert len(opening_hits("First Blood")) > 40
    assert min(opening_hits("The Wall")).angle > 70
    assert min(opening_hits("Under the Cliff")).angle > 65
    assert len(opening_hits("Damp Powder")) <= 10
    breach = BY_NAME["The Breach"].layout.field
    aims = (Aim(angle, speed) for angle in range(20, 36) for speed in range(80, 160))
    assert not any(fly(breach, Side.LEFT, aim).victim is Side.RIGHT for aim in aims)


def test_the_gunners_rise():
    def mean_shots(mission):
        return statistics.mean(min(shots_to_hit(mission.enemy, seed) or 12, 12) for seed in range(60))

    for weaker, stronger in pairwise(MISSIONS):
        assert all(before > after for before, after in zip(weaker.enemy[1:], stronger.enemy[1:], strict=True))
    assert mean_shots(MISSIONS[0]) > mean_shots(MISSIONS[4]) + 1 > mean_shots(MISSIONS[9]) + 2


@pytest.mark.parametrize("name", BY_NAME)
def test_the_enemy_can_win_too(name):
    field, chance, wins = BY_NAME[name].layout.field, random.Random(1), 0
    for _ in range(10):
        gunner = Gunner(BY_NAME[name].enemy, field, Side.RIGHT, chance)
        for _ in range(10):
            if (flight := fly(field, Side.RIGHT, gunner.aim)).victim is not None:
                break
            gunner.observe(flight.impact)
        wins += flight.victim is Side.LEFT
    assert wins >= 4


def test_medals_go_by_shots():
    medals = [MISSIONS[0].medal(shots) for shots in range(1, 6)]
    assert medals == [Medal.GOLD, Medal.GOLD, Medal.SILVER, Medal.SILVER, Medal.BRONZE]


def test_progress_is_kept_and_only_ever_improves(tmp_path):
    for misses, best in ((2, 3), (0, 1), (1, 1)):
        play = campaign(tmp_path)
        play.do("key left")
        take_the_position(play, misses)
        assert play.scene.medal
        assert campaign(tmp_path).scene.progress == (Best(best),)
    assert campaign(tmp_path).scene.menu.selected == 1


def test_only_the_next_position_is_open(tmp_path):
    play = campaign(tmp_path, shots=[3, 1])
    seen = set()
    for _ in MISSIONS:
        play.do("key right")
        seen.add(play.scene.menu.selected)
    assert seen == {0, 1, 2}


def test_a_defeat_saves_nothing_and_enter_tries_again(tmp_path):
    play = campaign(tmp_path)
    play.do("key enter")
    shoot(play, Aim(90, 10))
    play.do("key enter", "key enter")
    assert (type(play.scene), play.scene.medal) == (Debriefing, None)
    press_enter(play)
    assert isinstance(play.scene, MissionGame)
    play.do("key escape")
    assert (type(play.scene), play.scene.progress) == (Briefing, ())
    assert not (tmp_path / "campaign.json").exists()


def test_leaving_while_the_winning_shell_flies_keeps_the_win(tmp_path):
    play = campaign(tmp_path)
    play.do("key enter")
    play.scene.duel.game.aims[Side.LEFT] = opening_hits("First Blood")[0]
    play.do("key enter", "key f10")
    assert campaign(tmp_path).scene.progress == (Best(1),)


@pytest.mark.parametrize(("won", "limits"), [(4, Aim(90, 104)), (5, Aim(35, 200))])
def test_a_faulty_gun_stops_at_its_limit(tmp_path, won, limits):
    play = campaign(tmp_path, shots=[1] * won)
    play.do("key enter", "keydown up", "keydown right")
    play.wait(400)
    assert play.scene.duel.game.aims[Side.LEFT] == limits


def test_forty_men_have_four_shots(tmp_path):
    play = campaign(tmp_path, shots=[1] * 9)
    play.do("key enter")
    game = play.scene.duel.game
    while not game.result:
        game.aims[game.turn] = SHORT_SHOT
        game.land(game.fire())
    assert (game.result.winner, game.result.shots) == (None, (4, 4))


@pytest.mark.parametrize("shots", [[0], [11], ["2"], [True], [1] * 11, 3, None])
def test_damaged_progress_is_set_aside(tmp_path, shots):
    play = campaign(tmp_path, shots={"x": 1} if shots is None else shots)
    assert play.scene.progress == ()
    assert "campaign.json.damaged-1" in play.notices[0]


def test_a_win_that_cannot_be_saved_holds_and_is_saved_with_the_next(tmp_path):
    (obstacle := tmp_path / "campaign.json.new").mkdir()
    play = campaign(tmp_path)
    take_the_position(play)
    assert "not saved" in play.notices[0]
    press_enter(play)
    obstacle.rmdir()
    take_the_position(play)
    assert campaign(tmp_path).scene.progress == (Best(1), Best(1))


def test_a_rewound_win_opens_the_next_position_with_a_mark_until_the_medal_is_won_straight(tmp_path):
    play = campaign(tmp_path)
    play.play("0 key enter\n20 rewind 5")
    shoot(play, winning_aim(play.scene.duel.game.field, Side.LEFT))
    play.do("key enter")
    assert campaign(tmp_path).scene.progress == (Best(assisted=1),)
    for misses, is_marked in ((2, True), (1, False)):
        press_enter(play)
        play.do("key left")
        take_the_position(play, misses)
        assert campaign(tmp_path).scene.progress[0].is_marked(MISSIONS[0]) == is_marked


@pytest.mark.parametrize("name", BY_NAME)
def test_gold_is_within_reach_in_every_try(name):
    mission, chance = BY_NAME[name], random.Random(1)
    layouts = [
        replace(mission.varied(chance), wind=wind)
        for wind in range(mission.winds[0], mission.winds[1] + 1, 1 if mission.gold == 3 else 4)
    ]
    for layout in layouts:
        field, shots = layout.field, 1
        while not hits(field, mission.conditions.limits):
            field, shots = field.cratered(fly(field, Side.LEFT, through_the_spire(field)).impact), shots + 1
        assert shots <= mission.gold and (shots > 1) == (name == "The Breach"), layout.wind


@pytest.mark.parametrize("name", BY_NAME)
def test_a_remembered_aim_misses_in_a_good_share_of_tries(name):
    mission, chance = BY_NAME[name], random.Random(2)
    fields, step = [mission.varied(chance).field for _ in range(24)], 8
    if name == "The Breach":  # as if it were already open, to the steepest shot alone
        fields, step = [replace(field, heights=field.heights * 0) for field in fields], 90
    for aim in [aim for field in fields[:3] for aim in hits(field, mission.conditions.limits)[::-step]]:
        assert statistics.mean(fly(field, Side.LEFT, aim).victim is Side.RIGHT for field in fields) <= 0.8, aim


@pytest.mark.parametrize("revision", [2, 3])
def test_the_wind_changes_with_each_try_since_revision_3(revision):
    play = campaign(revision=revision)
    play.do("key enter", *["key f1"] * 8)
    winds = [line["wind"] for line in play.logged("scene")]
    assert winds[0] == 0
    assert all((abs(wind - last) > 2) == (revision == 3) for last, wind in pairwise(winds))


def test_each_name_has_its_own_campaign_and_is_remembered(tmp_path):
    take_the_position(campaign(tmp_path, name="Ann"))
    assert campaign(tmp_path).scene.player.name == "Ann"
    assert [len(campaign(tmp_path, name=name).scene.progress) for name in ("Bob", "ANN")] == [0, 1]


def test_the_one_campaign_of_an_old_save_goes_to_the_first_name_that_plays_and_stays_with_the_default(tmp_path):
    take_the_position(campaign(tmp_path, shots=[3, 1], name="Ann"))
    assert [len(campaign(tmp_path, name=name).scene.progress) for name in ("Ann", "Bob", "LEFT")] == [3, 0, 2]


@pytest.mark.parametrize(("keys", "left"), [("f1 enter", 2), ("delete n", 2), ("f1 right enter", 0), ("delete y", 0)])
def test_a_campaign_is_reset_only_after_asking_and_only_for_that_name(tmp_path, keys, left):
    campaign(tmp_path, shots=[3, 1], name="Ann").do(*(f"key {key}" for key in keys.split()))
    assert [len(campaign(tmp_path, name=name).scene.progress) for name in ("Ann", "Left")] == [left, 2]


def test_a_win_from_before_a_reset_is_kept_and_can_be_drawn(tmp_path):
    play = campaign(tmp_path, shots=[3, 1])
    campaign(tmp_path).do("key f1", "key y")
    take_the_position(play)
    later = campaign(tmp_path)
    assert later.scene.progress == (Best(), Best(), Best(1)) and not later.draw().cut_text


def test_having_a_rewound_game_back_does_not_clear_its_mark():
    play = campaign()
    play.play("0 key enter\n20 rewind 5\n21 key f1")
    assert play.console.counts
    play.do("key escape")
    assert isinstance(play.scene, MissionGame) and not play.console.counts
