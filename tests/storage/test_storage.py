import dataclasses
import itertools
import json
import subprocess
import sys
import threading
import time
from pathlib import Path

import pytest

from retro import Document, Playthrough, Saved, SaveError
from tests.probe import COUNT, cartridge as probe

SAVING = """
import sys
from retro import Document
from retro.storage.folder_store import FolderStore
from pathlib import Path
store, count = FolderStore(Path(sys.argv[1]), print), Document("count")
for _ in range(int(sys.argv[2])):
    store.update(count, lambda old: count.wrap((count.unwrap(old) or 0) + 1))
"""


def test_a_save_is_versioned_json_that_the_next_run_finds(data_dir):
    Playthrough(probe, data_dir=data_dir).do("key s", "key s")
    assert json.loads((data_dir / "count.json").read_text()) == {"version": 1, "data": 2}
    assert Playthrough(probe, data_dir=data_dir).scene.count == 2


def test_nothing_is_written_until_something_is_saved(data_dir):
    Playthrough(probe, data_dir=data_dir).wait(5)
    assert not data_dir.exists()


def test_saving_none_deletes(data_dir):
    game = Playthrough(probe, data_dir=data_dir)
    game.do("key s")
    game.console.save(COUNT, lambda _: None)
    assert not (data_dir / "count.json").exists()


def test_two_running_copies_lose_nothing(data_dir):
    copies = [subprocess.Popen([sys.executable, "-c", SAVING, data_dir, "40"]) for _ in range(2)]
    assert [copy.wait() for copy in copies] == [0, 0]
    assert Playthrough(probe, data_dir=data_dir).scene.count == 80


def test_a_kill_in_mid_save_leaves_a_whole_file_and_no_lock(data_dir):
    with subprocess.Popen([sys.executable, "-c", SAVING, data_dir, "1000000"]) as saver:
        while saver.poll() is None and not (data_dir / "count.json").exists():
            time.sleep(0.01)
        saver.kill()
    game = Playthrough(probe, data_dir=data_dir)
    before = game.scene.count
    game.do("key s")
    assert before > 0
    assert (game.scene.count, game.notices) == (before + 1, [])


@pytest.mark.parametrize(
    "damage", [b"", b'{"version": 1, "da', b"[1]", b'{"version": 1, "data": "many"}', b"\0\1\2", b"[" * 100_000]
)
def test_a_damaged_file_is_set_aside_with_a_notice_and_never_overwritten(data_dir, damage):
    data_dir.mkdir()
    (data_dir / "count.json.damaged-1").write_text("an earlier one")
    (data_dir / "count.json").write_bytes(damage)
    game = Playthrough(probe, data_dir=data_dir)
    game.do("key s")
    assert game.scene.count == 1
    assert (data_dir / "count.json.damaged-1").read_text() == "an earlier one"
    assert (data_dir / "count.json.damaged-2").read_bytes() == damage
    assert ["count.json.damaged-2" in notice for notice in game.notices] == [True]


@pytest.mark.parametrize("newer", ['{"version": 2, "data": 9}', '{"version": 2, "counts": [9]}'])
def test_a_newer_releases_file_is_left_alone(data_dir, newer):
    data_dir.mkdir()
    (data_dir / "count.json").write_text(newer)
    game = Playthrough(probe, data_dir=data_dir)
    with pytest.raises(SaveError, match="newer release"):
        game.console.save(COUNT, lambda _: 1)
    assert (data_dir / "count.json").read_text() == newer
    assert "newer release" in game.notices[0]


def test_a_failed_save_raises_and_leaves_the_old_file_whole(data_dir):
    game = Playthrough(probe, data_dir=data_dir)
    game.do("key s")
    (data_dir / "count.json.new").mkdir()
    with pytest.raises(SaveError):
        game.console.save(COUNT, lambda count: count + 1)
    assert game.console.load(COUNT) == 1


