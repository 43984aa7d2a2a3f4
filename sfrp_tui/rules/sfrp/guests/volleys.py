"""Attacks that were declared in a post written elsewhere."""

from collections.abc import Iterator
from contextlib import suppress

from attrs import evolve

from sfrp_tui.core import limits
from sfrp_tui.core.errors import Ambiguous, Impossible, Refusal
from sfrp_tui.core.text import counted, fold
from sfrp_tui.rules.sfrp.engine import events
from sfrp_tui.rules.sfrp.engine.attack import declaring, phase, readiness, strikes
from sfrp_tui.rules.sfrp.engine.attack.strikes import Beat
from sfrp_tui.rules.sfrp.engine.fighter import actions
from sfrp_tui.rules.sfrp.engine.fighter.actions import Purpose
from sfrp_tui.rules.sfrp.engine.hooks.effect import Gift, Quality, profile_of
from sfrp_tui.rules.sfrp.engine.hooks.use import AttackOrder, Use, is_support
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.engine.timers import charges, cooldowns, costs, natural_cooldowns
from sfrp_tui.rules.sfrp.model import marks
from sfrp_tui.rules.sfrp.model.damage import Damage
from sfrp_tui.rules.sfrp.model.strike import (
    CHARGED,
    GIGA,
    PHASES,
    SAME_ACTION,
    SUPPORT,
    Power,
    Strike,
)
from sfrp_tui.rules.sfrp.notation.grammar.entry import Entry
from sfrp_tui.rules.sfrp.notation.tags import doubts

UNNAMED = "Attack"


def completed(entry: Entry) -> Entry:
    """The entry with a name and its damage. Only a support may leave the damage out."""
    helps = is_support(entry.as_attack(), profile_of(entry.effects)) and not entry.passed_over
    damage = Damage() if helps else entry.damage
    if damage is None:
        from sfrp_tui.rules.sfrp.notation.entries import require_damage  # It loads the grammar.

        damage = require_damage(entry)
    # "Giga" may mean a card, which has no costs of its class. "Signature" never does.
    due = costs.of_class(entry.as_attack()) if entry.grade == "signature" else ()
    effects = costs.at_least(entry.effects, due)
    return evolve(entry, name=entry.name or UNNAMED, damage=damage, effects=effects)


def declare(play: Play, who: int, target: int, entry: Entry) -> None:
    """Queue the attack. It is taken as its maker posted it, so nothing about it is refused."""
    attack = evolve(entry.as_attack(), name=_known_name(play, who, entry.name))
    use = Use.of(play.new_id(), who, AttackOrder(attack, (target,)))
    use.charged = CHARGED in entry.marks or bool(use.profile.charges)
    _warn_if_cooling(play, use, entry)
    if use.supportive and play[target].side != play[who].side and SUPPORT not in entry.marks:
        use.targets = [who]
        play.tell(events.Declared(who, attack.name, actions.spend(play, who, 1)))
    else:
        _drop_cooling(play, use)
        _warn(play, use, entry)
        _queue(play, use, entry)
        play.tally(who, used=(*play[who].tally.used, attack.name))
    if entry.link <= 1 or not readiness.is_chain(use):
        _pay(play, use)


def _known_name(play: Play, who: int, name: str) -> str:
    known = (*play[who].cooldowns, *play[who].charges)
    return next((each for each in known if fold(each) == fold(name)), name)


def _drop_cooling(play: Play, use: Use) -> None:
    for effect in use.profile.effects:
        turn = natural_cooldowns.running_until(play[use.user], effect.rule.name)
        if turn and effect.rule.natural_cooldown(effect) is not None:
            cause = f"natural cooldown until turn {turn}"
            if play.forced:
                play.refuse(f"{effect.rule.name} is on its {cause}.")
            else:
                use.drop(events.NaturalCooldown(turn), [effect.text])
                play.warn(events.EffectDropped(use.notes[-1]))


def _warn_if_cooling(play: Play, use: Use, entry: Entry) -> None:
    user, name = play[use.user], use.attack.name
    if use.profile.cooldown and (cooling := user.cooldowns.get(name)) and entry.link < 2:
        ready = cooldowns.ready_turn(play.state, user, cooling)
        play.warn(events.StillCooling(user.name, name, cooling, ready))


def _warn(play: Play, use: Use, entry: Entry) -> None:
    state, user, name = play.state, play[use.user], use.attack.name
    own = tuple(status.name for member in state.setup.members for status in member.sheet.statuses)
    own += tuple(status.name for status in state.setup.statuses)
    for effect in entry.effects:
        if doubts([effect], own):
            play.warn(events.EffectDoubted(effect, own))
    for clause in entry.passed_over:
        play.warn(events.PassedOver(name, clause))
    apart = use.targets[0] not in user.melee and Quality.CLOSES_IN not in use.profile
    if use.attack.range == "melee" and apart and not state.away_of(user.id).pasted:
        play.warn(events.OutOfMelee(user.name, name))


