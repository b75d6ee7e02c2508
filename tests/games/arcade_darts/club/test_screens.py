import random

import pytest

from games.arcade_darts.art.club.career import PAGES
from games.arcade_darts.play.players import OPPONENTS
from games.arcade_darts.play.practice import DRILLS
from games.darts.career import FORM_LEGS, Rivalry
from games.darts.knockout import Knockout
from games.darts.statistics import Statistics
from tests.games.arcade_darts.club.steps import SHORT, go_on, in_club, start, throw_for_bull, watch_other_ties, win_leg
from tests.games.arcade_darts.whole_game import CANVASES, await_throw, choose, click, place

WIDEST_NAME = "W" * 12


@pytest.fixture(params=["Ann", WIDEST_NAME])
def player(request):
    return request.param


@pytest.fixture
def look(retro_golden, player):
    """Compares Ann's screens with their goldens, and sees that the widest name's fit at every size."""

    def check(play, name, mode="amiga", ticks=12):
        play.wait(ticks)
        if player == WIDEST_NAME:
            assert CANVASES.cut_text(play) == {}, name
        else:
            retro_golden(CANVASES.show(play, mode), f"arcade_darts/club-{name}-{mode}")

    return check


def ten_years_on(career):
    chance = random.Random(1)
    career.by_start = {
        501: Statistics(darts=123456, points=2345678, darts_at_double=12345, checkouts=2345, best_leg=12, tons=4321)
    }
    career.rivals = {rival: Rivalry(*chance.sample(range(100), 4)) for rival in (*range(5, 17), WIDEST_NAME)}
    career.form = tuple(round(chance.gauss(40 + leg, 9), 1) for leg in range(FORM_LEGS))
    career.cups = {"Pub": True, "County": True, "Championship": False}
    career.titles, career.knockouts = 12, 140
    career.practice_bests = {drill.title: drill.rounds for drill in DRILLS}
    aims = chance.choices([(0, 103), (-32, -98), (0, 166), (-134, -98)], [9, 4, 2, 1], k=900)
    career.add_darts((chance.gauss(x, 16), chance.gauss(y, 16)) for x, y in aims)


def test_the_room_and_a_career(look, player):
    play = in_club(player)
    play.scene.context.update_career(player, ten_years_on)
    look(play, "room")
    choose(play, "CAREER")
    for page in PAGES:
        look(play, page.lower().replace(" ", "-"), "cga1" if page == "Friends" else "amiga")
        play.do("key right")


def test_a_match(look, player):
    play = start(
        in_club(player), "MATCH", GAME="301", SETS="Best of 7", LEGS="Best of 11", AGAINST="11. Cliff Lazarenko"
    )
    place(play, (3, 2))
    await_throw(play)
    look(play, "bull")
    throw_for_bull(play)
    win_leg(play)
    look(play, "card")
    click(play)
    place(play, "T20")
    look(play, "leg", "vga256")
    play.do("key escape", "key enter")
    look(play, "resume", "ega")


def test_a_knockout(look, player):
    play = start(in_club(player), "KNOCKOUT", TIER="Championship", **SHORT)
    go_on(play)
    throw_for_bull(play)
    win_leg(play)
    click(play)
    look(play, "other-ties", "hercules", 100)
    watch_other_ties(play)
    look(play, "bracket")


def test_the_pubs_knockout_and_its_stage(look, player):
    play = start(in_club(player), "KNOCKOUT", **SHORT)
    go_on(play)
    play.console.mark_assisted()
    throw_for_bull(play)
    win_leg(play)
    click(play)
    watch_other_ties(play)
    look(play, "pub-bracket")
    go_on(play)
    throw_for_bull(play)
    look(play, "stage-card")


def test_practice(look, player):
    play, chance = start(in_club(player), "PRACTICE", "FREE THROWING"), random.Random(1)
    place(play, *((round(chance.gauss(-12, 18), 2), round(chance.gauss(120, 26), 2)) for _ in range(16)))
    look(play, "free-throwing", ticks=50)
    play.do("key escape")
    look(play, "aim")


def test_the_brackets_heading_keeps_its_colours_beside_a_lit_tie():
    play, headings = start(in_club("Ann", mode="amiga"), "KNOCKOUT", TIER="Championship"), []
    tournament = play.scene.tournament
    for row in (0, 15):
        others = [player for player in tournament.bracket.entrants if not player.is_human]
        tournament.bracket = Knockout((*others[:row], tournament.person, *others[row:]), {})
        play.wait(12)
        canvas = play.draw()
        headings.append(canvas.rgb()[canvas.box(0.6, 0.05, 0.965, 0.135).slices])
    assert (headings[0] == headings[1]).all()


@pytest.mark.parametrize("menu", ["MATCH", "KNOCKOUT", "PRACTICE", None])
def test_every_line_of_help_fits(menu):
    play = in_club("Ann", mode="ega320")
    if menu:
        choose(play, menu)
    for _ in play.scene.items():
        play.do("key down")
        assert play.draw().cut_text == []


def test_no_opponents_name_is_cut_short_in_the_bracket(monkeypatch):
    written = []
    monkeypatch.setattr("games.arcade_darts.art.lettering.write", lambda _, text, *__: written.append(text))
    play = start(in_club("Ann", mode="ega320"), "KNOCKOUT", TIER="Championship")
    play.draw()
    assert len(set(written) & {opponent.short_name for opponent in OPPONENTS}) == 15