def test_a_save_that_could_not_be_loaded_again_is_refused(data_dir):
    console, level = Playthrough(probe, data_dir=data_dir).console, Document("level", parse=lambda data, _: data[:])
    only_fits_unindented = [[[[0] * 700_000]]]
    console.save(level, lambda _: only_fits_unindented)
    for value, reason in (("x" * (4 << 20), "limit of 4 MiB"), (7, "could not be loaded again")):
        with pytest.raises(SaveError, match=reason):
            console.save(level, lambda _, value=value: value)
    assert console.load(level) == only_fits_unindented


@pytest.mark.parametrize("name", ["nul", "con", "aux", "prn", "com1", "lpt9"])
def test_a_document_may_have_the_name_of_a_windows_device(data_dir, name):
    Playthrough(probe, data_dir=data_dir).console.save(Document(name), lambda _: 5)
    assert Playthrough(probe, data_dir=data_dir).console.load(Document(name)) == 5


def test_a_save_waits_for_a_program_that_has_the_file_open(data_dir):
    game = Playthrough(probe, data_dir=data_dir)
    game.do("key s")
    with (data_dir / "count.json").open("rb") as scanner:
        threading.Timer(0.2, scanner.close).start()
        game.do("key s")
    assert game.scene.count == 2


@pytest.mark.parametrize(("refusals", "count"), [(3, 2), (1000, 1)])
def test_a_refused_rename_is_tried_again_and_leaves_no_draft(data_dir, monkeypatch, refusals, count):
    game, replace, tries = Playthrough(probe, data_dir=data_dir), Path.replace, itertools.count()

    def as_on_windows(draft, path):
        if next(tries) < refusals:
            raise PermissionError(13, "Access is denied")
        return replace(draft, path)

    game.do("key s")
    monkeypatch.setattr(Path, "replace", as_on_windows)
    game.do("key s")
    assert game.console.load(COUNT) == count
    assert [path.name for path in data_dir.glob("count*")] == ["count.json"]


@pytest.mark.posix
def test_a_linked_file_stays_linked_and_private(data_dir, tmp_path):
    link, shared = data_dir / "count.json", tmp_path / "shared.json"
    data_dir.mkdir()
    link.symlink_to(shared)
    shared.write_text("damaged")
    game = Playthrough(probe, data_dir=data_dir)
    game.do("key s")
    shared.chmod(0o600)
    game.do("key s")
    assert (json.loads(shared.read_text())["data"], shared.stat().st_mode & 0o777) == (2, 0o600)
    game.console.save(COUNT, lambda _: None)
    assert (link.is_symlink(), shared.exists()) == (True, False)


@dataclasses.dataclass
class Best:
    name: str
    scores: dict[int, float]


def test_a_typed_document_is_upgraded_and_its_damage_names_the_field(data_dir):
    best = Document("best", 2, lambda data, version: data if version == 2 else {"name": data, "scores": {}}, type=Best)
    data_dir.mkdir()
    (data_dir / "best.json").write_text('{"version": 1, "data": "Ann"}')
    game = Playthrough(probe, data_dir=data_dir)
    assert game.console.save(best, lambda old: Best(old.name, {301: 9.5})) == Best("Ann", {301: 9.5})
    (data_dir / "best.json").write_text('{"version": 2, "data": {"name": 7, "scores": {}}}')
    assert (game.console.load(best), "$.name" in game.notices[0]) == (None, True)


def test_a_change_that_cannot_be_saved_holds_is_reported_once_and_goes_with_the_next(data_dir):
    game = Playthrough(probe, data_dir=data_dir)
    names = Saved(game.console, Document("names", type=list[str]), [])
    (data_dir / "names.json.new").mkdir(parents=True)
    assert all([names.change(lambda old: [*old, "Ann"]), names.retry()])
    assert (names.value, len(game.notices)) == (["Ann"], 1)
    (data_dir / "names.json.new").rmdir()
    (data_dir / "names.json").write_text('{"version": 1, "data": ["from another copy"]}')
    assert (names.change(lambda old: [*old, "Bo"]), names.read()) == (None, ["from another copy", "Ann", "Bo"])
