"""The three ways in which a program lets time pass: it looks at its input, waits a while, or waits for a key.

WinBGIm called mouse handlers from a thread of its own. Here they are called at these moments, so that they never cut
into the program's drawing.
"""

from retro.classic.pc.inputs import Inputs, Place
from retro.classic.pc.keycodes import TICK_RATE
from retro.classic.program import this_program

FRAME_MILLISECONDS = 1000 / TICK_RATE


def poll() -> Inputs:
    inputs = this_program().running().poll()
    _call_mouse_handlers()
    return inputs


def key_is_waiting() -> bool:
    is_waiting = this_program().running().kbhit()
    _call_mouse_handlers()
    return is_waiting


def wait(milliseconds: float) -> None:
    program = this_program()
    pc = program.running()
    if milliseconds:
        pc.last_shown.note(pc.screen, is_animating=True)
    while program.mouse_handlers and milliseconds > FRAME_MILLISECONDS:
        program.running().delay(FRAME_MILLISECONDS)
        milliseconds -= FRAME_MILLISECONDS
        _call_mouse_handlers()
    pc.delay(milliseconds)
    program.running()
    _call_mouse_handlers()


def read_key() -> int:
    program = this_program()
    while program.mouse_handlers and not key_is_waiting():
        wait(FRAME_MILLISECONDS)
    pc = program.running()
    if not pc.inputs.codes:
        pc.last_shown.note(pc.screen)
    elif pc.screen:  # it does not stop, and may be in the middle of redrawing
        pc.last_shown.note_unless_cleared(pc.screen)
    code = pc.getch()
    program.running()
    return code


def pixel_at(place: Place) -> tuple[int, int]:
    mode = this_program().mode_shown
    return min(int(place[0] * mode.width), mode.width - 1), min(int(place[1] * mode.height), mode.height - 1)


def _call_mouse_handlers() -> None:
    program = this_program()
    while program.mouse_handlers and (messages := program.pc.inputs.messages):
        kind, place = messages.popleft()
        if handler := program.mouse_handlers.get(kind):
            handler(*pixel_at(place))
