"""Joining the club, changing one's name, and leaving."""

from collections.abc import Iterable

from games.arcade_darts.art.screens.questions import NameForm
from games.arcade_darts.context import Context
from games.arcade_darts.play.players import GUEST, human
from games.arcade_darts.saves.careers import SavedCareer
from games.arcade_darts.scenes.club.match import after_club_saves, unfinished_matches
from games.arcade_darts.scenes.questions import NamePage, Requester
from games.arcade_darts.scenes.view import Next, View
from games.darts.career import Career


def _by_folded(names: Iterable[str]) -> dict[str, str]:
    return {name.casefold(): name for name in names}


def ask_newcomer(context: Context, then: Next, escape: Next) -> View:
    names = _by_folded(context.careers.value)
    offers = (context.settings.last_name, *(human(number).name for number in range(1, len(names) + 2)))
    offer = next(name for name in offers if name.casefold() not in names)

    def join(name: str) -> View:
        """A name that is taken stands for the player who has it."""
        name = context.settings.variations["player"] = names.get(name.casefold(), name)
        context.careers.change(lambda careers: careers | {name: careers.get(name) or SavedCareer.of(Career())})
        context.remember_options()
        context.console.log("joined", name=name)
        return after_club_saves(context, then)()

    form = NameForm("New Player", "Your matches and practice will go on record", "Welcome", "pint", offer)
    return NamePage(context, form, join, escape, person=int(bool(names)))


def ask_new_name(context: Context, then: Next, remark: str = "Your career and unfinished games go with you") -> View:
    def rename(new: str) -> View:
        context.read_club_files()
        old = context.player.name
        if new == old:
            return then()
        if new.casefold() in _by_folded(name for name in (*context.careers.value, GUEST.name) if name != old):
            return ask_new_name(context, then, f"{new} is taken. Try another")

        def named(name: str) -> str:
            return new if name == old else name

        context.careers.change(
            lambda careers: {named(name): kept.renamed(old, new, is_own=name == old) for name, kept in careers.items()}
        )
        context.matches.change(lambda matches: [kept.renamed(old, new) for kept in matches])
        context.knockouts.change(lambda ties: {named(name): kept.renamed(old, new) for name, kept in ties.items()})
        context.settings.variations["player"] = new
        context.remember_options()
        context.console.log("renamed", was=old, name=new)
        return after_club_saves(context, then)()

    return NamePage(context, NameForm("New Name", remark, "Renaming", "pint", context.player.name), rename, then)


def ask_to_remove(behind: View, stay: Next, then: Next) -> View:
    context = behind.context
    name = context.player.name

    def remove() -> View:
        theirs = unfinished_matches(context)
        context.careers.change(lambda careers: {key: kept for key, kept in careers.items() if key != name})
        context.matches.change(lambda matches: [kept for kept in matches if kept not in theirs])
        context.knockouts.change(lambda knockouts: {key: kept for key, kept in knockouts.items() if key != name})
        context.console.log("removed", name=name)
        return after_club_saves(context, then)()

    text = f"The career of {name} will be lost for good, with any unfinished match or knockout."
    return Requester(behind, "Remove Player", text, {"Keep": stay, "Remove": remove}, stay)
