"""Commands that step outside the rules: `set`, `defeat`, `revive` and `resheet`."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any

from attrs import evolve, frozen

from sfrp_tui.core import limits
from sfrp_tui.core.command.names import quoted
from sfrp_tui.core.command.play import Command, Verb
from sfrp_tui.core.command.words import Words
from sfrp_tui.core.errors import Impossible, Unreadable
from sfrp_tui.core.files.plan import SHEET
from sfrp_tui.core.files.revisions import revisions
from sfrp_tui.core.text import fold
from sfrp_tui.kit.roster.play import AnyPlay

_ROUND = re.compile(r"round(?= \d+$)", re.IGNORECASE)


@frozen
class Setting:
    """A new value that has been read but not yet set."""

    text: str  # What follows the field's name in the command, in full.
    was: str  # Follows "Ash's": "stamina was 40".
    apply: Callable[[Any], None]  # Takes the play.


@frozen
class Tracked:
    """One FIELD of `set NAME FIELD VALUE`. `read` takes the play, the fighter and the words."""

    name: str
    read: Callable[[Any, int, Words], Setting]
    value: str = "N"  # How the value is written, for help.


def tracked_number(
    name: str,
    attribute: str = "",
    *,
    least: int = 0,
    most: int | Callable[[Any, int], int] = limits.NUMBER,
) -> Tracked:
    """A whole number kept on the fighter. `most` may depend on the play and the fighter."""

    def read(play: AnyPlay, who: int, words: Words) -> Setting:
        value = words.number(name, least, most if isinstance(most, int) else most(play, who))
        return _stored(play, who, name, attribute, value, str)

    return Tracked(name, read)


def tracked_flag(name: str, attribute: str = "") -> Tracked:
    def read(play: AnyPlay, who: int, words: Words) -> Setting:
        value = words.one_of(("yes", "no"), "answer") == "yes"
        return _stored(play, who, name, attribute, value, lambda flag: "yes" if flag else "no")

    return Tracked(name, read, "yes|no")


def tracked_option(name: str, options: Iterable[str], attribute: str = "") -> Tracked:
    """One of some words, which may be the members of a StrEnum."""
    known = {str(option): option for option in options}

    def read(play: AnyPlay, who: int, words: Words) -> Setting:
        return _stored(play, who, name, attribute, words.leading(known, name), str)

    return Tracked(name, read, "|".join(known))


def _stored(
    play: AnyPlay, who: int, name: str, attribute: str, value: Any, show: Callable[[Any], str]
) -> Setting:
    attribute = attribute or name.replace(" ", "_")
    was = f"{name} was {show(getattr(play.fighter(who), attribute))}"
    return Setting(show(value), was, lambda play: play.update(who, **{attribute: value}))


def _read_set(tracked: Sequence[Tracked], play: AnyPlay, words: Words) -> Command[Any]:
    if words.match(_ROUND):
        number = words.number("the round", 1)
        return Command(f"set round {number}", partial(_set_round, number))
    who = play.read_fighter(words)
    field = words.leading({each.name: each for each in tracked}, "tracked value")
    setting = field.read(play, who, words)

    def run(play: AnyPlay) -> None:
        play.about = f"{play.name(who)}'s {setting.was}"
        setting.apply(play)
        if why := play.fighter(who).out:
            play.warn(f"{play.name(who)} is still {why}. To bring them back, use `revive`.")

    return Command(f"set {play.spelled(who)} {field.name} {setting.text}", run)


def _set_round(number: int, play: AnyPlay) -> None:
    play.about = f"it was round {play.state.round}"
    play.change(round=number)


def _read_defeat(play: AnyPlay, words: Words) -> Command[Any]:
    who = play.read_fighter(words)

    def run(play: AnyPlay) -> None:
        if why := play.fighter(who).out:
            raise Impossible(f"{play.name(who)} is already {why}.")
        play.put_out(who)

    return Command(f"defeat {play.spelled(who)}", run)


def _read_revive(play: AnyPlay, words: Words) -> Command[Any]:
    who = play.read_fighter(words)

    def run(play: AnyPlay) -> None:
        if not (why := play.fighter(who).out):
            raise Impossible(f"{play.name(who)} is still in the fight.")
        play.about = f"{play.name(who)} was {why}"
        play.update(who, out="")
        play.on_revive(who)

    return Command(f"revive {play.spelled(who)}", run)


def _read_resheet(play: AnyPlay, words: Words) -> Command[Any]:
    if play.order.enclosure is None:
        play.read_fighter(words)  # For completion, which opens no file.
        raise Unreadable("The sheet cannot be opened from here.")
    sheet: Any = play.order.enclosure.value
    words.file_name(SHEET)
    text, sheets = f"resheet {quoted(sheet.name)}", play.state.setup.sheets
    if words.accept("with"):
        owners = [play.read_fighter(words)]
        text += f" with {play.spelled(*owners)}"
    else:
        owners = [who for who, old in enumerate(sheets) if fold(old.name) == fold(sheet.name)]
    if not owners:
        raise Unreadable(
            f"Nobody here has a sheet named {sheet.name}. Say whose it is: resheet SHEET with NAME"
        )

    def run(play: AnyPlay) -> None:
        new = tuple(sheet if who in owners else old for who, old in enumerate(sheets))
        play.change(setup=evolve(play.state.setup, sheets=new))
        for who in owners:
            play.on_resheet(who, sheets[who])
        play.about = revisions(sheets[owners[0]], sheet)

    return Command(text, run)


def override_verbs(tracked: Sequence[Tracked]) -> tuple[Verb[Any], ...]:
    fields = ", ".join(f"{each.name} {each.value}" for each in tracked)
    verb = partial(Verb, group="Overrides", override=True)
    return (
        verb(
            "set NAME FIELD VALUE",
            f"Change a tracked value: {fields}. Also `set round N`.",
            partial(_read_set, tracked),
        ),
        verb("defeat NAME", "Put a fighter out of the battle.", _read_defeat),
        verb("revive NAME", "Bring a fighter back into the battle.", _read_revive),
        verb(
            "resheet SHEET [with NAME]",
            "Take in a corrected sheet. Name the fighter if the sheet's name has changed.",
            _read_resheet,
            encloses=SHEET,
        ),
    )
