"""The verbs by which a player or a moderator overrules the tracker, in the open."""

import re
from collections.abc import Hashable
from typing import Self

from attrs import evolve

from sfrp_tui.core import limits
from sfrp_tui.core.command.action import verb
from sfrp_tui.core.command.names import in_quotes, new_name, quoted
from sfrp_tui.core.command.words import Amount, Words
from sfrp_tui.core.errors import Impossible
from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.text import counted
from sfrp_tui.rules.sfrp.commands.base import (
    Action,
    read_fighter,
    read_status_name,
    read_subject,
    spelt,
    subject,
    unmistakable,
)
from sfrp_tui.rules.sfrp.commands.tracked import SPELLINGS, TRACKED
from sfrp_tui.rules.sfrp.commands.tracked.timers import shift_turn
from sfrp_tui.rules.sfrp.commands.tracked.value import replaced
from sfrp_tui.rules.sfrp.engine.events import Faced, Overwrote
from sfrp_tui.rules.sfrp.engine.fighter import health
from sfrp_tui.rules.sfrp.engine.fighter.active_conditions import all_statuses, status_named
from sfrp_tui.rules.sfrp.engine.hooks.effect import MOST
from sfrp_tui.rules.sfrp.engine.hooks.status import Dose
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.engine.timers import afflictions, augments
from sfrp_tui.rules.sfrp.horde.waves import WAVES
from sfrp_tui.rules.sfrp.model.damage import Damage
from sfrp_tui.rules.sfrp.model.fighter import Augment, Fighter
from sfrp_tui.rules.sfrp.model.modifier import Modifier
from sfrp_tui.rules.sfrp.model.strike import Power, Strike

_GLOBAL = re.compile(r"(noise|round|turn|wave|damage)(?= (?:to |= ?)?[-+\u2212]?\d)", re.IGNORECASE)
_BOUNDS = {"noise": (0, limits.NUMBER), "wave": (0, WAVES), "round": (1, limits.STEPS)}
_UNSOURCED = "modifier"


class Override(Action):
    __slots__ = ()

    group, override = "Overrides", True


@verb
class Set(Override):
    """It reads as one of its three subclasses."""

    __slots__ = ()

    usage = "set NAME VALUE ..."
    help = (
        f"Set a tracked value: {', '.join(TRACKED)}. Without a name: noise, round, wave, "
        "or damage N for a pending attack. A number with a sign is a change."
    )

    @classmethod
    def parse(cls, play: Play, words: Words) -> "Set":
        if not (found := words.match(_GLOBAL)):
            fighter, typed = read_subject(play, words), words.accept(*SPELLINGS)
            key = SPELLINGS[typed] if typed else words.one_of(TRACKED, "tracked value")
            return SetValue(fighter.id, key, TRACKED[key].read(play, fighter, words))
        key = found[1].casefold().replace("turn", "round")
        if key in _BOUNDS:
            return SetGlobal(key, words.amount(f"the {key}", *_BOUNDS[key]))
        return SetDamage(_read_number(words), words.amount("its damage"))


@frozen
class SetValue(Set):
    who: int
    key: str
    value: Hashable

    def spell(self, play: Play) -> str:
        return self._with(play, TRACKED[self.key].spell(play, self.value))

    def spell_in_public(self, play: Play) -> str:
        named, fighter = TRACKED[self.key].names(self.value), play[self.who]
        unplayed = (card for card in play.sheet(self.who).cards if not fighter.guard(card.name))
        secret = any(card.name in named for card in unplayed)
        return self._with(play, "(cards not named)") if secret else ""

    def _with(self, play: Play, value: str) -> str:
        name, rest = play[self.who].name, f"{self.key} {value}"
        if _GLOBAL.match(name):
            return f"set {in_quotes(name)} {rest}"
        return f"set {subject(play, self.who, rest)}"

    def apply(self, play: Play) -> None:
        play.about = TRACKED[self.key].put(play, play[self.who], self.value)


@frozen
class SetGlobal(Set):
    key: str
    amount: Amount

    def spell(self, play: Play) -> str:
        return f"set {self.key} {self.amount}"

    def apply(self, play: Play) -> None:
        state, key = play.state, self.key
        was = state.round if key == "round" else getattr(state.thread, key)
        number = self.amount.applied_to(was, *_BOUNDS[key])
        play.about = replaced(Overwrote(was), self.amount)
        if key == "round":
            play.change(round=number)
            for fighter in state.fighters:
                shift_turn(play, fighter.id, number - was)
        elif state.setup.kind == "horde":
            play.update_thread(**{key: number})
        else:
            raise Impossible(f"Only a virus thread tracks the {key}.", "Use `note`, or a counter.")


@frozen
class SetDamage(Set):
    number: int
    amount: Amount

    def spell(self, play: Play) -> str:
        return f"set damage {self.number} {self.amount}"

    def apply(self, play: Play) -> None:
        old = _pending(play, self.number)
        damage = Damage.of(self.amount.applied_to(old.damage))
        play.about = replaced(Overwrote(old.damage, "damage", old.label), self.amount)
        play.rework_pending(lambda s: evolve(s, power=Power(damage, damage)) if s is old else s)


