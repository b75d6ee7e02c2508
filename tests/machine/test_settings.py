import json

import pytest

from retro.machine.settings import Settings, SettingsFile


def test_only_changes_are_saved_so_flags_are_not_and_two_copies_keep_each_others(tmp_path):
    first, second = SettingsFile(tmp_path, pytest.fail, filter="crt"), SettingsFile(tmp_path, pytest.fail)
    first.settings.keys["one"], first.settings.volume = {"w": "up"}, 30
    second.settings.keys["two"], second.settings.monitor = {"a": "mouse left"}, "amber"
    first.save_changes()
    second.save_changes()
    del first.settings.keys["one"]
    first.save_changes()
    wanted = Settings(monitor="amber", volume=30, keys={"two": {"a": "mouse left"}})
    assert SettingsFile(tmp_path, pytest.fail).settings == wanted


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ({"volume": 101}, "from 0 to 100, found 101"),
        ({"music": "yes"}, "true or false"),
        ({"keys": {"game": {"w": "jump"}}}, 'a key, found "jump"'),
        ({"pads": {"game": {"a": "pointer"}}}, 'a key, found "pointer"'),
        ({"pads": {"game": {"stick": "enter"}}}, "one of arrows, pointer"),
        ({"pads": {"game": []}}, "an object"),
    ],
)
def test_a_wrong_value_is_named(tmp_path, data, cause):
    (tmp_path / "settings.json").write_text(json.dumps({"version": 2, "data": data}))
    notices = []
    assert SettingsFile(tmp_path, notices.append).settings == Settings()
    assert cause in notices[0]
