import pytest

from games.arcade_darts.play.commentary import Headline, Mood
from tests.games.arcade_darts.whole_game import at_oche, place

MISSES = ("MISS",) * 3
SHANGHAI = ("S1", "D1", "T1")
CANCELLED = "The Shanghais cancel out"


def shanghai(people, **settings):
    return at_oche(GAME="Shanghai", OPTIONS2=f"{people} players", PLAYERS=str(people), **settings)


def headline_after(play, *beds):
    place(play, *beds)
    return play.scene.contest.headline


@pytest.mark.parametrize("people", [2, 3])
def test_a_shanghai_is_not_celebrated_while_it_can_be_matched_and_a_second_cancels_it(people):
    play = shanghai(people)
    assert headline_after(play, *SHANGHAI) == Headline("SHANGHAI", ("Player 1 wins unless it is matched",))
    assert headline_after(play, *SHANGHAI) == Headline("MATCHED!", (CANCELLED,))


def test_a_shanghai_that_wins_on_anothers_dart_names_the_winner_and_is_called_once():
    play = shanghai(2)
    assert headline_after(play, *SHANGHAI, *MISSES) == ("SHANGHAI", ("Player 1 wins",), Mood.DELIGHTED)
    assert [line["words"] for line in play.logged("call")] == ["game on", "shanghai", "game shot"]


def test_a_shanghai_that_ends_the_round_wins_at_once():
    assert headline_after(shanghai(2), *MISSES, *SHANGHAI) == ("SHANGHAI", ("Player 2 wins",), Mood.DELIGHTED)


def test_shanghais_that_cancel_in_the_last_round_say_so():
    headline = headline_after(shanghai(2), *MISSES * 12, *("S7", "D7", "T7") * 2)
    assert headline == Headline("A TIE", (CANCELLED, "The win is shared"))


def test_elimination_is_threatened_only_until_a_score_and_names_those_who_go_out():
    play = shanghai(3, OPTIONS1="Elimination")
    place(play, *["S20"] * 19)
    assert play.scene.advice == "Player 1: score on 3 or go out"
    place(play, "S3")
    assert play.scene.advice == "Player 1: score on 3"
    assert headline_after(play, "S3", *MISSES, "S3", "S3", "S3") == Headline("KNOCKED OUT", ("Player 2",))


def test_killer_says_what_each_double_did_and_counts_players_killed():
    play = at_oche(GAME="Killer", OPTIONS2="2 players", PLAYERS="2")
    leg, effects = play.scene.contest, []
    own, rival = (f"D{number}" for number in leg.game.numbers)
    for bed in (rival, own, own, *MISSES, rival, rival, rival):
        place(play, bed)
        effects += [leg.effect] * (bed != "MISS")
        assert play.draw("ega320").cut_text == []
    assert effects == ["no effect", "now a killer", "own life", *["takes a life"] * 3]
    assert [figures["Kills"] for figures in play.logged("game_over")[0]["statistics"]] == ["1", "0"]


def test_killers_figures_count_only_the_doubles_that_did_something():
    play = at_oche(GAME="Killer", OPTIONS2="2 players", PLAYERS="2")
    first, second = (f"D{number}" for number in play.scene.contest.game.numbers)
    place(play, second, second, "MISS", second, first, first, *MISSES, first)
    assert play.logged("game_over")[0]["statistics"] == [
        {"Darts": "6", "Hits": "0%", "Taken": "0", "Kills": "0"},
        {"Darts": "4", "Hits": "100%", "Taken": "3", "Kills": "1"},
    ]


@pytest.mark.parametrize(
    ("settings", "beds", "words"),
    [
        ({}, "T20", "worth 60"),
        ({"OPTIONS2": "Double start"}, "T20", "not in yet"),
        ({"OPTIONS1": "301"}, "T20 " * 5, "bust"),
        ({"GAME": "Mickey Mouse"}, "T20", "3 marks"),
        ({"GAME": "Mickey Mouse"}, "S20 T20", "2 marks +20"),
        ({"GAME": "Mickey Mouse"}, "T20 T20", "worth 60"),
        ({"GAME": "Shove Ha'penny"}, "D5 T5", "1, gives 2"),
        ({"GAME": "Shove Ha'penny"}, "T5 D5", "gives 2"),
        ({"GAME": "Round the Board"}, "T1", "a hit"),
        ({"GAME": "Shanghai"}, "T20", "no effect"),
    ],
)
def test_the_last_dart_window_gives_the_darts_real_effect(settings, beds, words):
    play = at_oche(**settings)
    place(play, *beds.split())
    assert play.scene.contest.effect == words
    assert play.draw("ega320").cut_text == []
