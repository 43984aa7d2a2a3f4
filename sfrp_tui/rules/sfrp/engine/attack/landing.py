"""An attack lands: damage first, and then everything that a hit sets off."""

from attrs import evolve

from sfrp_tui.rules.sfrp.engine import events
from sfrp_tui.rules.sfrp.engine.attack import guards, mitigation, phase
from sfrp_tui.rules.sfrp.engine.events import Cause, Reason
from sfrp_tui.rules.sfrp.engine.fighter import health, stats
from sfrp_tui.rules.sfrp.engine.fighter.active_conditions import barred, conditions_on, immunity
from sfrp_tui.rules.sfrp.engine.hooks.condition import Bar
from sfrp_tui.rules.sfrp.engine.hooks.effect import Gift, Quality, profile_of
from sfrp_tui.rules.sfrp.engine.hooks.hit import Hit
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.engine.timers import charges, natural_cooldowns
from sfrp_tui.rules.sfrp.model import marks
from sfrp_tui.rules.sfrp.model.modifier import Stat
from sfrp_tui.rules.sfrp.model.state import State
from sfrp_tui.rules.sfrp.model.strike import Strike


def named_attacker(state: State, strike: Strike) -> str:
    """The attacker is named only where there could be doubt."""
    in_a_pair = len(state.fighters) == 2 and state.setup.kind == "duel"
    return "" if in_a_pair else state[strike.attacker].name


def land(play: Play, hit: Hit, blocking: str = "") -> None:
    state, strike, target = play.state, hit.strike, play[hit.target]
    if not target.standing:
        return
    spread = Quality.MULTI_TARGET in hit.profile
    shelter = barred(state, target, Bar.HARM)
    if shelter := shelter or (barred(state, target, Bar.MULTI_TARGET_HITS) if spread else ""):
        play.tell(events.Unharmed(target.id, strike, named_attacker(state, strike), shelter))
    elif guards.stopped(play, hit, blocking):
        play.tell(events.Blocked(target.id, strike, named_attacker(state, strike), (*hit.notes,)))
    else:
        mitigation.work_out(play, hit)
        wound(play, hit)


def wound(play: Play, hit: Hit) -> None:
    """Deal a hit whose damage is settled."""
    target, damage = play[hit.target], hit.sum.total
    conditions = conditions_on(play.state, target)
    hp = health.lose_hp(play, target.id, damage, undershirt=not _cuts_undershirt(play, hit))
    hit.hp_before, hit.lost = hp.before, hp.lost
    attacker = named_attacker(play.state, hit.strike)
    play.tell(events.Struck(target.id, hit.strike, attacker, hit.sum, hp, (*hit.notes,)))
    health.after_loss(play, target.id, hp)
    for condition in conditions:
        condition.on_struck(play, hit)
    for step in _AFTER_A_HIT:
        step(play, hit)


def _cuts_undershirt(play: Play, hit: Hit) -> bool:
    state, target = play.state, play[hit.target]
    cause: Cause = Reason.WEAKNESS if hit.weakness else hit.profile[Quality.CUTS_SURVIVAL]
    if not cause or barred(state, target, Bar.UNDERSHIRT_CUTTING):
        return False
    if hit.sum.total >= target.hp and stats.left(state, target, Stat.UNDERSHIRTS):
        hit.notes.append(events.UndershirtCut(cause))
    return True


def _credit_attacker(play: Play, hit: Hit) -> None:
    for condition in conditions_on(play.state, play[hit.attacker]):
        condition.on_landed(play, hit)


def _strip_charges(play: Play, hit: Hit) -> None:
    strike = hit.strike
    strips = hit.lost and (strike.charged or strike.chain) and not strike.stripped
    # The two halves of one blow take one charge between them.
    if (
        strips
        and play[hit.target].charges
        and play.first(hit.target, marks.key(marks.STRIPPED, strike.action))
    ):
        cause = Reason.STRUCK_BY_CHAIN if strike.chain else Reason.STRUCK_BY_CHARGED
        charges.strip(play, hit.target, cause)


def _apply_effects(play: Play, hit: Hit) -> None:
    for effect in hit.profile.effects:
        if effect.rule.aim == "foe" and (
            ability := immunity(play.state, play[hit.target], effect.rule.name)
        ):
            play.tell(events.Resisted(hit.target, effect.rule.name, events.Immune(ability)))
        else:
            effect.rule.on_hit(play, hit, effect)


def _start_natural_cooldowns(play: Play, hit: Hit) -> None:
    """Start the attacker's natural cooldowns, which also strips the rest of their volley."""
    strike = hit.strike
    for effect in hit.profile.effects:
        turns = effect.rule.natural_cooldown(effect)
        if turns is None or (effect.rule.breaker and not hit.lost):
            continue
        if not barred(play.state, play[hit.attacker], Bar.RECOVERY):
            natural_cooldowns.start(play, hit.attacker, effect.rule.name, turns, since=strike.turn)
            _take_from_volley(play, strike, effect.rule.name)


def _take_from_volley(play: Play, strike: Strike, name: str) -> None:
    def rework(other: Strike) -> Strike:
        same_blow = other.action == strike.action and other.target != strike.target
        if other.attacker != strike.attacker or same_blow:
            return other
        effects = profile_of(other.effects).effects
        return evolve(other, effects=tuple(e.text for e in effects if e.rule.name != name))

    before = play.state.pending
    play.rework_pending(rework)
    changed = tuple(new for old, new in zip(before, play.state.pending, strict=True) if new != old)
    if changed:
        play.emit(events.EffectWithdrawn(name, changed))


def _carry_chain(play: Play, hit: Hit) -> None:
    strike = hit.strike

    def rework(later: Strike) -> Strike:
        if later.chain != strike.chain:
            return later
        later = evolve(later, landed=later.landed + 1, stripped=later.stripped or hit.lost > 0)
        if later.use != strike.use:
            return later
        left = (e.rule.left_after(hit, e) for e in profile_of(later.effects).effects)
        return evolve(later, effects=tuple(filter(None, left)), repeat=True)

    if strike.chain:
        play.rework_pending(rework)
        play.change(awaiting=tuple(map(rework, play.state.awaiting)))


def _enter_phase(play: Play, hit: Hit) -> None:
    strike, target = hit.strike, play[hit.target]
    if not (strike.phases and target.standing and play.state.is_posting(target)):
        return
    entered = phase.after(strike)
    if entered in target.phase or barred(play.state, target, Bar.PHASE):
        return
    play.update(target.id, phase=(entered,))
    play.mark(target.id, marks.PHASED)
    play.tell(events.EnteredPhase(target.id, strike))


_AFTER_A_HIT = (
    _credit_attacker,
    _strip_charges,
    _apply_effects,
    _start_natural_cooldowns,
    _carry_chain,
    _enter_phase,
)


def receive(play: Play, strike: Strike, curing: str = "") -> None:
    """A support arrives. It is no hit: it meets no defense and triggers nothing."""
    profile = profile_of(strike.effects)
    play.tell(events.Received(strike.target, strike, named_attacker(play.state, strike)))
    gift = Gift(strike.attack, strike.use, strike.attacker, strike.target, profile, curing)
    for effect in profile.effects:
        effect.rule.support(play, gift, effect)
