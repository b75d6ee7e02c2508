"""Release 1.1.0 made the files in resumed-in-1.1/, by `retro play NAME --resume --record NAME.txt --log NAME.jsonl`.

Such a recording brings only the saves that its own code read, and today's games read theirs more often.
"""

from pathlib import Path

import pytest

from tests.promises.logs import assert_same_game, read_log

RECORDINGS = sorted(Path(__file__).with_name("resumed-in-1.1").glob("*.txt"))


@pytest.mark.parametrize("recording", RECORDINGS, ids=lambda path: path.stem)
def test_a_recording_of_a_resumed_game_plays_the_same(retro, tmp_path, recording):
    assert retro("play", "--input", recording, "--headless", "--log", "log.jsonl")[0] == 0
    assert_same_game(read_log(tmp_path / "log.jsonl"), read_log(recording.with_suffix(".jsonl")))
