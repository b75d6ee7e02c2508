"""The quartermaster's stall: five shells on a counter, under an awning, before the next game's country."""

from typing import NamedTuple

import numpy as np

from games.vgabomb.art.ammunition import put_shell
from games.vgabomb.art.battlefield import draw_at_rest, sample_layout
from games.vgabomb.art.palette import SIDE_INKS, SIDE_RAMPS
from games.vgabomb.art.plates import CAPTION_TOP, button, footer, is_wide, key_hints, window, write_caption
from games.vgabomb.art.scenery import Scenery, close_up, scenery_of, use_colors
from games.vgabomb.duel import Player
from games.vgabomb.rules.field import Side
from games.vgabomb.rules.landscapes import Landscape
from games.vgabomb.rules.match import MOST_OF_A_KIND
from games.vgabomb.rules.shells import FOR_SALE
from retro import Bob, Box, Canvas, clouds, grain

_AWNING_FOOT, _COUNTER_TOP, _COUNTER_FOOT = 0.19, 0.56, 0.755
_STRIPES = 15

BAY_AREAS = [(0.2 * bay, _AWNING_FOOT, 0.2 * (bay + 1), _COUNTER_FOOT) for bay in range(len(FOR_SALE))]
FIGHT_AREA = (0.7, 0.812, 0.992, 0.948)


class Stall(NamedTuple):
    customer: Player
    side: Side
    purse: int
    stock: tuple[int, ...]
    """How many the customer has of each that is for sale."""
    selected: int
    landscape: Landscape
    game: int


def draw_stall(canvas: Canvas, stall: Stall) -> None:
    scenery = close_up(scenery_of(stall.landscape, stall.game))
    use_colors(canvas, scenery, 0)
    canvas.layer(_paint_trade, stall, scenery)


def _paint_trade(canvas: Canvas, stall: Stall, scenery: Scenery) -> None:
    canvas.layer(_paint_stall, stall.landscape, scenery, stall.side)
    sign = canvas.box(0.17, 0.02, 0.83, 0.125)
    window(canvas, sign)
    canvas.bevel(sign.inset(-1), canvas.tone("wood", 0.9), canvas.tone("wood", 0.4))
    canvas.label(f"{stall.customer.name}'s arsenal", sign.inset(2), SIDE_INKS[stall.side], size=1 + is_wide(canvas))
    for bay in range(len(FOR_SALE)):
        _paint_bay(canvas, stall, bay)
    write_caption(canvas, FOR_SALE[stall.selected].purpose)
    plate = footer(canvas)
    _paint_purse(canvas, plate.part(0.008, 0.08, 0.33, 0.94), stall.purse)
    country = plate.part(0.34, 0.08, 0.69, 0.94)
    window(canvas, country)
    canvas.label(f"Game {stall.game}", country.part(0, 0.08, 1, 0.5), "dim")
    canvas.label(stall.landscape.name, country.part(0, 0.5, 1, 0.92), "white")
    fight = canvas.box(*FIGHT_AREA)
    word = "Hurry" if stall.customer.strength else "Ready"
    canvas.label(word, fight.inset(2), button(canvas, fight, False), size=2)
    if stall.customer.strength:
        key_hints(canvas, ("", "The computer is buying."), ("Enter", "Hurry"))
    else:
        leaving = [("F10", "End the match")] if is_wide(canvas) else []
        key_hints(canvas, ("←→", "Pick"), ("↑", "Buy"), ("↓", "Put back"), ("Enter", "Ready"), *leaving)


