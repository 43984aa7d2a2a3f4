"""Getting an attack ready for use, and paying for it afterwards."""

from attrs import evolve

from sfrp_tui.core.text import counted
from sfrp_tui.rules.sfrp.engine import events
from sfrp_tui.rules.sfrp.engine.attack import boosts, sheet_warnings
from sfrp_tui.rules.sfrp.engine.fighter import cards, stats
from sfrp_tui.rules.sfrp.engine.fighter.active_conditions import barred, conditions_on, switched_off
from sfrp_tui.rules.sfrp.engine.hooks.condition import Bar
from sfrp_tui.rules.sfrp.engine.hooks.effect import Quality, profile_of, read_effect
from sfrp_tui.rules.sfrp.engine.hooks.use import AttackOrder, Use
from sfrp_tui.rules.sfrp.engine.play import Play, without
from sfrp_tui.rules.sfrp.engine.timers import charges, cooldowns, costs, natural_cooldowns
from sfrp_tui.rules.sfrp.model import marks
from sfrp_tui.rules.sfrp.model.fighter import Fighter
from sfrp_tui.rules.sfrp.model.modifier import Stat
from sfrp_tui.rules.sfrp.model.sheet import Attack, Sheet

LIMIT = "Roleplay drawback"  # The kind of effect that says when an attack may be used.
_MOST_BREAKERS = 2
_BASIC_BREAKER, _ADVANCED_BREAKER = 1, 3


def assemble(play: Play, who: int, order: AttackOrder, *, parry: bool = False) -> Use:
    """The attack with the effects and boosts that it has at this moment."""
    if (played := costs.as_played(play.sheet(who), order.attack)) is not order.attack:
        order = evolve(order, attack=played)
    return _assemble(play, who, order, parry)


def _assemble(play: Play, who: int, order: AttackOrder, parry: bool) -> Use:
    use = Use.of(play.new_id(), who, order, parry)
    boosts.require_augmentable(play, use)
    for effect in map(read_effect, order.effects):
        if effect.rule.repeats:
            use.effects += (effect.text,)
        else:
            use.put(effect)
    if order.effects:
        use.effects = costs.at_least(use.effects, costs.of_class(use.attack))
    fighter = play[who]
    for condition in conditions_on(play.state, fighter):
        condition.restrict(play, use)
    if use.profile.breakers or order.effects:
        _stack_breakers(play, use)
    if fighter.natural_cooldowns and not barred(play.state, fighter, Bar.RECOVERY):
        _drop_cooling(fighter, use)
    standing = boosts.standing_boosts(play, use)
    use.boosts = boosts.gather(use, standing)
    for source, modifier, _ in standing:
        if modifier.stat == Stat.TRUE_LEVELS and modifier.amount > 0:
            gained = read_effect(f"{modifier.amount} True Damage Levels")
            use.effects += (gained.text,)
            use.note(events.EffectGained(gained.text, source))
    return use


def prepare(play: Play, who: int, order: AttackOrder, *, parry: bool = False) -> Use:
    """The same, refusing an attack that cannot be used now."""
    use, fighter, attack = assemble(play, who, order, parry=parry), play[who], order.attack
    require_available(play, fighter, attack)
    if not barred(play.state, fighter, Bar.RECOVERY):
        _require_unspent(play, fighter, use)
        play.refuse_with(charges.unready(fighter, attack.name, use.profile))
    use.charged = bool(use.profile.charges)
    if attack.basic and (stored := fighter.charges.get(attack.name)):
        dampener = barred(play.state, fighter, Bar.CHARGING)
        use.note(events.ChargesSpent(stored.count, dampener))
        if not dampener:
            use.basic_charges, use.charged = stored.count, True
    if use.profile.partner and (partner := play.sheet(who).arsenal.get(use.profile.partner)):
        partner = evolve(partner, grade=use.attack.grade)
        half = _assemble(play, who, AttackOrder(partner, order.targets), parry)
        use.half = evolve(half, id=use.id, charged=use.charged)
    for half in use.halves:
        for effect in half.profile.effects:
            effect.rule.check(play, half, effect)
    sheet_warnings.warn(play, use)
    return use


def require_usable_again(play: Play, use: Use) -> None:
    """A Rebound is spared the attack's costs, but not its limits on when it may be used."""
    play.refuse_with(switched_off(play.state, play[use.user], use.attack.name))
    for effect in use.profile.effects:
        if effect.rule.kind == LIMIT:
            effect.rule.check(play, use, effect)


