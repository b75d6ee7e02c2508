from games.darts.career import DARTS_KEPT, FORM_LEGS, MISSES_KEPT, Career
from games.darts.statistics import Statistics


def leg(darts, points, has_won):
    return Statistics(games=1, wins=int(has_won), darts=darts, points=points, best_leg=darts * has_won)


def test_the_average_is_of_all_darts_and_each_length_keeps_its_own_best_leg():
    career = Career()
    career.add_leg(501, 3, leg(30, 501, True))
    career.add_leg(301, "Bo", leg(15, 301, True))
    career.add_leg(501, 3, leg(15, 198, False))
    career.add_match(3, has_won=False)
    assert (career.statistics.average, career.form) == (50, (50.1, 60.2, 39.6))
    assert {start: legs.best_leg for start, legs in career.by_start.items()} == {501: 30, 301: 15}
    assert (career.rivals[3], career.record) == ((0, 1, 1, 1), (0, 1, 2, 1))


def test_only_the_latest_legs_and_darts_are_kept():
    career = Career()
    for points in range(100):
        career.add_leg(501, 1, leg(3, points, False))
        career.add_darts([(points, 0.4)] * 20, [(points, 0)])
    assert (len(career.form), len(career.darts), len(career.misses)) == (FORM_LEGS, DARTS_KEPT, MISSES_KEPT)
    assert (career.form[-1], career.darts[-1], career.misses[-1]) == (99, (99, 0), (99, 0))
