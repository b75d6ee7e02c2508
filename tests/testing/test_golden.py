"""The fixture, as another project meets it."""

import html
import re
import shutil
import subprocess

import numpy as np
import pytest
from PIL import Image

from retro import MODES, Cartridge, Playthrough, Scene, Screen
from retro.testing.golden import Shot, digest, read_golden, write_golden

HEAD = """
import numpy as np
import pytest
from PIL import Image
from retro import Box, Canvas, bgi, load_image

def dot(x=0, ink="sky", sky=0x0000AA, mode="ega320"):
    canvas = Canvas(mode, {"night": 0, "sky": sky, "<b>sun": 0xFFFF55})
    canvas.putpixel(x, 5, canvas.ink[ink])
    return canvas
"""


@pytest.fixture
def run(pytester):
    """Writes the test file, if there is new text for it, and runs pytest."""

    def run(source, *options):
        if source:
            (pytester.path / "test_game.py").write_text(HEAD + source, encoding="utf-8")
        return pytester.runpytest_inprocess("-p", "no:cacheprovider", "--import-mode=importlib", *options)

    return run


@pytest.fixture(autouse=True)
def no_stale_bytecode(monkeypatch):
    monkeypatch.setattr("sys.dont_write_bytecode", True)


def one(*calls, name="test_a"):
    return f"\ndef {name}(retro_golden):\n" + "".join(f"    retro_golden({call})\n" for call in calls)


def kept(pytester):
    return sorted(path.name for path in (pytester.path / "golden").rglob("*.*"))


def test_a_missing_golden_is_shown_then_accepted(run, pytester):
    run(one("dot()")).stdout.fnmatch_lines(["there is no *test_a.actual.png; pytest --renew-goldens*", "missing: *"])
    assert kept(pytester) == ["test_game.test_a.actual.png"]
    run(None, "--renew-goldens").stdout.fnmatch_lines(["*goldens: 1 made*", "made: golden?test_game.test_a.png"])
    assert kept(pytester) == ["test_game.test_a.png"]
    result = run(None)
    result.assert_outcomes(passed=1)
    result.stdout.no_fnmatch_line("*goldens:*")


def test_a_difference_names_the_pixel_the_register_and_the_ink(run, pytester):
    run(one("dot(7), 'a'"), "--renew-goldens")
    wanted = "1 pixels and 1 palette entries differ; register 1 (sky) is #AA0000, not #0000AA; "
    wanted += "pixel (7, 5) is 2 (<b>sun), not 1 (sky)*"
    run(one("dot(7, '<b>sun', sky=0xAA0000), 'a'")).stdout.fnmatch_lines([wanted])
    assert np.argwhere(np.array(Image.open(pytester.path / "golden/a.diff.png")).any(axis=2)).tolist() == [[5, 7]]
    run(None, "--renew-goldens").stdout.fnmatch_lines(["changed: golden?a.png"])
    run(one("dot(mode='vga'), 'a'")).stdout.fnmatch_lines(["the size is 640x480, not 320x200*"])


def test_names_come_from_the_test_and_stay_apart_on_any_system(run, pytester):
    source = """
class TestTitle:
    @pytest.mark.parametrize("x, word", enumerate(["a", "A", "../a", "..:a", "x" * 300, "x" * 301, "a.diff"]))
    def test_word(self, retro_golden, x, word):
        retro_golden(dot(x))

@pytest.mark.retro_modes("ega", "cga")
def test_some(retro_golden, mode):
    retro_golden(dot(mode=mode))
    retro_golden(dot(1, mode=mode))

@pytest.mark.retro_modes
def test_all(mode):
    pass
"""
    run(source, "--renew-goldens", "--strict-markers").assert_outcomes(passed=9 + len(MODES))
    names = kept(pytester)
    assert len({name.lower() for name in names}) == 11
    assert all(re.fullmatch(r"[\w.+-]{1,130}", name) for name in names)
    assert {"test_game.TestTitle.test_word-0-a.png", "test_game.test_some-cga1+2.png"} < set(names)


@pytest.mark.parametrize("options", [[], ["--renew-goldens"]])
def test_two_pictures_under_one_name_fail_naming_both_tests(run, options):
    source = one("dot(1), 'a'") + one("dot(1), 'a'", name="test_same")
    run(source, "--renew-goldens").assert_outcomes(passed=2)
    result = run(source + one("dot(2), 'a'", name="test_b"), *options)
    result.assert_outcomes(passed=2, failed=1)
    result.stdout.fnmatch_lines(["two different pictures*test_game.py::test_a and by test_game.py::test_b*"])


