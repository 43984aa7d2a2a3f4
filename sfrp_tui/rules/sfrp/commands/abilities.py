"""The verbs for a character's own abilities: using them, and adding them in mid-battle."""

from collections.abc import Collection, Iterator
from typing import ClassVar, Self

from sfrp_tui.core.command.action import verb
from sfrp_tui.core.command.events import NOTES
from sfrp_tui.core.command.names import find, quoted
from sfrp_tui.core.command.words import Words
from sfrp_tui.core.errors import Impossible
from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.text import fold
from sfrp_tui.rules.sfrp.commands.base import (
    ACTION,
    POSTING,
    Action,
    FighterAction,
    change_sheet,
    read_definition,
    read_subject,
    subject,
)
from sfrp_tui.rules.sfrp.engine import events
from sfrp_tui.rules.sfrp.engine.fighter import abilities
from sfrp_tui.rules.sfrp.engine.play import Play, without
from sfrp_tui.rules.sfrp.model.fighter import Fighter
from sfrp_tui.rules.sfrp.model.sheet import Ability, CustomStatus
from sfrp_tui.rules.sfrp.model.state import State
from sfrp_tui.rules.sfrp.notation.abilities import read_ability, read_inline, read_status


@frozen
class _OnAbility(FighterAction):
    stages: ClassVar[tuple[str, ...]] = POSTING
    group = "Abilities"

    name: str

    def ability(self, play: Play) -> Ability:
        return next(each for each in play.sheet(self.who).abilities if each.name == self.name)

    def command(self, play: Play) -> str:
        return f"{self.verb()} {quoted(self.name)}"


@frozen
class _Count(_OnAbility):
    amount: int = 1

    @classmethod
    def parse(cls, play: Play, words: Words) -> Self:
        amount = words.number("how many", 1) if words.at_number() else 0
        own = play.sheet(play.actor.id).abilities
        name = words.one_of((each.name for each in own if each.counter), "counter")
        return cls(play.actor.id, name, amount or (words.number("how many", 1) if words else 1))

    @classmethod
    def candidates_for(cls, state: State, fighter: Fighter) -> Iterator[Self]:
        own = state.sheet(fighter).abilities
        return (cls(fighter.id, each.name) for each in own if each.counter)

    def command(self, play: Play) -> str:
        return f"{self.verb()} {self.amount} {quoted(self.name)}"


@verb
@frozen
class Spend(_Count):
    usage = "spend COUNTER [N]"
    help = "Take from one of your counters."

    def apply(self, play: Play) -> None:
        abilities.change_count(play, self.who, self.ability(play), -self.amount)


@verb
@frozen
class Gain(_Count):
    usage = "gain COUNTER [N]"
    help = "Add to one of your counters."

    def apply(self, play: Play) -> None:
        abilities.change_count(play, self.who, self.ability(play), self.amount)


def _read_form(play: Play, words: Words, likely: Collection[str] = ()) -> str:
    forms = {a.name: a.name for a in play.sheet(play.actor.id).abilities if a.transformation}
    if not forms:
        raise Impossible(f"{play.actor.name} has no transformation.", "Add one with `ability`.")
    choices = [name for name in likely if name in forms] or [*forms]
    return choices[0] if len(choices) == 1 and not words else words.name(forms, "transformation")


@verb
@frozen
class Transform(_OnAbility):
    usage = "transform [FORM]"
    help = "Start a transformation."
    stages = ACTION

    @classmethod
    def parse(cls, play: Play, words: Words) -> Self:
        return cls(play.actor.id, _read_form(play, words))

    @classmethod
    def candidates_for(cls, state: State, fighter: Fighter) -> Iterator[Self]:
        forms = (each.name for each in state.sheet(fighter).abilities if each.transformation)
        return (cls(fighter.id, name) for name in forms if name not in fighter.forms)

    def apply(self, play: Play) -> None:
        abilities.transform(play, self.who, self.ability(play))


@verb
@frozen
class Revert(_OnAbility):
    usage = "revert [FORM]"
    help = "End a transformation."

    @classmethod
    def parse(cls, play: Play, words: Words) -> Self:
        return cls(play.actor.id, _read_form(play, words, play.actor.forms))

    @classmethod
    def candidates_for(cls, state: State, fighter: Fighter) -> Iterator[Self]:
        return (cls(fighter.id, name) for name in fighter.forms)

    def apply(self, play: Play) -> None:
        abilities.revert(play, self.who, self.name)


@verb
@frozen
class DefineAbility(Action):
    usage = "ability NAME ABILITY: KEY VALUE; ..."
    help = (
        "Give a fighter an ability, with a sheet's keys: ability Ash Ammo: counter 3; refill turn"
    )
    group = "Abilities"

    who: int
    name: str
    details: str  # As they were typed.
    ability: Ability | None  # None removes it.

    @classmethod
    def parse(cls, play: Play, words: Words) -> Self:
        who = read_subject(play, words).id
        name, details = read_definition(words, "ability")
        ability = None if fold(details) == "remove" else read_inline(name, details, read_ability)
        return cls(who, name, details, ability)

    def spell(self, play: Play) -> str:
        return f"ability {subject(play, self.who, quoted(self.name))}: {self.details}"

    def apply(self, play: Play) -> None:
        fighter, sheet, ability = play[self.who], play.sheet(self.who), self.ability
        if fighter.virus:
            raise Impossible("A virus has no sheet to add to.", "Use `modify` or `note`.")
        kept = tuple(each for each in sheet.abilities if fold(each.name) != fold(self.name))
        if not ability and kept == sheet.abilities:
            raise Impossible(f"{fighter.name} has no ability called {self.name}.")
        added = []
        if ability:
            known = {each: each for each in (*sheet.arsenal, *(other.name for other in kept))}
            added.append(ability.respelt(lambda name: find(name, known, "attack or ability")))
        change_sheet(play, self.who, abilities=(*kept, *added))
        earlier = (each.name for each in kept if each.name in fighter.added)
        play.update(self.who, added=(*earlier, *(each.name for each in added)))
        for old in (each.name for each in sheet.abilities if each not in kept):
            counters, forms = without(fighter.counters, old), without(fighter.forms, old)
            play.update(self.who, counters=counters, forms=forms)
        play.emit(events.AbilityChanged(fighter.name, self.name, ability), NOTES)


@verb
@frozen
class DefineStatus(Action):
    usage = "status STATUS: KEY VALUE; ..."
    help = "Define a status of your own, with a sheet's keys: status Curse: turns 3; damage 2"
    group = "Abilities"

    status: CustomStatus
    details: str  # As they were typed.

    @classmethod
    def parse(cls, play: Play, words: Words) -> Self:
        name, details = read_definition(words, "status")
        return cls(read_inline(name, details, read_status), details)

    def spell(self, play: Play) -> str:
        return f"status {quoted(self.status.name)}: {self.details}"

    def apply(self, play: Play) -> None:
        name = self.status.name
        others = (each for each in play.state.setup.statuses if fold(each.name) != fold(name))
        play.update_setup(statuses=(*others, self.status))
        play.emit(events.StatusDefined(name, self.details), NOTES)
