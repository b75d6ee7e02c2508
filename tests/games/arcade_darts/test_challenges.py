import pytest

from games.arcade_darts.art.screens.questions import DONE
from games.arcade_darts.play.challenge import Award, award
from games.arcade_darts.play.contest import Phase
from games.arcade_darts.play.landing import Fate, Landing
from games.arcade_darts.saves.scores import NAMELESS
from games.darts import bed_centre, new_game
from retro import KeyDown, KeyRepeat
from tests.games.arcade_darts.scores_file import (
    CHALLENGE,
    CHALLENGE_TABLE,
    SPEED,
    SPEED_TABLE,
    go_round,
    names,
    resumed,
    store,
    stored,
    win_301,
)
from tests.games.arcade_darts.whole_game import (
    at_oche,
    at_options,
    choose,
    click,
    finish_game,
    fling,
    leave_ending,
    place,
    play_darts,
)


def test_a_whole_challenge_meets_all_sixteen_from_the_lowest_rank_up(tmp_path):
    play, ranks = at_options(data_dir=tmp_path, seed=2, **CHALLENGE), []
    choose(play, "START GAME")
    while play.scene.name == "players":
        ranks.append(play.scene.contest.players[1].rank)
        click(play)
        assert play.scene.contest.is_staged == (ranks[-1] <= 4)
        win_301(play)
        assert (play.scene.name == "ending") == (ranks[-1] == 1)
        leave_ending(play)
        assert play.scene.name == "challenge"
        click(play)
    assert ranks == list(range(16, 0, -1))
    play.do("type Ann", "key enter")
    score = sum(sum(match["bonuses"].values()) for match in play.logged("challenge"))
    table = [{"name": "Ann", "result": score, "detail": 16}]
    assert stored(tmp_path) == {"tables": {CHALLENGE_TABLE: table}, "challenges": {}}


@pytest.mark.parametrize("game", ["301/501", "Mickey Mouse", "Shove Ha'penny"])
def test_a_challenge_ends_at_the_first_defeat_with_a_name_and_the_new_table(game):
    play = at_oche(GAME=game, TYPE="Challenge")
    finish_game(play)
    play.do("key enter", "key enter")
    finish_game(play, "MISS")
    play.do("key enter", "type Bo", "key enter", "key enter")
    screens = [line["name"] for line in play.logged("screen")]
    assert screens[-4:] == ["challenge", "name", "scores", "options"]
    assert [(entry["name"], entry["detail"]) for entry in play.logged("high_score")] == [("Bo", 1)]
    play.do("key enter")
    assert play.scene.contest.players[1].rank == 16


def test_losing_the_first_match_scores_nothing_and_leaves_nothing_to_resume(tmp_path):
    play = at_oche(data_dir=tmp_path, **CHALLENGE)
    finish_game(play, "MISS")
    click(play)
    assert (play.scene.name, stored(tmp_path)) == ("options", {"tables": {}, "challenges": {}})


def played(name, darts, **options):
    """Player 1 hits the first of the beds once, and then nothing."""
    game, (reply, *own) = new_game(name, **options), darts.split()
    while not game.is_over:
        game.throw(own.pop(0) if game.player == 0 else "MISS" if game.darts_thrown[1] else reply)
    return game


def trebles(first, last):
    return " ".join(f"T{number}" for number in range(first, last + 1))


@pytest.mark.parametrize(
    ("game", "margin", "darts"),
    [
        (played("x01", "S20 T20 T20 T20 T20 T7 D20", start=301), 281, 390),
        (played("x01", "S20" + " T20" * 7 + " T19 D12", start=501), 481, 510),
        (played("x01", "S20" + " MISS" * 60 + " T20" * 7 + " T19 D12", start=501), 481, 0),
        (played("shove-hapenny", f"D9 {trebles(1, 9)}"), 500, 510),
        (played("mickey-mouse", f"S1 {trebles(10, 20)} T20 50 25"), 60, 610),
        (played("mickey-mouse", f"S1 {trebles(10, 20)}" + " T20" * 9 + " 50 25"), 500, 530),
    ],
)
def test_bonuses_for_the_margin_of_victory_and_the_darts_used(game, margin, darts):
    assert award(game, stage=3) == Award(300, margin, darts)


def test_a_challenge_left_between_matches_is_resumed_in_a_later_run(tmp_path):
    first = at_oche(data_dir=tmp_path, **CHALLENGE)
    win_301(first)
    later = at_options(data_dir=tmp_path, **CHALLENGE)
    choose(later, "START GAME")
    later.do("key enter", "key enter")
    assert later.scene.contest.players[1].rank == 15
    win_301(later)
    (before,), (after,) = first.logged("challenge"), later.logged("challenge")
    assert after["score"] == before["score"] + sum(after["bonuses"].values())


def test_a_saved_challenge_belongs_to_its_options_and_starting_again_enters_its_score(tmp_path):
    store(tmp_path, challenges={CHALLENGE_TABLE: [{"wins": 5, "score": 3000}]})
    assert at_oche(data_dir=tmp_path, TYPE="Challenge").scene.contest.players[1].rank == 16
    play = at_options(data_dir=tmp_path, **CHALLENGE)
    choose(play, "START GAME")
    play.do("key right", "key enter", "type Flo", "key enter", "key enter", "key enter")
    assert play.scene.contest.players[1].rank == 16
    table = [{"name": "Flo", "result": 3000, "detail": 5}]
    assert stored(tmp_path) == {"tables": {CHALLENGE_TABLE: table}, "challenges": {}}


