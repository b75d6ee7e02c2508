"""The room with people in it: the walk-on, the opponent, the crowd, the stage and the endings."""

from dataclasses import replace

import pytest

from games.arcade_darts import cartridge, layout, sound
from games.arcade_darts.art.figures import build_of, outfit_of
from games.arcade_darts.art.oche import pixel_at
from games.arcade_darts.art.room import wide_view
from games.arcade_darts.play.match import Terms, seeded_tournament
from games.arcade_darts.play.players import OPPONENTS, Player
from games.arcade_darts.play.swing import TRUE_POWER, Stage
from games.arcade_darts.play.tiers import TIERS
from games.arcade_darts.scenes.ceremonies import challenge_ending, knockout_ending
from games.darts import bed_centre
from games.darts.match import Length
from retro import MouseMove, Playthrough
from tests.games.arcade_darts.club.steps import in_club
from tests.games.arcade_darts.scores_file import CHALLENGE, CHALLENGE_TABLE, store
from tests.games.arcade_darts.whole_game import CANVASES, at_oche, at_options, choose, click, in_picture, place

UNLIKE_MODES = ("amiga", "vga256", "ega", "amiga-ham", "cga1", "hercules")
MAXIMUM = ((-5, 103), (0, 103), (5, 103))


@pytest.fixture
def golden(retro_golden):
    def check(play, name, modes=("amiga",)):
        for mode in modes:
            retro_golden(CANVASES.show(play, mode), f"arcade_darts/{name}-{mode}")

    return check


def await_opponents_third_dart(play):
    contest = play.scene.contest
    play.wait_until(lambda: contest.seat == 1 and len(contest.darts) == 2 and contest.phase_age == 7)


def test_the_opponent_is_seen_throwing(golden):
    play = at_oche()
    place(play, "T20", "S20", "S1")
    await_opponents_third_dart(play)
    golden(play, "room", ("amiga", "vga", "hercules"))
    canvas = play.draw()
    assert canvas.getpixel(*pixel_at(canvas, *play.scene.contest.latest.point, wide_view.BOARD)) == canvas.ink["white"]


def test_the_last_matches_of_a_challenge_are_on_the_stage(golden, tmp_path):
    store(tmp_path, challenges={CHALLENGE_TABLE: [{"wins": 13, "score": 18400}]})
    play = at_options(data_dir=tmp_path, **CHALLENGE)
    choose(play, "START GAME")
    play.do("key enter")
    play.wait(165)
    golden(play, "stage-walk-on", ("amiga", "ega", "cga1", "hercules"))
    click(play)
    play.tick(MouseMove(*in_picture(*bed_centre("T20"))))
    play.wait(40)
    golden(play, "stage-aiming")
    place(play, *MAXIMUM)
    play.wait(45)
    golden(play, "stage-maximum", UNLIKE_MODES)


def shown_alone(make):
    play = Playthrough(replace(cartridge, start=lambda console: make(cartridge.start(console).context)))
    play.wait(290)
    return play


def won(tier, name):
    tournament = seeded_tournament(Player(name), tier, Terms(501, False, Length(2)), at_options().console.chance)
    while ties := tournament.bracket.waiting:
        is_lower = tournament.bracket.sides(ties[0])[1] == tournament.person
        tournament.bracket.record(ties[0], (1, 2) if is_lower else (2, 0))
    return tournament


def test_the_knockouts_ending(golden):
    golden(
        shown_alone(lambda context: knockout_ending(context, won(TIERS[1], "Ann"), None)),
        "ending-knockout",
        UNLIKE_MODES,
    )


def test_the_challenges_ending(golden):
    play = shown_alone(lambda context: challenge_ending(context, Player("Ann"), 23590, None, is_assisted=False))
    golden(play, "ending-challenge", UNLIKE_MODES)


def test_the_widest_name_fits_both_endings():
    name = "W" * 12
    for make in (
        *(lambda context, tier=tier: knockout_ending(context, won(tier, name), None) for tier in TIERS),
        lambda context: challenge_ending(context, Player(name), 99999, None, is_assisted=True),
    ):
        assert CANVASES.cut_text(shown_alone(make), ["vga256", "ega"]) == {}


def test_a_club_matchs_walk_on_gives_way_by_itself():
    play = in_club("Ann")
    play.do("key enter", "key enter")
    play.wait(300)
    assert [line["name"] for line in play.logged("screen")][-2:] == ["walk-on", "bull"]


@pytest.mark.parametrize(
    ("beds", "answer"),
    [
        (MAXIMUM, lambda effects: effects.applause(big=True)),
        ((*MAXIMUM, "T20", "T20"), lambda effects: effects.groan()),
        ((*MAXIMUM, "T20", "T7", "D20"), lambda effects: effects.applause(big=True)),
    ],
    ids=["180", "bust", "checkout"],
)
def test_the_crowd_is_seen_and_heard_to_answer(beds, answer):
    play = at_oche(OPTIONS1="301")
    place(play, *beds)
    play.sounds.clear()
    assert not wide_view.is_on_show(play.scene.contest), "the dart itself must be seen first"
    play.wait(30)
    assert wide_view.is_on_show(play.scene.contest)
    assert answer(sound.load().effects) in play.sounds


def test_the_sixteen_are_told_apart_by_shirt_build_and_rhythm():
    assert len({outfit_of(opponent, "red team") for opponent in OPPONENTS}) == 16
    assert len({(build_of(opponent), opponent.rhythm) for opponent in OPPONENTS[1:]}) == 15


def test_a_dart_in_the_board_shows_through_the_hand():
    play = at_oche()
    place(play, "S6")
    play.tick(MouseMove(*in_picture(20, 115)))
    play.wait(60)
    canvas = play.draw()
    x, y = pixel_at(canvas, *bed_centre("S6"))
    assert canvas.getpixel(x, y) == canvas.ink["white"]
    play.scene.contest.darts.clear()
    assert play.draw().rgb()[y, x, 0] > play.draw().rgb()[y, x, 2] + 40, "the hand was not over it"


@pytest.mark.parametrize("mode", ["hercules", "cga-hi", "mcga-hi"])
def test_in_two_colours_the_hand_is_far_brighter_than_any_broad_bed(mode):
    def brightness(x, y):
        (left, top), (right, bottom) = pixel_at(canvas, x - 8, y + 8), pixel_at(canvas, x + 8, y - 8)
        return canvas.pixels[top:bottom, left:right].mean()

    play = at_oche(mode=mode)
    play.tick(MouseMove(*layout.BULL))
    play.wait(60)
    canvas, (x, y) = play.draw(), play.scene.contest.aim
    assert brightness(x + 100, y - 110) > 0.7 > 0.35 > brightness(*bed_centre("S11"))


@pytest.mark.parametrize(("press", "release"), [("mousedown left", "mouseup left"), ("keydown space", "keyup space")])
def test_a_pause_with_the_button_down_goes_back_to_aiming(press, release):
    play = at_oche()
    play.do(press)
    play.wait(TRUE_POWER)
    play.do(f"{release} interrupted")
    play.wait(120)
    play.do(release)
    assert (play.scene.contest.swing.stage, play.logged("dart")) == (Stage.AIMING, [])


def test_a_pause_while_the_throw_bar_runs_goes_back_to_aiming():
    play = at_oche()
    play.play("0 keydown space\n30 keyup space\n40 keyup other interrupted\n200 end")
    assert (play.logged("dart"), play.scene.contest.swing.stage) == ([], Stage.AIMING)
