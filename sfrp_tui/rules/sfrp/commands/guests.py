"""The verbs that take in a post written elsewhere."""

import re
from typing import Self

from attrs import evolve, field

from sfrp_tui.core import limits
from sfrp_tui.core.command.action import verb
from sfrp_tui.core.command.names import in_quotes, quoted
from sfrp_tui.core.command.words import Words
from sfrp_tui.core.errors import Ambiguous, Impossible
from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.text import fold, listed
from sfrp_tui.rules.sfrp.commands.base import (
    LATE,
    RESPONSE,
    Action,
    FighterAction,
    fighters,
    read_subject,
    spelt,
)
from sfrp_tui.rules.sfrp.commands.tracked.timers import shift_turn
from sfrp_tui.rules.sfrp.engine import events
from sfrp_tui.rules.sfrp.engine.attack import reminders
from sfrp_tui.rules.sfrp.engine.events import Doubt, Reason
from sfrp_tui.rules.sfrp.engine.fighter import actions
from sfrp_tui.rules.sfrp.engine.fighter.actions import Purpose
from sfrp_tui.rules.sfrp.engine.hooks.effect import MOST
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.engine.timers import charges, cooldowns
from sfrp_tui.rules.sfrp.engine.turn import duel, stages
from sfrp_tui.rules.sfrp.guests import outcomes, volleys
from sfrp_tui.rules.sfrp.guests.aside import aside
from sfrp_tui.rules.sfrp.model.damage import Damage
from sfrp_tui.rules.sfrp.model.fighter import Charge
from sfrp_tui.rules.sfrp.model.modifier import Stat
from sfrp_tui.rules.sfrp.model.state import Stage
from sfrp_tui.rules.sfrp.notation.grammar.entry import Entry
from sfrp_tui.rules.sfrp.notation.incoming import read_incoming, written

_FINGERPRINT = re.compile(r"\(([0-9a-f]{1,16}(?:_[0-9a-f]{6})*)\)")


@frozen
class TheirAction(FighterAction):
    """Something done in a post written elsewhere, and entered in mine."""

    group = "Thread"


def _attacker(play: Play, verb: str) -> int:
    """Whoever `as` names, or else the one enemy that it can be."""
    state, actor = play.state, play.actor
    if not state.is_posting(actor):
        return actor.id
    enemies = state.enemies(actor)
    likely = [each for each in enemies if state.posts_elsewhere(each)] or enemies
    if not likely:
        raise Impossible("There is no enemy left to be attacked by.")
    if len(likely) > 1:
        names = [each.name for each in likely]
        raise Ambiguous(
            f"Say whose it is: {listed(names, 'or')}.",
            f"For example: as {quoted(names[0])} {verb}",
            candidates=names,
        )
    return likely[0].id


def _read_target(play: Play, words: Words) -> int | None:
    """The fighter in `at NAME, TEXT`. An attack's own name may start with "At"."""
    ahead = Words(words.left)
    if not ahead.accept("at"):
        return None
    opening = fold(ahead.left)
    spellings = (spell(name) for name in fighters(play) for spell in (quoted, in_quotes))
    if not any(opening.startswith(fold(f"{each},")) for each in spellings):
        return None
    words.accept("at")
    target = words.name(fighters(play), "fighter")
    words.accept(",")
    return target.id


@verb
@frozen
class Incoming(TheirAction):
    usage = "incoming TEXT"
    help = "Enter an attack in their own words: incoming Ice Lance: Modest Aqua [Freeze]"
    stages = RESPONSE

    attacker: int
    entry: Entry = field(eq=written)  # Its flavour plays no part.
    target: int | None = None  # None for the poster.

    @classmethod
    def parse(cls, play: Play, words: Words) -> Self:
        attacker, target = _attacker(play, "incoming ..."), _read_target(play, words)
        text = words.rest("the attack, such as: incoming Ice Lance: Modest Aqua [Freeze]")
        return cls(play.acting, attacker, volleys.completed(read_incoming(text)), target)

    def command(self, play: Play) -> str:
        at = "" if self.target is None else f"at {spelt(play, self.target)}, "
        return f"incoming {at}{written(self.entry)}"

    def apply(self, play: Play) -> None:
        posting, entry = play.state.posting(), self.entry
        target = next(iter(posting), None) if self.target is None else play[self.target]
        if target is None or target.id == self.attacker or not target.standing:
            raise Impossible("There is nobody for that attack to be aimed at.")
        with aside(play):
            volleys.declare(play, self.attacker, target.id, entry)
            reminders.remind(play, self.attacker, entry.as_attack(), entry.effects)


@verb
@frozen
class Passes(TheirAction):
    usage = "passes [N]"
    help = "An Action of the attacker's passed between two attacks, which outlasts your Phase."
    stages = RESPONSE

    attacker: int
    count: int = 1

    @classmethod
    def parse(cls, play: Play, words: Words) -> Self:
        attacker = _attacker(play, "passes")
        count = words.number("the Actions", 1, MOST) if words.at_number() else 1
        words.accept("actions", "action")
        return cls(play.acting, attacker, count)

    def command(self, play: Play) -> str:
        return f"passes {self.count}" if self.count > 1 else "passes"

    def apply(self, play: Play) -> None:
        actions.pass_time(play, self.attacker, self.count, Purpose.WAIT)
        play.remark(events.ActionsPassed(play[self.attacker].name, self.count))