def test_escape_records_nothing(tmp_path):
    play = at_oche(data_dir=tmp_path, **SPEED)
    place(play, "S1")
    play.do("key escape")
    assert (play.scene.name, list(tmp_path.glob("scores.json"))) == ("options", [])


def test_a_speed_challenge_is_solo_and_timed_in_ticks(tmp_path):
    play = at_oche(data_dir=tmp_path, **SPEED)
    finish_game(play)
    play.do("type Cy", "key enter")
    darts = play.logged("dart")
    ticks = darts[-1]["tick"] - play.logged("game")[0]["tick"] + 1
    assert {dart["player"] for dart in darts} == {0}
    assert stored(tmp_path)["tables"] == {SPEED_TABLE: [{"name": "Cy", "result": ticks, "detail": len(darts)}]}


def test_the_quickest_time_leads_and_a_tie_ranks_below_the_older(tmp_path):
    for name, dawdling in (("Slow", 50), ("Old", 0), ("New", 0)):
        play = at_oche(data_dir=tmp_path, **SPEED)
        play.wait(dawdling)
        go_round(play, name)
    assert names(tmp_path) == ["Old", "New", "Slow"]


@pytest.mark.parametrize(("ticks", "screen"), [(1, "options"), (9000, "name")])
def test_a_table_holds_ten_and_only_a_place_in_it_asks_for_a_name(tmp_path, ticks, screen):
    store(tmp_path, {SPEED_TABLE: [{"name": "Al", "result": ticks, "detail": 22}] * 10})
    play = at_oche(data_dir=tmp_path, **SPEED)
    go_round(play)
    assert play.scene.name == screen
    play.do("key enter")
    assert len(names(tmp_path)) == 10


def test_a_name_can_be_spelt_with_arrows_or_left_to_the_mouse(tmp_path):
    play = at_oche(data_dir=tmp_path, **SPEED)
    go_round(play)
    play.do("key up", "key right", "key up", "key enter", "key enter", "key enter", "key enter")
    go_round(play)
    click(play, DONE)
    assert names(tmp_path) == ["AB", "AB"]


@pytest.mark.parametrize(
    ("actions", "name"), [((), NAMELESS), (("key up", "key right"), "AA"), (("type x", "key left", "key up"), "A")]
)
def test_the_gamepads_a_confirms_a_name_that_is_empty_or_spelt_with_arrows(tmp_path, actions, name):
    play = at_oche(data_dir=tmp_path, **SPEED)
    go_round(play)
    play.tick(KeyRepeat("space", " "))
    play.do(*actions)
    assert play.scene.name == "name"
    play.tick(KeyDown("space", " "))
    assert (play.scene.name, names(tmp_path)) == ("scores", [name])


def test_a_typed_name_may_hold_spaces(tmp_path):
    go_round(at_oche(data_dir=tmp_path, **SPEED), "Jo B Lee")
    assert names(tmp_path) == ["Jo B Lee"]


@pytest.mark.parametrize(("bed", "screen", "is_kept"), [("S1", "options", True), ("D20", "challenge", False)])
@pytest.mark.parametrize("revision", [1, 2])
def test_escape_is_too_late_once_the_winning_dart_is_in_the_air(tmp_path, revision, bed, screen, is_kept):
    store(tmp_path, challenges={CHALLENGE_TABLE: [{"wins": 5, "score": 3000}]})
    play = resumed(tmp_path, revision)
    leg = play.scene.contest
    leg.game.scores[1] = 40
    place(play, "MISS", "MISS", "MISS")
    play.wait_until(lambda: leg.phase is Phase.FLIGHT)
    leg.flying = Landing(*bed_centre(bed), Fate.STUCK)
    play.do("key escape")
    data = stored(tmp_path)
    assert (play.scene.name, bool(data["challenges"]), bool(data["tables"])) == (screen, is_kept, not is_kept)


@pytest.mark.parametrize("leaving", [["key escape"], []], ids=["by Esc", "by a crash"])
@pytest.mark.parametrize("game", ["301/501", "Mickey Mouse", "Shove Ha'penny"])
def test_a_challenge_left_in_mid_match_resumes_as_it_stood(tmp_path, game, leaving):
    first = at_oche(data_dir=tmp_path, GAME=game, TYPE="Challenge")
    left = first.scene.contest
    play_darts(first, 7, "S20")
    first.do(*leaving)
    later = at_options(data_dir=tmp_path, seed=9)
    later.do("key enter", "key enter", "key enter")
    taken_up = later.scene.contest
    assert vars(taken_up.game) == vars(left.game)
    assert (taken_up.seat, taken_up.darts, len(left.darts)) == (0, left.darts, 1)


def test_escape_cannot_take_back_a_bad_dart_in_the_air(tmp_path):
    play = at_oche(data_dir=tmp_path, **CHALLENGE)
    fling(play)
    play.do("key escape", "key enter", "key enter", "key enter")
    assert play.scene.contest.game.darts_thrown == [1, 0]


def test_revision_1_starts_a_match_again_and_writes_nothing_new(tmp_path):
    play = at_oche(data_dir=tmp_path, revision=1, **CHALLENGE)
    place(play, "T20")
    play.do("key escape", "key enter", "key enter")
    assert (play.scene.contest.game.darts_thrown, list(tmp_path.glob("*.json"))) == ([0, 0], [])
