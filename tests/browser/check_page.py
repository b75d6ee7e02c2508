"""The page as a player meets it: through real keys, clicks and taps."""

import base64
import io
import json
import shutil
import time
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from retro.cli import main
from tests.browser.browsers import canvas_pixels, export, wait_for, wait_ticks

TESTS = Path(__file__).parents[1]
TITLE = "</title><script>document.title = 'run'</script> \"Zoë's\" $title & co"
PROBE = f"""

import math
from dataclasses import replace

import numpy as np

from retro import Document, KeyDown, MouseDown, Saved, load_sound

BEEP, COUNT = load_sound(HERE / "beep.wav"), Document("count", type=int)


class Probe(Play):
    saves_at_every_tick = False

    def advance(self):
        if self.saves_at_every_tick:
            self.save()
        super().advance()

    def save(self):
        (count := Saved(self.console, COUNT, 0)).change(lambda old: old + 1)
        self.console.log("saved", count=count.value)

    def handle(self, event):
        if isinstance(event, KeyDown):
            self.console.log("key", key=event.key, char=event.char)
            if event.key == "b":
                self.console.play(BEEP, loop=True)
            if event.key == "s":
                self.save()
            if event.key == "r":
                self.saves_at_every_tick = not self.saves_at_every_tick
            if event.key == "1":
                self.console.log("sines", values=[math.sin(degrees) for degrees in range(360)])
            if event.key == "2":
                self.console.log("product", value=int(np.array([70_000, 70_000]).prod()))
            if event.key == "3":
                self.x = 16 * next(iter({{(column, 1) for column in range(20)}}))[0]
            if event.key == "l":
                import level_two

                self.console.log("level two", libraries=level_two.libraries(), files=level_two.files())
            if event.key == "c":
                raise ValueError("<b>on purpose</b>")
        elif isinstance(event, MouseDown):
            self.console.log("button", button=event.button, place=self.console.pointer)


cartridge = replace(cartridge, title={TITLE!r}, start=Probe, controls={{"S, B": "Save; beep"}})
"""
MAP = """<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">
    <tileset firstgid="1" name="a" tilewidth="8" tileheight="8">
        <image format="png"><data encoding="base64">{}</data></image>
    </tileset>
    <layer name="ground" width="2" height="1"><data encoding="csv">1,2</data></layer>
</map>"""
HIDE = """hidden => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""
LISTEN = """
    window.loudest = 0;
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (when) {
        window.loudest = Math.max(...this.buffer.getChannelData(0), ...this.buffer.getChannelData(1));
        start.call(this, when);
    };
    window.pads = [];
    navigator.getGamepads = () => pads;
