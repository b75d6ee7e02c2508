"""The flags that several commands share. Their defaults are in `Options`, so one may also precede its command."""

import argparse
import os
from collections.abc import Callable, Container
from pathlib import Path
from typing import Any

from retro.video.modes import FILTERS, MODES, MONITORS, find_mode, unknown_mode

_LARGEST_SCALE = 16


def whole_number(lowest: int, highest: int | None = None) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not text.isdecimal() or int(text) < lowest or (highest is not None and int(text) > highest):
            limits = f"from {lowest} to {highest}" if highest else f"from {lowest} up"
            raise argparse.ArgumentTypeError(f"expected a whole number {limits}, not {text!r}")
        return int(text)

    return parse


def path(text: str) -> Path:
    """Absolute, since a cartridge may change the current folder."""
    return Path(os.path.expanduser(text)).absolute()  # noqa: PTH111 - Path's own raises for an unknown user


def _mode(name: str) -> str:
    if name.lower() not in (*MODES, "cga"):
        raise argparse.ArgumentTypeError(str(unknown_mode(name)))
    return find_mode(name).name


def _monitor(name: str) -> str:
    return "colour" if name.lower() == "color" else name.lower()


def _group(parser: argparse.ArgumentParser, title: str, only: Container[str] | None) -> Callable[..., None]:
    group = parser.add_argument_group(title)

    def add(flag: str, default: object = argparse.SUPPRESS, **details: Any) -> None:
        if only is None or flag in only:
            group.add_argument(flag, default=default, **details)

    return add


def add_window_flags(parser: argparse.ArgumentParser, *, only: Container[str] | None = None) -> None:
    add = _group(parser, "display and sound", only)
    add("--mode", type=_mode, metavar="NAME", help="one of `retro modes`; in a cartridge, F8 steps through them")
    add("--scale", type=whole_number(1, _LARGEST_SCALE), metavar="N", help="window pixels to one of the mode's")
    add("--fullscreen", action="store_true", help="F11 switches")
    add("--filter", type=str.lower, choices=FILTERS, help="F7 steps through them")
    add("--monitor", type=_monitor, choices=MONITORS, help="Shift+F7 steps through them")
    add("--mute", action="store_true", help="F5 switches")
    add("--data-dir", type=path, metavar="DIR", help="where scores, slots, settings and captures are kept")


def add_network_flags(parser: argparse.ArgumentParser, *, only: Container[str] | None = None) -> None:
    add = _group(parser, "playing a friend", only)
    add(
        "--host", action="store_true", help="show an invitation, and play whoever joins; --resume goes on with the last"
    )
    add("--invitation", type=path, metavar="FILE", help="write the invitation there too")
    add("--relay", action="store_true", help="over the internet, by iroh's public relays")
    add("--name", help="what the others see when it is your turn")


def add_run_flags(parser: argparse.ArgumentParser, *, only: Container[str] | None = None) -> None:
    add = _group(parser, "scripts and capture", only)
    add("--seed", type=int, metavar="N", help="the same seed and input give the same game")
    add("--input", type=path, metavar="FILE", help="play an input script or a recording")
    add("--record", type=path, metavar="FILE", help="write a recording of this run")
    add("--log", type=path, metavar="FILE", help="write what happens, as JSON Lines")
    add("--headless", action="store_true", default=False, help="no window, and as fast as possible")
    add("--ticks", type=whole_number(0), metavar="N", help="stop after this many ticks")
    add("--screenshot", type=path, metavar="FILE.png", help="write the last frame, at the mode's own size")
    add("--gif", type=path, metavar="FILE.gif", help="write the whole run as an animation")
    add("--wav", type=path, metavar="FILE.wav", help="write the whole run's sound")