def test_only_unused_goldens_are_pruned_and_only_after_a_whole_run(run, pytester):
    source = one("dot(1), 'a'") + one("dot(2), 'b'", name="test_b")
    run(source + one("[dot(), dot(sky=0xFFFFFF)], 'old/c'", name="test_c"), "--renew-goldens")
    Screen("ega").save(pytester.path / "golden" / "sketch.png")
    pytester.makepyfile(test_other="def test_nothing(): pass")
    before = kept(pytester)
    run(source).stdout.fnmatch_lines(["*2 matching, 1 unused*", "unused: golden?old?c.png", "*--prune-goldens*"])
    for partial in (["-k", "test_a"], ["test_game.py::test_a"], ["test_other.py"], ["--ignore", "test_game.py"]):
        run(None, "--prune-goldens", *partial).stdout.fnmatch_lines(["nothing was pruned*"])
    for ending in ("pytest.skip()", "assert False", "pytest.xfail()"):
        run(f"{source}    {ending}\n", "--prune-goldens").stdout.fnmatch_lines(["nothing was pruned*"])
    run("pytest.importorskip('absent')", "--prune-goldens")
    assert kept(pytester) == before
    run(source, "--prune-goldens").stdout.fnmatch_lines(["unused and pruned: golden?old?c.png"])
    assert kept(pytester) == ["a.png", "b.png", "sketch.png"]


INDIRECT = "\n{}\ndef test_b(request):\n    request.getfixturevalue('retro_golden')(dot(2), 'b')\n"


@pytest.mark.parametrize(
    ("mark", "conftest", "options"),
    [
        ("", "", ["-k", "test_a"]),
        ("", "", ["--setup-only"]),
        ("", "", ["--collect-only"]),
        ("", "", ["-o", "python_functions=test_a"]),
        ("@pytest.mark.skip", "", []),
        ("", "def pytest_collection_modifyitems(items): items.pop(1)", []),
        ("", "collect_ignore = ['test_game.py']", []),
        ("", "import pytest\ndef pytest_runtest_logfinish(): pytest.exit('enough', 0)", []),
    ],
    ids=range(8),
)
def test_a_golden_is_kept_however_its_test_was_passed_over(run, pytester, mark, conftest, options):
    pytester.makepyfile(test_other="def test_nothing(): pass")
    run(one("dot(1), 'a'") + INDIRECT.format(""), "--renew-goldens")
    pytester.makeconftest(conftest)
    result = run(one("dot(1), 'a'") + INDIRECT.format(mark), "--prune-goldens", *options)
    result.stdout.fnmatch_lines(["nothing was pruned*"])
    assert kept(pytester) == ["a.png", "b.png"]


def test_a_skipped_test_that_cannot_have_a_golden_does_not_stop_pruning(run, pytester):
    run(one("dot(1), 'a'", "dot(2), 'b'"), "--renew-goldens")
    run(one("dot(1), 'a'") + "@pytest.mark.skip\ndef test_b(): pass", "--prune-goldens")
    assert kept(pytester) == ["a.png"]


def test_one_folder_for_the_project_is_judged_by_all_its_tests(run, pytester):
    pytester.makeini("[pytest]\nretro_golden_dir = golden")
    (pytester.mkdir("more") / "test_game.py").write_text(HEAD + one("dot(2)"), encoding="utf-8")
    run(one("dot(1)"), "--renew-goldens").assert_outcomes(passed=2)
    run(None, "--prune-goldens", "more").stdout.fnmatch_lines(["nothing was pruned*"])
    assert kept(pytester) == ["more.test_game.test_a.png", "test_game.test_a.png"]


def test_xdists_workers_share_one_account(run, pytester):
    pytest.importorskip("xdist")
    run(one("dot(), 'old'", "dot(), 'b'"), "--renew-goldens")
    (pytester.path / "test_game.py").write_text(HEAD + one("dot(1), 'a'"), encoding="utf-8")
    pytester.makepyfile(test_other=HEAD + one("dot(1), 'b'", "dot(2), 'a'"))
    result = pytester.runpytest_subprocess("-n2", "--dist=loadfile", "--renew-goldens", "--golden-report", "r.html")
    result.assert_outcomes(passed=1, failed=1)
    result.stdout.fnmatch_lines(["*goldens: 1 made, 1 changed, 1 clashing, 1 unused*"])
    assert (pytester.path / "r.html").read_text(encoding="utf-8").count("<section>") == 3


