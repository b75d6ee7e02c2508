import pytest

from games.darts import new_game
from games.darts.match import Length, MatchScore, nearer_bull


@pytest.mark.parametrize(
    ("first", "second", "winner"),
    [
        ((0, 5), (0, 7), 0),
        ((30, 0), (0, 20), 1),
        ((0, 1), (5, 0), None),
        ((0, 8), (15, 0), None),
        ((0, 30), (31, 0), None),
    ],
)
def test_the_nearer_dart_wins_unless_they_share_a_bull_or_are_too_close_to_call(first, second, winner):
    assert nearer_bull(first, second) == winner


def test_the_start_alternates_by_leg_and_by_set():
    score, starters = MatchScore(Length(legs=2, sets=2), first=1), []
    for side in (0, 0, 1, 0, 1, 1, 1):
        starters.append(score.starter)
        assert score.winner is None
        score.win_leg(side)
    assert starters == [1, 0, 0, 1, 0, 1, 0]
    assert (score.winner, score.result, score.legs) == (1, (1, 2), [0, 2])
    with pytest.raises(ValueError, match="over"):
        score.win_leg(0)


def test_a_match_of_one_set_is_reported_in_legs():
    score = MatchScore(Length(legs=2))
    for side in (0, 1, 0):
        score.win_leg(side)
    assert (score.winner, score.result) == (0, (2, 1))


def test_lengths_in_words():
    assert [str(length) for length in (Length(), Length(3), Length(2, 3))] == [
        "One leg",
        "Best of 5 legs",
        "Best of 5 sets of 3",
    ]
    with pytest.raises(ValueError, match="at least one"):
        Length(0)


def test_either_side_can_start_a_leg():
    game = new_game("x01", first=1)
    assert [game.throw("S1").player for _ in range(4)] == [1, 1, 1, 0]
    with pytest.raises(ValueError, match="first must be a player from 0 to 1"):
        new_game("x01", first=2)
