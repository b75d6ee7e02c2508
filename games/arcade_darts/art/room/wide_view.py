"""The left of the game screen while the whole room is on show: in a computer's turn, and when the crowd has its say."""

from games.arcade_darts import layout
from games.arcade_darts.art import oche
from games.arcade_darts.art.board import SMALL
from games.arcade_darts.art.room import people, saloon, stage
from games.arcade_darts.art.room.places import BOARD_Y
from games.arcade_darts.play.commentary import Mood
from games.arcade_darts.play.contest import Contest, Phase
from games.arcade_darts.play.swing import Stage
from retro import Canvas

BOARD = oche.Hanging((0.39, BOARD_Y), SMALL)

_THROWER = (0.105, 1.185)
_HAND = (-215.0, -130.0)
"""Where a dart leaves it, in the board's millimetres."""
_CALLER = 0.625
_CUT_TICKS = 22
"""How long a person sees their last dart from close by, before the crowd's answer."""
_STROKE_TICKS = 5


def is_on_show(contest: Contest) -> bool:
    """Somebody who plays alone has no audience."""
    if not contest.player.is_human:
        return True
    has_moved_crowd = contest.mood not in (Mood.WATCHING, Mood.PLEASED)
    return has_moved_crowd and len(contest.players) > 1 and contest.latest_age >= _CUT_TICKS


def draw_backdrop(canvas: Canvas, is_staged: bool) -> None:
    middle, right = BOARD.place[0], layout.WALL[2]
    if is_staged:
        stage.draw_stage(canvas, middle, right, with_lamps=True)
    else:
        saloon.draw_saloon(canvas, middle, right)


def draw_people(canvas: Canvas, contest: Contest) -> None:
    mood, age = contest.mood, contest.latest_age
    canvas.setviewport(*canvas.box(*layout.WALL), 1)
    if contest.is_staged:
        stage.chase_bulbs(canvas, BOARD.place[0], contest.ticks // 12 if mood is Mood.WATCHING else age // 3)
    people.draw_caller(canvas, _CALLER, mood, age if contest.headline else None)
    oche.draw_stuck_darts(canvas, contest, BOARD)
    oche.draw_darts_in_the_air(canvas, contest, BOARD, _HAND)
    people.draw_player(canvas, contest.player, oche.team_of(contest.players, contest.seat), _pose(contest), _THROWER)
    people.draw_front_row(canvas, mood, age)
    canvas.setviewport(*canvas.box(), 1)


def _pose(contest: Contest) -> str:
    age = contest.phase_age
    if contest.phase is Phase.FLIGHT:
        return "release" if age < 3 else "follow"
    if contest.phase is not Phase.THROWING:
        if contest.mood is Mood.DISMAYED:
            return "despair"
        has_lost = contest.phase is Phase.OVER and contest.seat not in contest.winners
        return "cheer" if contest.mood in (Mood.DELIGHTED, Mood.MAXIMUM) and not has_lost else "stand"
    if contest.swing.stage is not Stage.AIMING:
        return "cocked"
    if age < _STROKE_TICKS:
        return "stand"
    is_trial_stroke = age // _STROKE_TICKS in range(2, 2 + 2 * contest.player.rhythm.trial_strokes, 2)
    return "cocked" if is_trial_stroke else "aim"
