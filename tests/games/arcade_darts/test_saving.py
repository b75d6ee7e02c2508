import json

import pytest

from games.arcade_darts.play.challenge import Progress
from games.arcade_darts.saves.scores import NAMELESS, UNFINISHED_KEPT, Attempt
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
    finish_game,
    leave_ending,
    place,
    play_darts,
)

# Never change this: files like it are on players' disks.
VERSION_1 = """{"version": 1, "data": {
 "runs": 7,
 "tables": {
  "x01 start=301 double_in=false": [{"run": 2, "name": "Ann", "result": 4210, "detail": 7}],
  "round-the-board ring=any": [
   {"run": 5, "name": "Bo", "result": 3100, "detail": 31}, {"run": 1, "name": "Cy", "result": 3100, "detail": 40}]},
 "challenges": {
  "x01 start=301 double_in=false": [{"run": 3, "wins": 9, "score": 8000}, {"run": 7, "wins": 3, "score": 1530}]}}}"""


def table(play, name):
    return [(entry.name, entry.result, entry.detail) for entry in play.scene.context.scores.value.tables[name]]


def wins_saved(folder):
    return [record["wins"] for record in stored(folder)["challenges"].get(CHALLENGE_TABLE, [])]


def test_a_version_1_file_opens(tmp_path):
    (tmp_path / "scores.json").write_text(VERSION_1)
    play = resumed(tmp_path)
    assert table(play, CHALLENGE_TABLE) == [("Ann", 4210, 7)]
    assert table(play, SPEED_TABLE) == [("Bo", 3100, 31), ("Cy", 3100, 40)]
    assert (play.scene.contest.players[1].rank, play.notices) == (13, [])
    win_301(play)
    assert wins_saved(tmp_path) == [9, 4]


@pytest.mark.parametrize(("wins", "target", "beaten"), [(15, None, 16), (5, "MISS", 5)], ids=["champion", "defeated"])
def test_a_challenges_score_is_saved_with_its_last_dart_and_then_renamed(tmp_path, wins, target, beaten):
    store(tmp_path, challenges={CHALLENGE_TABLE: [{"wins": wins, "score": 3000}]})
    play = resumed(tmp_path)
    if target:
        play_darts(play, target=target)
    else:
        place(play, "T20", "T20", "T20", "T20", "T7", "D20")
    entry = {"name": NAMELESS, "result": play.logged("challenge")[0]["score"], "detail": beaten}
    assert stored(tmp_path) == {"tables": {CHALLENGE_TABLE: [entry]}, "challenges": {}}
    finish_game(play)
    leave_ending(play)
    play.do("key enter", "type Ann", "key enter")
    assert stored(tmp_path)["tables"] == {CHALLENGE_TABLE: [entry | {"name": "Ann"}]}


def test_a_time_is_saved_with_its_last_dart(tmp_path):
    play_darts(at_oche(data_dir=tmp_path, **SPEED))
    assert names(tmp_path) == [NAMELESS]


def test_a_challenge_replaces_and_ends_only_its_own_progress(tmp_path):
    left, lost = (at_oche(data_dir=tmp_path, **CHALLENGE) for _ in range(2))
    win_301(left)
    for _ in range(2):
        win_301(lost)
        lost.do("key enter", "key enter")
    assert wins_saved(tmp_path) == [1, 2]
    finish_game(lost, "MISS")
    assert wins_saved(tmp_path) == [1]


def test_a_challenge_that_two_copies_resume_counts_once(tmp_path):
    store(tmp_path, challenges={CHALLENGE_TABLE: [{"wins": 5, "score": 3000}]})
    winner, loser = resumed(tmp_path), resumed(tmp_path)
    win_301(winner)
    finish_game(loser, "MISS")
    assert (wins_saved(tmp_path), stored(tmp_path)["tables"]) == ([6], {})


@pytest.mark.parametrize("is_lost_meanwhile", [False, True])
def test_a_challenge_that_was_lost_meanwhile_goes_on_only_with_a_mark(tmp_path, is_lost_meanwhile):
    store(tmp_path, challenges={CHALLENGE_TABLE: [{"wins": 5, "score": 3000}]})
    closed = resumed(tmp_path)
    if is_lost_meanwhile:
        finish_game(resumed(tmp_path), "MISS")
    win_301(closed)
    (saved,) = stored(tmp_path)["challenges"][CHALLENGE_TABLE]
    assert (saved["wins"], "assisted" in saved, len(closed.notices)) == (6, is_lost_meanwhile, is_lost_meanwhile)


def test_the_oldest_of_too_many_unfinished_challenges_goes_into_the_table(tmp_path):
    play = at_options(data_dir=tmp_path)
    for wins in range(1, UNFINISHED_KEPT + 2):
        Attempt(play.console, play.scene.context.scores, CHALLENGE_TABLE).keep(Progress(wins, 500 * wins))
    assert wins_saved(tmp_path) == list(range(2, UNFINISHED_KEPT + 2))
    assert table(play, CHALLENGE_TABLE) == [(NAMELESS, 500, 1)]