def _queue(play: Play, use: Use, entry: Entry) -> None:
    who, target = use.user, use.targets[0]
    earlier = [s for s in play.state.pending if (s.attacker, s.target) == (who, target)]
    powers, made = _powers(play, use, entry), list[Strike]()
    if entry.link <= 1 and SAME_ACTION not in entry.marks:
        actions.pass_time(play, who, use.profile.lead_actions, Purpose.ACT)
    _keep_phase(play, who, target, same_action=SAME_ACTION in entry.marks)
    together = declaring.in_one_action(use)
    for power in powers:
        beside = made if together and made else earlier if SAME_ACTION in entry.marks else []
        beat = _beat(play, use, beside[-1] if beside else None, entry)
        strike = strikes.strike_of(play, use, target, power, beat)
        phases = (strike.phases and entry.link == entry.links) or PHASES in entry.marks
        kind = "support" if SUPPORT in entry.marks else entry.kind or strike.kind
        made.append(evolve(strike, kind=kind, phases=phases, giga=GIGA in entry.marks))
    if entry.link:
        made = [_linked(play, made[0], earlier[-1] if earlier else None, entry)]
    elif len(made) > 1:
        made = strikes.linked(made, play.new_id())
    play.change(pending=(*play.state.pending, *made))
    if len(play.state.pending) > limits.LIST_LENGTH:
        raise Impossible(f"At most {limits.LIST_LENGTH} attacks can wait for an answer.")
    closing = (each for each in use.profile.effects if Quality.CLOSES_IN in each.rule.qualities)
    for effect in closing if entry.kind != "counter" else ():
        with suppress(Refusal):  # Whether they could move is for their own post to say.
            effect.rule.aim_at(play, use, effect)
    for strike in made:
        play.tell(events.Aimed(who, strike, play[target].name))


def _keep_phase(play: Play, who: int, target: int, *, same_action: bool) -> None:
    """Phase absorbs a whole Action, though its attacks are entered one by one."""
    held, key = phase.against_next(play.state, target, who), marks.key(marks.PHASED_BY, target)
    if not same_action:
        play.mark(who, key, int(phase.holds(play.state, target, held)))
    elif play[who].marked(key):
        play.update(target, phase=(held,))


def _beat(play: Play, use: Use, beside: Strike | None, entry: Entry) -> Beat:
    if beside:
        return Beat(beside.action, beside.start, beside.end)
    start, free = play[use.user].clock, Quality.FREE in use.profile or entry.kind == "rebound"
    actions.pass_time(play, use.user, (not free) + use.profile.extra_actions, Purpose.ACT)
    return Beat(play.new_id(), start, play[use.user].clock)


def _linked(play: Play, strike: Strike, previous: Strike | None, entry: Entry) -> Strike:
    """One hit of a chain, joined to the hit before it."""
    strike = evolve(strike, link=entry.link, links=entry.links)
    if not (previous and (previous.link + 1, previous.links) == (entry.link, entry.links)):
        return evolve(strike, chain=play.new_id())
    use = previous.use if previous.attack == strike.attack else strike.use
    return evolve(strike, chain=previous.chain, use=use)


def _powers(play: Play, use: Use, entry: Entry) -> list[Power]:
    """One for each strike. A figure in the entry says which of its hits are meant."""
    damage, hits = entry.damage or Damage(), use.profile.hits
    exact = play.state.house.multi_hit_rounding == "exact"
    whole = Power(entry.printed or damage, damage, hits, tuple(range(hits)), exact=exact)
    usual = [whole]
    if readiness.is_chain(use):
        usual = [evolve(whole, parts=(hit,), even=True) for hit in range(hits)]
        usual = [usual[(entry.link - 1) % hits]] if entry.link else usual
    figure = entry.figure
    if figure is None or figure in (usual[0].points, sum(each.points for each in usual)):
        return usual
    fitting = (each for each in _ways_to_split(usual[0]) if each.points == figure)
    if len(usual) == 1 and (found := next(fitting, None)):
        return [found]
    both = (f"{sum(each.points for each in usual)}%", f"{figure}%")
    raise Ambiguous(
        f"{damage} in {counted(hits, 'hit')} comes to {both[0]}, but {entry.name} says {both[1]}.",
        "Write the one that is meant, alone.",
        candidates=both,
    )


def _ways_to_split(power: Power) -> Iterator[Power]:
    """Its hits under either rounding: one of them, or as many as a shared attack sends this way."""
    for exact in (power.exact, not power.exact):
        yield evolve(power, exact=exact)
        for first in range(min(power.hits, 2)):
            for last in range(first, power.hits):
                yield evolve(power, exact=exact, parts=tuple(range(first, last + 1)))
        yield evolve(power, exact=exact, parts=(power.hits - 1,))


def _pay(play: Play, use: Use) -> None:
    """What a use costs and gives its user, as far as that can be known without their sheet."""
    who, name, profile = use.user, use.attack.name, use.profile
    charges.clear(play, who, name)
    if profile.uses == 1:
        cooldowns.start(play, who, name, profile.cooldown, readiness.held_back_by(use))
    own = use.targets == [who]
    gift = Gift(name, use.id, who, who, profile)
    for effect in (effect for effect in profile.effects if not effect.rule.cost):
        gives = effect.rule.aim_of(effect) in ("self", "friend")
        if own or (gives and not (effect.rule.once or use.supportive)):
            effect.rule.support(play, gift, effect)
        effect.rule.on_use(play, use, effect)
