"""From the damage that reaches a body to the damage that it takes."""

from attrs import evolve

from sfrp_tui.rules.sfrp.engine import events
from sfrp_tui.rules.sfrp.engine.events import Cause, Reason, Sum
from sfrp_tui.rules.sfrp.engine.fighter import stats
from sfrp_tui.rules.sfrp.engine.fighter.active_conditions import (
    barred,
    conditions_on,
    immunity,
    would_feel,
)
from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.hooks.condition import Bar
from sfrp_tui.rules.sfrp.engine.hooks.effect import Quality
from sfrp_tui.rules.sfrp.engine.hooks.hit import Hit
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.model import marks
from sfrp_tui.rules.sfrp.model.damage import Damage
from sfrp_tui.rules.sfrp.model.modifier import Stat
from sfrp_tui.rules.sfrp.model.strike import Power


def work_out(play: Play, hit: Hit) -> None:
    for step in _STEPS:
        step(play, hit)


def _find_weakness(play: Play, hit: Hit) -> None:
    state, target, strike = play.state, play[hit.target], hit.strike
    reasons = [hit.profile[Quality.WEAKNESS]]
    reasons += filter(strike.has_trait, state.sheet(target).weaknesses)
    conditions = conditions_on(state, target)
    for shove in target.shoves:  # A panel that is on its way brings its weakness, and no more.
        if shove.kind in ("lay", "lay all") and would_feel(state, target, shove.panel):
            conditions = [*conditions, book.PANELS[shove.panel]]
    for condition in conditions:
        if condition.weak_to(strike):
            reasons.append(condition.title)
    if target.marked(marks.WEAKENED):
        play.mark(target.id, marks.WEAKENED, 0)
        reasons.append("Weaken")
    if reason := next(filter(None, reasons), ""):
        shelter = barred(state, target, Bar.WEAKNESS)
        hit.weakness = "" if shelter else reason
        hit.notes.append(events.Weakness(reason, shelter))


def _shape(play: Play, hit: Hit) -> None:
    if hit.weakness and hit.sum.total:
        hit.shift(play.state.house.weakness_levels, Reason.WEAKNESS)
    for condition in conditions_on(play.state, play[hit.attacker]):
        condition.shape_dealt(play, hit)
    for condition in conditions_on(play.state, play[hit.target]):
        condition.shape_taken(play, hit)
    hit.full_damage = hit.sum.total


def _mitigate(play: Play, hit: Hit) -> None:
    if Quality.TRUE_DAMAGE in hit.profile:
        hit.notes.append(events.TrueDamage())
    elif ability := immunity(play.state, play[hit.target], *hit.strike.traits):
        hit.add(-hit.sum.total, events.Immune(ability))
    elif Quality.POOLS in hit.profile:
        _mitigate_pooled(play, hit)
    else:
        _reduce(play, hit)


def _mitigate_pooled(play: Play, hit: Hit) -> None:
    """Mitigate the running total of the attacker's pooled hits, less what it has dealt so far."""
    target, own = play[hit.target], hit.sum.total
    pooled_key = marks.key(marks.POOLED, hit.attacker)
    dealt_key = marks.key(marks.POOL_DEALT, hit.attacker)
    pooled, dealt = target.marked(pooled_key), target.marked(dealt_key)
    if pooled:
        whole = Damage.of(pooled + own)
        together = evolve(hit, sum=Sum(whole.points), power=Power(whole, whole), notes=[])
        _reduce(play, together)
        hit.add(min(0, together.sum.total - dealt - own), Reason.POOLED)
        hit.notes.append(events.Pooled(hit.profile[Quality.POOLS], together.sum, dealt))
    else:
        _reduce(play, hit)
    play.mark(target.id, pooled_key, pooled + own)
    play.mark(target.id, dealt_key, dealt + hit.sum.total)


def _reduce(play: Play, hit: Hit) -> None:
    _take_off_defense(play, hit, take_off_levels(play, hit, hit.profile.true_levels))


def _tags(hit: Hit) -> frozenset[str]:
    return stats.tags(hit.strike.attack, hit.strike.range, hit.strike.traits)


def take_off_levels(play: Play, hit: Hit, true_levels: int, *, panel_only: bool = False) -> int:
    """Each True Damage Level cancels one level. Returns how many of them are left."""
    state, target = play.state, play[hit.target]
    wards: list[tuple[Cause, int]] = [
        (m.source, m.modifier.amount) for m in stats.modifiers(state, target, Stat.WARD, _tags(hit))
    ]
    strength = next(filter(hit.strike.has_trait, state.sheet(target).strengths), "")
    if panel_only:
        wards = [ward for ward in wards if ward[0] == book.PANELS[target.panel].title]
    elif strength and not hit.weakness:
        wards.append((Reason.STRENGTH, state.house.strength_levels))
        hit.notes.append(events.Strength(strength))
    for source, levels in wards:
        if cancelled := max(0, min(true_levels, levels)):
            true_levels -= cancelled
            hit.notes.append(events.WardCancelled(source, cancelled, levels))
        before = hit.power.boosted
        hit.shift(cancelled - levels, source)
        if hit.power.boosted != before:
            hit.notes.append(events.Warded(source, before, hit.power.boosted))
    return true_levels


def _take_off_defense(play: Play, hit: Hit, true_levels: int) -> None:
    """Each True Damage Level cancels one whole source, the largest first."""
    state, target = play.state, play[hit.target]
    changes = stats.modifiers(state, target, Stat.DEFENSE, _tags(hit))
    sources = [("Defense", stats.base(state, target, Stat.DEFENSE))]
    if not (changes or hit.cleaved or sources[0][1]):
        return
    sources += [(each.source, each.modifier.amount) for each in changes]
    lowered = [(name, -amount) for name, amount in sources if amount < 0]
    raised = sorted((source for source in sources if source[1] > 0), key=_largest_first)
    if not ((raised or hit.cleaved) and hit.sum.total):
        return
    if cause := hit.beats_defense or hit.profile[Quality.BEATS_DEFENSE]:
        hit.notes.append(events.DefenseIgnored(cause))
        return
    cancelled = sorted((*hit.cleaved, *raised), key=_largest_first)[:true_levels]
    cleaved = [*hit.cleaved]
    for source in cancelled:
        (cleaved if source in cleaved else raised).remove(source)
        hit.notes.append(events.DefenseCancelled(source[0]))
    for name, hp in cleaved:
        hit.add(-hp, name)
    hit.notes += (events.DefenseLowered(name, amount) for name, amount in lowered if raised)
    loss = sum(amount for _, amount in lowered)
    for name, amount in raised:
        hit.add(-max(0, amount - loss), name)
        loss = max(0, loss - amount)


def _largest_first(source: tuple[str, int]) -> int:
    return -source[1]


def _keep_the_least(play: Play, hit: Hit) -> None:
    hit.add(max(0, hit.profile.least_damage - hit.sum.total), "Powerful")


_STEPS = (_find_weakness, _shape, _mitigate, _keep_the_least)
