"""The campaign's briefing, its debriefing and its medals."""

import numpy as np

from games.vgabomb.art.battlefield import draw_at_rest, draw_battlefield
from games.vgabomb.art.panel import wind_text
from games.vgabomb.art.plates import (
    CAPTION_TOP,
    button,
    draw_board,
    even_rows,
    footer,
    is_wide,
    key_hints,
    window,
    write_caption,
    write_lines,
)
from games.vgabomb.art.reports import write_verdict
from games.vgabomb.art.scenery import scenery_of
from games.vgabomb.art.view import FIELD_SHARE, View
from games.vgabomb.duel import Duel, Players
from games.vgabomb.rules.campaign import MISSIONS, Best, Medal, Mission, Progress
from games.vgabomb.rules.field import Side
from games.vgabomb.rules.match import Result
from retro import Bob, Box, Canvas

POSITION_AREAS = [(0.007 + 0.099 * place, 0.81, 0.102 + 0.099 * place, 0.95) for place in range(len(MISSIONS))]
RESET_AREA = (0.7, CAPTION_TOP, 1, FIELD_SHARE)
ANSWER_AREAS = [(0.16, 0.54, 0.48, 0.62), (0.52, 0.54, 0.84, 0.62)]


def draw_briefing(canvas: Canvas, position: int, progress: Progress, name: str | None, tick: int) -> None:
    """`name` is None in the revision that had one campaign, of positions that never changed."""
    layout = MISSIONS[position].layout
    draw_at_rest(canvas, layout, scenery_of(layout.shape.landscape), tick)
    box = canvas.box(0, 0, 1, 0.23 if canvas.dot[1] > 1 else 0.29)
    best = progress[position] if position < len(progress) else Best()
    draw_board(canvas, box, _write_briefing, position, best, name is not None)
    draw_medals(canvas, progress, position)
    if name is not None:
        strip = write_caption(canvas, "").inset(3 * canvas.dot[0], 0)
        canvas.label(f"{name}'s campaign", strip, "left", align="left")
        if progress:
            key_hints(canvas, ("F1", "Reset"), box=canvas.box(*RESET_AREA))
    key_hints(canvas, ("←→", "Position"), ("Enter", "Fight"), ("Esc", "Back"))


def draw_reset_question(canvas: Canvas, name: str, selected: int) -> None:
    draw_board(canvas, canvas.box(0.1, 0.32, 0.9, 0.68), _write_reset_question, name, selected)


def _write_reset_question(canvas: Canvas, inside: Box, name: str, selected: int) -> None:
    write_lines(canvas, f"Start the campaign again?\n{name}'s medals will go.", inside.part(0, 0.05, 1, 0.55))
    for number, (answer, area) in enumerate(zip(("Keep them", "Start again"), ANSWER_AREAS, strict=True)):
        box = canvas.box(*area)
        canvas.label(answer, box.inset(1), button(canvas, box, number == selected))
        canvas.bevel(box, "dim", "dim")


def _write_briefing(canvas: Canvas, inside: Box, position: int, best: Best, wind_varies: bool) -> None:
    mission, wide = MISSIONS[position], is_wide(canvas)
    share = 0.25 if wide else 0.21
    heading, text, facts = (
        inside.part(0, 0, 1, share),
        inside.part(0, share, 1, 1 - share),
        inside.part(0, 1 - share, 1, 1),
    )
    canvas.label(f"{position + 1}. {mission.name}", heading, "left", align="left")
    canvas.label(f"v {mission.enemy.name}", heading, "right", align="right")
    write_lines(canvas, mission.briefing, text, "left")
    shots = f"Gold {mission.gold}  Silver {mission.silver}" + (f"  Best {best.fewest}" if best.fewest else "")
    if wide:
        shots = f"Shots: {shots} (replayed)" if best.fewest != best.shots else f"Shots: {shots}"
    canvas.label(shots, facts, "dim", align="left")
    wind = mission.layout.wind if mission.conditions.wind_gauge else None
    forecast = _forecast(mission, wide) if wind_varies else wind_text(wind, mission.conditions.gusts, wide)
    canvas.label(forecast, facts, "dim", align="right")


def _forecast(mission: Mission, wide: bool) -> str:
    least, most = mission.winds
    way = "Head wind" if most < 0 else "Tail wind" if least > 0 else "Any wind"
    return way + ", in gusts" * (wide and mission.conditions.gusts)


