"""The verbs that take in a post written elsewhere. Their readers are imported when first used."""

import re
from collections.abc import Callable
from functools import partial

from sfrp_tui.core import limits
from sfrp_tui.core.command.events import Quoted
from sfrp_tui.core.command.names import quoted
from sfrp_tui.core.command.words import Words
from sfrp_tui.core.errors import Ambiguous, Impossible
from sfrp_tui.core.text import counted, fold, listed
from sfrp_tui.rules.sfrp.commands import turns
from sfrp_tui.rules.sfrp.commands.base import (
    POSTING,
    RESPONSE,
    Command,
    Verb,
    fighters,
    read_subject,
)
from sfrp_tui.rules.sfrp.engine import events
from sfrp_tui.rules.sfrp.engine.attack import reminders
from sfrp_tui.rules.sfrp.engine.events import Reason
from sfrp_tui.rules.sfrp.engine.fighter import actions
from sfrp_tui.rules.sfrp.engine.fighter.actions import Purpose
from sfrp_tui.rules.sfrp.engine.hooks.effect import MOST
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.engine.timers import charges, cooldowns
from sfrp_tui.rules.sfrp.engine.turn import duel
from sfrp_tui.rules.sfrp.guests import outcomes
from sfrp_tui.rules.sfrp.guests.aside import aside
from sfrp_tui.rules.sfrp.model.damage import Damage
from sfrp_tui.rules.sfrp.model.fighter import Charge, Fighter
from sfrp_tui.rules.sfrp.model.modifier import Stat
from sfrp_tui.rules.sfrp.model.state import Stage
from sfrp_tui.rules.sfrp.model.strike import Strike

_FINGERPRINT = re.compile(r"\(([0-9a-f]{1,16})\)")
_LATE = (*POSTING, Stage.OVER)


def _attacker(play: Play, verb: str) -> Fighter:
    """Whoever `as` names, or else the one enemy that it can be."""
    state, actor = play.state, play.actor
    if not state.is_posting(actor):
        return actor
    enemies = state.enemies(actor)
    likely = [each for each in enemies if state.posts_elsewhere(each)] or enemies
    if not likely:
        raise Impossible("There is no enemy left to be attacked by.")
    if len(likely) > 1:
        names = [each.name for each in likely]
        raise Ambiguous(
            f"Say whose it is: {listed(names, 'or')}. For example: as {quoted(names[0])} {verb}",
            candidates=names,
        )
    return likely[0]


def _target(play: Play, words: Words) -> Fighter | None:
    """The fighter in `at NAME, TEXT`. An attack's own name may start with "At"."""
    ahead = Words(words.left)
    if not ahead.accept("at"):
        return None
    opening = fold(ahead.left)
    if not any(opening.startswith(fold(f"{quoted(name)},")) for name in fighters(play)):
        return None
    words.accept("at")
    target = words.name(fighters(play), "fighter")
    words.accept(",")
    return target


def _read_incoming(play: Play, words: Words) -> Command:
    from sfrp_tui.rules.sfrp.guests import volleys
    from sfrp_tui.rules.sfrp.notation.entries import read_entry

    attacker, named = _attacker(play, "incoming ..."), _target(play, words)
    text = words.rest("the attack, such as: incoming Ice Lance: Modest Aqua [Freeze]")
    entry = volleys.completed(read_entry(text))

    def run(play: Play) -> None:
        target = named or next(iter(play.state.posting()), None)
        if target is None or target.id == attacker.id or not target.standing:
            raise Impossible("There is nobody for that attack to be aimed at.")
        with aside(play):
            volleys.declare(play, attacker.id, target.id, entry)
            reminders.remind(play, attacker.id, entry.as_attack(), entry.effects)

    at = f"at {quoted(named.name)}, " if named else ""
    return Command(f"incoming {at}{volleys.written(entry)}", run)


def _read_passes(play: Play, words: Words) -> Command:
    attacker = _attacker(play, "passes")
    count = words.number("the Actions", 1, MOST) if words.at_number() else 1
    words.accept("actions", "action")

    def run(play: Play) -> None:
        actions.pass_time(play, attacker.id, count, Purpose.WAIT)
        play.remark(Quoted(f"{attacker.name}: {counted(count, 'Action passes', 'Actions pass')}."))

    return Command("passes" + f" {count}" * (count > 1), run)


def _read_outcome(play: Play, words: Words) -> Command:
    number = words.number("the number of your attack", 1, limits.STEPS)
    how = words.one_of(("hit", *outcomes.MISSES, outcomes.PARRIED), "outcome")
    damage = None
    if how == "hit":
        words.accept("for")
        damage = Damage.from_text(words.rest()).points if words else None
    strike = outcomes.awaited(play.state, number)
    run = (
        partial(_hit, strike=strike, damage=damage)
        if how == "hit"
        else partial(outcomes.miss, strike=strike, how=how)
    )
    return Command(f"outcome {strike.number} {how}" + f" {damage}" * (damage is not None), run)


