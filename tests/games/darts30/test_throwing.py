"""The cursor and the throw bar."""

import math

import pytest

from games.darts import RIM_RADIUS, dart_at
from games.darts30.art.room import lay_out
from games.darts30.art.throw_bar import column
from games.darts30.play.swing import BLUE_LINE, MM_A_SPAN, RED_LINE, TICKS_A_SPAN
from tests.games.darts30 import bot
from tests.games.darts30.fairness import errors, spread

DIRECTIONS = [("up", "8", (0, 1)), ("down", "2", (0, -1)), ("left", "4", (-1, 0)), ("right", "6", (1, 0))]


def aim_after(*actions):
    run = bot.start()
    run.do(*actions, "key enter")
    (aim,) = run.logged("aim")
    return aim["x"], aim["y"]


@pytest.mark.parametrize(("arrow", "digit", "step"), DIRECTIONS)
def test_arrows_and_the_keypad_without_numlock_take_small_steps(arrow, digit, step):
    assert aim_after(f"key {arrow}") == step


@pytest.mark.parametrize(("arrow", "digit", "step"), DIRECTIONS)
def test_the_keypad_with_numlock_the_top_row_and_shift_take_large_steps(arrow, digit, step):
    for actions in ([f"key kp{digit}"], [f"key {digit}"], ["keydown shift", f"key {arrow}"]):
        assert aim_after(*actions) == (10 * step[0], 10 * step[1])


def test_a_held_key_repeats_and_the_cursor_stays_within_the_rim():
    run = bot.start()
    run.do("keydown kp8", "keydown kp6")
    run.wait(200)
    assert RIM_RADIUS - 1 < math.hypot(*bot.cursor(run)) <= RIM_RADIUS


def test_each_players_cursor_stays_where_it_was_last_aimed():
    run = bot.start()
    bot.throw_at(run, (12, 20))
    bot.await_turn(run)
    assert bot.cursor(run) == (0, 0)
    bot.throw_at(run, (80, 80))
    bot.await_turn(run)
    assert bot.cursor(run) == (12, 20)


def test_enter_fixes_the_aim_and_escape_frees_it():
    run = bot.start()
    run.do("key enter", "key kp8")
    assert bot.cursor(run) == (0, 0)
    run.do("key escape", "key kp8")
    assert bot.cursor(run) == (0, 10)


def test_space_does_nothing_until_the_aim_is_fixed():
    run = bot.start()
    run.do(*["key space"] * 3)
    run.wait(400)
    assert not run.logged("dart")


def test_holding_space_presses_it_once():
    run = bot.start()
    run.do("key enter", "keydown space")
    run.wait(60)
    assert run.scene.play.delivery.swing.is_backswing


def bar_end(run, color):
    """The leftmost pixel of the solid bar, which must reach the right end."""
    canvas = run.draw()
    bar = lay_out(canvas, False).bar
    row, x = canvas.rgb()[bar.top + bar.height * 3 // 4].astype(int), bar.right
    while (row[x].argmax() == {"red": 0, "blue": 2}[color] and row[x].any()) or row[x].min() == 255:
        x -= 1
    assert x < bar.right - 2
    return x + 1


def test_the_bar_goes_left_in_red_then_right_in_blue():
    run = bot.start()
    run.do("key enter", "key space")
    run.wait(30)
    early = bar_end(run, "red")
    run.wait(30)
    turn = bar_end(run, "red")
    run.do("key space")
    run.wait(10)
    assert turn < bar_end(run, "blue") < early


def test_the_red_line_is_above_the_bar_on_the_left_and_the_blue_on_the_right():
    canvas = bot.start().draw()
    bar = lay_out(canvas, False).bar
    red, blue = column(bar, RED_LINE), column(bar, BLUE_LINE)
    assert red < bar.center[0] < blue
    assert [canvas.getpixel(x, bar.top - bar.height // 2) for x in (red, blue)] == [
        canvas.ink["red"],
        canvas.ink["blue"],
    ]


def test_skill_0_is_the_fastest_bar_and_5_the_slowest():
    ends = []
    for skill in range(6):
        run = bot.start(skill=skill)
        run.do("key enter", "key space")
        run.wait(15)
        ends.append(bar_end(run, "red"))
    assert ends == sorted(set(ends))


@pytest.mark.parametrize("skill", range(6))
def test_a_press_when_the_bar_is_seen_on_each_line_is_true(skill):
    run = bot.start(skill=skill)
    bar = lay_out(run.draw(), False).bar
    run.do("key kp6", "key enter", "key space")
    for line, color in ((RED_LINE, "red"), (BLUE_LINE, "blue")):
        run.wait_until(lambda line=line, color=color: bar_end(run, color) == column(bar, line), limit=100)
        run.do("key space")
    dart = bot.await_landing(run)
    assert math.dist((dart["x"], dart["y"]), (10, 0)) < 5


@pytest.mark.parametrize(
    ("late_turn", "late_release", "way"),
    [
        pytest.param(1, 0, (0, 1), id="a backswing left of the red line goes above"),
        pytest.param(-1, 0, (0, -1), id="a backswing right of the red line goes below"),
        pytest.param(0, -1, (1, 0), id="a release left of the blue line goes right"),
        pytest.param(0, 1, (-1, 0), id="a release right of the blue line goes left"),
    ],
)
def test_error_grows_with_the_distance_from_the_line(late_turn, late_release, way):
    misses = []
    for ticks in (4, 8, 16):
        dart = bot.throw_at(bot.start(), (0, 0), late_turn * ticks, late_release * ticks)
        misses.append(dart["x"] * way[0] + dart["y"] * way[1])
        assert abs(dart["x"] * way[1] + dart["y"] * way[0]) < 5
    assert 10 < misses[0] < misses[1] < misses[2]


def test_an_unstopped_bar_turns_and_releases_at_its_ends():
    run = bot.start()
    run.do("key enter", "key space")
    dart = bot.await_landing(run)
    assert dart["x"] < -80 and dart["y"] > 80
    assert dart["bed"] == dart_at(dart["x"], dart["y"])


def test_presses_that_come_just_after_the_bars_ends_do_no_more_harm():
    span = TICKS_A_SPAN[0]
    dart = bot.throw_at(bot.start(skill=0), (0, 0), span + 3, span + 3)
    assert (dart["x"], dart["y"]) == pytest.approx((-MM_A_SPAN, MM_A_SPAN), abs=13)


def test_a_key_hurries_the_flight_and_still_counts():
    run = bot.start()
    bot.swing(run)
    run.do("key kp4")
    assert len(run.logged("dart")) == 1
    assert bot.cursor(run) == (-10, 0)


@pytest.mark.parametrize(("skill", "millimetres"), [(5, 10), (0, 35)])
def test_it_is_fair_to_presses_mistimed_by_35_ms(skill, millimetres):
    assert spread(errors(skill, darts=600)) == pytest.approx((millimetres, millimetres), rel=0.1)


def test_darts_form_no_lattice():
    mm_a_tick = MM_A_SPAN / TICKS_A_SPAN[0]
    between = [x for x, _ in errors(0, darts=300) if 0.3 < x / mm_a_tick % 1 < 0.7]
    assert len(between) > 70
