"""A game as it unfolds in ticks: the shell in the air, the computer's aiming, the sounds and the log."""

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from games.vgabomb import sounds
from games.vgabomb.rules.ballistics import Flight
from games.vgabomb.rules.campaign import Mission
from games.vgabomb.rules.field import WIDTH, Side
from games.vgabomb.rules.gunner import Gunner, Strength
from games.vgabomb.rules.layout import Layout
from games.vgabomb.rules.match import Aftermath, Conditions, Game, Match
from games.vgabomb.rules.quartermaster import shell_to_load
from games.vgabomb.rules.shells import BALL, EARTH, FOR_SALE, HEAVY, Salvo
from retro import Console, Tones, turned

TICK_RATE = 60
TIME_LAPSE = 12
"""Seconds of flight that are shown in one second."""
FLIGHT_SECONDS_A_TICK = TIME_LAPSE / TICK_RATE

_THINKING_TICKS = 24
_AFTERMATH_TICKS = 100
_UNSEEN_TICKS = 20  # The longest wait for a shell that has left by the side for good.


class Player(NamedTuple):
    name: str
    strength: Strength | None = None
    """None for a person."""


Players = tuple[Player, Player]


def person_at(players: Players, side: Side) -> int:
    """Which person has that gun, counting from 0. With a computer in the game there is only one."""
    return 0 if any(player.strength for player in players) else int(side)


@dataclass
class Shot:
    side: Side
    salvo: Salvo
    men_left: int
    fired: int
    lands: int
    """Ticks of the duel."""
    aftermath: Aftermath = field(default_factory=Aftermath)