def _hit(play: Play, strike: Strike, damage: int | None) -> None:
    """Where the result rests on a number that the guest has not given, it says so."""
    target = play[strike.target]
    outcomes.hit(play, strike, damage)
    if not play.state.is_guest(target) or strike.kind == "support":
        return
    name = quoted(target.name)
    if damage is None and strike.damage and Stat.DEFENSE not in target.base:
        play.warn(
            f"{target.name}'s Defense is not known, so none was taken off. If they have any, "
            f"undo and add the damage that they took, or first give: reported {name} defense N"
        )
    if not play[target.id].standing and Stat.UNDERSHIRTS not in target.base:
        play.warn(
            f"{target.name} is taken to have no Undershirt. If one held, give: reported {name} hp 1"
        )


def ask_for_ranks(play: Play) -> None:
    for guest in duel.unranked(play.state):
        ranks = duel.unknown_ranks(play.state, guest)
        blanks = " ".join(f"{rank.lower()} N" for rank in ranks)
        play.warn(
            f"The rewards depend on {guest.name}'s {listed(ranks)}. "
            f"Give: reported {quoted(guest.name)} {blanks}"
        )


def _read_posted(play: Play, words: Words) -> Command:
    fighter = read_subject(play, words)
    words.accept("turn")
    turn = words.number("their turn", 1, limits.STEPS)
    mark = words.match(_FINGERPRINT)
    text = turns.key(fighter.name, turn) + (f" {mark[0]}" if mark else "")
    return Command(text, partial(turns.take_up, who=fighter.id, turn=turn))


def _read_reported(play: Play, words: Words) -> Command:
    from sfrp_tui.rules.sfrp.commands.numbers import VALUES

    fighter = read_subject(play, words)
    field = words.one_of(VALUES, "reported value")
    setting = VALUES[field](play, fighter, words)

    def run(play: Play) -> None:
        if not play.state.posts_elsewhere(fighter):
            raise Impossible(f"{fighter.name} is played here. Change their numbers with `set`.")
        with aside(play):
            setting.write(play)
        if not play[fighter.id].standing:
            outcomes.end_in_their_round(play, fighter.id)

    return Command(f"reported {quoted(fighter.name)} {field} {setting.text}", run)


def _by_name(
    verb: str, act: Callable[[Play, Fighter, str], events.FighterEvent]
) -> Callable[[Play, Words], Command]:
    """The reader of a guest's deed with an attack that is known only by its name."""

    def read(play: Play, words: Words) -> Command:
        fighter, typed = play.actor, words.fresh_name("attack")
        known = (*fighter.cooldowns, *fighter.charges)
        name = next((each for each in known if fold(each) == fold(typed)), typed)
        return Command(
            f"{verb} {quoted(name)}",
            lambda later: later.tell(act(later, fighter, name)),
        )

    return read


def _charge(play: Play, fighter: Fighter, name: str) -> events.Charged:
    count = (fighter.charges[name].count if name in fighter.charges else 0) + 1
    play.update(fighter.id, charges={**fighter.charges, name: Charge(count, fighter.turn)})
    return events.Charged(fighter.id, name, actions.spend(play, fighter.id, 1), count)


def _drop(play: Play, fighter: Fighter, name: str) -> events.ChargeLost:
    if name not in fighter.charges:
        raise Impossible(f"{name} holds no charge.")
    charges.clear(play, fighter.id, name)
    return events.ChargeLost(fighter.id, name, fighter.charges[name].count, Reason.DROPPED)


def _cool(play: Play, fighter: Fighter, name: str) -> events.Cooled:
    if name in fighter.cooldowns:  # If not, its cooldown was never posted. The Action still passes.
        cooldowns.adjust(play, fighter.id, name, fighter.cooldowns[name].turns - 1)
    return events.Cooled(fighter.id, name, actions.spend(play, fighter.id, 1))


_GROUP = "Thread"
DEEDS = (
    Verb(
        "incoming TEXT",
        "Enter an attack in their own words: incoming Ice Lance: Modest Aqua [Freeze]",
        _read_incoming,
        RESPONSE,
        _GROUP,
    ),
    Verb(
        "passes [N]",
        "An Action of the attacker's passed between two attacks, which outlasts your Phase.",
        _read_passes,
        RESPONSE,
        _GROUP,
    ),
)
# After `as GUEST`, these stand in for the verbs that would look at a sheet.
WITHOUT_A_SHEET = (
    Verb("attack TEXT", "", _read_incoming, RESPONSE, aliases=("use",)),
    Verb("charge ATTACK", "", _by_name("charge", _charge)),
    Verb("drop ATTACK", "", _by_name("drop", _drop)),
    Verb("cool ATTACK", "", _by_name("cool", _cool)),
)
VERBS = (
    *DEEDS,
    Verb(
        "outcome N hit [DAMAGE]|missed|parried",
        "Say how your attack on a guest fared. A parry cancels the rest of its chain.",
        _read_outcome,
        _LATE,
        _GROUP,
    ),
    Verb(
        "reported NAME VALUE ...",
        "Take in a number that an opponent gives for themselves: reported Rival hp 80/120",
        _read_reported,
        _LATE,
        _GROUP,
    ),
    Verb(
        "posted NAME turn N",
        "Open a post that was written elsewhere. Every pasted post starts with this step.",
        _read_posted,
        _LATE,
        _GROUP,
    ),
)
