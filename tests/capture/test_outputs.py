import subprocess
import sys

import pytest
from PIL import Image

from retro.capture.outputs import check_writable
from tests import probe

pytestmark = pytest.mark.posix


def play(shell_words, folder):
    command = [sys.executable, "-m", "retro", "play", probe.__file__, "--headless", "--ticks", "3", "--data-dir", "."]
    subprocess.run(["sh", "-c", f'"$@" {shell_words}', "sh", *command], cwd=folder, check=True)


@pytest.mark.parametrize("words", ["--log /dev/stdout >> f", "--record /dev/stderr 2>> f", "--log /dev/fd/5 5>> f"])
def test_a_file_that_the_shell_opened_is_added_to(tmp_path, words):
    (tmp_path / "f").write_bytes(b"earlier\n")
    play(words, tmp_path)
    earlier, _, added = (tmp_path / "f").read_bytes().partition(b"\n")
    assert (earlier, b"seed" in added) == (b"earlier", True)


def test_sound_is_not_written_over_a_file_that_was_to_be_added_to(tmp_path):
    (tmp_path / "f").write_bytes(b"earlier")
    play("--wav /dev/stdout >> f 2> errors || test $? = 2", tmp_path)
    assert (tmp_path / "f").read_bytes() == b"earlier"
    assert b"cannot be added to" in (tmp_path / "errors").read_bytes()


def test_a_gif_can_go_down_a_pipe(tmp_path):
    play("--gif /dev/stdout | cat > f", tmp_path)
    assert (tmp_path / "f").read_bytes().endswith(b"\0;")
    with Image.open(tmp_path / "f") as gif:
        assert gif.size == (640, 480)


def test_checking_an_output_never_shows_its_name_to_a_program_that_waits_for_it(tmp_path, monkeypatch):
    removed = []
    monkeypatch.setattr("pathlib.Path.unlink", lambda path: removed.append(path))
    check_writable(tmp_path / "log.jsonl")
    assert list(tmp_path.iterdir()) == removed
    assert tmp_path / "log.jsonl" not in removed
