import pytest

from retro import MODES, bgi, pascal
from tests.video.fonts.test_chr_file import chr_file


def opened():
    return bgi.getmaxx() + 1, bgi.getmaxy() + 1, bgi.getmaxcolor() + 1


def test_initgraph_gives_back_its_driver_and_mode_or_its_error():
    with bgi.headless():
        assert bgi.initgraph(bgi.DETECT, 77, None) == (bgi.VGA, bgi.VGAHI)
        assert bgi.initgraph(bgi.MCGA, bgi.MCGAC1) == (bgi.MCGA, bgi.MCGAC1)
        assert bgi.initgraph(bgi.EGA, 5)[0] == bgi.graphresult() == bgi.grInvalidMode


@pytest.mark.parametrize("name", MODES)
def test_what_it_gives_back_opens_the_same_mode_again(name):
    with bgi.headless():
        driver, mode = bgi.initgraph(name)
        assert (bgi.initgraph(driver, mode), bgi.getgraphmode()) == ((driver, mode), mode)
        assert bgi.getscreen().mode == MODES[name]


@pytest.mark.parametrize("file", ["VGA256", "vga256.bgi", "C:\\TC\\BGI\\VGA256.BGI"])
def test_the_vga256_driver_is_installed_and_named_or_detected(file):
    with bgi.headless():
        driver = bgi.installuserdriver(file, None)
        assert (bgi.initgraph(driver, 0, ""), bgi.getscreen().mode.name) == ((driver, 0), "vga256")
        bgi.installuserdriver(file, lambda: bgi.grError)
        assert bgi.initgraph() == (bgi.VGA, bgi.VGAHI)
        bgi.installuserdriver(file, lambda: 0 if bgi.detectgraph()[0] == bgi.VGA else -1)
        assert (bgi.initgraph(), bgi.getmoderange(driver), opened()) == ((driver, 0), (0, 0), (320, 200, 256))


def test_other_installed_drivers():
    with bgi.headless():
        bgi.initgraph(bgi.installuserdriver("SVGA256"), 3)
        assert opened() == (800, 600, 256)
        bgi.initgraph(bgi.installuserdriver("PLOTTER"), 0)
        assert bgi.graphresult() == bgi.grFileNotFound


@pytest.mark.parametrize(
    ("driver", "mode", "screen"),
    [
        ("D8bit", "m640x480", (640, 480, 256)),
        ("D8bit", "m320x200", (320, 200, 256)),
        ("D8bit", "detectMode", (640, 480, 256)),
        ("D4bit", "m1024x768", (1024, 768, 16)),
        ("D4bit", "m640x350", (640, 350, 16)),
        ("D1bit", "m640x480", (640, 480, 2)),
        ("D6bit", "m320x256", (320, 256, 64)),
    ],
)
def test_free_pascals_depths_and_sizes(driver, mode, screen):
    with bgi.headless():
        _, number = pascal.InitGraph(getattr(pascal, driver), getattr(pascal, mode), "")
        pascal.RestoreCrtMode()
        pascal.SetGraphMode(pascal.GetGraphMode())
        assert (opened(), pascal.GetGraphMode(), pascal.GraphResult()) == (screen, number, pascal.grOk)


def test_queries_are_answered_while_there_are_no_graphics():
    queries = [bgi.getmaxx, bgi.getmaxy, bgi.getmaxcolor, bgi.getx, bgi.getcolor, bgi.getbkcolor, bgi.getfillsettings]
    queries += [bgi.getmodename, bgi.getgraphmode, bgi.getviewsettings, bgi.getaspectratio, bgi.mousex]
    queries += [lambda: bgi.getpixel(1, 1), lambda: bgi.textwidth("a"), lambda: bgi.RED_VALUE(bgi.RED)]
    with bgi.headless() as pc:
        before = [query() for query in queries]
        assert pc.screen is None
        bgi.initgraph()
        during = [query() for query in queries]
        bgi.closegraph(), bgi.restorecrtmode()
        assert before == during == [query() for query in queries]


@pytest.mark.parametrize(("folder", "path"), [("TC/BGI", "TC\\BGI"), (".", "")])
def test_fonts_come_from_initgraphs_path(folder, path, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / folder).mkdir(parents=True, exist_ok=True)
    (tmp_path / folder / "Trip.chr").write_bytes(chr_file([0], [77], bytes(2)))
    with bgi.headless():
        bgi.initgraph(bgi.DETECT, 0, path)
        for font in (bgi.TRIPLEX_FONT, bgi.installuserfont("TRIP")):
            bgi.settextstyle(font, bgi.HORIZ_DIR, 4)
            bgi.setcolor(bgi.COLOR(1, 2, 3))
            assert bgi.textwidth("A") == 77


def test_a_font_may_be_installed_before_initgraph_and_outlasts_a_change_of_mode(tmp_path):
    (tmp_path / "MINE.CHR").write_bytes(chr_file([0], [77], bytes(2)))
    with bgi.headless():
        font = pascal.InstallUserFont(tmp_path / "mine")
        bgi.initgraph(), bgi.restorecrtmode(), bgi.setgraphmode(bgi.VGAMED)
        bgi.settextstyle(font, bgi.HORIZ_DIR, 4)
        assert (bgi.textwidth("A"), bgi.graphresult()) == (77, 0)


@pytest.mark.parametrize(
    ("opened", "entry", "guns"),
    [
        ((pascal.D8bit, pascal.m640x480), 14, (255, 130, 0)),
        ((pascal.D4bit, pascal.m640x480), 14, (255, 130, 0)),
        ((pascal.VGA, pascal.VGAHi), pascal.EGAYellow, (63, 32.5, 0)),
    ],
)
def test_free_pascals_guns_have_eight_bits_and_turbo_pascals_six(opened, entry, guns):
    with bgi.headless() as pc:
        pascal.InitGraph(*opened, "")
        pascal.SetRGBPalette(entry, *guns), pascal.PutPixel(0, 0, 14)
    assert pc.screen.rgb()[0, 0].tolist() == [255, 130, 0]
