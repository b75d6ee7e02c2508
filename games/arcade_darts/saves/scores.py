"""The scores file: the high-score tables and the unfinished Challenges.

Version 1 holds, under the names that `Settings.table` gives:

    {"runs":       9,
     "tables":     {NAME: [{"run": 4, "name": "ANN", "result": 4210, "detail": 7}, ...]},
     "challenges": {NAME: [{"run": 9, "wins": 3, "score": 1530, "darts": "1.5,103 -12,96.25"}, ...]}}

A run is one attempt at a Challenge or a Speed Challenge. Each is numbered when it is first saved, and "runs" is the
last number given. Tables are best first, and unfinished Challenges oldest first. In a Challenge table the result is
points and the detail is wins; in a Speed Challenge they are ticks and darts. "darts" is there only in
mid-match; a release that does not know it starts that match again.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

from games.arcade_darts.play.challenge import STAGES, Progress
from games.arcade_darts.saves import fields
from games.arcade_darts.saves.fields import LARGEST_FIGURE, figure, points, points_text, typed, within
from retro import Document

TABLE_LENGTH = 10
UNFINISHED_KEPT = 4
NAME_LENGTH = 12
NAMELESS = "Player 1"


class Entry(NamedTuple):
    name: str
    result: int
    detail: int


Record = TypeVar("Record", Entry, Progress)


def is_timed(table: str) -> bool:
    return table.startswith("round-the-board")


@dataclass
class Scores:
    """Records are kept by table, and then by the number of their run."""

    runs: int = 0
    tables: dict[str, dict[int, Entry]] = field(default_factory=dict)
    challenges: dict[str, dict[int, Progress]] = field(default_factory=dict)

    def record(self, table: str, run: int) -> Entry | Progress | None:
        return self.tables.get(table, {}).get(run) or self.challenges.get(table, {}).get(run)

    def put(self, table: str, run: int, record: Entry | Progress) -> None:
        """Replaces the run's record. A Challenge that is crowded out is entered in the table as it stands."""
        unfinished = self.challenges.setdefault(table, {})
        unfinished.pop(run, None)
        if isinstance(record, Entry):
            entry = record._replace(result=min(record.result, LARGEST_FIGURE))
            self.tables[table] = _ranked(table, {**self.tables.get(table, {}), run: entry})
            return
        unfinished[run] = record._replace(score=min(record.score, LARGEST_FIGURE))
        for oldest, (wins, score, _) in list(unfinished.items())[:-UNFINISHED_KEPT]:
            self.put(table, oldest, Entry(NAMELESS, score, wins))


def _ranked(table: str, entries: dict[int, Entry]) -> dict[int, Entry]:
    """The sort is stable, so a tie stays below the older entry."""
    scored = [(run, entry) for run, entry in entries.items() if entry.result]
    return dict(sorted(scored, key=lambda item: item[1].result, reverse=not is_timed(table))[:TABLE_LENGTH])


def _entry(record: Any) -> Entry:
    """A name that was made too long in an editor is kept whole, and only shown cut."""
    return Entry(typed(record, "name", str), figure(record, "result"), figure(record, "detail"))


def _progress(record: Any) -> Progress:
    darts = points(record, "darts") if "darts" in record else ()
    return Progress(figure(record, "wins", STAGES - 1), figure(record, "score"), darts)


def _section(data: Any, key: str, runs: int, parse: Callable[[Any], Record]) -> dict[str, dict[int, Record]]:
    lists = fields.field(data, key)
    if not isinstance(lists, dict) or not all(isinstance(records, list) for records in lists.values()):
        raise ValueError(f'"{key}" must hold a list for each game')
    section: dict[str, dict[int, Record]] = {table: {} for table in lists}
    for table, records in lists.items():
        for place, record in enumerate(records, 1):
            with within(f'entry {place} of "{table}"'):
                if (run := figure(record, "run", runs)) in section[table]:
                    raise ValueError(f'"{key}" lists a run twice')
                section[table][run] = parse(record)
    return section


def _parse(data: Any, version: int) -> Scores:
    runs = figure(data, "runs", None)
    tables = {table: _ranked(table, entries) for table, entries in _section(data, "tables", runs, _entry).items()}
    return Scores(runs, tables, _section(data, "challenges", runs, _progress))


def _written(record: Entry | Progress) -> dict[str, Any]:
    if isinstance(record, Entry):
        return record._asdict()
    return {"wins": record.wins, "score": record.score} | ({"darts": points_text(record.darts)} if record.darts else {})


def _listed(section: dict[str, dict[int, Record]]) -> dict[str, list[dict[str, Any]]]:
    return {
        table: [{"run": run, **_written(record)} for run, record in records.items()]
        for table, records in section.items()
        if records
    }


def _dump(scores: Scores) -> Any:
    return {"runs": scores.runs, "tables": _listed(scores.tables), "challenges": _listed(scores.challenges)}


SCORES = Document("scores", 1, _parse, _dump)
