"""Our three games over links in memory."""

import pytest

from retro.machine.loading import find_point, open_installed
from tests.net.whole_games import GAMES, darts_and_shots, killer_for_eight


@pytest.mark.parametrize(
    ("name", "bot", "people"), [*((name, bot, 2) for name, bot in GAMES.items()), ("arcade-darts", killer_for_eight, 8)]
)
def test_each_persons_darts_and_shots_come_from_their_own_end(network, name, bot, people):
    play, network.delay = bot(), 0
    ends = [network.host(open_installed(find_point(name)), play.script())]
    for number in range(1, people):
        ends.append(network.join(f"guest {number}", play.script()))
        network.wait(0.1)
    clock_at = {}

    def note_who_has_the_clock():
        for number, end in enumerate(ends):
            if end.session.banner[1]:
                clock_at[end.tick] = number
        return not network.running

    network.run_until(note_who_has_the_clock, 2000)
    wanted = darts_and_shots(play.log)
    assert [end.log("dart", "shot") for end in ends] == [wanted] * people
    assert {clock_at[line["tick"]] for line in wanted} == {line["player"] for line in wanted} >= {0, 1}