def test_a_challenge_that_could_not_be_saved_is_resumed_as_the_same_run(tmp_path):
    obstacle = tmp_path / "scores.json.new"
    obstacle.mkdir()
    play = at_oche(data_dir=tmp_path, **CHALLENGE)
    win_301(play)
    play.do("key escape", "key escape", "key enter", "key enter", "key enter")
    obstacle.rmdir()
    win_301(play)
    assert wins_saved(tmp_path) == [2]


def test_two_running_copies_lose_nothing(tmp_path):
    copies = {name: at_oche(data_dir=tmp_path, **SPEED) for name in ("One", "Two")}
    for play in copies.values():
        go_round(play)
    for name, play in copies.items():
        play.do(f"type {name}", "key enter")
    assert names(tmp_path) == ["One", "Two"]


@pytest.fixture
def write_protected(tmp_path):
    """A game whose save has just failed, and the thing in the way. A folder stops even root from writing."""
    store(tmp_path, {SPEED_TABLE: [{"name": "Al", "result": 9000, "detail": 60}]})
    obstacle = tmp_path / "scores.json.new"
    obstacle.mkdir()
    play = at_oche(data_dir=tmp_path, **SPEED)
    go_round(play, "Di")
    return play, obstacle


def test_a_failed_save_raises_a_requester_until_retry_works(write_protected, tmp_path):
    play, obstacle = write_protected
    assert [line["name"] for line in play.logged("screen")][-3:] == ["game", "name", "requester"]
    play.do("key enter")
    assert list(play.scene.answers) == ["Retry", "Cancel"]
    assert play.scene.text.startswith("Attempt 2 failed")
    obstacle.rmdir()
    play.do("key enter")
    assert (play.scene.name, names(tmp_path)) == ("scores", ["Di", "Al"])


def test_cancel_keeps_the_entry_for_now_and_leaves_the_old_file_whole(write_protected, tmp_path):
    play, _ = write_protected
    play.do("key right", "key enter", "key enter", *["key down"] * 7, "key enter")
    assert play.scene.name == "scores"
    assert [entry.name for entry in play.scene.entries] == ["Di", "Al"]
    assert names(tmp_path) == ["Al"]


def test_failing_to_save_a_challenge_raises_the_requester_too(tmp_path):
    (tmp_path / "scores.json.new").mkdir()
    play = at_oche(data_dir=tmp_path, **CHALLENGE)
    win_301(play)
    assert play.scene.name == "requester"
    play.do("key escape", "key enter")
    assert play.scene.contest.players[1].rank == 15


def test_one_over_long_name_is_named_and_nothing_is_lost(tmp_path):
    long_name = "Bartholomew Featherstonehaugh"
    store(tmp_path, {SPEED_TABLE: [{"name": name, "result": 9000, "detail": 60} for name in ("Al", long_name)]})
    play = at_oche(data_dir=tmp_path, **SPEED)
    go_round(play, "Ed")
    (notice,) = play.notices
    assert f'entry 2 of "{SPEED_TABLE}": the name "{long_name}"' in notice
    assert names(tmp_path) == ["Ed", "Al", long_name]
    assert (play.scene.name, play.draw().cut_text) == ("scores", [])


def with_entries(*entries):
    return {"runs": 1, "tables": {SPEED_TABLE: list(entries)}, "challenges": {}}


ENTRY = {"run": 1, "name": "Al", "result": 1, "detail": 1}


@pytest.mark.parametrize(
    ("data", "fault"),
    [
        (None, "null"),
        ({"runs": 1, "tables": {}}, "challenges"),
        ({"runs": 1, "tables": ["a"]}, "tables"),
        (with_entries(ENTRY, ENTRY), f'each "run" of "{SPEED_TABLE}" must be different'),
        (with_entries(ENTRY | {"run": 2}), 'at most "runs"'),
        (with_entries({"run": 1, "name": "Al"}), "result"),
        (with_entries(ENTRY | {"name": 7}), "[0].name"),
        (with_entries(ENTRY | {"result": -1}), "[0].result"),
        (with_entries(ENTRY | {"result": 1.5}), "[0].result"),
        (with_entries() | {"challenges": {"x": [{"run": 1, "wins": 16, "score": 1}]}}, "[0].wins"),
    ],
)
def test_a_damaged_file_is_set_aside_with_a_notice_in_plain_words(tmp_path, data, fault):
    (tmp_path / "scores.json").write_text(json.dumps({"version": 1, "data": data}))
    damaged = (tmp_path / "scores.json").read_text()
    play = at_oche(data_dir=tmp_path, **SPEED)
    go_round(play, "Ed")
    (notice,) = play.notices
    assert fault in notice
    assert (tmp_path / "scores.json.damaged-1").read_text() == damaged
    assert names(tmp_path) == ["Ed"]
