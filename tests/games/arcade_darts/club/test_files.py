import json

import msgspec
import pytest

from games.arcade_darts.saves.careers import CAREERS
from games.arcade_darts.saves.knockouts import KNOCKOUTS
from games.arcade_darts.saves.matches import MATCHES
from tests.games.arcade_darts.club.steps import in_club, start
from tests.games.arcade_darts.whole_game import click

# Never change these: files like them are on players' disks.
LEG = json.loads("""{"games": 1, "wins": 1, "darts": 24, "points": 501, "best_turn": 140, "hits": 22, "best_run": 20,
 "marks": 30, "best_marks": 7, "lives_taken": 0, "kills": 0, "first_nine_darts": 9, "first_nine_points": 240, "tons": 1,
 "maximums": 0, "darts_at_double": 3, "checkouts": 1, "best_checkout": 32, "best_leg": 24}""")
TERMS = {"start": 501, "double_in": False, "legs": 2, "sets": 1}
MATCH = {
    "players": ["Ann", 1],
    **TERMS,
    "score": {"first": 0, "legs": [1, 0], "sets": [0, 0]},
    "darts": "1.5,103 0,130 -3,140 0,102.25",
    "statistics": [LEG, LEG],
}
VERSION_1 = {
    "careers": {
        "statistics": {"501": LEG},
        "rivals": [{"rival": 16, "won": 2, "lost": 1, "legs_won": 5, "legs_lost": 3}],
        "knockouts": 2,
        "titles": 1,
        "form": [62.6],
        "practice": {"Doubles": 7},
        "darts": "2,103 -12,96",
        "misses": "1.5,-3 12,6.2",
    },
    "matches": MATCH,
    "knockouts": {**TERMS, "seed": 8, "draw": ["Ann", *range(1, 16)], "results": {"9": [0, 2]}, "match": MATCH},
}
DOCUMENTS = {document.name: document for document in (CAREERS, MATCHES, KNOCKOUTS)}


def stored(record):
    return json.dumps({"version": 1, "data": {"Ann": record}})


def holds(written, old):
    """Whether all that was there still is. Later versions have more fields."""
    if isinstance(old, dict):
        return all(holds(written[key], value) for key, value in old.items())
    return written == old


@pytest.mark.parametrize("name", VERSION_1)
def test_version_1_is_read_whole_and_written_back_whole(name):
    document = DOCUMENTS[name]
    data = json.loads(document.wrap(document.unwrap(stored(VERSION_1[name]))))["data"]
    assert holds(data[0 if name == "matches" else "Ann"], VERSION_1[name])


def test_a_title_of_version_1_stands_for_the_championships_cup():
    assert CAREERS.unwrap(stored(VERSION_1["careers"]))["Ann"].restored().cups == {"Championship": True}


def test_play_goes_on_from_version_1(tmp_path):
    for name, record in VERSION_1.items():
        (tmp_path / f"{name}.json").write_text(stored(record), encoding="utf-8")
    play = start(in_club(data_dir=tmp_path), "MATCH")
    play.do("key enter")
    click(play)
    assert (play.scene.contest.game.scores, play.notices) == ([441, 401], [])


@pytest.mark.parametrize(
    ("name", "change", "fault"),
    [
        ("careers", {"form": ["good"]}, "form"),
        ("careers", {"darts": "1,nan"}, "darts must be places"),
        ("careers", {"rivals": [{"rival": 17}]}, "rival"),
        ("matches", {"start": 9}, "start"),
        ("matches", {"score": {"first": 0, "legs": [2, 0], "sets": [0, 0]}}, "neither of whom has won"),
        ("knockouts", {"draw": list(range(1, 17))}, "one name, and ranks"),
        ("knockouts", {"tier": "Pub"}, "of its size"),
        ("knockouts", {"results": {"1": [2, 0]}}, "tie 1 is not due"),
        ("knockouts", {"results": {"8": [2, 0]}}, "not the tie that is due"),
    ],
)
def test_damage_names_the_field(name, change, fault):
    with pytest.raises(msgspec.ValidationError, match=fault):
        DOCUMENTS[name].unwrap(stored(VERSION_1[name] | change))


@pytest.mark.parametrize("name", VERSION_1)
def test_any_field_of_the_wrong_kind_is_refused_by_name(name):
    for key in VERSION_1[name]:
        for junk in (-1, 1.5, [None], {"a": None}, "?"):
            with pytest.raises(msgspec.ValidationError, match=f"{key}|must be places"):
                DOCUMENTS[name].unwrap(stored(VERSION_1[name] | {key: junk}))
