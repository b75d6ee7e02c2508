"""Custom matches and the records."""

import json
import random

import pytest

from games.vgabomb import cartridge, sounds
from games.vgabomb.rules.ballistics import Aim, fly
from games.vgabomb.rules.field import Side
from games.vgabomb.rules.gunner import Gunner, Strength
from games.vgabomb.rules.landscapes import ALPS, LANDSCAPES, NIGHT
from games.vgabomb.rules.layout import random_layout, winning_aim
from games.vgabomb.rules.match import STRONGEST_GUST, Conditions, Game, Match, Result
from games.vgabomb.rules.records import Entry, with_match
from games.vgabomb.saves import Setup
from games.vgabomb.scenes.extras import CustomMatch
from games.vgabomb.scenes.title import Title
from retro import Playthrough
from tests.games.vgabomb.whole_game import SHORT_SHOT, await_summary, shoot, win_game

LEFT_WINS, RIGHT_WINS = Result(Side.RIGHT, (1, 0)), Result(Side.LEFT, (3, 3))


def custom(*keys, folder=None):
    play = Playthrough(cartridge, seed=1, data_dir=folder)
    play.do(*(f"key {key}" for key in ("f1", "right", "enter", *keys)))
    return play


def records(folder):
    play = Playthrough(cartridge, data_dir=folder)
    play.do("key f1", "key left", "key enter")
    return play.scene.records


def test_the_first_revision_has_no_extras():
    play = Playthrough(cartridge, revision=1)
    play.do("key f1", "key enter")
    assert play.logged("match")


@pytest.mark.parametrize("steps", range(3))
def test_escape_leads_back_from_each_extra(steps):
    play = Playthrough(cartridge)
    play.do("key f1", *["key right"] * steps, "key enter", "key escape", "key escape")
    assert isinstance(play.scene, Title)
    assert not play.console.quitting


def test_the_computer_can_have_the_left_gun_while_a_person_aims_the_right():
    play = custom("left", "down", "left", "enter", "up")
    play.wait_until(lambda: play.logged("shot"))
    assert play.logged("match")[0]["names"] == ["Veteran", "Right"]
    assert play.logged("shot")[0]["player"] == 0
    assert play.scene.duel.game.aims[Side.RIGHT].angle == 46


def test_two_computers_fight_through_the_four_landscapes_and_set_no_records(tmp_path):
    play, seen = custom("right", "enter", folder=tmp_path), []
    for _ in range(5):
        seen.append(play.scene.duel.game.layout.shape.landscape)
        await_summary(play)
        play.do("key y")
    play.do("key f10", "key space")
    assert seen == [*LANDSCAPES, ALPS]
    assert play.logged("match")[0]["names"] == ["Recruit", "Recruit 2"]
    assert isinstance(play.scene, CustomMatch)
    assert not any(records(tmp_path).values())


def test_a_custom_match_is_offered_again_and_leaves_the_manuals_game_alone(tmp_path):
    play = custom("down", "down", "left", "down", "right", "enter", folder=tmp_path)
    assert play.scene.duel.game.layout.shape.landscape is NIGHT
    assert custom(folder=tmp_path).scene.setup == Setup(landscape="Night", wind="Gusts")
    used, fresh = Playthrough(cartridge, data_dir=tmp_path), Playthrough(cartridge)
    for play in (used, fresh):
        play.do("key enter", "key enter", "key enter")
    assert used.log == fresh.log


@pytest.mark.parametrize(("keys", "changes"), [((), False), (("down", "down", "down", "right"), True)])
def test_only_gusts_change_the_wind_between_shots(keys, changes):
    play, winds = custom("down", "left", "up", *keys, "enter"), set()
    for _ in range(6):
        winds.add(play.scene.duel.game.field.wind)
        shoot(play, SHORT_SHOT)
    assert (len(winds) > 1) == changes


@pytest.mark.parametrize("landscape", LANDSCAPES, ids=lambda landscape: landscape.name)
def test_no_gust_leaves_a_gun_without_a_hit(landscape):
    chance = random.Random(1)
    for number in range(60):
        game = Game(random_layout(chance, landscape), Side(number % 2), Conditions(gusts=True))
        game.gust(chance)
        assert abs(game.field.wind - game.layout.wind) <= STRONGEST_GUST
        assert winning_aim(game.field, game.turn)


def test_the_computer_allows_for_a_gust():
    field = random_layout(random.Random(3)).field
    gunner = Gunner(Strength("Flawless", 0, 0, 0), field, Side.LEFT, random.Random(0))
    before = gunner.aim.speed
    gunner.allow_for(field.wind - 6)
    assert gunner.aim.speed > before


def test_the_manuals_match_is_entered_in_the_records(tmp_path):
    play = Playthrough(cartridge, seed=1, data_dir=tmp_path)
    play.do("key tab", "type Zoë", "key enter", "key enter", "key enter")
    win_game(play, Side.LEFT)
    play.do("key n")
    assert play.scene.record_setters == ["Zoë"]
    assert records(tmp_path) == {
        "rating": (Entry(125, "Zoë", "Right"),),
        "run": (Entry(1, "Zoë", "Right"),),
        "first_shots": (Entry(1, "Zoë", "Right"),),
        "arsenal": (),
    }


def test_runs_and_first_shot_hits_are_counted():
    own_shell = Result(Side.RIGHT, (1, 1), own_shell=True)
    table = with_match({}, Match([LEFT_WINS, RIGHT_WINS, LEFT_WINS, own_shell, LEFT_WINS]), Side.LEFT, "Ann", "Bob")
    assert (table["run"][0].score, table["first_shots"][0].score) == (3, 3)


def test_the_best_five_ratings_stay_and_a_tie_ranks_below_the_older():
    table = {}
    for name, wins in zip("ABCDEFG", (2, 1, 3, 2, 1, 4, 1), strict=True):
        table = with_match(table, Match([LEFT_WINS] * wins), Side.LEFT, name, "Bob")
    assert [entry.name for entry in table["rating"]] == [*"FCADB"]


@pytest.mark.parametrize(
    "entry", [{"score": "9", "name": "A", "enemy": "B"}, {"score": 9, "name": "A" * 11, "enemy": "B"}, {}, 9]
)
def test_damaged_records_are_set_aside(tmp_path, entry):
    data = {"rating": [entry], "run": [], "first_shots": []}
    (tmp_path / "records.json").write_text(json.dumps({"version": 1, "data": data}), encoding="utf-8")
    assert not any(records(tmp_path).values())
    assert (tmp_path / "records.json.damaged-1").exists()


def test_a_shell_in_the_sea_splashes():
    play = custom("down", "down", "left", "left", "enter")
    field = play.scene.duel.game.field
    aims = (Aim(60, speed) for speed in range(20, 100))
    shoot(play, next(aim for aim in aims if field.is_sea(fly(field, Side.LEFT, aim).impact)))
    assert play.sounds[-1] == sounds.SPLASH


def test_a_rewound_match_sets_no_record_and_the_next_one_does(tmp_path):
    play = Playthrough(cartridge, seed=1, data_dir=tmp_path)
    play.play("0 key enter\n20 rewind 5\n21 key f1")
    win_game(play, Side.LEFT)
    play.do("key n")
    assert "no record" in play.scene.note and not any(records(tmp_path).values())
    play.do("key space", "key enter")
    win_game(play, Side.LEFT)
    play.do("key n")
    assert len(records(tmp_path)["rating"]) == 1
