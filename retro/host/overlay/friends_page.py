"""Who is in a network game, and what its host can do about that."""

import functools
from collections.abc import Iterator, Sequence

from retro.host.overlay.dialog import Dialog, ListPage, Row
from retro.host.playable import Friends
from retro.net.messages import HOST, Person

_MOST_ROWS = 8
"""As many people as the page has room for at once."""


class FriendsPage(ListPage):
    def __init__(self, friends: Friends, parent: Dialog) -> None:
        super().__init__("Friends", parent)
        self._friends, self._first = friends, 0

    def rows(self) -> Sequence[Row]:
        people = self._friends.people
        self._first = self._first if self._first < len(people) else 0
        rows = [self._row(person) for person in people[self._first : self._first + _MOST_ROWS]]
        if len(people) > _MOST_ROWS:
            rows.append(Row("The others...", "", self._turn_page))
        rows = [*self._hosts_rows(), *(row._replace(starts_group=not number) for number, row in enumerate(rows))]
        return rows or [Row("Nobody answers yet")]

    def _hosts_rows(self) -> Iterator[Row]:
        friends = self._friends
        if friends.is_host:
            yield Row("Copy the invitation", "Whoever has it can join.", friends.invite)
            if (missing := friends.missing) is not None:
                note = "You take their turns\nuntil they are here."
                yield Row(f"Play for player {missing + 1}", note, functools.partial(friends.play_for, missing))

    def _row(self, person: Person) -> Row:
        label = f"{person.number + 1:2} {person.name}{'' if person.is_present else ' (away)'}"
        if self._friends.is_host and person.number != HOST:
            return Row(label, "Enter removes them, and\nmakes a new invitation.", lambda: self._remove(person))
        return Row(label, "The host." if person.number == HOST else "")

    def _remove(self, person: Person) -> Dialog:
        if self.question:
            self._friends.remove(person.number)
        self.question = "" if self.question else f"Choose it again to remove\n{person.name}."
        return self

    def _turn_page(self) -> Dialog:
        self._first += _MOST_ROWS
        return self
