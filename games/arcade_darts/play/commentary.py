"""How the room takes each dart: its noise, the call, the applause and the words across the board."""

from enum import Enum, auto
from typing import NamedTuple

from games.arcade_darts.play.caller import Caller
from games.arcade_darts.play.landing import Fate, Landing
from games.darts import BULL, X01, Bed, Game, Killer, MarksGame, Race, Shanghai, Throw, bed_named, checkout
from games.darts.statistics import MAXIMUM, TON, turn_points

_CANCELLED = "The Shanghais cancel out"


class Mood(Enum):
    """The crowd's."""

    WATCHING = auto()
    PLEASED = auto()
    DISMAYED = auto()
    DELIGHTED = auto()
    MAXIMUM = auto()


class Headline(NamedTuple):
    words: str
    notes: tuple[str, ...] = ()
    """The small print: whom it concerns, and why."""
    mood: Mood = Mood.WATCHING

    @property
    def is_celebrated(self) -> bool:
        return self.mood in (Mood.DELIGHTED, Mood.MAXIMUM)


def total_headline(total: int) -> Headline:
    if total == MAXIMUM:
        return Headline(f"{total}!", mood=Mood.MAXIMUM)
    return Headline(str(total), mood=Mood.PLEASED if total >= TON else Mood.WATCHING)


def impact(caller: Caller, landing: Landing, variant: int) -> None:
    effects = caller.effects
    rebounds = {Fate.WIRE: effects.ping, Fate.DART: effects.clack, Fate.WALL: effects.wall}
    caller.play(rebounds[landing.fate]() if landing.fate in rebounds else effects.thud(variant))


def open_turn(caller: Caller, game: Game) -> None:
    if isinstance(game, X01) and game.doubled_in[game.thrower] and checkout(game.scores[game.thrower]):
        caller.require(game.scores[game.thrower])


def call(caller: Caller, game: Game, throw: Throw, names: list[str], fallen: list[int]) -> Headline | None:
    """Says what the dart deserves, and returns the headline, if it earned one. It has knocked out the `fallen`."""
    if game.is_over:
        return _call_result(caller, game, throw, names)
    if throw.bust:
        caller.say("bust")
        return Headline("BUST", mood=Mood.DISMAYED)
    if throw.made_killer:
        caller.say("killer")
        return Headline("KILLER!", (names[throw.player],))
    if throw.victim is not None:
        return Headline("KILLED!" if fallen else "LIFE LOST", (names[throw.victim],))
    if not throw.turn_over:
        if throw.bed.name == "50":
            caller.say("bullseye")
        return None
    headline = _call_shanghai(caller, game, throw, names) if throw.shanghai else _call_turn(caller, game)
    if fallen:
        cancellation = headline.notes if headline and throw.shanghai else ()
        return Headline("KNOCKED OUT", (", ".join(names[seat] for seat in fallen), *cancellation))
    return headline


def _call_result(caller: Caller, game: Game, throw: Throw, names: list[str]) -> Headline:
    by_shanghai = isinstance(game, Shanghai) and len(game.shanghais) == 1
    verdict = f"{names[game.winners[0]]} wins" if len(game.winners) == 1 else "The win is shared"
    caller.say("shanghai" if by_shanghai and throw.shanghai else "game shot")
    if by_shanghai:
        return Headline("SHANGHAI", (verdict,), Mood.DELIGHTED)
    heading = "A WINNER" if len(game.winners) == 1 else "A TIE"
    if throw.shanghai:
        return Headline(heading, (_CANCELLED, verdict))
    if game.winners == [throw.player]:
        return Headline("GAME SHOT!", mood=Mood.DELIGHTED)
    return Headline(heading, (verdict,))


def _call_shanghai(caller: Caller, game: Game, throw: Throw, names: list[str]) -> Headline:
    caller.say("shanghai")
    if isinstance(game, Shanghai) and game.shanghais == [throw.player]:
        return Headline("SHANGHAI", (f"{names[throw.player]} wins unless it is matched",))
    return Headline("MATCHED!", (_CANCELLED,))


def _call_turn(caller: Caller, game: Game) -> Headline | None:
    total = turn_points(game.last_turn)
    if total:
        caller.total(total)
        return total_headline(total)
    if isinstance(game, Killer):
        return None
    if isinstance(game, MarksGame | Race) and (marks := sum(throw.marks for throw in game.last_turn)):
        return Headline(_counted(marks, "hit" if isinstance(game, Race) else "mark").upper())
    caller.total(0)
    return Headline("NO SCORE")


def bed_label(bed: str) -> str:
    return {"MISS": "****", "50": "BULL"}.get(bed, bed.removeprefix("S"))


def bed_in_words(name: str) -> str:
    bed = bed_named(name)
    return "the bull" if bed.number == BULL else f"{('the', 'double', 'treble')[bed.multiplier - 1]} {bed.number}"


def worth(bed: Bed) -> str:
    """Nothing, where the bed's name says it already."""
    return f"worth {bed.points}" if bed.multiplier > 1 else ""


def effect(game: Game, throw: Throw) -> str:
    """What the latest dart did, in few enough words for the last-dart window."""
    match throw:
        case Throw(bust=True):
            return "bust"
        case Throw(made_killer=True):
            return "now a killer"
        case Throw(victim=int(victim)):
            return "own life" if victim == throw.player else "takes a life"
        case Throw(marks=0, points=0, gifts=0):
            return "not in yet" if isinstance(game, X01) else "no effect"
        case Throw(marks=0):
            return f"gives {throw.gifts}" if throw.gifts else worth(throw.bed)
    if isinstance(game, Race):
        return "a hit"
    if throw.gifts:
        return f"{throw.marks}, gives {throw.gifts}"
    return _counted(throw.marks, "mark") + (f" +{throw.points}" if throw.points else "")


def _counted(count: int, thing: str) -> str:
    return f"{count} {thing}s" if count > 1 else f"{count} {thing}"


def applaud(caller: Caller, game: Game, throw: Throw) -> None:
    turn = game.last_turn if throw.turn_over else (throw,)
    total = turn_points(turn)
    if throw.bust:
        caller.play(caller.effects.groan())
    elif game.is_over or throw.shanghai or total == MAXIMUM:
        caller.play(caller.effects.applause(big=True))
    elif total >= TON or throw.victim is not None or _is_perfect(game, turn):
        caller.play(caller.effects.applause())


def _is_perfect(game: Game, turn: tuple[Throw, ...]) -> bool:
    return not isinstance(game, X01) and sum(bool(throw.marks or throw.points) for throw in turn) == 3