@verb
@frozen
class Afflict(Override):
    usage = "afflict NAME STATUS [for N turns]"
    help = "Give a status, with no natural cooldown."

    who: int
    status: str
    turns: int = 0  # 0 for its usual length.

    @classmethod
    def parse(cls, play: Play, words: Words) -> Self:
        who = read_subject(play, words).id
        words.accept("with")
        status, turns = read_status_name(play, words).name, 0
        if words.accept("for") or words.at_number():
            turns = words.number("the turns", 1, MOST)
            words.accept("turns", "turn")
        return cls(who, status, turns)

    def spell(self, play: Play) -> str:
        return f"afflict {subject(play, self.who, quoted(self.status) + _lasting(self.turns))}"

    def apply(self, play: Play) -> None:
        state, fighter = play.state, _standing(play, self.who)
        status = status_named(state, self.status)
        # Given between its bearer's posts, one that hampers must still cost its full Action stages.
        early = not (status.harmful or state.is_posting(fighter) or state.posts_elsewhere(fighter))
        dose = Dose(turns=self.turns, natural=False, pierces=True, early=early)
        afflictions.inflict(play, self.who, status, dose)


@verb
@frozen
class Cure(Override):
    usage = "cure NAME STATUS"
    help = "End a status, or the modifiers on a stat or from a source."

    who: int
    name: str

    @classmethod
    def parse(cls, play: Play, words: Words) -> Self:
        fighter = read_subject(play, words)
        words.accept("of")
        names = [*all_statuses(play.state), *(each.name for each in fighter.statuses)]
        names += (name for each in fighter.augments for name in (each.source, each.modifier.stat))
        return cls(fighter.id, words.name({name: name for name in names}, "status"))

    def spell(self, play: Play) -> str:
        return f"cure {subject(play, self.who, unmistakable(self.name, 'of'))}"

    def apply(self, play: Play) -> None:
        fighter, name = play[self.who], self.name
        ended = [each for each in fighter.augments if name in (each.source, each.modifier.stat)]
        # Ids are left out of what it was, since an amendment may change them and nothing else.
        if own := fighter.status(name):
            play.about = Overwrote(evolve(own, origins=()))
            status_named(play.state, name).end(play, self.who)
        elif ended:
            play.about = Overwrote(tuple(evolve(each, origin=0) for each in ended))
        else:
            raise Impossible(f"{fighter.name} does not have {name}.")
        play.update(self.who, augments=tuple(a for a in fighter.augments if a not in ended))


@verb
@frozen
class Modify(Override):
    usage = "modify NAME STAT +N [for N turns] [from SOURCE]"
    help = "Change a stat for a while, or for the battle: modify Ash Damage +2 (Fire) for 3 turns"

    who: int
    modifier: Modifier
    turns: int = 0
    source: str = ""

    @classmethod
    def parse(cls, play: Play, words: Words) -> Self:
        who = read_subject(play, words).id
        text = words.rest("the modifier, such as: Defense +2 for 2 turns")
        text, _, source = (part.strip() for part in text.partition(" from "))
        timed = re.search(r"(?i) for (\d{1,3}) turns?$", text)
        modifier = Modifier.from_text(text[: timed.start()] if timed else text)
        source = source and new_name(source, "source")
        return cls(who, modifier, int(timed[1]) if timed else 0, source)

    def spell(self, play: Play) -> str:
        source = f" from {self.source}" if self.source else ""
        return f"modify {subject(play, self.who, f'{self.modifier}{_lasting(self.turns)}{source}')}"

    def apply(self, play: Play) -> None:
        augments.add(play, self.who, Augment(self.modifier, self.source or _UNSOURCED, self.turns))


@verb
@frozen
class Cancel(Override):
    usage = "cancel N"
    help = "Withdraw the Nth pending attack."

    number: int

    @classmethod
    def parse(cls, play: Play, words: Words) -> Self:
        return cls(_read_number(words))

    def spell(self, play: Play) -> str:
        return f"cancel {self.number}"

    def apply(self, play: Play) -> None:
        strike = _pending(play, self.number)
        play.about = Faced(strike, play[strike.target].name, outgoing=True)
        play.rework_pending(lambda each: None if each is strike else each)


@verb
@frozen
class Defeat(Override):
    usage = "defeat NAME"
    help = "Take out a fighter who has met some other defeat condition."

    who: int

    @classmethod
    def parse(cls, play: Play, words: Words) -> Self:
        return cls(read_fighter(play, words).id)

    def spell(self, play: Play) -> str:
        return f"defeat {spelt(play, self.who)}"

    def apply(self, play: Play) -> None:
        fighter = _standing(play, self.who)
        play.about = Overwrote(fighter.hp, "hp") if fighter.hp_known else None
        health.defeat(play, self.who)


def _lasting(turns: int) -> str:
    return f" for {counted(turns, 'turn')}" if turns else ""


def _read_number(words: Words) -> int:
    return words.number("the pending attack's number", 1)


def _pending(play: Play, number: int) -> Strike:
    if number > len(pending := play.state.pending):
        raise Impossible(
            f"There is no attack {number}: "
            f"{counted(len(pending), 'attack is', 'attacks are')} pending."
        )
    return pending[number - 1]


def _standing(play: Play, who: int) -> Fighter:
    if not play[who].standing:
        raise Impossible(
            f"{play[who].name} is out of the fight.", "Bring them back with `set NAME hp`."
        )
    return play[who]
