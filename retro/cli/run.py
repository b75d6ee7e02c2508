"""`retro run`: a classic program, with its keys from a script and its picture in a file."""

import _thread
import argparse
import contextlib
import signal
import sys
import threading
from collections import deque
from collections.abc import Iterator
from pathlib import Path
from types import TracebackType

from retro.capture.gif import GifFile
from retro.capture.outputs import save_screenshot
from retro.classic.pc.base import Pc
from retro.classic.pc.desktop import DesktopPc
from retro.classic.pc.headless import HeadlessPc
from retro.classic.pc.keycodes import TICK_RATE
from retro.classic.program import Program, run_file
from retro.cli import flags
from retro.cli.options import Options
from retro.errors import CartridgeError, InputError, RetroError
from retro.files import read_bytes
from retro.host.startup.garbage import resume_collection
from retro.replay.script import Script, read_script
from retro.reporting import say
from retro.video.screen import freeze

_LARGEST_PROGRAM = 16 << 20
_SECONDS_AFTER_SCRIPT = 90
_USUAL_TIMEOUT = 60
_CALLS_REPORTED = 1000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("program", type=flags.path, help="a FILE.py that uses retro.bgi, retro.conio or retro.pascal")
    flags.add_window_flags(parser, only=("--mode", "--scale"))
    flags.add_run_flags(parser, only=("--input", "--headless", "--ticks", "--screenshot", "--gif"))
    parser.add_argument(
        "--timeout",
        type=flags.whole_number(1, 86_400),
        metavar="SECONDS",
        help=f"give up on the program after this long (with --headless, {_USUAL_TIMEOUT})",
    )


def run(given: argparse.Namespace) -> None:
    options, path = Options.of(given), given.program
    resume_collection()
    read_bytes(path, _LARGEST_PROGRAM)
    options.outputs.check({"the program": path} | ({"--input": options.input} if options.input else {}))
    script = read_script(options.input) if options.input else Script()
    ticks = script.end if options.ticks is None else options.ticks
    limit = script.length + _SECONDS_AFTER_SCRIPT * TICK_RATE if ticks is None else ticks
    pc = HeadlessPc(script, ticks=limit) if options.headless else DesktopPc(script, ticks=ticks, scale=options.scale)
    timeout = given.timeout or (_USUAL_TIMEOUT if options.headless else None)
    with _capturing(pc, options.outputs.screenshot, options.outputs.gif), _within(timeout, path), _reporting(path):
        names = run_file(path, Program(pc, options.mode))
        if pc.screen is None and "cartridge" in names:
            raise InputError("it is a cartridge, which retro play starts")
    if options.headless and ticks is None and pc.closed:
        say(f"{path.name} was stopped after {limit // TICK_RATE} s by its own clock; --ticks sets another limit")
    if pc.screen is None and (options.outputs.screenshot or options.outputs.gif):
        raise RetroError(f"{path.name} never opened a screen, so there is no picture")


@contextlib.contextmanager
def _capturing(pc: Pc, screenshot: Path | None, gif_path: Path | None) -> Iterator[None]:
    """A program that fails is captured too, as far as it got."""
    gif = GifFile(gif_path) if gif_path else None
    if gif:
        pc.on_tick = lambda: gif.tick(pc.frame, TICK_RATE)
    try:
        yield
    finally:
        last = freeze(screen) if (screen := pc.last_picture()) else None
        if gif:
            gif.finish(last)
        if last and screenshot:
            save_screenshot(last, screenshot)


@contextlib.contextmanager
def _reporting(path: Path) -> Iterator[None]:
    try:
        yield
    except SystemExit as ending:
        if ending.code not in (0, None):
            raise SystemExit(ending.code) from None
    except RetroError as error:
        error.args = (f"{path.name}: {error}",)  # it may be one of thirty
        raise
    except Exception as error:
        raise CartridgeError(f"{path.name} failed: {type(error).__name__}: {error}") from _shortened(error)


def _shortened(error: Exception) -> Exception:
    """A fill that has leaked off the screen is a million calls deep, and their traceback would take a minute."""
    last_calls: deque[TracebackType] = deque(maxlen=_CALLS_REPORTED)
    call = error.__traceback__
    while call:
        last_calls.append(call)
        call = call.tb_next
    return error.with_traceback(last_calls[0])


@contextlib.contextmanager
def _within(seconds: int | None, path: Path) -> Iterator[None]:
    """For a loop that never waits, and so never lets the PC's own clock run out."""
    if sys.platform == "win32":
        timer = threading.Timer(seconds or 0, _thread.interrupt_main, [signal.SIGTERM])
    else:  # a real signal also ends `input` and `time.sleep`
        timer = threading.Timer(seconds or 0, signal.pthread_kill, [threading.get_ident(), signal.SIGTERM])
    if seconds:
        timer.start()
    try:
        yield
    except KeyboardInterrupt:
        if not seconds or not timer.finished.wait(0.1):
            raise
        raise RetroError(f"{path.name} was still running after {seconds} s; --timeout allows longer") from None
    finally:
        timer.cancel()
