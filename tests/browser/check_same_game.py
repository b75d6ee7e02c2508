"""The games play, look and sound in a browser as they do natively."""

from pathlib import Path

import pytest

from tests.browser.anywhere import frame_digests, log_of, sound_levels
from tests.browser.browsers import run_in, wait_for
from tests.games.bots import GAMES, whole_game
from tests.promises.logs import assert_same_game, read_log

RECORDINGS = sorted(Path(__file__).parents[1].glob("promises/released*/recordings/*.txt"))


@pytest.fixture(scope="module")
def page(browser, address):
    with browser.new_page() as page:
        page.goto(f"{address}/all/")
        wait_for(page, "cover.hidden")
        page.keyboard.press("F6")  # which halts the launcher
        yield page


@pytest.mark.parametrize(
    "recording",
    [path for path in RECORDINGS if "testcard" not in path.name],
    ids=lambda path: f"{path.parts[-3]}-{path.stem}",
)
def test_a_released_recording_plays_the_same_game(page, recording):
    log = run_in(page, log_of, recording.read_text("utf-8"), "/tmp")
    assert_same_game(log, read_log(recording.with_suffix(".jsonl")))


@pytest.mark.parametrize("name", GAMES)
def test_frames_and_sound_are_the_native_ones(page, name):
    game = name, whole_game(name)
    assert run_in(page, frame_digests, *game) == frame_digests(*game)
    assert run_in(page, sound_levels, *game) == pytest.approx(sound_levels(*game), abs=1)
