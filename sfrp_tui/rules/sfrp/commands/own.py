"""The verbs for a character's own abilities: using them, and adding them in mid-battle."""

from collections.abc import Callable, Collection
from functools import partial

from attrs import evolve

from sfrp_tui.core.command.events import NOTES
from sfrp_tui.core.command.names import find, new_name, quoted
from sfrp_tui.core.command.words import QUOTED, Words
from sfrp_tui.core.errors import Impossible
from sfrp_tui.core.text import counted, fold, listed, sentence
from sfrp_tui.rules.sfrp.commands.base import ACTION, POSTING, Command, Verb, read_subject
from sfrp_tui.rules.sfrp.engine.fighter import abilities
from sfrp_tui.rules.sfrp.engine.play import Play, without
from sfrp_tui.rules.sfrp.model.sheet import Ability
from sfrp_tui.rules.sfrp.notation.abilities import read_ability, read_inline, read_status


def _own(play: Play, wanted: Callable[[Ability], object]) -> dict[str, Ability]:
    return {each.name: each for each in play.sheet(play.actor.id).abilities if wanted(each)}


def _counting(verb: str, sign: int) -> Callable[[Play, Words], Command]:
    def read(play: Play, words: Words) -> Command:
        amount = words.number("how many", 1) if words.at_number() else 0
        counter = words.leading(_own(play, lambda ability: ability.counter), "counter")
        amount = amount or (words.number("how many", 1) if words else 1)
        act = partial(
            abilities.change_count, who=play.actor.id, counter=counter, amount=sign * amount
        )
        return Command(f"{verb} {amount} {quoted(counter.name)}", act)

    return read


def _form(play: Play, words: Words, likely: Collection[str] = ()) -> Ability:
    forms = _own(play, lambda ability: ability.transformation)
    if not forms:
        raise Impossible(f"{play.actor.name} has no transformation. Add one with `ability`.")
    choices = [forms[name] for name in likely if name in forms] or [*forms.values()]
    return choices[0] if len(choices) == 1 and not words else words.name(forms, "transformation")


def _read_transform(play: Play, words: Words) -> Command:
    form = _form(play, words)
    act = partial(abilities.transform, who=play.actor.id, form=form)
    return Command(f"transform {quoted(form.name)}", act)


def _read_revert(play: Play, words: Words) -> Command:
    name = _form(play, words, play.actor.forms).name
    return Command(
        f"revert {quoted(name)}", partial(abilities.revert, who=play.actor.id, name=name)
    )


def definition(words: Words, kind: str) -> tuple[str, str]:
    """The name and the details of `NAME: key value; key value`."""
    found = words.match(QUOTED)
    head, _, details = words.rest().partition(":")
    name = Words(found[0]).fresh_name(kind) if found else new_name(head, kind)
    return name, details.strip()


def _in_words(ability: Ability) -> str:
    """What follows its name in the Summary."""
    lasting = f" for {counted(ability.turns, 'turn')}" * bool(ability.turns)
    refill = f", refilled each {ability.refill}" * (ability.refill != "never")
    parts = (
        f"a transformation{lasting}" * ability.transformation,
        "resonates with the Noise" * ability.resonates,
        f"a counter of {ability.counter}{refill}" * bool(ability.counter),
        ", ".join(map(str, ability.modifiers)),
        f"immune to {listed(ability.immunities)}" * bool(ability.immunities),
        f"enables {listed(ability.enables)}" * bool(ability.enables),
        f"disables {listed(ability.disables)}" * bool(ability.disables),
        ability.text,
    )
    return f": {sentence(said)}" if (said := "; ".join(filter(None, parts))) else "."


def _read_ability(play: Play, words: Words) -> Command:
    fighter = read_subject(play, words)
    name, details = definition(words, "ability")
    removing = fold(details) == "remove"
    ability = Ability(name) if removing else read_inline(name, details, read_ability)

    def run(play: Play) -> None:
        if fighter.virus:
            raise Impossible("A virus has no sheet to add to. Use `modify` or `note`.")
        members, sheet = [*play.state.setup.members], play.sheet(fighter.id)
        kept = tuple(each for each in sheet.abilities if fold(each.name) != fold(name))
        if removing and kept == sheet.abilities:
            raise Impossible(f"{fighter.name} has no ability called {name}.")
        known = {each: each for each in (*sheet.arsenal, *(other.name for other in kept))}
        enables, disables = (
            tuple(find(each, known, "attack or ability") for each in names)
            for names in (ability.enables, ability.disables)
        )
        added = () if removing else (evolve(ability, enables=enables, disables=disables),)
        members[fighter.id] = evolve(
            members[fighter.id], sheet=evolve(sheet, abilities=(*kept, *added))
        )
        play.update_setup(members=tuple(members))
        for old in (each.name for each in sheet.abilities if each not in kept):
            play.update(
                fighter.id,
                counters=without(fighter.counters, old),
                forms=without(fighter.forms, old),
            )
        play.say(
            f"{fighter.name} loses {name}."
            if removing
            else f"{fighter.name} gains {name}{_in_words(ability)}",
            NOTES,
        )

    return Command(f"ability {quoted(fighter.name)} {quoted(name)}: {details}", run)


def _read_status(_: Play, words: Words) -> Command:
    name, details = definition(words, "status")
    status = read_inline(name, details, read_status)

    def run(play: Play) -> None:
        others = (each for each in play.state.setup.statuses if fold(each.name) != fold(name))
        play.update_setup(statuses=(*others, status))
        play.say(f"New status, {name}: {details or 'a marker for 1 turn'}", NOTES)

    return Command(f"status {quoted(name)}: {details}", run)


VERBS = tuple(
    Verb(usage, help, read, legal, "Abilities")
    for usage, help, read, legal in (
        ("spend COUNTER [N]", "Take from one of your counters.", _counting("spend", -1), POSTING),
        ("gain COUNTER [N]", "Add to one of your counters.", _counting("gain", 1), POSTING),
        ("transform [FORM]", "Start a transformation.", _read_transform, ACTION),
        ("revert [FORM]", "End a transformation.", _read_revert, POSTING),
        (
            "ability NAME ABILITY: KEY VALUE; ...",
            "Give a fighter an ability, with a sheet's keys: ability Ash Ammo: counter "
            "3; refill turn",
            _read_ability,
            (),
        ),
        (
            "status STATUS: KEY VALUE; ...",
            "Define a status of your own, with a sheet's keys: status Curse: turns 3; damage 2",
            _read_status,
            (),
        ),
    )
)
