import json
import subprocess
import sys

import pytest

from games.arcade_darts import cartridge
from games.arcade_darts.play.players import OPPONENTS
from retro import MouseDown, MouseMove, Playthrough
from tests.games.arcade_darts.whole_game import area_of, at_oche, at_options, choose, click, rows, shown


def choices(play, item):
    seen = []
    while shown(play, item) not in seen:
        seen.append(shown(play, item))
        choose(play, item)
    return seen


def test_listing_the_cartridge_does_not_import_the_game():
    code = "import sys, games.arcade_darts; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


@pytest.mark.parametrize("action", ["key q", "key escape", "mousedown left", "mousedown right"])
def test_the_title_gives_way_to_any_key_or_click(action):
    play = Playthrough(cartridge)
    play.do(action)
    assert (play.scene.name, play.scene.menu.option.label) == ("options", "START GAME")


def test_the_whole_way_in_can_fall_within_one_tick():
    play = Playthrough(cartridge)
    play.play("0 key enter\n" * 6 + "0 move 0.35 0.4\n0 mousedown left\n5 mouseup left\n5 mousedown left\n25 end")
    assert len(play.logged("dart")) == 1


def test_down_walks_through_the_eleven_items_in_the_manuals_order():
    play, seen = at_options(), []
    for _ in range(12):
        seen.append(play.scene.menu.option.label)
        play.do("key down")
    expected = "START GAME,GAME,TYPE,OPTIONS1,OPTIONS2,PLAYERS,SPEECH,HIGH-SCORES,RULES,ABOUT,QUIT,START GAME"
    assert seen == expected.split(",")


@pytest.mark.parametrize(
    ("game", "types", "options1", "options2", "most_humans"),
    [
        ("301/501", ["Challenge"], ["501", "301"], ["Straight start", "Double start"], 2),
        ("Mickey Mouse", ["Challenge"], ["-"], ["-"], 2),
        ("Shove Ha'penny", ["Challenge"], ["-"], ["-"], 2),
        ("Round the Board", ["Speed Challenge"], ["Singles", "Doubles", "Trebles"], ["-"], 2),
        ("Killer", [], ["Standard", "Vicious"], [f"{seats} players" for seats in (8, *range(2, 8))], 8),
        ("Shanghai", [], ["Standard", "Elimination"], [f"{seats} players" for seats in (8, *range(2, 8))], 8),
    ],
)
def test_each_game_offers_its_own_types_options_and_players(game, types, options1, options2, most_humans):
    play = at_options(GAME=game)
    assert choices(play, "TYPE") == ["Single Game", *types]
    assert (choices(play, "OPTIONS1"), choices(play, "OPTIONS2")) == (options1, options2)
    assert choices(play, "PLAYERS") == [str(humans + 1) for humans in range(most_humans)]


def test_a_challenge_is_for_one_player():
    assert choices(at_options(PLAYERS="2", TYPE="Challenge"), "PLAYERS") == ["1"]


def test_a_type_that_the_next_game_lacks_falls_back_to_a_single_game():
    assert shown(at_options(TYPE="Challenge", GAME="Round the Board"), "TYPE") == "Single Game"


def test_there_are_always_seats_for_the_people():
    play = at_options(GAME="Killer", OPTIONS2="2 players", PLAYERS="8")
    assert shown(play, "OPTIONS2") == "8 players"
    choose(play, "OPTIONS2")
    assert shown(play, "PLAYERS") == "2"


def test_left_and_the_right_button_step_backwards():
    play = at_options()
    play.do("key down", "key left")
    assert shown(play, "GAME") == "Shanghai"
    play.tick(MouseMove(*area_of(play, "GAME")[:2]), MouseDown("right"))
    assert shown(play, "GAME") == "Killer"


@pytest.mark.parametrize(("item", "screen"), [("HIGH-SCORES", "scores"), ("RULES", "rules"), ("ABOUT", "about")])
def test_the_mouse_button_returns_from_a_page_to_the_options(item, screen):
    play = at_options(TYPE="Challenge")
    choose(play, item)
    assert play.scene.name == screen
    click(play)
    assert (play.scene.name, play.scene.menu.option.label) == ("options", item)


def test_a_single_game_has_no_high_scores():
    play = at_options()
    choose(play, "HIGH-SCORES")
    assert play.scene.name == "options"


def test_quit_exits_and_escape_only_selects_it():
    play = at_options()
    play.do("key escape", "key escape")
    assert not play.console.quitting
    play.do("key enter")
    assert play.console.quitting


def test_start_game_lists_the_players_and_a_click_goes_on_to_the_game():
    play = at_options()
    choose(play, "START GAME")
    assert play.scene.name == "players"
    click(play)
    assert play.scene.name == "game"


def test_people_throw_first_and_other_seats_go_to_the_eight_lower_ranks():
    line_ups = [at_oche(seed=seed, GAME="Killer", PLAYERS="2").scene.contest.players for seed in range(8)]
    for players in line_ups:
        assert [player.is_human for player in players] == [True] * 2 + [False] * 6
        assert len(set(players)) == 8
    assert {player.rank for players in line_ups for player in players[2:]} == set(range(9, 17))


def test_killers_numbers_are_dealt_at_random():
    assert len({at_oche(seed=seed, GAME="Killer").scene.contest.game.numbers for seed in range(4)}) == 4


def test_the_sixteen_opponents_grow_more_accurate_with_rank():
    spreads = [opponent.spread for opponent in OPPONENTS]
    assert (OPPONENTS[0].name, OPPONENTS[-1].name) == ("Eric Bristow", "Leighton Rees")
    assert (len(set(spreads)), spreads[0], spreads[-1]) == (16, 9, 32)
    assert spreads == sorted(spreads)


def test_the_options_are_remembered(tmp_path):
    first = at_oche(data_dir=tmp_path, GAME="Killer", OPTIONS1="Vicious", PLAYERS="3", SPEECH="Off")
    first.do("key h", "key escape")
    later = at_options(data_dir=tmp_path)
    assert (rows(later), later.scene.context.settings.hints) == (rows(first), True)
    assert rows(at_options(data_dir=tmp_path, revision=1)) == rows(at_options())


def test_remembered_options_that_cannot_be_played_give_way(tmp_path):
    data = {"game": "Killer", "type": "Challenge", "humans": 99, "speech": True, "hints": False, "last_name": ""}
    data["variations"] = {"players": "3 players", "vicious": "Very"}
    (tmp_path / "options.json").write_text(json.dumps({"version": 1, "data": data}), encoding="utf-8")
    play = at_options(data_dir=tmp_path)
    assert [row.value for row in play.scene.items()[1:6]] == ["Killer", "Single Game", "Standard", "3 players", "3"]
