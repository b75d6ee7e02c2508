"""The careers file. Version 1 holds each player under their name, in the order in which they joined:

    {"ANN": {"statistics": {"501": {"games": 12, "darts": 410, ...}},
             "rivals": [{"rival": 16, "won": 2, "lost": 1, "legs_won": 5, "legs_lost": 3}, {"rival": "BO", ...}],
             "knockouts": 2, "titles": 0, "form": [41.2, 48.0], "practice": {"Doubles": 7},
             "darts": "2,103 -12,96", "misses": "1.5,-3 12,6.2"}}

A rival is a computer's rank or a person's name.
"""

from typing import Any

from games.arcade_darts.saves import fields
from games.arcade_darts.saves.fields import figure, points, points_text, typed
from games.darts.career import DARTS_KEPT, FORM_LEGS, MISSES_KEPT, Career, Rivalry
from games.darts.statistics import MAXIMUM
from retro import Document

MOST_PLAYERS = 16

Careers = dict[str, Career]


def _career(record: Any) -> Career:
    form, practice = typed(record, "form", list), typed(record, "practice", dict)
    if not all(type(average) in (int, float) and 0 <= average <= MAXIMUM for average in form):
        raise ValueError(f'"form" must be averages from 0 to {MAXIMUM}')
    rivals = typed(record, "rivals", list)
    return Career(
        by_start={start: fields.statistics(legs) for start, legs in fields.by_number(record, "statistics").items()},
        rivals={
            fields.player(fields.field(row, "rival")).key: Rivalry(*(figure(row, key) for key in Rivalry._fields))
            for row in rivals
        },
        knockouts=figure(record, "knockouts"),
        titles=figure(record, "titles"),
        form=tuple(form[-FORM_LEGS:]),
        darts=points(record, "darts")[-DARTS_KEPT:],
        misses=points(record, "misses")[-MISSES_KEPT:],
        practice_bests={drill: figure(practice, drill) for drill in practice},
    )


def _written(career: Career) -> Any:
    return {
        "statistics": {start: vars(legs) for start, legs in career.by_start.items()},
        "rivals": [{"rival": rival, **record._asdict()} for rival, record in career.rivals.items()],
        "knockouts": career.knockouts,
        "titles": career.titles,
        "form": career.form,
        "practice": career.practice_bests,
        "darts": points_text(career.darts),
        "misses": points_text(career.misses),
    }


CAREERS: Document[Careers] = Document(
    "careers",
    1,
    lambda data, _: fields.by_name(data, _career),
    lambda careers: {name: _written(career) for name, career in careers.items()},
)
