"""The scores file: the high-score tables and the unfinished Challenges.

Version 1 holds, under the names that `Settings.table` gives:

    {"runs":       9,
     "tables":     {NAME: [{"run": 4, "name": "ANN", "result": 4210, "detail": 7}, ...]},
     "challenges": {NAME: [{"run": 9, "wins": 3, "score": 1530, "darts": "1.5,103 -12,96.25"}, ...]}}

Each attempt at a Challenge or a Speed Challenge gets a number, its "run", when it is first saved, and "runs" is the
last number given. Tables are best first, and unfinished Challenges oldest first. In a Challenge table the result is
points and the detail is wins; in a Speed Challenge they are ticks and darts. "darts" is there only in mid-match, and
"assisted" only if it is true.
"""

from typing import Annotated

from msgspec import Meta, Struct, structs

from games.arcade_darts.play.challenge import STAGES, Progress
from games.arcade_darts.saves.fields import points_from, points_text
from games.arcade_darts.saves.keeper import Keeper
from games.darts.statistics import LARGEST_COUNT, Count
from retro import Console, Document, Saved, SaveError

TABLE_LENGTH = 10
UNFINISHED_KEPT = 4
NAME_LENGTH = 12
NAMELESS = "Player 1"


class Entry(Struct, frozen=True):
    run: int
    name: str
    """One that was made too long in an editor is kept whole, and only shown cut."""
    result: Count
    detail: Count


class SavedChallenge(Struct, frozen=True, omit_defaults=True):
    run: int
    wins: Annotated[int, Meta(ge=0, lt=STAGES)]
    score: Count
    darts: str = ""
    assisted: bool = False

    def __post_init__(self) -> None:
        points_from(self.darts)

    @property
    def progress(self) -> Progress:
        return Progress(self.wins, self.score, points_from(self.darts))


def is_timed(table: str) -> bool:
    return table.startswith("round-the-board")


class Scores(Struct):
    runs: int
    tables: dict[str, list[Entry]]
    challenges: dict[str, list[SavedChallenge]]

    def __post_init__(self) -> None:
        for section in (self.tables, self.challenges):
            for table, records in section.items():
                runs = {record.run for record in records}
                if len(runs) < len(records) or max(runs, default=0) > self.runs:
                    raise ValueError(f'each "run" of "{table}" must be different, and at most "runs"')
        self.tables = {table: _ranked(table, entries) for table, entries in self.tables.items()}

    def place_for(self, table: str, result: int) -> int | None:
        """The row, from 0, that a new result would take; None if it would not make the table."""
        entry = Entry(self.runs + 1, "", result, 0)
        entries = _ranked(table, [*self.tables.get(table, ()), entry])
        return entries.index(entry) if entry in entries else None

    def enter(self, table: str, entry: Entry) -> None:
        """One of the same run is replaced where it stands."""
        by_run = {each.run: each for each in (*self.tables.get(table, ()), entry)}
        if entries := _ranked(table, list(by_run.values())):
            self.tables[table] = entries

    def put_challenge(self, table: str, run: int, challenge: SavedChallenge | None) -> None:
        """Replaces or removes that run's. One that is crowded out is entered in the table as it stands."""
        kept = [other for other in self.challenges.pop(table, ()) if other.run != run]
        kept += [challenge] if challenge else []
        for oldest in kept[:-UNFINISHED_KEPT]:
            if not oldest.assisted:
                self.enter(table, Entry(oldest.run, NAMELESS, oldest.score, oldest.wins))
        if kept:
            self.challenges[table] = kept[-UNFINISHED_KEPT:]


def _ranked(table: str, entries: list[Entry]) -> list[Entry]:
    """The sort is stable, so a tie stays below the older entry."""
    scored = (entry for entry in entries if entry.result)
    return sorted(scored, key=lambda entry: entry.result, reverse=not is_timed(table))[:TABLE_LENGTH]


SCORES: Document[Scores] = Document("scores", type=Scores)


class Attempt(Keeper[Scores, SavedChallenge]):
    """One Challenge or Speed Challenge. It can change no record but its own.

    Its run is numbered in the change that first saves it, since another copy may be saving too. So the records that
    it holds itself have the run 0.
    """

    def __init__(self, console: Console, file: Saved[Scores], table: str, saved: SavedChallenge | None = None) -> None:
        super().__init__(console, file, saved and structs.replace(saved, run=0))
        self.table = table
        self.run = saved.run if saved else 0
        self.progress = saved.progress if saved else Progress()
        self.is_assisted = bool(saved and saved.assisted)
        self.is_on_disk = saved is not None
        self._is_over = False
        self._entry: Entry | None = None

    def keep(self, progress: Progress) -> SaveError | None:
        self.progress = progress
        error = self.save()
        self.is_on_disk |= error is None
        return error

    def place_for(self, result: int) -> int | None:
        self.check()
        return None if self.is_assisted else self._file.value.place_for(self.table, result)

    def finish(self, name: str, result: int, detail: int) -> SaveError | None:
        """Enters it in the table, if it is good enough and was not assisted."""
        if self.place_for(result) is not None:
            self._entry = Entry(0, name, min(result, LARGEST_COUNT), detail)
        self._is_over = True
        return self.save() if self._entry or self._record else None

    def rename(self, name: str) -> SaveError | None:
        def renamed(scores: Scores) -> Scores:
            for entry in scores.tables.get(self.table, ()):
                if self._entry and entry == structs.replace(self._entry, run=self.run):
                    scores.enter(self.table, structs.replace(entry, name=name))
            return scores

        return self._file.change(renamed)

    def _find(self, contents: Scores) -> SavedChallenge | None:
        own = (saved for saved in contents.challenges.get(self.table, ()) if saved.run == self.run)
        return next((structs.replace(saved, run=0) for saved in own), None)

    def _replaced(self, contents: Scores, old: SavedChallenge | None, new: SavedChallenge | None) -> Scores:
        if old is None:
            self.run = contents.runs = contents.runs + 1
        contents.put_challenge(self.table, self.run, new and structs.replace(new, run=self.run))
        if self._entry and new is None:
            contents.enter(self.table, structs.replace(self._entry, run=self.run))
        return contents

    def _as_record(self) -> SavedChallenge | None:
        wins, score, darts = self.progress
        record = SavedChallenge(0, wins, min(score, LARGEST_COUNT), points_text(darts), self.is_assisted)
        return None if self._is_over else record

    def _is_further_than(self, record: SavedChallenge) -> bool:
        return (self.progress.wins, len(self.progress.darts)) > (record.wins, len(record.progress.darts))

    def _mark_assisted(self) -> None:
        self.is_assisted = True