def test_every_difference_of_a_test_is_reported(run, pytester):
    run(one("dot(1), 'a'", "dot(1), 'b'", "dot(1), 'c'"), "--renew-goldens")
    source = one("dot(2), 'a'", "dot(1), 'b'", "dot(3), 'c'")
    result = run(source, "--golden-report", "r.html")
    result.assert_outcomes(failed=1)
    result.stdout.fnmatch_lines(["*see *a.diff.png*", "*see *c.diff.png*", "*2 differing, 1 matching*"])
    assert (pytester.path / "r.html").read_text(encoding="utf-8").count("<section>") == 2
    result = run(f"{source}    assert False")
    result.assert_outcomes(failed=1)
    result.stdout.fnmatch_lines(["*assert False", "*see *a.diff.png*", "*see *c.diff.png*"])
    run(f"{source}    pytest.skip()").assert_outcomes(skipped=1, errors=1)
    run(f"@pytest.mark.xfail{source}    assert False").assert_outcomes(xfailed=1)


def test_a_picture_an_image_and_an_array_are_compared_by_what_they_show(run, pytester):
    rgb = "dot(1).rgb()"
    image = f"Image.fromarray({rgb})"
    run(one(f"{rgb}, 'a'", f"[{rgb}, {rgb}[:9, :9]], 'b'", "dot(1).pixels, 'c'"), "--renew-goldens")
    assert kept(pytester) == ["a.png", "b.png", "c.png"]
    same = [f"{image}, 'a'", f"load_image({image}.quantize()), 'a'", f"[{rgb}, {image}.crop((0, 0, 9, 9))], 'b'"]
    run(one(*same, "dot(1).pixels.astype(int), 'c'")).assert_outcomes(passed=1)
    for other, fault in {
        "dot(2).rgb()": "2 pixels differ; pixel (1, 5) is #000000FF, not #0000AAFF*",
        f"np.dstack(({rgb}, np.full((200, 320), 254)))": "64000 pixels differ; pixel (0, 0) is #000000FE*",
        "dot(1)": "it is a screen, and was a picture*",
        f"{rgb} / 255": "*whole numbers from 0 to 255*float64",
        "'a.png'": "*retro_golden takes a Screen, a Picture*not str",
    }.items():
        run(one(f"{other}, 'a'"), "--golden-report", "r.html").stdout.fnmatch_lines([fault])


def test_a_sequence_is_one_golden(run, pytester):
    run(one("[dot(0), dot(1, sky=0xAA), dot(mode='ega')], 'a'"), "--renew-goldens")
    run(None).assert_outcomes(passed=1)
    run(one("iter([dot(0), dot(2), dot(mode='ega')]), 'a'")).stdout.fnmatch_lines(["1 of 3 frames differ; in frame 2*"])
    run(one("dot(), 'a'")).stdout.fnmatch_lines(["the number of frames is 1, not 3*"])
    run(one("[dot()] * 2, 'a'")).stdout.fnmatch_lines(["*every frame is the same Screen*"])


@pytest.mark.parametrize("ending", ["closegraph", "restorecrtmode"])
def test_a_classic_program_has_a_golden(run, pytester, ending):
    source = f"""
def test_a(retro_golden):
    with bgi.headless() as pc:
        bgi.initgraph(bgi.VGA, bgi.VGAHI)
        bgi.putpixel(3, 4, 14)
        bgi.getch()
        bgi.{ending}()
    retro_golden(pc, "a")
"""
    run(source, "--renew-goldens").assert_outcomes(passed=1)
    assert read_golden(pytester.path / "golden/a.png")[0].indices[4, 3] == 14


def test_a_difference_that_only_the_copper_makes_names_its_pixel(run):
    source = "def test_a(retro_golden):\n    (c := dot(mode='amiga')).setcopper([(50, 0, {})])\n    retro_golden(c)"
    run(source.format(0xF00), "--renew-goldens")
    run(source.format(0x0F0)).stdout.fnmatch_lines(["*; pixel (0, 50) is shown as #00FF00, not #FF0000: *"])


