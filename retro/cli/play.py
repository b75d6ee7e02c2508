"""`retro play`."""

from pathlib import Path

from retro.cli.options import PICTURE_PREFIX, Options
from retro.cli.running import run_plan
from retro.errors import InputError
from retro.machine.cartridge import Cartridge
from retro.machine.library import CartridgeFile, find_installed, installed, is_file_name
from retro.replay.script import Script


def _cartridge_name(options: Options, script: Script | None) -> str:
    name, recorded = options.cartridge, script.cartridge if script else None
    if name is None and recorded is None:
        raise InputError(f"say what to play: {', '.join(installed())}, or a FILE.py")
    if name is None:
        assert recorded is not None and options.input is not None
        # A recording that came from another computer can bring its file along beside it.
        beside = options.input.with_name(recorded.replace("\\", "/").rpartition("/")[2] or "none")
        name = str(beside) if is_file_name(recorded) and not Path(recorded).exists() and beside.exists() else recorded
    elif recorded and name.lower() != recorded.lower() and not is_file_name(name) and name.lower() in installed():
        raise InputError(f"{options.input} is a recording of {recorded}, not of {name}")
    if name.startswith(PICTURE_PREFIX):
        return name
    return str(Path(name).absolute()) if is_file_name(name) else name.lower()


def _load(name: str) -> Cartridge:
    if name.startswith(PICTURE_PREFIX):
        from retro.cli.view import picture_cartridge

        return picture_cartridge(Path(name.removeprefix(PICTURE_PREFIX)))
    return CartridgeFile(Path(name)).load() if is_file_name(name) else find_installed(name)


def run(options: Options) -> None:
    script = options.read_script()
    name = _cartridge_name(options, script)
    if not options.watch:
        run_plan(options, options.plan(name, _load(name), script))
    elif is_file_name(name):
        from retro.cli.watch import watch

        watch(options, CartridgeFile(Path(name)), script)
    else:
        raise InputError(f"--watch needs a FILE.py, not {name}")
