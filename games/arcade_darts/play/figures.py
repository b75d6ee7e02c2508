"""Times and statistics, as they are written up."""

from games.arcade_darts import TICK_RATE
from games.darts import X01, Game, Killer, MarksGame, Shanghai
from games.darts.statistics import Statistics, statistics_of


def stopwatch(ticks: int) -> str:
    """As in 1:07.42."""
    minutes, hundredths = divmod(ticks * 100 // TICK_RATE, 6000)
    return f"{minutes}:{hundredths / 100:05.2f}"


def decimal(average: float | None) -> str:
    return "-" if average is None else f"{average:.1f}"


def percentage(rate: float | None) -> str:
    return "-" if rate is None else f"{rate:.0%}"


def checkouts(own: Statistics) -> str:
    """As in "3/12  25%"."""
    return f"{own.checkouts}/{own.darts_at_double}  {percentage(own.checkout_rate)}" if own.darts_at_double else "-"


def game_figures(game: Game, seat: int, killer_figure: str) -> dict[str, str]:
    """Four figures that suit the game, under short headings."""
    own = statistics_of(game, seat)
    hits = f"{round(100 * own.hits / max(own.darts, 1))}%"
    figures: dict[str, object]
    match game:
        case X01():
            figures = {"Avg": decimal(own.average or 0), "Best": own.best_turn, "100+": own.tons}
        case MarksGame():
            figures = {"Hits": hits, "Marks": own.marks, "Best": own.best_marks}
        case Killer():
            doubles = sum(throw.bed.is_double for turn in game.turns for throw in turn if throw.player == seat)
            third = {"Dbls": doubles, "Taken": own.lives_taken}[killer_figure]
            figures = {"Hits": hits, killer_figure: third, "Kills": own.kills}
        case Shanghai():
            figures = {"Hits": hits, "Best": own.best_turn, "Total": own.points}
        case _:
            figures = {"Hits": hits, "Done": own.hits, "Run": own.best_run}
    return {heading: str(figure) for heading, figure in {"Darts": own.darts, **figures}.items()}
