"""The power-on screen, which is shown while the kernels and the cartridge load."""

from retro.host.startup.text_panel import TextPanel
from retro.video.constants import Color
from retro.video.modes import MODES
from retro.video.scanout import Still

_BAR_CELLS = 48
_LOGO = (
    "██▀▀█▄ ██▀▀▀▀ ▀▀██▀▀ ██▀▀█▄ ▄█▀▀█▄",
    "██▄▄█▀ ██▄▄▄    ██   ██▄▄█▀ ██  ██",
    "██ ▀█▄ ██▄▄▄▄   ██   ██ ▀█▄ ▀█▄▄█▀",
)


def boot_screen(title: str, kernels: float, cartridge: float, *, compiling: bool) -> Still:
    """`kernels` and `cartridge` are how far each has loaded, from 0 to 1."""
    panel = TextPanel(80, 30)
    for row, (line, ink) in enumerate(zip(_LOGO, (Color.WHITE, Color.LIGHTCYAN, Color.LIGHTBLUE), strict=True)):
        panel.write(3, 2 + row, line, ink)
    panel.write_lines(42, 3, ["Graphics Console BIOS", "CGA · EGA · VGA · Amiga PAL"], Color.LIGHTGRAY)
    panel.write(3, 6, "─" * 74, Color.DARKGRAY)
    panel.write_lines(3, 8, ["Display modes", "Sound"], Color.LIGHTGRAY)
    panel.write_lines(22, 8, [f"{len(MODES)} found", "PC speaker, Paula"], Color.WHITE)
    for row, label, progress in ((11, "Drawing kernels", kernels), (13, title[:18], cartridge)):
        done = round(progress * _BAR_CELLS)
        panel.write(3, row, label, Color.LIGHTGRAY)
        panel.write(22, row, "░" * _BAR_CELLS, Color.BLUE)
        panel.write(22, row, "█" * done, Color.LIGHTCYAN)
        panel.write(72, row, "  OK" if progress >= 1 else f"{progress:4.0%}", Color.WHITE)
    if compiling:
        panel.write(3, 16, "Compiling for this processor. Later starts are quick.", Color.YELLOW)
    panel.write(3, 27, "Press F2 during play for help", Color.LIGHTGRAY)
    return Still(MODES["vga"], panel.rgba().tobytes())