def _paint_stall(canvas: Canvas, landscape: Landscape, scenery: Scenery, side: Side) -> None:
    draw_at_rest(canvas, canvas.cached(sample_layout, landscape), scenery, 0)
    for left in (0, 0.98):
        post = canvas.box(left, 0, left + 0.02, _COUNTER_TOP)
        canvas.paint(post, "wood", np.linspace(0.8, 0.15, post.width))
    counter = canvas.box(0, _COUNTER_TOP, 1, 0.8)
    across, down = np.linspace(0, 1, counter.width), np.linspace(0, 1, counter.height)[:, None]
    planks = across * 20
    front = 0.36 + 0.14 * grain(np.floor(planks), 1) + 0.2 * clouds(across * 150, down * 3) - 0.3 * (planks % 1 < 0.07)
    top = np.interp(down, (0, 0.09, 0.11, 0.16), (0.6, 0.95, 0.6, 0.4)) + 0.15 * clouds(across * 9, down * 50)
    canvas.paint(counter, "wood", np.where(down < 0.16, top, front * np.minimum(down * 3.5, 1)))
    awning = canvas.cached(_awning, side)
    canvas.shadow(awning, 0, 3 * canvas.dot[1])
    canvas.put(awning, 0, 0)


def _awning(canvas: Canvas, side: Side) -> Bob:
    """Stripes that fan out towards the viewer, and hang down in scallops."""
    box = canvas.box(bottom=_AWNING_FOOT)
    across, down = np.linspace(-0.5, 0.5, box.width), np.linspace(0, 1, box.height)[:, None]
    stripes = across * _STRIPES * (1 + 0.16 * np.maximum(0.62 - down, 0)) + 0.5
    within = 2 * (stripes % 1) - 1
    light = np.where(down < 0.62, 0.42 + 0.55 * down, 0.6)
    is_cloth = down < 0.76 + 0.24 * np.sqrt(1 - within * within)
    is_pale = np.floor(stripes) % 2 == 1
    cloth = canvas.shade((SIDE_RAMPS[side], "silver"), light, is_pale, cover=is_cloth, still=True)
    return cloth.outlined(canvas.ink["black"])


def _paint_bay(canvas: Canvas, stall: Stall, bay: int) -> None:
    """The selected shell is lifted off the counter."""
    shell, box, is_selected = FOR_SALE[bay], canvas.box(*BAY_AREAS[bay]), bay == stall.selected
    (x, _), (across, down) = box.center, canvas.dot
    foot, height = canvas.point(0, _COUNTER_TOP + 0.012)[1], canvas.box(bottom=0.33).height
    canvas.shadow(Box(x - box.width // 4, foot - down, x + box.width // 3, foot + down))
    put_shell(canvas, shell, height, x, foot - 5 * down * is_selected)
    ticket = canvas.box(0, 0.61, 1, CAPTION_TOP)._replace(left=box.left, right=box.right)
    window(canvas, ticket)
    if is_selected:
        canvas.fill(ticket.inset(1), canvas.tone("fire", 0.75))
    ink = "black" if is_selected else "white"
    name, price, stock = ticket.inset(0, 1).rows(3)
    canvas.label(shell.name, name, ink)
    canvas.label(f"${shell.price}", price, ink if is_selected else "right" if shell.price <= stall.purse else "dim")
    for number, place in enumerate(stock.part(0.12, 0.2, 0.88, 0.8).columns(MOST_OF_A_KIND)):
        pip = place.inset(across, 0)
        canvas.fill(pip if number < stall.stock[bay] else pip._replace(top=pip.bottom), ink)


def _paint_purse(canvas: Canvas, box: Box, purse: int) -> None:
    """A coin for every ten, in piles."""
    window(canvas, box)
    across, down = canvas.dot
    for coin in range(min(-(-purse // 10), 21)):
        pile, level = divmod(coin, 7)
        left, foot = box.left + (3 + 9 * pile + coin * 5 % 3 // 2) * across, box.bottom - (2 + 3 * level) * down
        edge = Box(left, foot - 2 * down + 1, left + 7 * across - 1, foot)
        canvas.paint(edge, "gold", np.linspace(1, 0.35, edge.width))
    canvas.label(f"${purse}", box.part(0.32, 0, 1, 1).inset(1), "right", size=2)