"""
FILL_THE_STORAGE = """() => {
    localStorage.clear();
    for (let size = 1 << 23; size; size >>= 1) try { localStorage.setItem(size, "x".repeat(size)) } catch {}
}"""
DESKTOP = {"viewport": {"width": 640, "height": 520}}
PHONE = {"viewport": {"width": 390, "height": 720}, "has_touch": True, "is_mobile": True}


@pytest.fixture(scope="module")
def probe(exports):
    """A `retro new` game, with its PNG art, that also logs its input."""
    file = exports / "source/hopper/game.py"
    if not (exports / "probe").exists():
        assert main(["new", str(exports / "hopper")]) == 0
        shutil.move(exports / "hopper", exports / "source")
        assert main(["play", "arcade-darts", "--headless", "--ticks=50", f"--wav={file.with_name('beep.wav')}"]) == 0
        file.write_text(file.read_text("utf-8") + PROBE, "utf-8")
        add_level_two(file.parent)
        export(exports / "probe", file)
    return file


def add_level_two(folder):
    shutil.copy(TESTS / "browser/level_two.py", folder)
    (later := folder / "later").mkdir()
    for path in (*TESTS.glob("formats/sound/tone.*"), TESTS.parent / "retro/builtin/launcher/tune.mod"):
        shutil.copy(path, later)
    photo = Image.radial_gradient("L").resize((16, 16))
    for file in (later / "photo.jpg", later / "photo.gif"):
        photo.save(file)
    photo.save(png := io.BytesIO(), "PNG")
    (later / "with_its_picture.tmx").write_text(MAP.format(base64.b64encode(png.getvalue()).decode()))


@pytest.fixture
def visit(browser, address):
    """Opens a page. All those of one test are tabs of one browser, and none may ask anything of another host."""
    contexts, asked = [], []

    def visit(path, device=DESKTOP, script="", *, runs=True):
        contexts[:] = contexts or [browser.new_context(**device)]
        page = contexts[0].new_page()
        page.on("request", lambda request: asked.append(request.url))
        page.add_init_script(script)
        page.goto(f"{address}/{path}")
        if runs:
            wait_for(page, "cover.hidden")
        return page

    yield visit
    contexts[0].close()
    assert [url for url in asked if not url.startswith(f"{address}/")] == []


def logged(page, event):
    return [line for line in page.evaluate("retro.log") if line["event"] == event]


def next_line(page, event, action):
    count = len(logged(page, event))
    action()
    wait_for(page, f"retro.log.filter(line => line.event == '{event}').length > {count}")
    return logged(page, event)[count]


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)
        page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")


def place(page, x, y, aspect=4 / 3):
    box = page.locator("canvas").bounding_box()
    height = min(box["height"], box["width"] / aspect)
    return box["width"] / 2 + (x - 0.5) * height * aspect, box["height"] / 2 + (y - 0.5) * height


def throw_by_mouse(page):
    """Which also works through the menus before a match."""
    press(page, "Enter")
    page.mouse.move(*place(page, 0.35, 0.3))
    for ticks in (25, 0):
        page.mouse.down()
        wait_ticks(page, ticks)
        page.mouse.up()
        wait_ticks(page, 25)


def throw_by_keys(page):
    for key in ("Enter", "1", "Enter", "Space", "Space", "Space"):
        press(page, key)
        wait_ticks(page, 8)


def fire(page):
    press(page, "Enter")
    page.mouse.click(*place(page, 0.5, 0.02))
    wait_ticks(page, 20)


@pytest.mark.parametrize(
    ("row", "name", "play", "event"),
    [(0, "arcade-darts", throw_by_mouse, "dart"), (1, "darts30", throw_by_keys, "dart"), (2, "vgabomb", fire, "shot")],
)
def test_a_game_is_played_and_goes_on_after_a_reload(visit, row, name, play, event):
    def play_on():
        for _ in range(30):
            if logged(page, event):
                return
            play(page)
        pytest.fail(f"no {event} in {page.evaluate('retro.log')}")

    page = visit("all/")
    press(page, *["ArrowDown"] * row, "Enter")
    wait_for(page, "retro.tick > 0")
    play_on()
    (start,), left_at = logged(page, "start"), page.evaluate("retro.tick")
    page.reload()
    wait_for(page, "cover.hidden")
    press(page, "Enter", "Enter")  # the launcher remembers the game, and offers Continue
    wait_for(page, "retro.tick > 0")
    assert page.evaluate("retro.tick") >= left_at
    assert [(line["cartridge"], line["seed"]) for line in logged(page, "start")] == [(name, start["seed"])]
    play_on()


def test_a_game_of_ones_own_has_slots_and_rewind_and_goes_on_after_a_reload(visit, probe):
    def choose(row, *keys):
        downs = ["ArrowDown"] * ["Back to game", "Save", "Load", "Rewind", "Continue"].index(row)
        press(page, "F6", *downs, "Enter", *keys)

    page = visit("probe/")
    next_line(page, "saved", lambda: press(page, "s"))
    wait_ticks(page, 120)
    choose("Save", "Enter")
    next_line(page, "rewind", lambda: choose("Rewind", "ArrowLeft", "Enter"))
    next_line(page, "load", lambda: choose("Load", "Enter"))
    left_at = page.evaluate("retro.tick")
    page.reload()
    wait_for(page, "cover.hidden")
    assert next_line(page, "load", lambda: choose("Continue", "Enter"))["tick"] >= left_at


def test_a_game_has_what_it_first_uses_in_mid_game(visit, probe, tmp_path):
    (script := tmp_path / "keys.txt").write_text("5 key l\n6 end\n")
    assert main(["play", str(probe), "--headless", f"--input={script}", f"--log={tmp_path}/log"]) == 0
    native = json.loads((tmp_path / "log").read_text().splitlines()[-1])
    page = visit("probe/")
    line = next_line(page, "level two", lambda: press(page, "l"))
    assert (line["libraries"], line["files"]) == (native["libraries"], native["files"])


def test_the_canvas_shows_the_native_frame(visit, exports, probe, tmp_path):
    (script := exports / "probe/a walk #1.txt").write_text("0 keydown right\n40 keyup right\n200 end\n")
    flags = ["--mode=vga", "--seed=3", f"--input={script}", f"--screenshot={tmp_path}/a.png", f"--log={tmp_path}/log"]
    assert main(["play", str(probe), "--headless", *flags]) == 0
    page = visit("probe/?mode=vga&seed=3&input=a%20walk%20%231.txt")
    page.add_style_tag(content="#stage { height: 480px }")
    wait_for(page, "!again.hidden")
    assert page.evaluate("retro.tick") == 200
    assert page.evaluate("retro.log") == [json.loads(line) for line in (tmp_path / "log").read_text().splitlines()]
    assert np.array_equal(canvas_pixels(page), np.array(Image.open(tmp_path / "a.png")))


def test_the_devices_of_a_desktop(visit, probe):
    page = visit("probe/", script=LISTEN)
    assert page.title() == TITLE
    for key, *wanted in (("A", "a", "A"), ("Numpad8", "up", ""), ("Tab", "tab", ""), ("?", "slash", "?")):
        line = next_line(page, "key", lambda key=key: press(page, key))
        assert [line["key"], line["char"]] == wanted
    line = next_line(page, "button", lambda: page.mouse.click(*place(page, 0.25, 0.75), button="right"))
    assert (line["button"], line["place"]) == ("right", pytest.approx([0.25, 0.75], abs=0.01))

    pad = "pads = [{ index: 0, connected: true, axes: [-1, 0], buttons: [{ value: 0, pressed: false }] }]"
    assert next_line(page, "key", lambda: page.evaluate(pad))["key"] == "left"
    assert next_line(page, "key", lambda: page.evaluate("pads[0].buttons[0].pressed = true"))["key"] == "enter"
    page.evaluate("pads = []")

    press(page, "b")
    wait_for(page, "loudest > 0.01")
    page.click("text=Sound")
    wait_for(page, "loudest == 0 && sound.ariaPressed == 'false'")

    page.evaluate(HIDE, True)
    tick = page.evaluate("retro.tick")
    time.sleep(0.3)
    assert page.evaluate("retro.tick") == tick
    page.evaluate(HIDE, False)
    wait_ticks(page, 5)

    with page.expect_download() as download:
        press(page, "F12")
    assert Image.open(download.value.path()).size == (320, 200)
    page.click("text=Full screen")
    wait_for(page, "document.fullscreenElement")

    press(page, "c")
    page.wait_for_selector("#trouble")
    assert page.inner_text("#message").endswith("ValueError: <b>on purpose</b>")


def test_the_filters_and_monitors(visit, probe):
    page = visit("probe/")
    seen = []
    for key in ("", "F7", "F7", "Shift+F7", "Shift+F7"):
        press(page, *filter(None, [key]))
        wait_ticks(page, 15)
        seen.append(canvas_pixels(page)[100:400])  # clear of the notices
    assert len({picture.tobytes() for picture in seen}) == len(seen)
    assert all(picture.any() for picture in seen)


def test_a_phone(visit, probe):
    page = visit("probe/", PHONE)
    assert page.locator(".keys button").all_inner_texts() == [*"▲▼◀▶", "Enter", "Esc", "Space", "B", "S"]
    assert next_line(page, "key", lambda: page.tap("[data-touch-key=right]"))["key"] == "right"
    line = next_line(page, "button", lambda: page.touchscreen.tap(*place(page, 0.75, 0.25)))
    assert (line["button"], line["place"]) == ("left", pytest.approx([0.75, 0.25], abs=0.01))
    page.tap("text=Type")
    assert next_line(page, "key", lambda: page.keyboard.insert_text("ë"))["char"] == "ë"
    for button in page.locator("button:visible").all():
        box = button.bounding_box()
        assert 0 <= box["x"] <= 390 - box["width"] and box["y"] <= 720 - box["height"]


def test_two_tabs_keep_each_others_saves_and_a_full_storage_is_told(visit, probe):
    tabs = visit("probe/"), visit("probe/")
    for count, page in enumerate(tabs * 2, 1):
        page.bring_to_front()
        assert next_line(page, "saved", lambda page=page: press(page, "s"))["count"] == count
    page.evaluate(FILL_THE_STORAGE)
    next_line(page, "saved", lambda: press(page, "s"))
    assert "storage is full" in page.inner_text("#warning")
    wait_ticks(page, 5)


def test_two_windows_that_save_at_every_tick_lose_nothing(visit, probe):
    """With `script="delete window.BroadcastChannel"` they take no turns, and this fails."""
    windows = visit("probe/"), visit("probe/")
    for page in windows:
        next_line(page, "key", lambda page=page: press(page, "r"))
    for page in windows:
        wait_ticks(page, 200)
    for page in windows:
        next_line(page, "key", lambda page=page: press(page, "r"))
    counts = sorted(line["count"] for page in windows for line in logged(page, "saved"))
    assert len(counts) >= 400
    assert counts == [*range(1, len(counts) + 1)]


@pytest.mark.parametrize(
    ("key", "goes_astray"),
    [("1", False), ("2", True), ("3", True)],
    ids=["last digits", "32-bit wrap", "a set's order"],
)
def test_a_recording_tells_when_the_game_differs_in_a_browser(visit, exports, probe, tmp_path, key, goes_astray):
    """The wrap is in the log, and the set's order only in the picture."""
    (script := tmp_path / "keys.txt").write_text(f"5 key {key}\n20 end\n")
    assert main(["play", str(probe), "--headless", f"--input={script}", f"--record={exports}/probe/game.txt"]) == 0
    page = visit("probe/?input=game.txt", script="window.told = []; console.warn = line => told.push(line)")
    wait_for(page, "!again.hidden")
    assert any("goes astray at tick" in line for line in page.evaluate("told")) == goes_astray


def test_refused_storage_is_told_and_the_game_goes_on(visit, probe):
    refuse = "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError') } })"
    page = visit("probe/", script=refuse)
    assert "storage is refused" in page.inner_text("#warning")
    assert next_line(page, "saved", lambda: press(page, "s"))["count"] == 1


@pytest.mark.parametrize(
    ("query", "script", "words"),
    [
        ("", "delete window.WebAssembly", "needs a newer browser"),
        ("", "HTMLCanvasElement.prototype.getContext = () => null", "needs WebGL 2"),
        ("", "window.fetch = () => Promise.reject()", "could not be downloaded"),
        ("?input=../all/index.html", "", "a file beside this page"),
        ("?input=missing.txt", "", 'no file "missing.txt"'),
        ("?mode=<i>svga", "", "?mode: unknown mode '<i>svga'"),
    ],
)
def test_a_page_that_cannot_run_says_why(visit, probe, query, script, words):
    page = visit(f"probe/{query}", script=script, runs=False)
    page.wait_for_selector("#trouble", timeout=60_000)
    assert words in page.inner_text("#message")
    assert page.evaluate("cover.querySelector('img').naturalWidth") == 320
