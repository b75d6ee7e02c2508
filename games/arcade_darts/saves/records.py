"""Keeping each run's record in the scores file, which other running copies may be writing too."""

from dataclasses import dataclass

from games.arcade_darts.play.challenge import Progress
from games.arcade_darts.saves.scores import NAME_LENGTH, SCORES, Entry, Scores
from retro import Console, SaveError

OVERTAKEN = "this game was played on after its window was closed, so it enters no record"


@dataclass(eq=False)
class Run:
    """One attempt at a Challenge or a Speed Challenge. It can change no record but its own."""

    table: str
    number: int = 0
    saved: Entry | Progress | None = None
    """What the file held under that number when this run last read or wrote it."""
    is_overtaken: bool = False
    """Whether the same Challenge went on while this one's window was closed. It must not count twice."""


class Records:
    """What is stored, with every run's unsaved change on top.

    Keeping changes, not results, lets a save add to whatever another running copy has written meanwhile.
    """

    def __init__(self, console: Console) -> None:
        self._console = console
        self._unsaved: dict[Run, Entry | Progress] = {}
        self._numbers: dict[Run, int] = {}
        """Those that the unsaved runs will have, unless another copy takes them first."""
        self.reload()
        for table, entries in self._scores.tables.items():
            for place, (name, *_) in enumerate(entries.values(), 1):
                if len(name) > NAME_LENGTH:
                    entry = f'entry {place} of "{table}"'
                    console.notice(f'scores.json, {entry}: the name "{name[:40]}" is kept, but shown cut short')

    def reload(self) -> None:
        self._scores = self._with_changes(self._console.load(SCORES))

    def table(self, table: str) -> list[Entry]:
        return list(self._scores.tables.get(table, {}).values())

    def unfinished(self, table: str) -> tuple[Run, Progress] | None:
        """The Challenge that was left last."""
        if not (challenges := self._scores.challenges.get(table)):
            return None
        number, progress = list(challenges.items())[-1]
        unsaved = (run for run in self._unsaved if self._numbers[run] == number)
        return next(unsaved, Run(table, number, progress)), progress

    def place(self, run: Run) -> int | None:
        """The run's row in its table, from 0; None if it has none."""
        rows, number = list(self._scores.tables.get(run.table, {})), self._numbers.get(run, run.number)
        return rows.index(number) if number in rows and not run.is_overtaken else None

    def holds(self, run: Run) -> bool:
        return run.saved is not None or run in self._unsaved

    def put(self, run: Run, record: Entry | Progress) -> None:
        if run.is_overtaken:
            return
        if self._console.timeline == "resumed" and isinstance(run.saved, Progress) and run not in self._unsaved:
            self.reload()
            run.is_overtaken = self._scores.record(run.table, run.number) != run.saved
        if run.is_overtaken:
            self._console.notice(OVERTAKEN)
        else:
            self._unsaved[run] = record
            self.reload()

    def try_to_save(self) -> SaveError | None:
        """After a failure, the changes are kept for the next try."""
        try:
            self._scores = self._console.save(SCORES, self._with_changes) or Scores()
        except SaveError as error:
            return error
        for run, number in self._numbers.items():
            run.number, run.saved = number, self._scores.record(run.table, number)
        self._unsaved, self._numbers = {}, {}
        return None

    def _with_changes(self, stored: Scores | None) -> Scores:
        scores = stored or Scores()
        for run, record in self._unsaved.items():
            # If another copy has resumed the same Challenge and moved it on, the two part ways here.
            is_own = run.saved is not None and scores.record(run.table, run.number) == run.saved
            scores.runs += not is_own
            self._numbers[run] = run.number if is_own else scores.runs
            scores.put(run.table, self._numbers[run], record)
        return scores