@verb
@frozen
class GiveOutcome(Action):
    usage = "outcome N hit [DAMAGE]|missed|parried [DAMAGE]"
    help = "Say how your attack on a guest fared. A full parry cancels the rest of its chain."
    stages, group = LATE, "Thread"

    number: int
    how: str
    damage: int | None = None

    @classmethod
    def parse(cls, play: Play, words: Words) -> Self:
        number = words.number("the number of your attack", 1, limits.STEPS)
        how = words.one_of(("hit", *outcomes.MISSES, outcomes.PARRIED), "outcome")
        damage = None
        if how in ("hit", outcomes.PARRIED):
            words.accept("for")
            damage = Damage.from_text(words.rest()).points if words else None
        return cls(outcomes.awaited(play.state, number).number, how, damage)

    def spell(self, play: Play) -> str:
        damage = "" if self.damage is None else f" {self.damage}"
        return f"outcome {self.number} {self.how}{damage}"

    def apply(self, play: Play) -> None:
        """Where the result rests on a number that the guest has not given, it says so."""
        strike = outcomes.awaited(play.state, self.number)
        target = play[strike.target]
        if self.how != "hit" and not self.damage:
            outcomes.miss(play, strike, self.how)
            return
        outcomes.hit(play, strike, self.damage)
        if not play.state.is_guest(target) or strike.kind == "support":
            return
        if self.damage is None and strike.damage and Stat.DEFENSE not in target.base:
            play.warn(events.Doubted(Doubt.DEFENSE_UNKNOWN, target.name))
        if not play[target.id].standing and Stat.UNDERSHIRTS not in target.base:
            play.warn(events.Doubted(Doubt.UNDERSHIRT_UNKNOWN, target.name))


def ask_for_ranks(play: Play) -> None:
    for guest in duel.unranked(play.state):
        play.warn(events.RanksNeeded(guest.name, (*duel.unknown_ranks(play.state, guest),)))


@verb
@frozen
class Posted(Action):
    usage = "posted NAME turn N"
    help = "Open a post that was written elsewhere. Every pasted post starts with this step."
    stages, group = LATE, "Thread"

    who: int
    turn: int
    fingerprint: str = ""  # Of the pasted text, and then of each clause that was corrected.

    @classmethod
    def parse(cls, play: Play, words: Words) -> Self:
        who = read_subject(play, words).id
        words.accept("turn")
        turn, found = words.number("their turn", 1, limits.STEPS), words.match(_FINGERPRINT)
        return cls(who, turn, found[1] if found else "")

    def spell(self, play: Play) -> str:
        key = post_key(play[self.who].name, self.turn)
        return f"{key} ({self.fingerprint})" if self.fingerprint else key

    def apply(self, play: Play) -> None:
        """A guest's post has passed by itself. That of an opponent with a sheet passes now."""
        state, fighter = play.state, play[self.who]
        is_open = state.is_posting(fighter) and state.stage is not Stage.OVER
        if fighter.virus or not (is_open or state.posts_elsewhere(fighter)):
            raise Impossible(f"It is {state.name_of(state.poster)}'s post, not {fighter.name}'s.")
        if is_open and state.stage is not Stage.RESPONSE:
            raise Impossible(f"{fighter.name}'s post has been played here.", "Undo it first.")
        shift_turn(play, self.who, self.turn - fighter.turn)
        play.change(away=state.with_away(evolve(state.away_of(self.who), pasted=self.turn)))
        play.remark(events.PostOpened(fighter.name, self.turn))
        if is_open:
            stages.pass_to_next(play)


def post_key(name: str, turn: int) -> str:
    """The step that opens a pasted post, by which it is known again."""
    return f"posted {quoted(name)} turn {turn}"


@frozen
class _ByName(TheirAction):
    """A guest's Action with an attack that is known only by its name."""

    attack: str

    @classmethod
    def parse(cls, play: Play, words: Words) -> Self:
        fighter, typed = play.actor, words.fresh_name("attack")
        known = (*fighter.cooldowns, *fighter.charges)
        return cls(fighter.id, next((each for each in known if fold(each) == fold(typed)), typed))

    def command(self, play: Play) -> str:
        return f"{self.verb()} {quoted(self.attack)}"


@frozen
class GuestCharge(_ByName):
    usage = "charge ATTACK"

    def apply(self, play: Play) -> None:
        fighter, name = play[self.who], self.attack
        count = (fighter.charges[name].count if name in fighter.charges else 0) + 1
        play.update(self.who, charges={**fighter.charges, name: Charge(count, fighter.turn)})
        play.tell(events.Charged(self.who, name, actions.spend(play, self.who, 1), count))


@frozen
class GuestDrop(_ByName):
    usage = "drop ATTACK"

    def apply(self, play: Play) -> None:
        if not (stored := play[self.who].charges.get(self.attack)):
            raise Impossible(f"{self.attack} holds no charge.")
        charges.clear(play, self.who, self.attack)
        play.tell(events.ChargeLost(self.who, self.attack, stored.count, Reason.DROPPED))


@frozen
class GuestCool(_ByName):
    usage = "cool ATTACK"

    def apply(self, play: Play) -> None:
        # If it has none, its cooldown was never posted. The Action still passes.
        if cooldown := play[self.who].cooldowns.get(self.attack):
            cooldowns.adjust(play, self.who, self.attack, cooldown.turns - 1)
        play.tell(events.Cooled(self.who, self.attack, actions.spend(play, self.who, 1)))


# After `as GUEST`, these stand in for the verbs that would look at a sheet.
WITHOUT_A_SHEET: dict[str, type[TheirAction]] = {
    "attack": Incoming,
    "use": Incoming,
    "charge": GuestCharge,
    "drop": GuestDrop,
    "cool": GuestCool,
}
