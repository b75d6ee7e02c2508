"""The extras' menu, the custom match and the records."""

from games.vgabomb.art.battlefield import draw_at_rest, sample_layout
from games.vgabomb.art.campaign import draw_medals
from games.vgabomb.art.plates import button, draw_board, even_rows, footer, is_wide, key_hints, write_caption
from games.vgabomb.art.reports import draw_parade, write_heading
from games.vgabomb.art.scenery import scenery_of
from games.vgabomb.art.title import draw_poster
from games.vgabomb.art.view import FIELD_SHARE
from games.vgabomb.rules.campaign import Progress
from games.vgabomb.rules.landscapes import Landscape
from games.vgabomb.rules.records import TABLES, Entry, Records
from retro import Box, Canvas, OptionList, Scene

_EXTRAS = (
    ("Campaign", "Ten positions, ten gunners, ten medals"),
    ("Custom", "Choose gunners, land, wind and shells"),
    ("Records", "The best matches so far"),
)
_TICKS_A_LANDSCAPE = 180

EXTRA_AREAS = [(0.008 + 0.331 * place, 0.815, 0.33 + 0.331 * place, 0.945) for place in range(len(_EXTRAS))]
SETUP_AREAS = [(left, top, left + 0.489, top + 0.07) for left in (0.008, 0.503) for top in (0.74, 0.81, 0.88)]
FOUR_SETUP_AREAS = [area for area in SETUP_AREAS if area[1] > FIELD_SHARE]
"""For the revision that had no arsenal."""


def draw_extras(canvas: Canvas, selected: int, tick: int) -> None:
    draw_poster(canvas, tick, _paint_extras, selected)


def _paint_extras(canvas: Canvas, selected: int) -> None:
    footer(canvas)
    write_caption(canvas, _EXTRAS[selected][1])
    for number, ((name, _), area) in enumerate(zip(_EXTRAS, EXTRA_AREAS, strict=True)):
        box = canvas.box(*area)
        canvas.label(name, box.inset(2), button(canvas, box, number == selected), size=1 + is_wide(canvas))
    key_hints(canvas, ("←→", "Choose"), ("Enter", "Open"), ("Esc", "Back"))


def draw_setup(canvas: Canvas, settings: OptionList[Scene], landscapes: tuple[Landscape, ...], tick: int) -> None:
    landscape = landscapes[tick // _TICKS_A_LANDSCAPE % len(landscapes)]
    draw_at_rest(canvas, canvas.cached(sample_layout, landscape), scenery_of(landscape), tick)
    draw_board(canvas, canvas.box(0.16, 0.025, 0.84, 0.175), _write_name_of_setup)
    footer(canvas, settings.areas[0][1] - 0.01)
    for number, (setting, area) in enumerate(zip(settings.options(), settings.areas, strict=True)):
        box, is_chosen, value = canvas.box(*area), number == settings.selected, setting.value
        ink, inside = button(canvas, box, is_chosen), box.inset(3 * canvas.dot[0], 1)
        if not value:
            canvas.label(setting.label, inside, ink)
            continue
        canvas.label(setting.label, inside, ink if is_chosen else "dim", align="left")
        canvas.label(f"◄ {value} ►" if is_chosen and is_wide(canvas) else value, inside, ink, align="right")
    key_hints(canvas, ("↑↓←→", "Choose"), ("Enter", "Start"), ("Esc", "Back"))


def _write_name_of_setup(canvas: Canvas, inside: Box) -> None:
    canvas.label("Custom match", inside, "white", size=2)


def draw_records(canvas: Canvas, records: Records, progress: Progress, tick: int) -> None:
    draw_board(canvas, draw_parade(canvas, tick), _write_records, tuple(records.get(key, ()) for key in TABLES))
    draw_medals(canvas, progress)
    key_hints(canvas, ("", "Campaign medals."), ("Esc", "Back"))


def _write_records(canvas: Canvas, inside: Box, entries: tuple[tuple[Entry, ...], ...]) -> None:
    body = write_heading(canvas, inside, "Records")
    rows = iter(even_rows(body, sum(1 + table.places for table in TABLES.values())))
    for table, best in zip(TABLES.values(), entries, strict=True):
        canvas.label(table.title, next(rows), "right", align="left")
        for place in range(table.places):
            _draw_entry(canvas, next(rows), best[place] if place < len(best) else None)


def _draw_entry(canvas: Canvas, row: Box, entry: Entry | None) -> None:
    canvas.label(
        str(entry.score) if entry else "-", row.part(0, 0, 0.15, 1), "white" if entry else "dim", align="right"
    )
    if entry:
        canvas.label(entry.name, row.part(0.2, 0, 0.56, 1), "white", align="left")
        canvas.label(f"v {entry.enemy}", row.part(0.56, 0, 1, 1), "dim", align="left")
