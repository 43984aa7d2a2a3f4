"""Boosting an attack, and the caps on it."""

from collections.abc import Sequence
from itertools import combinations

from sfrp_tui.rules.sfrp.engine import events
from sfrp_tui.rules.sfrp.engine.fighter import stats
from sfrp_tui.rules.sfrp.engine.hooks.effect import read_effect
from sfrp_tui.rules.sfrp.engine.hooks.use import Use
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.model.damage import Damage
from sfrp_tui.rules.sfrp.model.modifier import Boost, BoostKind, Stat
from sfrp_tui.rules.sfrp.model.strike import Power

_MOST_SOURCES = 2  # Of level boosts, and again of static ones.
_MOST_NAMED_LEVELS = 2
_KINDS: dict[str, BoostKind] = {
    Stat.DAMAGE: "static",
    Stat.LEVELS: "levels",
    Stat.FULL_LEVELS: "full",
}
_BOOSTING = (*_KINDS, Stat.TRUE_LEVELS)


def standing_boosts(play: Play, use: Use) -> list[stats.Sourced]:
    """The user's modifiers that reach this attack."""
    attack = use.attack
    tags, user = stats.tags(attack.name, attack.range, attack.traits), play[use.user]
    found = []
    for stat in _BOOSTING:
        found += stats.modifiers(play.state, user, stat, tags)
    if found and attack.basic:  # Only an effect that names it can boost it.
        return [each for each in found if each.modifier.only.lower() == attack.name]
    return [] if attack.giga_attack else found


def require_augmentable(play: Play, use: Use) -> None:
    """Refuse whatever was typed on an attack that may not be augmented."""
    attack, order = use.attack, use.order
    if attack.giga_attack:
        printed = play.sheet(use.user).arsenal.get(attack.name, attack)
        reshaped = (attack.range, attack.traits) != (printed.range, printed.traits)
        if order.boosts or reshaped or not all(_is_own(use, text) for text in order.effects):
            play.refuse(
                "Nothing can augment a Giga Attack.",
                "Use it as the sheet has it.",
                brief="takes no augment",
            )
    elif attack.basic and (order.effects or order.boosts):
        added = [effect for effect in map(read_effect, order.effects) if not effect.rule.breaker]
        if barred := next((effect for effect in added if effect.rule.not_on_basic), None):
            play.refuse(
                f"The Basic Attack cannot have [{barred.text}].",
                "Leave it off.",
                brief="not on the Basic Attack",
            )
        elif order.boosts or added:
            play.refuse(
                "Only an effect that names the Basic Attack can boost it or add to it.",
                "If this one does, use `force`.",
                brief="takes no augment",
            )


def _is_own(use: Use, text: str) -> bool:
    """Whether it only repeats an effect of the attack, or chooses how one moves its target."""
    rule = read_effect(text).rule
    if rule.moves:
        return use.profile.find(rule.name) is not None
    return text in use.effects and not rule.repeats


def gather(use: Use, standing: list[stats.Sourced]) -> tuple[Boost, ...]:
    attack = use.attack
    if not attack.damage.points:
        return use.order.boosts
    found = use.order.boosts
    for source, modifier, _ in standing:
        if kind := _KINDS.get(modifier.stat):
            found += (Boost(kind, modifier.amount, source),)
    return found


def power_of(play: Play, use: Use) -> Power:
    printed = use.attack.damage.shifted(use.basic_charges)
    hits, exact = use.profile.hits, play.state.house.multi_hit_rounding == "exact"
    if use.unboosted_by and use.boosts:
        use.note(events.Unboosted(use.unboosted_by))
    boosted = printed if use.unboosted_by else _boosted(printed, use)
    return Power(printed, boosted, hits, tuple(range(hits)), exact=exact)


def _boosted(printed: Damage, use: Use) -> Damage:
    if not use.boosts:
        return printed
    grade = "standard" if use.attack.card else use.attack.grade
    gains = sorted((b for b in use.boosts if b.amount > 0), key=lambda boost: -boost.amount)
    losses = [boost for boost in use.boosts if boost.amount < 0]
    statics = [boost for boost in gains if boost.kind == "static"][:_MOST_SOURCES]
    strongest = [b for kind in ("full", "levels") for b in [g for g in gains if g.kind == kind][:2]]
    pairs = combinations(strongest, min(_MOST_SOURCES, len(strongest)))
    levels = max(pairs, key=lambda pair: _levelled(printed, pair, grade).rank)
    reached = _levelled(printed, [*levels, *losses], grade)
    capped = Damage(min(reached.rank, printed.rank + _MOST_NAMED_LEVELS), printed.bonus)
    counted = [*levels, *statics, *losses]
    if counted:
        over = tuple(boost for boost in gains if not any(boost is kept for kept in counted))
        falls_short = bool(levels) and not losses and reached.rank == printed.rank
        use.note(events.Boosted(tuple(counted), over, capped != reached, falls_short))
    return capped.plus(sum(boost.amount for boost in counted if boost.kind == "static"))


def _levelled(damage: Damage, boosts: Sequence[Boost], grade: str) -> Damage:
    """Full levels go first, so the order in which boosts are given never matters."""
    full = sum(boost.amount for boost in boosts if boost.kind == "full")
    plain = sum(boost.amount for boost in boosts if boost.kind == "levels")
    return damage.shifted(full).stepped(plain, grade)
