"""The real window and a real mouse. This needs Xvfb and xdotool."""

from tests.games.arcade_darts.whole_game import area_of, at_options, in_picture


def test_a_real_mouse_starts_a_game_throws_a_dart_and_quits(desktop):
    def point_at(x, y):
        height, width, _ = desktop.pixels().shape
        desktop.xdotool("mousemove", "--window", desktop.window(), round(x * width), round(y * height))

    def click_through_to(screen):
        desktop.xdotool("click", 1)
        desktop.wait_for(lambda: [line["name"] for line in desktop.logged("screen")][-1:] == [screen])

    def point_at_item(item):
        left, top, right, bottom = area_of(at_options(), item)
        point_at((left + right) / 2, (top + bottom) / 2)

    desktop.play("arcade-darts", "--seed", 1, "--scale", 2, "--mute")
    point_at_item("START GAME")
    for screen in ("options", "players", "game"):
        click_through_to(screen)
    point_at(*in_picture(120, 0))
    # A long hold, and then a press that is far too early.
    desktop.xdotool("mousedown", 1, "sleep", 0.6, "mouseup", 1, "click", 1)
    (dart,) = desktop.wait_for(lambda: desktop.logged("dart"))
    assert dart["player"] == 0
    assert dart["x"] < 100
    desktop.keys("Escape")
    desktop.wait_for(lambda: "Continue" in desktop.errors())  # or the click may fall in the same tick
    point_at_item("QUIT")
    desktop.xdotool("click", 1)
    assert (desktop.status(), len(desktop.errors().splitlines())) == (0, 1)
    assert "Continue" in desktop.errors(), "Esc must say how to have the game back"