class Duel:
    def __init__(
        self,
        console: Console,
        players: Players,
        match: Match,
        layout: Layout,
        conditions: Conditions,
        mission: Mission | None = None,
    ) -> None:
        self._console = console
        self.players, self.match, self.mission = players, match, mission
        self.number = len(match.results) + 1
        self.game = Game(layout, match.opener, conditions, match.stocks)
        self.tick = 0
        self.landed: list[Shot] = []
        self.in_flight: Shot | None = None
        self._gunners = {
            side: Gunner(strength, self.game.field, side, console.chance)
            for side in Side
            if (strength := players[side].strength)
        }
        self._computer_ready = _THINKING_TICKS
        console.log(
            "scene",
            game=self.number,
            opener=int(match.opener),
            wind=layout.wind,
            guns=[list(gun) for gun in layout.field.guns],
            mountain=layout.shape.outline.name,
            size=layout.size,
        )
        self._gust()

    @property
    def is_aiming(self) -> bool:
        return not self.in_flight and not self.game.result

    @property
    def computer_has_turn(self) -> bool:
        return self.game.turn in self._gunners

    @property
    def is_finished(self) -> bool:
        """Whether the game is over, and its last explosion too."""
        return self.game.result is not None and self.tick - self.landed[-1].lands >= _AFTERMATH_TICKS

    def advance(self) -> None:
        self.tick += 1
        if self.in_flight and self.tick >= self.in_flight.lands:
            self.land()
        elif self.is_aiming and self.computer_has_turn and self.tick >= self._computer_ready:
            self._aim_for_the_computer()

    def can_aim(self, side: Side) -> bool:
        """Whether that gun's settings may change now. One who plays the computer may aim at any time."""
        faces_the_computer = side.enemy in self._gunners and side not in self._gunners
        return not self.game.result and (faces_the_computer or (self.is_aiming and self.game.turn is side))

    def hold_fire(self, ticks: int) -> None:
        """Keeps the computer from shooting for so long."""
        self._computer_ready = self.tick + ticks

    @property
    def person_aiming(self) -> Side | None:
        """Whose gun the keys turn now."""
        side = self.game.turn.enemy if self.computer_has_turn else self.game.turn
        return side if side not in self._gunners and self.can_aim(side) else None

    def load_next_shell(self) -> None:
        if (side := self.person_aiming) is not None and self.game.conditions.arsenal:
            shells = [BALL, *(shell for shell in FOR_SALE if self.game.stocks[side][shell])]
            self.game.loaded[side] = turned(shells, self.game.loaded[side], 1)
            self._click()

    def adjust(self, angle: int, speed: int) -> None:
        """Turns the gun of the person who can aim, if there is one."""
        if (side := self.person_aiming) is None:
            return
        before = self.game.aims[side]
        self.game.aims[side] = before.adjusted(angle, speed, self.game.conditions.limits)
        if self.game.aims[side] != before:
            self._click()

    def fire(self) -> None:
        """In the computer's turn, this makes it fire without more ado."""
        game, side = self.game, self.game.turn
        if self.computer_has_turn:
            game.aims[side] = self._gunners[side].aim
            self._load_for_the_computer()
        salvo = game.fire()
        flight, ticks = salvo.flight, _ticks_to_watch(salvo.flight)
        lands = self.tick + ticks + round((salvo.seconds - flight.seconds) / FLIGHT_SECONDS_A_TICK)
        self.in_flight = Shot(side, salvo, game.men(side), self.tick, lands)
        self._console.play(sounds.shot(flight, ticks / TICK_RATE, TIME_LAPSE))
        self._console.log(
            "shot",
            player=int(side),
            angle=game.aims[side].angle,
            speed=game.aims[side].speed,
            hit=salvo.victim is not None,
            victim=side_number(salvo.victim),
            x=round(flight.impact.x, 1),
            y=round(flight.impact.y, 1),
            men=game.men(side),
            **({"shell": salvo.shell.name} if game.conditions.arsenal else {}),
        )

    def land(self) -> None:
        """Brings down the shell in the air now, if there is one."""
        if not (shot := self.in_flight):
            return
        shot.lands, self.in_flight = self.tick, None
        self.landed.append(shot)
        shot.aftermath = self.game.land(shot.salvo)
        self._console.play(self._sound_of(shot.salvo))
        if any(shot.aftermath.losses):
            self._console.log("losses", men=[*shot.aftermath.losses])
        if result := self.game.result:
            self.match.conclude(self.game)
            casualties = [result.casualties(side) for side in Side]
            self._console.log(
                "result",
                game=self.number,
                winner=side_number(result.winner),
                casualties=casualties,
                shots=[*result.shots],
            )
            return
        if shot.side in self._gunners:
            self._gunners[shot.side].observe(shot.salvo.flight.impact)
        self._computer_ready = self.tick + _THINKING_TICKS
        self._console.log("turn", player=int(self.game.turn))
        self._gust()

    def _gust(self) -> None:
        if self.game.conditions.gusts:
            self.game.gust(self._console.chance)
            self._console.log("gust", wind=self.game.field.wind)
            if self.computer_has_turn:
                self._gunners[self.game.turn].allow_for(self.game.field.wind)

    def _click(self) -> None:
        """Unless that would cut off the whistle or the boom."""
        booming = self.landed and self.tick - self.landed[-1].lands < sounds.BOOM.seconds * TICK_RATE
        if not self.in_flight and not booming:
            self._console.play(sounds.CLICK)

    def _sound_of(self, salvo: Salvo) -> Tones:
        place = salvo.bursts[0].place
        if salvo.victim is not None:
            return sounds.DESTRUCTION
        if salvo.bomblets or salvo.is_air_burst:
            return sounds.CRACKLE
        if salvo.shell in (EARTH, HEAVY):
            return sounds.RUMBLE
        if self.game.field.is_sea(place):
            return sounds.SPLASH
        return sounds.BOOM if 0 <= place.x <= WIDTH else sounds.DISTANT_BOOM

    def _load_for_the_computer(self) -> None:
        game = self.game
        if game.conditions.arsenal:
            game.loaded[game.turn] = shell_to_load(self._gunners[game.turn], game.stocks[game.turn])

    def _aim_for_the_computer(self) -> None:
        self._load_for_the_computer()
        side = self.game.turn
        aim, wanted = self.game.aims[side], self._gunners[side].aim
        if aim == wanted:
            self.fire()
            return
        angle, speed = (min(max(goal - now, -most), most) for goal, now, most in zip(wanted, aim, (1, 2), strict=True))
        self.game.aims[side] = aim.adjusted(angle, speed)
        if self.game.aims[side] == wanted:
            self._computer_ready = self.tick + _THINKING_TICKS // 2


def _ticks_to_watch(flight: Flight) -> int:
    ticks = int(flight.seconds / FLIGHT_SECONDS_A_TICK) + 1
    xs, _ = flight.path.at(np.arange(ticks, dtype=np.float64) * FLIGHT_SECONDS_A_TICK)
    last_over_the_field = int(np.flatnonzero((xs >= 0) & (xs <= WIDTH))[-1])
    return min(ticks, last_over_the_field + _UNSEEN_TICKS)


def side_number(side: Side | None) -> int | None:
    return None if side is None else int(side)