def require_available(play: Play, fighter: Fighter, attack: Attack) -> None:
    """Refuse an attack that can be neither used nor charged."""
    state = play.state
    if attack.card:
        cards.require_in_hand(play, fighter, attack.name)
    if fighter.virus and attack.basic:
        play.refuse("A virus has no Basic Attack.")
    play.refuse_with(switched_off(state, fighter, attack.name))
    if cooldown := fighter.cooldowns.get(attack.name):
        when = cooldowns.when_ready(state, fighter, cooldown)
        cost = costs.profile_for(state.sheet(fighter), attack).cooling_cost
        fixed = cooldown.opening or cooldown.waits_for or fighter.virus
        fix = (
            f"`cool` buys a turn back for {counted(cost, 'Action')}." if cost and not fixed else ""
        )
        play.refuse(f"{attack.name} is on cooldown: {when}.", fix, brief=when)
    if lead := leader_of(state.sheet(fighter), attack):
        play.refuse(
            f"{attack.name} is the second half of {lead}, and fires with it.",
            brief=f"fires with {lead}",
        )


def leader_of(sheet: Sheet, attack: Attack) -> str:
    if attack.name not in profile_of(sheet.effects).words:
        return ""
    attacks = sheet.arsenal.values()
    return next((a.name for a in attacks if profile_of(a.effects).partner == attack.name), "")


def _require_unspent(play: Play, fighter: Fighter, use: Use) -> None:
    attack, profile = use.attack, use.profile
    times = fighter.tally.used.count(attack.name)
    if attack.basic:
        if times >= (rate := stats.value(play.state, fighter, Stat.RATE)):
            play.refuse(
                f"The Basic Attack can be used {counted(rate, 'time')} a turn (Rate).",
                brief="used this turn",
            )
    elif not attack.card and times >= profile.uses and not (profile.uses > 1 and profile.cooldown):
        limit = "once" if profile.uses == 1 else f"{profile.uses} times"
        play.refuse(
            f"{attack.name} has been used this turn. It can be used {limit} a turn.",
            brief="used this turn",
        )


def _stack_breakers(play: Play, use: Use) -> None:
    tiers = sorted([effect.rule.breaker for effect in use.profile.breakers])
    added = profile_of(use.order.effects).breakers
    if use.attack.basic and (len(added) > 1 or any(e.rule.breaker > _BASIC_BREAKER for e in added)):
        play.refuse(
            "The Basic Attack takes one Basic Breaker: Break, Seek or Cut.",
            brief="one Basic Breaker only",
        )
    if _ADVANCED_BREAKER in tiers:
        kept = [e for e in use.profile.effects if e.rule.breaker == _ADVANCED_BREAKER][-1]
        use.lose(events.StandsAlone(kept.text), lambda e: e.rule.breaker and e.text != kept.text)
    elif added and len(tiers) > 1 and (len(tiers) > _MOST_BREAKERS or tiers[0] != _BASIC_BREAKER):
        # A sheet's own breakers are staff's to approve, so only an added one is refused.
        play.refuse(
            "An attack holds at most two Breakers, and one of the two must be Basic.",
            brief="too many Breakers",
        )


def _drop_cooling(fighter: Fighter, use: Use) -> None:
    for effect in use.profile.effects:
        turn = natural_cooldowns.running_until(fighter, effect.rule.name)
        if turn and effect.rule.natural_cooldown(effect) is not None:
            use.drop(events.NaturalCooldown(turn), [effect.text])


def pay(play: Play, use: Use, extra_cooldown: int = 0) -> None:
    """Spend the attack's charge, use, card and cooldown. These stand even if it misses."""
    who, name, profile = use.user, use.attack.name, use.profile
    tally = play[who].tally
    play.tally(who, used=(*tally.used, name), previous=name)
    if profile.heavy or use.charged:
        play.mark(who, marks.HEAVY_USED)
    if barred(play.state, play[who], Bar.RECOVERY):
        return
    charges.clear(play, who, name)
    cool_down(play, use, extra_cooldown)


def cool_down(play: Play, use: Use, extra_cooldown: int = 0) -> None:
    """Count off the use. After its last, a card is discarded and an attack cools."""
    who, name, profile = use.user, use.attack.name, use.profile
    last = _spend_stack(play, use)
    if use.attack.card:
        if last:
            cards.discard(play, who, name)
    elif turns := (profile.cooldown if last else 0) + extra_cooldown:
        cooldowns.start(play, who, name, turns, held_back_by(use))


def held_back_by(use: Use) -> int:
    """The use's id if its Mandatory Cooldown must wait for its effects to end, or else 0."""
    lasting = any(effect.rule.lasting for half in use.halves for effect in half.profile.effects)
    return use.id if use.profile.mandatory and lasting else 0


def _spend_stack(play: Play, use: Use) -> bool:
    """Count off one Multi-Use stack. Returns whether that was the last use."""
    fighter, name, profile = play[use.user], use.attack.name, use.profile
    if profile.uses == 1 or not (profile.cooldown or use.attack.card):
        return True
    gone = fighter.uses.get(name, 0) + 1
    last = gone >= profile.uses
    play.update(
        fighter.id, uses=without(fighter.uses, name) if last else {**fighter.uses, name: gone}
    )
    return last


def is_chain(use: Use) -> bool:
    return use.profile.hits > 1 and Quality.CHAINS in use.profile
