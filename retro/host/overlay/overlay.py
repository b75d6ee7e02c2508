"""Who has the input, and what lies over the picture, while one thing is running."""

import time

from retro.host.input.controls import Controls
from retro.host.overlay import panel as look, signs
from retro.host.overlay.dialog import Dialog, Help
from retro.host.overlay.signs import Notices, Sign
from retro.host.overlay.time_bars import ReplayBar, Rewinder
from retro.host.pacer import Pacer
from retro.host.playable import Playable
from retro.machine.events import Event, KeyDown, KeyUp
from retro.machine.input_state import InputState
from retro.machine.keys import MENU_KEY, NEXT_MODE_KEY, OTHER_KEY
from retro.machine.settings import Settings
from retro.video.scanout import Image

_TICK_RATE = 60
_AWAKE_SECONDS = 2.5
"""How long after any input the overlay answers at its full rate, and a replay's bar stays up."""


class Overlay:
    def __init__(self, playable: Playable, settings: Settings, controls: Controls, notices: Notices) -> None:
        self.title = playable.cartridge.title
        self._playable, self._settings, self._controls, self._notices = playable, settings, controls, notices
        self._game = playable.game
        self._dialog: Dialog | None = None
        self._replay = ReplayBar(self._game) if self._game and self._game.is_playback else None
        self._unfocused = self._left = self._was_used = self._wanted_rewind = self._game_has_input = False
        self._owed: list[Event] = []
        """The game's last events, from just before the overlay took the input."""
        self._repeats, self._ticks = InputState(_TICK_RATE), 0
        self._now = self._last_used = time.perf_counter()
        self._status = self._game.status if self._game else None
        self._pacer = Pacer(_TICK_RATE, self._now)
        self._hand_over_input()

    @property
    def leaving(self) -> bool:
        return self._left or (self._replay is not None and self._replay.stopped)

    @property
    def speed(self) -> int:
        """Game ticks for each that is due: 0 while play is halted."""
        return 0 if self._dialog or self._unfocused else self._replay.speed if self._replay else 1

    @property
    def frame(self) -> Image | None:
        """A picture to show in place of the game's."""
        return self._dialog.frame if self._dialog else None

    @property
    def wants_pointer(self) -> bool:
        return not (self._game_has_input and self._playable.cartridge.draws_pointer)

    def ticks_to_run(self, due: int) -> int:
        return due * self.speed + (self._replay.take_steps() if self._replay else 0)

    def game_events(self, seconds: float) -> list[Event]:
        """For one tick of that length."""
        if not self._game_has_input:
            return []
        self._notice_jump()
        owed, self._owed = self._owed, []
        return owed + self._controls.take(seconds, is_typing=self._playable.is_typing)

    def set_focus(self, has_focus: bool) -> None:
        self._unfocused = not has_focus and self._playable.waits_for_player
        if has_focus:
            self._hand_over_if_needed()

    def press(self, key: str, *, shift: bool) -> bool:
        """Sees every key first. Acts on one of the console's, and says whether it was one."""
        self._take_input(0)  # earlier keys may have closed a dialog, and this one is then the game's
        settings, dialog = self._settings, self._dialog
        if key == "f2":
            remapped = settings.keys.get(self._game.owner, {}) if self._game else {}
            self._open(dialog.parent if isinstance(dialog, Help) else Help(self._playable.cartridge, remapped, dialog))
        elif key == MENU_KEY:
            if not shift:  # with Shift it is held, which `update` looks for
                self._open(None if dialog else self._menu())
        elif key == "f7" and shift:
            settings.turn_monitor(1)
            self._notices.add(f"monitor: {settings.monitor}", "monitor")
        elif key == "f7":
            settings.turn_filter(1)
            self._notices.add(f"filter: {settings.filter}", "filter")
        elif key == NEXT_MODE_KEY:
            self._playable.step_mode(-1 if shift else 1)
        else:
            return False
        self._was_used = True
        return True

    def update(self, now: float) -> bool:
        """Lets the overlay's own time pass. Says whether the player has used it since the last call."""
        seconds = self._pacer.ticks_due(now) / _TICK_RATE
        self._follow_rewind_key(seconds)
        if seconds:
            self._ticks += 1
            self._take_input(seconds)
        was_used, self._was_used, self._now = self._was_used, False, now
        if was_used:
            self._last_used = now
        return was_used

    def seconds_to_next(self, now: float) -> float:
        is_busy = not self._game_has_input and (self._is_awake or self._wanted_rewind or self._controls.is_in_use)
        return self._pacer.seconds_to_next(now) if is_busy else 1.0

    def signs(self, *, filming: bool) -> list[Sign]:
        shown = []
        if control := self._dialog or self._replay:
            self._controls.pointed_at = control.sign()
            if self._is_awake or self.speed != 1:
                shown.append(self._controls.pointed_at)
        elif self._unfocused:
            shown.append(signs.unfocused())
        # Games keep their bars and instruments at the foot of the picture, so everything here is at its top.
        is_assisted = self._game is not None and self._game.status.shows_assistance
        if badges := " ".join(badge for badge, is_lit in (("◄◄", is_assisted), ("GIF", filming)) if is_lit):
            shown.append(signs.strip(badges, look.STRIPES[0 if filming else 1], (1, 0)))
        return shown + self._notices.signs(self._playable.friends.banner if self._playable.friends else None)

    @property
    def _is_awake(self) -> bool:
        return self._now - self._last_used < _AWAKE_SECONDS

    def _menu(self) -> Dialog:
        from retro.host.overlay.menu import MainMenu  # it brings the network's modules

        return MainMenu(self._playable, self._settings, self._leave, self._notices.tell)

    def _open(self, dialog: Dialog | None) -> None:
        self._dialog, self._was_used = dialog, True
        self._hand_over_if_needed()
        if dialog:
            self._controls.pointed_at = dialog.sign()

    def _leave(self) -> None:
        self._left = True

    def _notice_jump(self) -> None:
        """After a load or a rewind, the events that were owed belong to a game that is gone."""
        if self._game and self._game.status is not self._status:
            self._owed, self._status = [], self._game.status

    def _take_input(self, seconds: float) -> None:
        self._hand_over_if_needed()
        if self._game_has_input:
            return
        events = self._controls.take(seconds)
        for event in self._repeats.advance(self._ticks, events) if events or seconds else ():
            self._was_used = True
            if self._dialog:
                self._dialog = self._dialog.handle(event)
            elif self._replay:
                self._replay.handle(event)
            elif isinstance(event, KeyDown):  # only a pad reaches a window without the focus
                self._unfocused = False
        self._hand_over_if_needed()

    def _follow_rewind_key(self, seconds: float) -> None:
        wanted, dialog = self._controls.wants_rewind, self._dialog
        if isinstance(dialog, Rewinder) and dialog.is_held:
            dialog.run_backwards(seconds * wanted)
            if not wanted:
                dialog.play_from_here()
                self._open(None)
                self._controls.press_held_keys()
        elif wanted and not self._wanted_rewind and not dialog and self._game and self._game.slots:
            self._open(Rewinder(self._game))
        self._wanted_rewind = wanted

    def _hand_over_if_needed(self) -> None:
        if self._replay and self._game and not self._game.is_playback:
            self._replay = None
        if self._game_has_input == bool(self._dialog or self._replay or self._unfocused):
            self._hand_over_input()

    def _hand_over_input(self) -> None:
        was_games, self._game_has_input = self._game_has_input, not (self._dialog or self._replay or self._unfocused)
        if self._game_has_input:
            owner, cartridge = self._game.owner if self._game else "", self._playable.cartridge
            keys, pad = self._settings.keys.get(owner, {}), self._settings.pad_for(owner, cartridge)
            self._controls.hand_over(keys, pad, cartridge.second_gamepad)
            self._controls.pointed_at = None
        else:
            last = self._controls.hand_over({}, {})
            # A game may have a bar running with no key down, so it always hears of one release.
            if was_games:
                self._owed += [*last, KeyUp(OTHER_KEY, interrupted=True)]
            self._repeats = InputState(_TICK_RATE)
