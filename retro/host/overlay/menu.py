"""The menu that F6 opens over whatever is running."""

import functools
from collections.abc import Callable, Iterator, Sequence

from retro.host.overlay.controls_pages import ControlsPage
from retro.host.overlay.dialog import Dialog, ListPage, Row
from retro.host.overlay.friends_page import FriendsPage
from retro.host.overlay.slots_page import SlotsPage
from retro.host.overlay.time_bars import Rewinder
from retro.host.playable import Game, Playable
from retro.machine.settings import Settings
from retro.video.modes import MODES

_VOLUME_STEP = 10
_NOTES = {
    "sharp": "Flat, even pixels\nat any size.",
    "integer": "Whole multiples\nof the mode's pixels.",
    "crt": "Scan lines, a shadow mask\nand a little glow.",
    "colour": "The mode's own colours.",
    "composite": "A television: fine patterns\nturn into colours.",
}


class MainMenu(ListPage):
    def __init__(
        self, playable: Playable, settings: Settings, leave: Callable[[], None], notify: Callable[[str], None]
    ) -> None:
        super().__init__(playable.cartridge.title, None)
        self._playable, self._settings, self._leave, self._notify = playable, settings, leave, notify
        self._game = game if (game := playable.game) and game.slots else None
        self._can_continue = bool(game and game.waiting_games())

    def rows(self) -> Sequence[Row]:
        return [*self._time_rows(), *self._picture_and_sound_rows(), *self._last_rows()]

    def _time_rows(self) -> Iterator[Row]:
        game = self._game
        is_assisted = game and game.status.shows_assistance
        note = (
            "This game is assisted: part\nof it was played twice." if is_assisted else "Carry on.\nF2 shows the keys."
        )
        yield Row("Back to game", note, lambda: None)
        if friends := self._playable.friends:
            yield Row("Friends", "Who is here,\nand the invitation.", lambda: FriendsPage(friends, self))
        elif game and game.is_playback:
            yield Row("Take over", "Play on from here yourself.\nNo result will be kept.", game.take_over)
        elif game:
            page = functools.partial(SlotsPage, game, self, self._notify)
            yield Row("Save", "Keep this moment\nin one of nine slots.", lambda: page("Save"))
            yield Row("Load", "Go on from a slot. That\ngame will set no record.", lambda: page("Load"))
            yield Row("Rewind", "Or hold Shift+F6. This\ngame will set no record.", lambda: Rewinder(game, self))
            if self._can_continue:
                yield Row("Continue", "Take up a game that\nwas left unfinished.", lambda: page("Continue"))

    def _picture_and_sound_rows(self) -> list[Row]:
        settings, mode = self._settings, self._playable.mode
        monitor_note = _NOTES.get(settings.monitor, "One phosphor,\nwith its afterglow.")
        rows: list[Row] = [
            Row("Filter", _NOTES[settings.filter], None, settings.filter, settings.turn_filter),
            Row("Monitor", monitor_note, None, settings.monitor, settings.turn_monitor),
            Row("Volume", "F5 mutes.", None, f"{settings.volume}%", self._turn_volume),
            Row(
                "Music",
                "Effects and speech\nplay either way.",
                None,
                "on" if settings.music else "off",
                self._turn_music,
            ),
        ]
        if mode:
            rows.insert(0, Row("Mode", _describe(mode), None, mode, self._turn_mode))
        return [rows[0]._replace(starts_group=True), *rows[1:]]

    def _last_rows(self) -> Iterator[Row]:
        game, friends = self._game if self._game and not self._game.is_playback else None, self._playable.friends
        if played := self._playable.game if friends else game:
            yield Row(
                "Controls",
                "Other keys and pad buttons\nfor this cartridge.",
                lambda: ControlsPage(played, self._settings, self),
            )
        if game:
            yield Row(
                "Restart",
                "Switch off and on again.",
                lambda: self._restart(game),
                starts_group=True,
            )
        is_kept = (game and game.keeps_place and game.status.in_progress is not False) or (friends and friends.is_host)
        note = "Your place is kept,\nto continue another day." if is_kept else ""
        yield Row("Quit", note, self._leave, starts_group=not game)

    def _turn_mode(self, step: int) -> None:
        self._playable.step_mode(step)
        if self._game and not self._game.is_playback and (mode := self._playable.mode):
            self._settings.modes[self._game.owner] = mode

    def _turn_volume(self, step: int) -> None:
        self._settings.volume = min(max(self._settings.volume + step * _VOLUME_STEP, 0), 100)

    def _turn_music(self, _: int) -> None:
        self._settings.music = not self._settings.music

    def _restart(self, game: Game) -> Dialog | None:
        if not self.question:
            fate = "An unfinished game is kept." if game.keeps_place else "This game will be lost."
            self.question = f"{fate}\nChoose it again to restart."
            return self
        game.restart()
        return None


def _describe(name: str) -> str:
    mode = MODES.get(name)
    if not mode:
        return "Each cartridge's own."
    return f"{mode.width}x{mode.height}, {mode.colors_at_once} colours.\nF8 changes it in mid-game."
