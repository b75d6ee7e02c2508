import numpy as np
import pytest

from retro import bgi, conio


def white_out():
    bgi.setfillstyle(bgi.SOLID_FILL, bgi.WHITE), bgi.bar(0, 0, 999, 999)


def rub_out():
    bgi.setcolor(bgi.getbkcolor()), bgi.circle(90, 90, 20)


def leave():
    bgi.cleardevice(), bgi.closegraph(), conio.clrscr()


@pytest.mark.parametrize("clear", [bgi.cleardevice, bgi.clearviewport, white_out, rub_out, leave, bgi.initgraph])
@pytest.mark.parametrize("background", [bgi.BLACK, bgi.BLUE, bgi.COLOR(1, 2, 3)])
def test_an_animation_is_pictured_as_it_last_showed(clear, background):
    with bgi.headless() as pc:
        bgi.initgraph(), bgi.setbkcolor(background), bgi.cleardevice()
        bgi.rectangle(0, 0, 200, 200), bgi.setcolor(bgi.RED), bgi.circle(90, 90, 20)
        shown = pc.screen.rgb()
        bgi.delay(20)
        clear()
    assert np.array_equal(pc.last_picture().rgb(), shown)


def test_a_last_wait_at_a_blank_screen_does_not_count_and_nor_does_a_hidden_page():
    with bgi.headless() as pc:
        bgi.initwindow(50, 50, dbflag=True), bgi.circle(9, 9, 5), bgi.swapbuffers()
        shown = pc.screen.rgb()
        bgi.swapbuffers(), bgi.getch(), bgi.bar(0, 0, 9, 9)
    assert np.array_equal(pc.last_picture().rgb(), shown)


@pytest.mark.parametrize("ending", [lambda: bgi.bar(0, 0, 5, 5), lambda: (rub_out(), bgi.getch())])
def test_what_is_drawn_or_shown_after_the_last_delay_counts(ending):
    with bgi.headless() as pc:
        bgi.initgraph(), bgi.rectangle(0, 0, 200, 200), bgi.circle(90, 90, 20), bgi.delay(20)
        ending()
    assert pc.last_picture() is pc.screen


def test_a_key_that_is_read_between_rubbing_out_and_redrawing_does_not_spoil_the_picture():
    with bgi.headless("30 key escape") as pc:
        bgi.initgraph(), bgi.rectangle(0, 0, 200, 200)
        while not (bgi.kbhit() and bgi.getch()):
            bgi.setcolor(bgi.RED), bgi.circle(90, 90, 20), bgi.delay(20), rub_out()
        bgi.closegraph()
    assert pc.last_picture().getpixel(110, 90) == bgi.RED


def test_a_drawing_counts_as_shown_when_its_key_was_typed_ahead():
    with bgi.headless("0 type ab") as pc:
        bgi.initgraph(), bgi.getch(), bgi.circle(90, 90, 20), bgi.getch(), leave()
    assert pc.last_picture().getpixel(110, 90) == bgi.WHITE
