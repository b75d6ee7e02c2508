"""The playing screen."""

from collections.abc import Iterator
from contextlib import contextmanager

from games.darts import NUMBERS, bed_named, dart_at
from games.darts30.art import chalkboard, throw_bar
from games.darts30.art.board import BoardView, draw_number
from games.darts30.art.colors import ROOM, SEAT_INKS
from games.darts30.art.lettering import write_gilt
from games.darts30.art.room import Room, lay_out, paint_room
from games.darts30.art.thrower import cast_hand
from games.darts30.art.throws import draw_cursor, draw_flying_dart, draw_stuck_dart, put_stuck_dart
from games.darts30.play.contests import spoken
from games.darts30.play.course import Flight, Pause, Play
from games.darts30.play.delivery import Delivery
from games.darts30.play.scorecard import Progress, Scorecard, scorecard_of
from retro import Box, Canvas

_ROOMY_WIDTH = 8 * 72
"""Enough for the longest hint, and for a name and a bed beside the message."""


def draw(canvas: Canvas, play: Play) -> None:
    phase, player, card = play.phase, play.delivery.player, scorecard_of(play)
    scores_on_left = play.options.scores_on_left
    canvas.recolor(ROOM)
    room = canvas.cached(lay_out, scores_on_left)
    canvas.layer(_paint_scores, scores_on_left, card, isinstance(phase, Pause))
    canvas.cycle("bubbles", play.console.tick / 90)
    _draw_words(canvas, room, play)
    throw_bar.draw_swing(canvas, room.bar, play.delivery.swing)
    if isinstance(phase, Delivery):
        with _on_the_wall(canvas, room) as view:
            if cast_hand(canvas, view, player.cursor, phase.swing):
                for place, dart in enumerate(card.darts):
                    put_stuck_dart(canvas, view, dart, place)
            draw_cursor(canvas, view, player.cursor, player.seat, phase.is_aim_fixed)
    elif isinstance(phase, Flight):
        draw_flying_dart(canvas, room.board, phase.landing, player.seat, len(card.darts), phase.age)
    else:
        with _on_the_wall(canvas, room) as view:
            draw_stuck_dart(canvas, view, card.darts[-1], len(card.darts) - 1, phase.age)
        if phase.call.banner:
            top = 0.78 if card.darts[-1].point[1] > 0 else 0.04  # across the board from the dart
            _draw_banner(canvas, room.wall.part(0.14, top, 0.86, top + 0.18), phase.call.banner)


def _paint_scores(canvas: Canvas, scores_on_left: bool, card: Scorecard, last_dart_quivers: bool) -> None:
    """The room, the chalkboard, and the darts that are at rest."""
    room = canvas.cached(lay_out, scores_on_left)
    canvas.layer(paint_room, scores_on_left)
    chalkboard.draw(canvas, room.slate, card)
    standing = card.standings[card.thrower]
    if isinstance(standing, Progress) and standing.wanted.number in NUMBERS:
        draw_number(canvas, room.board, standing.wanted.number, SEAT_INKS[card.thrower])
    with _on_the_wall(canvas, room) as view:
        for place, dart in enumerate(card.darts[:-1] if last_dart_quivers else card.darts):
            draw_stuck_dart(canvas, view, dart, place)


@contextmanager
def _on_the_wall(canvas: Canvas, room: Room) -> Iterator[BoardView]:
    """Keeps a wild dart off the chalkboard and the panel. A viewport moves the origin, and the board with it."""
    canvas.setviewport(*room.wall)
    yield room.board._replace(x=room.board.x - room.wall.left)
    canvas.setviewport(*canvas.box())


def _draw_banner(canvas: Canvas, box: Box, text: str) -> None:
    canvas.shadow(box, 3 * canvas.dot[0], 3 * canvas.dot[1])
    canvas.fill(box, "black")
    canvas.bevel(box.inset(1), "yellow", "amber")
    canvas.bevel(box.inset(2), "amber", "brown")
    write_gilt(canvas, text, box.part(0.04, 0.2, 0.96, 0.78))


def _draw_words(canvas: Canvas, room: Room, play: Play) -> None:
    player, is_roomy = play.delivery.player, room.message.width > _ROOMY_WIDTH
    if is_roomy and isinstance(play.phase, Delivery):
        if not player.is_computer:
            canvas.label(player.name, room.message, SEAT_INKS[player.seat], align="left")
        canvas.label(spoken(bed_named(dart_at(*player.cursor))), room.message, "gray", align="right")
    canvas.label(_message(play), room.message, "white")
    canvas.label(_hint(play, is_brief=not is_roomy), room.hint, "gray")


def _message(play: Play) -> str:
    delivery, swing = play.delivery, play.delivery.swing
    if isinstance(play.phase, Pause):
        return play.phase.call.words
    if delivery.player.is_computer:
        return f"{delivery.player.name} is throwing"
    if not delivery.is_aim_fixed:
        return "Position cursor and press [ENTER]"
    if not swing:
        return "Press [SPACE] to start the throw"
    if swing.is_released:
        return ""
    return "◄ [SPACE] at the red line" if swing.is_backswing else "[SPACE] at the blue line ►"


def _hint(play: Play, is_brief: bool) -> str:
    delivery, swing = play.delivery, play.delivery.swing
    if play.is_quit_pending:
        return "Quitting after the computer's turn"
    if delivery.player.is_computer:
        return "Enter: hurry   Q: quit"
    if not delivery.is_aim_fixed:
        if is_brief:
            return "Mouse, 8 2 4 6 or arrows   Q: quit"
        return "Mouse, or 8 2 4 6 for large steps and arrows for small    Q: quit"
    if not swing:
        return "Esc: aim again   Q: quit"
    if not swing.is_released:
        return ""
    if isinstance(play.phase, Pause) and play.phase.call.is_bust:
        return "No score this turn"
    if not (swing.backswing_excess or swing.ticks_past_line):
        return "A perfect throw!"
    backswing = _verdict(swing.backswing_excess, "Short: low", "Good backswing", "Long: high")
    return f"{backswing}   {_verdict(swing.ticks_past_line, 'Early: right', 'Good release', 'Late: left')}"


def _verdict(ticks: int, under: str, exact: str, over: str) -> str:
    return exact if not ticks else over if ticks > 0 else under
