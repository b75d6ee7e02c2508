"""The menu that F6 opens over whatever is running."""

from collections.abc import Callable, Iterator, Sequence

from retro.host.overlay.controls_pages import ControlsPage
from retro.host.overlay.dialog import Dialog, ListPage, Row
from retro.host.overlay.slots_page import SlotsPage
from retro.host.overlay.time_bars import Rewinder
from retro.host.playable import Playable
from retro.host.session import Session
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
        self._game = playable if isinstance(playable, Session) and playable.plan.slots else None

    def rows(self) -> Sequence[Row]:
        return [*self._time_rows(), *self._picture_and_sound_rows(), *self._last_rows()]

    def _time_rows(self) -> Iterator[Row]:
        game = self._game
        is_practice = game and not game.console.counts
        note = f"This game was {game.console.timeline}, so\nit enters no record." if game and is_practice else ""
        yield Row("Resume", note or "Carry on.\nF2 shows the keys.", lambda: None)
        if game and game.is_playback:
            yield Row("Take over", "Play on from here yourself.\nIt will enter no record.", game.take_over)
        elif game:
            yield Row("Save", "Keep this moment\nin one of nine slots.", lambda: self._slots(game, saving=True))
            yield Row("Load", "Go on from a slot.\nIt will enter no record.", lambda: self._slots(game, saving=False))
            yield Row(
                "Rewind", "Or hold Shift+F6, or both\ntriggers. It enters no record.", lambda: Rewinder(game, self)
            )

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
        game = self._game if self._game and not self._game.is_playback else None
        if game:
            yield Row(
                "Controls",
                "Other keys and pad buttons\nfor this cartridge.",
                lambda: ControlsPage(game, self._settings, self),
            )
            yield Row(
                "Restart",
                "Switch off and on again,\nfor a game that counts.",
                lambda: self._restart(game),
                starts_group=True,
            )
        note = "Your place is kept,\nto continue another day." if game and game.plan.keeps_place else ""
        yield Row("Quit", note, self._leave, starts_group=not game)

    def _slots(self, game: Session, *, saving: bool) -> Dialog:
        return SlotsPage(game, self, self._notify, saving=saving)

    def _turn_mode(self, step: int) -> None:
        self._playable.step_mode(step)
        if self._game and not self._game.is_playback:
            self._settings.modes[self._game.plan.loaded.owner] = self._game.mode

    def _turn_volume(self, step: int) -> None:
        self._settings.volume = min(max(self._settings.volume + step * _VOLUME_STEP, 0), 100)

    def _turn_music(self, _: int) -> None:
        self._settings.music = not self._settings.music

    def _restart(self, game: Session) -> Dialog | None:
        if not self.question:
            self.question = "This game will be lost.\nChoose it again to restart."
            return self
        game.restart()
        return None


def _describe(name: str) -> str:
    mode = MODES.get(name)
    if not mode:
        return "Each cartridge's own."
    return f"{mode.width}x{mode.height}, {mode.colors} values a pixel.\nF8 turns it in mid-game."
