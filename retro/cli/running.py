"""What the commands that run something have in common."""

from __future__ import annotations

from typing import TYPE_CHECKING

from retro.cli.options import Options
from retro.host.session import Plan, Session, run_headless
from retro.reporting import say

if TYPE_CHECKING:
    from retro.host.loop import Host, Programs


def open_host(options: Options, mode: str, filter_name: str = "sharp", *, otherwise: str = "--headless") -> Host:
    from retro.host.loop import Host, WindowOptions  # imports pyglet, which a headless run never does

    chosen = options.filter or filter_name
    window = WindowOptions(mode, options.data_folder, options.scale, options.fullscreen, chosen, options.mute)
    return Host(window, otherwise=otherwise)


def single(host: Host, plan: Plan) -> Programs:
    with Session(plan, host.notify) as session:
        yield session


def run_plan(options: Options, plan: Plan) -> None:
    if options.headless:
        run_headless(plan, say)
    else:
        host = open_host(options, plan.mode or plan.cartridge.mode)
        host.run(single(host, plan))
