import random

import pytest

from retro.host.pacer import DrawPacer, Pacer


@pytest.mark.parametrize("monitor_rate", [30, 59.94, 60, 75, 144])
@pytest.mark.parametrize("tick_rate", [50, 60])
def test_a_minute_has_the_right_number_of_ticks_on_any_monitor(tick_rate, monitor_rate):
    pacer, jitter, now, ticks = Pacer(tick_rate, 0), random.Random(1), 0, 0
    while now < 60:
        now += jitter.uniform(0.5, 1.5) / monitor_rate
        ticks += pacer.ticks_due(now)
    assert ticks == pytest.approx(now * tick_rate, abs=1)


def test_a_long_stall_is_skipped_rather_than_raced_through():
    pacer = Pacer(60, 0)
    assert [pacer.ticks_due(now) for now in (0, 10.001, 10.002, 10.02)] == [1, 15, 0, 1]
    assert pacer.seconds_to_next(10.02) == pytest.approx(10 + 2 / 60 - 10.02)


def draws_in(ticks, *, changing, had_input):
    pacer, count = DrawPacer(60), 0
    for _ in range(ticks):
        if had_input:
            pacer.note_activity()
        pacer.ticked()
        if pacer.ticks_to_wait <= 0:
            pacer.drawn(changed=changing)
            count += 1
    return count


def test_only_a_still_picture_that_is_left_alone_is_drawn_less_often():
    assert draws_in(600, changing=True, had_input=False) == draws_in(600, changing=False, had_input=True) == 600
    assert draws_in(600, changing=False, had_input=False) < 200
