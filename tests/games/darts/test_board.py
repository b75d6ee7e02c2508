import math

import numpy as np
import pytest

from games.darts import BEDS, bed_centre, bed_indices, bed_named, dart_at, wire_distance
from games.darts.board import is_on_wire


def test_the_numbers_run_clockwise_from_twenty_at_the_top():
    angles = [math.radians(18 * sector) for sector in range(20)]
    found = " ".join(dart_at(130 * math.sin(angle), 130 * math.cos(angle))[1:] for angle in angles)
    assert found == "20 1 18 4 13 6 10 15 2 17 3 19 7 16 8 11 14 9 12 5"


@pytest.mark.parametrize(
    ("radius", "inside", "outside"),
    [
        (6.35, "50", "25"),
        (15.9, "25", "S6"),
        (99, "S6", "T6"),
        (107, "T6", "S6"),
        (162, "S6", "D6"),
        (170, "D6", "MISS"),
    ],
)
def test_an_edge_belongs_to_the_region_inside_it(radius, inside, outside):
    assert (dart_at(radius, 0), dart_at(radius + 1e-9, 0)) == (inside, outside)


def test_a_spoke_belongs_to_the_sector_clockwise_of_it():
    assert [dart_at(x, y) for x, y in [(50, 50), (50, -50), (-50, -50), (-50, 50)]] == ["S4", "S2", "S16", "S12"]


@pytest.mark.parametrize("error", [-math.inf, math.inf])
def test_wires_score_the_same_with_a_maths_library_that_rounds_the_other_way(monkeypatch, error):
    along = np.arange(1200, 12000, 7) / 100
    x = np.concatenate([along, along, -along, -along, [59.4, 102, 0, 3.81]])
    y = np.concatenate([along, -along, -along, along, [79.2, 136, 107, 5.08]])
    expected = bed_indices(x, y)
    for function in (np.arctan2, np.hypot):
        monkeypatch.setattr(np, function.__name__, lambda a, b, exact=function: np.nextafter(exact(a, b), error))
    assert (bed_indices(x, y) == expected).all()
    assert [BEDS[index].name for index in expected[-4:]] == ["S18", "D18", "T20", "50"]


def test_every_bed_holds_its_own_centre():
    assert len(BEDS) == 63
    assert [dart_at(*bed_centre(bed.name)) for bed in BEDS] == [bed.name for bed in BEDS]


def test_the_inner_bull_is_a_double_and_the_outer_a_single():
    beds = [bed_named(name) for name in ("50", "25", "D7", "T7", "MISS")]
    assert [bed.points for bed in beds] == [50, 25, 14, 21, 0]
    assert [bed.is_double for bed in beds] == [True, False, True, False, False]


def test_a_grid_of_points_is_scored_like_single_darts():
    xs, ys = np.linspace(-180, 180, 41), np.linspace(180, -180, 37)
    names = [[BEDS[index].name for index in row] for row in bed_indices(xs, ys[:, np.newaxis])]
    assert names == [[dart_at(x, y) for x in xs] for y in ys]


@pytest.mark.parametrize(
    ("x", "y", "distance"),
    [(0, 0, 6.35), (0, 103, 4), (50, 50, 0), (0, 50, 50 * math.sin(math.radians(9))), (200, 200, 200 * 2**0.5 - 170)],
)
def test_distance_to_the_nearest_wire(x, y, distance):
    assert wire_distance(x, y) == pytest.approx(distance, abs=1e-9)


def test_no_spoke_crosses_the_bull():
    assert wire_distance(8, 8) == pytest.approx(15.9 - math.hypot(8, 8))


def test_a_move_shorter_than_the_wire_distance_stays_in_the_bed():
    x, y, angle = np.random.default_rng(1).uniform(-180, 180, (3, 20_000))
    step = 0.999 * wire_distance(x, y)
    assert (bed_indices(x + step * np.cos(angle), y + step * np.sin(angle)) == bed_indices(x, y)).all()


@pytest.mark.parametrize("x", [math.nan, math.inf])
def test_a_position_must_be_finite(x):
    with pytest.raises(ValueError, match="finite"):
        dart_at(x, 0)


def test_single_darts_and_arrays_agree():
    points = np.random.default_rng(2).uniform(-180, 180, (4000, 2)).round(1)
    assert [dart_at(*point) for point in points] == [BEDS[index].name for index in bed_indices(*points.T)]
    assert [is_on_wire(*point, 0.5) for point in points] == list(wire_distance(*points.T) < 0.5)
