import random

import pytest

from games.darts.knockout import FINAL, Knockout, computer_match, round_name, seeded_draw
from games.darts.match import Length


def test_sixteen_become_one_in_four_rounds_of_neighbours():
    knockout, met = Knockout(tuple("abcdefghijklmnop")), []
    while ties := knockout.waiting:
        assert knockout.champion is None
        met.append((round_name(ties[0]), " ".join("".join(knockout.sides(tie)) for tie in ties)))
        for tie in ties:
            knockout.record(tie, (2, 1) if tie % 2 else (0, 2))
    assert met == [
        ("Last 16", "ab cd ef gh ij kl mn op"),
        ("Quarter-final", "bc fg jk no"),
        ("Semi-final", "cf kn"),
        ("Final", "fk"),
    ]
    assert knockout.champion == "f"
    assert Knockout(knockout.entrants, knockout.results) == knockout


@pytest.mark.parametrize(
    ("entrants", "results", "fault"),
    [
        ("abc", {}, "2, 4, 8"),
        ("aa", {}, "different"),
        ("abcd", {FINAL: (1, 0)}, "not due"),
        ("ab", {1: (1, 1)}, "winner"),
    ],
)
def test_an_impossible_bracket_is_refused(entrants, results, fault):
    with pytest.raises(ValueError, match=fault):
        Knockout(tuple(entrants), results)


def played(seed, sigmas):
    *darts, score = computer_match(sigmas, Length(legs=2), random.Random(seed), start=101)
    return len(darts), score.winner, score.result


def test_computers_play_dart_by_dart_and_the_steadier_mostly_wins_from_either_side():
    upper, lower = ([played(seed, sigmas) for seed in range(20)] for sigmas in ((9, 25), (25, 9)))
    assert sum(winner for _, winner, _ in upper) <= 3
    assert sum(winner for _, winner, _ in lower) >= 17
    assert all(darts >= 4 and result[winner] == 2 > result[1 - winner] for darts, winner, result in upper + lower)
    assert played(0, (9, 25)) == upper[0]


@pytest.mark.parametrize("size", [2, 4, 8, 16, 32])
def test_if_the_better_seed_always_wins_each_round_has_the_best_left(size):
    for seed in range(20):
        left = seeded_draw(range(size), random.Random(seed))
        while len(left) > 1:
            assert sorted(left) == list(range(len(left)))
            left = list(map(min, left[::2], left[1::2]))
