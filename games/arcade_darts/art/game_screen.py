"""The game screen, put together. What changes only when a dart lands is kept as a layer."""

from collections.abc import Callable, Hashable

from games.arcade_darts import layout
from games.arcade_darts.art import instruments, oche, pub, scoreboards
from games.arcade_darts.art.effects import SHOWER_TICKS, confetti
from games.arcade_darts.art.headlines import draw_headline
from games.arcade_darts.art.lettering import BOLD, CAPTION, CHALK, HEADING, PLAIN, write, write_name
from games.arcade_darts.art.room import stage, wide_view
from games.arcade_darts.play.commentary import bed_label
from games.arcade_darts.play.contest import Contest
from games.arcade_darts.play.figures import stopwatch
from games.arcade_darts.play.landing import Wear
from games.arcade_darts.play.leg import Leg
from games.arcade_darts.play.swing import Stage
from games.darts.board import Point
from retro import Box, Canvas

_SWING_LINGERS = 25
"""The ticks for which the bars still show the last throw, so that the player can learn from it."""


def empty_room(canvas: Canvas, is_staged: bool, is_wide: bool) -> None:
    wall = canvas.box(*layout.WALL)
    canvas.layer(_slates)
    canvas.setviewport(*wall, 1)
    if is_wide:
        wide_view.draw_backdrop(canvas, is_staged)
    elif is_staged:
        stage.sunburst(canvas, wall, layout.BULL)
        stage.mount_board(canvas, layout.BULL, 1)
    else:
        pub.paper_wall(canvas, layout.BULL[0], wall)
        pub.hang_board(canvas, layout.BULL)
    canvas.setviewport(*canvas.box(), 1)


def _slates(canvas: Canvas) -> None:
    pub.plank(canvas, canvas.box(*layout.RAIL), pub.DARK_OAK)
    for area in (layout.SCOREBOARD, layout.LAST_DART, layout.INDICATOR):
        pub.slate(canvas, canvas.box(*area))
    instruments.draw_empty_indicator(canvas)


def draw_contest(
    canvas: Canvas,
    contest: Contest,
    wear: Wear,
    advice: str,
    scoreboard: Callable[..., None],
    *details: Hashable,
    target: Point | None = None,
) -> None:
    """`scoreboard` is given the canvas, the face of the slate, the contest and the details."""
    is_wide = wide_view.is_on_show(contest)
    canvas.layer(_between_darts, contest, contest.changes, is_wide, wear, scoreboard, *details)
    _advice_and_bars(canvas, contest, advice)
    if target:
        oche.draw_ring(canvas, oche.pixel_at(canvas, *target))
    if is_wide:
        wide_view.draw_people(canvas, contest)
    else:
        oche.draw_play(canvas, contest)
    draw_headline(canvas, contest, is_wide=is_wide)


def draw_game(canvas: Canvas, leg: Leg, wear: Wear, heading: str, advice: str, *, results: bool) -> None:
    if results:
        canvas.layer(_results, leg, wear, heading)
        _advice_and_bars(canvas, leg, advice)
        if leg.is_won_by_person and leg.latest_age < SHOWER_TICKS:
            confetti(canvas, canvas.box(*layout.WALL), leg.latest_age, _results_boxes(canvas, leg)[0])
    else:
        draw_contest(canvas, leg, wear, advice, scoreboards.draw_scoreboard, heading)
    if len(leg.players) == 1:
        write(canvas, stopwatch(leg.ticks), _scoreboard_face(canvas).part(*scoreboards.CLOCK), "sky", CHALK)


def _scoreboard_face(canvas: Canvas) -> Box:
    return pub.slate_face(canvas, canvas.box(*layout.SCOREBOARD))


def _advice_and_bars(canvas: Canvas, contest: Contest, advice: str) -> None:
    rail = canvas.box(*layout.RAIL).part(0.02, 0, layout.ADVICE_SHARE, 1)
    write_name(canvas, advice, rail, "cream", CAPTION, align="left")
    lingers = contest.swing.stage is Stage.AIMING and contest.darts and contest.latest_age < _SWING_LINGERS
    instruments.draw_bars(canvas, contest.last_swing if lingers else contest.swing)


def _between_darts(
    canvas: Canvas,
    contest: Contest,
    changes: int,
    is_wide: bool,
    wear: Wear,
    scoreboard: Callable[..., None],
    *details: Hashable,
) -> None:
    """`changes` is only there to tell one state of the contest from the next."""
    canvas.layer(empty_room, contest.is_staged, is_wide)
    if not is_wide:
        oche.draw_wear(canvas, wear.holes)
    scoreboard(canvas, _scoreboard_face(canvas), contest, *details)
    instruments.draw_last_dart(canvas, contest)
    for place, cell in enumerate(canvas.box(*layout.RAIL).part(0.64, 0, 0.995, 1).columns(3)):
        slot = cell.inset(0, 2)._replace(right=cell.right - 1)
        canvas.fill(slot, "black")
        if place < len(contest.darts):
            write(canvas, bed_label(contest.darts[place].bed), slot, "yellow")


def _results_boxes(canvas: Canvas, leg: Leg) -> tuple[Box, Box, Box]:
    """The slate, the winner's name and the table."""
    height = 0.25 + 0.062 * (len(leg.players) + 1)
    top = layout.BULL[1] - height / 2
    return (
        canvas.box(0.025, top, 0.675, top + height),
        canvas.box(0.04, top + 0.04, 0.66, top + 0.13),
        canvas.box(0.055, top + 0.2, 0.645, top + height - 0.04),
    )


def _results(canvas: Canvas, leg: Leg, wear: Wear, heading: str) -> None:
    canvas.layer(_between_darts, leg, leg.changes, False, wear, scoreboards.draw_scoreboard, heading)
    frame, title, table = _results_boxes(canvas, leg)
    pub.slate(canvas, frame)
    winners = leg.game.winners
    shared = len(winners) > 1
    write_name(canvas, "A tie" if shared else leg.players[winners[0]].name, title, "brass", HEADING, BOLD)
    verdict = f"{len(winners)} share the win" if shared else "is home" if len(leg.players) == 1 else "wins the game"
    write(canvas, verdict, Box(title.left, title.bottom + 1, title.right, table.top - 2), "white")
    headings, *rows = table.rows(len(leg.players) + 1)
    for seat, row in enumerate(rows):
        ink = "white" if seat in winners else "grey"
        write_name(canvas, leg.players[seat].short_name, row.part(0, 0, 0.38, 1), ink, BOLD, PLAIN, align="left")
        for place, (heading, figure) in enumerate(leg.statistics(seat).items()):
            span = (0.34 + 0.165 * place, 0, 0.505 + 0.165 * place, 1)
            write(canvas, heading, headings.part(*span), "yellow", PLAIN, "right")
            write(canvas, figure, row.part(*span), ink, PLAIN, "right")