@pytest.mark.parametrize("name", ["", "a.actual", "a.pixels"])
def test_a_name_that_another_goldens_files_would_take_is_refused(run, pytester, name):
    run(one(f"dot(), {name!r}"), "--renew-goldens").stdout.fnmatch_lines([f"{name!r} cannot name a golden*"])
    assert kept(pytester) == []


def test_a_wrong_mode_in_the_marker_gets_one_line(run):
    result = run("@pytest.mark.retro_modes('vgaa')\ndef test_a(mode): pass")
    result.stdout.fnmatch_lines(["*ERROR collecting*", "retro_modes of test_a: unknown mode 'vgaa'*"], consecutive=True)


def test_cut_text_and_damaged_files_fail_in_one_line(run, pytester):
    run(one("dot(), 'a'"), "--renew-goldens")
    (pytester.path / "golden/a.png").write_bytes(b"version https://git-lfs")
    run(None).stdout.fnmatch_lines(["cannot read *a.png*"])
    source = "def test_a(retro_golden):\n    (c := dot()).label('Too long', Box(0, 0, 9, 9), 1)\n    retro_golden(c)"
    run(source, "--renew-goldens").stdout.fnmatch_lines(["*text does not fit*"])


@pytest.fixture
def report(run, pytester):
    source = "\n@pytest.mark.parametrize('word', ['</script><i>'])\n"
    source += "def test_a(retro_golden, word):\n    retro_golden({})"
    run(source.format("dot(7)"), "--renew-goldens")
    run(source.format("dot(7, '<b>sun')"), "--golden-report", "out/report.html")
    return pytester.path / "out/report.html"


def test_the_report_holds_its_pictures_and_keeps_names_as_text(report, run):
    text = report.read_text(encoding="utf-8")
    assert re.findall(r'<img alt="(\w+)" src="data:image/png', text) == ["expected", "actual", "difference"]
    assert html.escape("</script><i>") in text
    assert "<b>" not in text and text.count("</script>") == 1
    assert run(None, "--golden-report", "test_game.py").ret == pytest.ExitCode.USAGE_ERROR


@pytest.mark.posix
@pytest.mark.skipif(not shutil.which("chromium"), reason="needs Chromium")
def test_a_browser_zooms_to_the_first_wrong_pixel(report, tmp_path):
    options = ["--headless", "--no-sandbox", "--disable-background-networking", "--virtual-time-budget=5000"]
    command = ["chromium", *options, f"--user-data-dir={tmp_path}", "--dump-dom", report.as_uri()]
    page = subprocess.run(command, capture_output=True, text=True, timeout=120).stdout
    assert "(7, 5)\nexpected #0000AA index 1 sky\nactual   #FFFF55 index 2 &lt;b&gt;sun</output>" in page


@pytest.mark.parametrize(
    "change",
    [
        lambda screen: screen.setrgb4(9, 1, 2, 3),
        lambda screen: screen.putpixel(0, 0, 5),
        lambda screen: screen.setcopper([(99, 0, 0x00E)]),
    ],
    ids=["an unused register", "an index that looks the same", "the copper"],
)
def test_what_does_not_show_in_both_indices_and_colours_is_still_compared(tmp_path, change):
    screen = Screen("amiga")
    screen.setrgb4(5, 0, 0, 0)
    screen.setcopper([(99, 0, 0x00F)])
    write_golden([Shot.of(screen)], tmp_path / "a.png")
    stored = digest(read_golden(tmp_path / "a.png"))
    assert stored == digest([Shot.of(screen)])
    change(screen)
    assert stored != digest([Shot.of(screen)])


def test_a_playthroughs_frames_are_kept_and_compared_by_their_pictures():
    class Walker(Scene):
        def draw(self, canvas):
            canvas.putpixel(self.console.tick, 0, 1)

    game = Playthrough(Cartridge("", Walker))
    first = game.draw()
    assert first == game.draw()
    game.wait(1)
    assert first != game.draw()
    assert (first.getpixel(0, 0), game.draw().getpixel(0, 0)) == (1, 0)


def test_the_plugin_costs_other_projects_nothing(pytester):
    pytester.makepyfile(
        """
        import sys

        def test_imports():
            ours = {name for name in sys.modules if name.startswith("retro.")} - {"retro.libraries"}
            assert all(name.startswith("retro.testing") for name in ours)
            assert not {"numpy", "numba", "PIL", "pyglet", "filelock"} & set(sys.modules)
        """
    )
    pytester.runpytest_subprocess().assert_outcomes(passed=1)
