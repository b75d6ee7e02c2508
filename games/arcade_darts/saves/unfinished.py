"""The files of unfinished matches and knockouts. Version 1 of each holds one for a player, under their name.

    MATCH:    {"players": ["ANN", 12], "start": 501, "double_in": false, "legs": 2, "sets": 1,
               "score": {"first": 0, "legs": [1, 0], "sets": [0, 0]}, "darts": "1.5,103 -12,96.25",
               "statistics": [{"games": 1, ...}, {"games": 1, ...}]}
    KNOCKOUT: {"start": 501, "double_in": false, "legs": 2, "sets": 1, "seed": 81234,
               "draw": [3, "ANN", 14, ...], "results": {"8": [0, 2]}, "match": MATCH}

A player is a computer's rank or a person's name. "legs" and "sets" are those needed to win. "score" is null until the
bull is won, and "match" between ties. Results are by tie, as `Knockout` numbers them.
"""

from typing import Any

from games.arcade_darts.play.match import ENTRANTS, Match, Terms, Tournament
from games.arcade_darts.saves import fields
from games.arcade_darts.saves.fields import field, figure, points, points_text, typed
from games.darts.knockout import Knockout
from games.darts.match import Length, MatchScore
from retro import Document

_STARTS = (301, 501)
_LONGEST = 9


def _terms(record: Any) -> Terms:
    if (start := figure(record, "start")) not in _STARTS:
        raise ValueError('"start" must be 301 or 501')
    length = Length(figure(record, "legs", _LONGEST), figure(record, "sets", _LONGEST))
    return Terms(start, typed(record, "double_in", bool), length)


def _both(record: Any, key: str) -> list[Any]:
    if len(pair := typed(record, key, list)) != 2:
        raise ValueError(f'"{key}" must list both sides')
    return pair


def _counts(record: Any, key: str, largest: int) -> tuple[int, int]:
    ours, theirs = (figure({key: count}, key, largest) for count in _both(record, key))
    return ours, theirs


def _match(record: Any) -> Match:
    owner, opponent = map(fields.player, _both(record, "players"))
    statistics = tuple(map(fields.statistics, _both(record, "statistics")))
    match = Match((owner, opponent), _terms(record), None, points(record, "darts"), statistics)
    if (score := field(record, "score")) is not None:
        length = match.terms.length
        legs, sets = _counts(score, "legs", length.legs - 1), _counts(score, "sets", length.sets - 1)
        match.score = MatchScore(length, figure(score, "first", 1), list(legs), list(sets))
    return match


def _tournament(record: Any) -> Tournament:
    draw, results = tuple(map(fields.player, typed(record, "draw", list))), fields.by_number(record, "results")
    if len(draw) != ENTRANTS or sum(player.is_human for player in draw) != 1:
        raise ValueError(f'"draw" must be one name and {ENTRANTS - 1} ranks')
    bracket = Knockout(
        draw, {tie: _counts({"results": result}, "results", _LONGEST) for tie, result in results.items()}
    )
    tournament = Tournament(_terms(record), figure(record, "seed"), bracket)
    if (match := field(record, "match")) is not None:
        tournament.match = _match(match)
        if tournament.match.players != (tournament.person, tournament.opponent):
            raise ValueError('"match" is not the tie that is due')
    return tournament


def _written_terms(terms: Terms) -> dict[str, Any]:
    return terms.options | vars(terms.length)


def _written_match(match: Match) -> Any:
    score = match.score
    return {
        "players": [player.key for player in match.players],
        **_written_terms(match.terms),
        "score": score and {"first": score.first, "legs": score.legs, "sets": score.sets},
        "darts": points_text(match.darts),
        "statistics": list(map(vars, match.statistics)),
    }


def _written_tournament(tournament: Tournament) -> Any:
    return {
        **_written_terms(tournament.terms),
        "seed": tournament.seed,
        "draw": [player.key for player in tournament.bracket.entrants],
        "results": tournament.bracket.results,
        "match": tournament.match and _written_match(tournament.match),
    }


MATCHES: Document[dict[str, Match]] = Document(
    "matches",
    1,
    lambda data, _: fields.by_name(data, _match),
    lambda matches: {name: _written_match(match) for name, match in matches.items()},
)
KNOCKOUTS: Document[dict[str, Tournament]] = Document(
    "knockouts",
    1,
    lambda data, _: fields.by_name(data, _tournament),
    lambda tournaments: {name: _written_tournament(tournament) for name, tournament in tournaments.items()},
)
