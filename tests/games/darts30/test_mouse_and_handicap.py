"""What revision 3 added: the mouse, a skill for each player, and a swing that a pause ends."""

import pytest

from games.darts import bed_centre, dart_at
from games.darts30 import cartridge
from games.darts30.art.room import lay_out
from games.darts30.play.swing import BLUE_LINE, RED_LINE, TICKS_A_SPAN
from games.darts30.scenes.questions import Questions
from retro import MODES, Playthrough
from tests.games.darts30 import bot
from tests.games.darts30.screens import CANVASES

CLICK = "mousedown left"


def point_at(run, bed, mode="vga"):
    """Where that mode draws it."""
    canvas = CANVASES.of(mode)
    x, y = lay_out(canvas, run.scene.play.options.scores_on_left).board.pixel(bed_centre(bed))
    run.do(f"move {(x + 0.5) / canvas.mode.width:.4f} {(y + 0.5) / canvas.mode.height:.4f}")


def click(run, x, y):
    run.do(f"move {x} {y}", CLICK)


@pytest.mark.parametrize("game", [bot.X01, bot.CLOCK])
def test_the_ring_goes_to_the_bed_under_the_pointer_in_every_mode(game):
    run = bot.start_match(game)
    for mode in MODES:
        for bed in ("T20", "D3", "S11", "T6", "50"):
            point_at(run, bed, mode)
            assert dart_at(*bot.cursor(run)) == bed, mode


def test_a_game_of_around_the_clock_by_the_mouse_alone():
    run, span = Playthrough(cartridge, seed=1), TICKS_A_SPAN[5]
    for place in ((0.7, 0.8), (0.7, 0.8), (0.92, 0.55), (0.7, 0.56)):
        click(run, *place)
    assert run.logged("game")[0] | {"skill": 5, "game": "Around the Clock"} == run.logged("game")[0]
    while not run.logged("winner"):
        bot.await_turn(run)
        point_at(run, dart_at(*run.scene.play.contest.computer_aim()))
        run.do(CLICK, CLICK)
        for spans in (RED_LINE, RED_LINE - BLUE_LINE):
            run.wait(spans * span - 1)
            run.do(CLICK)
        bot.await_landing(run)
    assert run.logged("winner")[0]["player"] == 0
    bot.await_turn(run)
    click(run, 0.68, 0.96)
    assert isinstance(run.scene, Questions)


def test_a_fixed_aim_ignores_the_pointer_until_the_right_button_frees_it():
    run = bot.start_match()
    point_at(run, "T20")
    run.do(CLICK)
    point_at(run, "S3")
    assert dart_at(*bot.cursor(run)) == "T20"
    run.do("mousedown right")
    click(run, 0.9, 0.5)
    assert not run.scene.play.delivery.is_aim_fixed, "a click off the board fixes nothing"


def test_revision_2_ignores_the_mouse():
    run = bot.start_match(revision=2)
    before = bot.cursor(run)
    click(run, 0.3, 0.2)
    assert bot.cursor(run) == before and not run.scene.play.delivery.is_aim_fixed


def test_each_player_throws_at_their_own_skill():
    run, spans = bot.start(skill="1 4"), []
    for _ in range(2):
        assert bot.throw_at(run, "T20")["bed"] == "T20"
        spans.append(run.scene.play.delivery.swing.ticks_a_span)
    assert spans == [TICKS_A_SPAN[1], TICKS_A_SPAN[4]]


@pytest.mark.parametrize(
    ("keys", "skills"),
    [
        ("enter enter enter", (1, 4)),
        ("enter enter 3 enter", (3, None)),
        ("enter enter space right enter", (1, 5)),
        ("enter enter space backspace enter", (1, None)),
        ("enter enter space space 2 enter", (2, 4)),
        ("enter enter space 9 enter 0 enter", (1, 0)),
        ("enter c enter enter", (1, None)),
        ("enter backspace enter enter", (1, None)),
    ],
)
def test_a_handicap_is_offered_again_to_the_same_two(tmp_path, keys, skills):
    bot.start(skill="1 4", data_dir=tmp_path)
    run = Playthrough(cartridge, data_dir=tmp_path)
    run.do(*(f"key {key}" for key in f"{keys} enter".split()))
    assert (run.logged("game")[0]["skill"], run.logged("game")[0].get("second_skill")) == skills


def test_a_pause_in_mid_swing_goes_back_to_aiming():
    run = bot.start_match()
    darts = len(run.logged("dart"))
    run.play("0 key enter\n1 keydown space\n30 keyup space interrupted\n400 end")
    assert len(run.logged("dart")) == darts and not run.scene.play.delivery.is_aim_fixed


def test_two_people_have_their_turns_at_the_questions_and_the_board():
    run, turns = Playthrough(cartridge, seed=1), []
    for keys in ("a enter", "b enter", "5 space", "4 enter", "3 enter"):
        turns.append(run.scene.whose_turn())
        run.do(*(f"key {key}" for key in keys.split()))
    for bed in ("50", "S3", *["S1"] * 4):
        bot.throw_at(run, bed)
        turns.append(run.scene.whose_turn())
    assert turns == [0, 1, 0, 1, 0, 0, 1, 0, 0, 0, 1]
