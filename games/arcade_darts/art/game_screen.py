"""The game screen, put together. What changes only when a dart lands is kept as a layer."""

from games.arcade_darts import layout
from games.arcade_darts.art import instruments, oche, pub, scoreboards
from games.arcade_darts.art.effects import confetti
from games.arcade_darts.art.headlines import draw_headline
from games.arcade_darts.art.lettering import BOLD, CAPTION, CHALK, HEADING, PLAIN, write
from games.arcade_darts.play.contest import Phase
from games.arcade_darts.play.figures import stopwatch
from games.arcade_darts.play.landing import Wear
from games.arcade_darts.play.leg import Leg
from games.arcade_darts.play.swing import Stage
from retro import Box, Canvas

_SWING_LINGERS = 25
"""The ticks for which the bars still show the last throw, so that the player can learn from it."""


def empty_room(canvas: Canvas) -> None:
    pub.paper_wall(canvas, layout.BULL[0])
    pub.hang_board(canvas, layout.BULL)
    pub.plank(canvas, canvas.box(*layout.RAIL), pub.DARK_OAK)
    for area in (layout.SCOREBOARD, layout.LAST_DART, layout.INDICATOR):
        pub.slate(canvas, canvas.box(*area))
    instruments.draw_empty_indicator(canvas)


def draw_game(canvas: Canvas, leg: Leg, wear: Wear, heading: str, advice: str, *, results: bool) -> None:
    canvas.layer(_between_darts, leg, wear, heading, results, (sum(leg.game.darts_thrown), len(leg.darts)))
    if len(leg.players) == 1:
        face = pub.slate_face(canvas, canvas.box(*layout.SCOREBOARD))
        time = stopwatch(leg.ticks)
        write(canvas, time, face.part(*scoreboards.CLOCK), "sky", CHALK)
    write(canvas, advice, canvas.box(*layout.RAIL).part(0.02, 0, layout.ADVICE_SHARE, 1), "cream", CAPTION, "left")
    lingers = leg.swing.stage is Stage.AIMING and leg.darts and leg.latest_age < _SWING_LINGERS
    instruments.draw_bars(canvas, leg.last_swing if lingers else leg.swing)
    if results:
        frame, _, _ = _results_boxes(canvas, leg)
        if any(leg.players[seat].is_human for seat in leg.game.winners) and leg.latest_age < 250:
            confetti(canvas, canvas.box(*layout.WALL), leg.latest_age, frame)
    else:
        oche.draw_play(canvas, leg)
        draw_headline(canvas, leg)


def _between_darts(canvas: Canvas, leg: Leg, wear: Wear, heading: str, results: bool, moment: object) -> None:
    """`moment` is only there to tell one state of the match from the next."""
    canvas.layer(empty_room)
    oche.draw_wear(canvas, wear.holes)
    scoreboards.draw_scoreboard(canvas, pub.slate_face(canvas, canvas.box(*layout.SCOREBOARD)), leg, heading)
    instruments.draw_last_dart(canvas, leg)
    for place, cell in enumerate(canvas.box(*layout.RAIL).part(0.64, 0, 0.995, 1).columns(3)):
        slot = cell.inset(0, 2)._replace(right=cell.right - 1)
        canvas.fill(slot, "black")
        if place < len(leg.darts):
            write(canvas, instruments.bed_label(leg.darts[place].bed), slot, "yellow")
    if results and leg.phase is Phase.OVER:
        _results(canvas, leg)


def _results_boxes(canvas: Canvas, leg: Leg) -> tuple[Box, Box, Box]:
    """The slate, the winner's name and the table."""
    height = 0.25 + 0.062 * (len(leg.players) + 1)
    top = layout.BULL[1] - height / 2
    return (
        canvas.box(0.025, top, 0.675, top + height),
        canvas.box(0.04, top + 0.04, 0.66, top + 0.13),
        canvas.box(0.055, top + 0.2, 0.645, top + height - 0.04),
    )


def _results(canvas: Canvas, leg: Leg) -> None:
    frame, title, table = _results_boxes(canvas, leg)
    pub.slate(canvas, frame)
    winners = leg.game.winners
    shared = len(winners) > 1
    write(canvas, "A tie" if shared else leg.players[winners[0]].name, title, "brass", HEADING)
    verdict = f"{len(winners)} share the win" if shared else "is home" if len(leg.players) == 1 else "wins the game"
    write(canvas, verdict, Box(title.left, title.bottom + 1, title.right, table.top - 2), "white")
    headings, *rows = table.rows(len(leg.players) + 1)
    for seat, row in enumerate(rows):
        ink = "white" if seat in winners else "grey"
        write(canvas, leg.players[seat].short_name, row, ink, BOLD, "left")
        for place, (heading, figure) in enumerate(leg.statistics(seat).items()):
            span = (0.34 + 0.165 * place, 0, 0.505 + 0.165 * place, 1)
            write(canvas, heading, headings.part(*span), "yellow", PLAIN, "right")
            write(canvas, figure, row.part(*span), ink, PLAIN, "right")