def draw_medals(canvas: Canvas, progress: Progress, selected: int | None = None) -> None:
    """A window for each position, with its medal, or its number until it is won."""
    footer(canvas)
    for position, (mission, area) in enumerate(zip(MISSIONS, POSITION_AREAS, strict=True)):
        box = canvas.box(*area)
        window(canvas, box)
        if position < len(progress) and (shots := progress[position].fewest):
            canvas.put(canvas.cached(_medal, mission.medal(shots), 42), *box.center)
            if progress[position].is_marked(mission):
                _draw_mark(canvas, box)
        else:
            is_open = position <= len(progress)
            canvas.label(str(position + 1), box.inset(2), "white" if is_open else "dim", size=1 + is_open)
        if position == selected:
            for inset in range(1 + canvas.dot[1]):
                canvas.bevel(box.inset(inset), "right", "right")


def _draw_mark(canvas: Canvas, box: Box) -> None:
    """The sign for a rewind, across the ribbon of a medal that was won with one."""
    tag = box.inset(2 * canvas.dot[0], 2 * canvas.dot[1])
    tag = tag._replace(bottom=tag.top + 8 * canvas.dot[1])
    canvas.fill(tag, "black")
    canvas.label("◄◄", tag, "white")


def _medal(canvas: Canvas, medal: Medal, radius: int) -> Bob:
    """A bronze disc, a silver cross or a gold star on a ribbon: they differ even with no colours."""
    view = View(canvas)
    xs = np.linspace(-1, 1, round(2 * radius * view.across) | 1)
    ys = np.linspace(2, -1, round(3 * radius * view.down))[:, None]
    across, up = np.abs(xs), np.abs(ys)
    far, near, from_middle = np.maximum(across, up), np.minimum(across, up), np.sqrt(xs * xs + ys * ys)
    shapes = {
        Medal.BRONZE: from_middle < 0.85,
        Medal.SILVER: (near < 0.08 + 0.42 * far) & (far <= 1),
        Medal.GOLD: (far + 1.9 * near < 1.15) | (far + 1.5 * (far - near) < 0.78) | (from_middle < 0.5),
    }
    # Each ray has a lit and a shaded face, and the boss is round.
    facets = np.sign(np.where(across > up, ys, -xs)) if medal > Medal.BRONZE else (ys - xs) * (0.7 - from_middle) * -5
    metal = np.where(from_middle < 0.38, 0.8 + 0.7 * (ys - xs), 0.68 + 0.17 * facets)
    is_ribbon = ~shapes[medal] & (ys > 0.6) & (across < np.minimum(0.55, 0.8 * ys - 0.4))
    which = is_ribbon * np.where(across < 0.16, 2, 1)
    light = np.where(is_ribbon, 0.3 + 0.2 * ys, metal)
    bob = canvas.shade((medal.name.lower(), "scarlet", "white"), light, which, cover=shapes[medal] | is_ribbon)
    return bob.anchored(len(xs) // 2, len(ys) // 2)


def draw_debriefing(canvas: Canvas, duel: Duel, mission: Mission, medal: Medal | None, is_marked: bool) -> None:
    draw_battlefield(canvas, duel)
    margin = 0.2 if is_wide(canvas) else 0.03
    box = canvas.box(margin, 0.03, 1 - margin, 0.46)
    draw_board(canvas, box, _write_debriefing, duel.match.results[-1], duel.players, mission, medal, is_marked)


def _write_debriefing(
    canvas: Canvas,
    inside: Box,
    result: Result,
    players: Players,
    mission: Mission,
    medal: Medal | None,
    is_marked: bool,
) -> None:
    heading, *_, hints = even_rows(inside, 7)
    write_verdict(canvas, heading, result, players)
    body, shots = inside.part(0, 0.18, 1, 0.82), result.shots[Side.LEFT]
    if medal:
        canvas.put(canvas.cached(_medal, medal, 78), *body.part(0, 0, 0.25, 1).center)
        body = body._replace(left=body.part(0.25, 0, 1, 1).left)
        ending = "The campaign is won!" if mission is MISSIONS[-1] else f"Gold is for {mission.gold} or fewer"
        ending = "Replayed, so it is marked" if is_marked else ending
        title, text = medal.name.title(), f"Taken in {shots} shot{'s' if shots > 1 else ''}\n{ending}"
        key_hints(canvas, ("Enter", "Go on"), ("F1", "Fight it again"), box=hints)
    else:
        title, text = "Repulsed", "A defeat costs nothing.\nWatch where each one falls."
        key_hints(canvas, ("Enter", "Try again"), ("Esc", "Back"), box=hints)
    canvas.label(title, body.part(0, 0, 1, 0.5), "right" if medal else "left", size=2)
    write_lines(canvas, text, body.part(0, 0.52, 1, 0.96))
