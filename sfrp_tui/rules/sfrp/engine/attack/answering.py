"""Answering attacks, in the order that they were declared."""

from sfrp_tui.core.errors import Impossible
from sfrp_tui.rules.sfrp.engine import events
from sfrp_tui.rules.sfrp.engine.attack import declaring, guards, landing, phase, readiness, using
from sfrp_tui.rules.sfrp.engine.fighter.active_conditions import barred
from sfrp_tui.rules.sfrp.engine.hooks.condition import Bar
from sfrp_tui.rules.sfrp.engine.hooks.effect import Quality, profile_of
from sfrp_tui.rules.sfrp.engine.hooks.hit import Hit
from sfrp_tui.rules.sfrp.engine.hooks.use import AttackOrder
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.model import marks
from sfrp_tui.rules.sfrp.model.state import HORDE, State
from sfrp_tui.rules.sfrp.model.strike import Strike

ANOTHER_WAY = "Answer it another way."


def next_blow(state: State) -> list[Strike]:
    """What one answer meets: an attack, or both halves of one with two baselines."""
    queue = state.to_answer()
    if not queue or queue[0].chain:
        return queue[:1]
    first = queue[0]
    return [s for s in queue if s.action == first.action and s.target == first.target]


def face(play: Play) -> list[Strike]:
    """Take the next blow off the queue, for the actor to answer."""
    blow = next_blow(play.state)
    if not blow:
        raise Impossible("There is no attack to answer.", brief="nothing to answer")
    first = blow[0]
    if play.acting not in (first.target, HORDE):
        raise Impossible(
            f"The next attack is on {play[first.target].name}. They are answered in order.",
            brief="not next in order",
        )
    play.about = play.about or events.Faced(first, play[first.attacker].name)
    _withdraw(play, blow)
    return blow


def _withdraw(play: Play, blow: list[Strike]) -> None:
    """The blow is being answered. Whatever the answer, an attack uses up any Phase."""
    ids, first = {strike.id for strike in blow}, blow[0]
    play.change(pending=tuple([strike for strike in play.state.pending if strike.id not in ids]))
    target = play[first.target]
    if first.kind == "support":
        return
    if target.phase:
        play.update(target.id, phase=())
    if len(play.state.fighters) > 2:
        play.mark(target.id, marks.key(marks.ATTACKED_BY, first.attacker, first.range))


def in_phase(state: State, strike: Strike) -> bool:
    return strike.kind != "support" and phase.holds(state, strike.target, phase.against(strike))


def absorb(play: Play) -> bool:
    """Let Phase absorb the next Action's attacks, if it will. They need no answer."""
    queue = play.state.to_answer()
    if not queue or not in_phase(play.state, first := queue[0]):
        return False
    whole = [s for s in queue if (s.action, s.target) == (first.action, first.target)]
    phased = [s for s in whole if Quality.BEATS_PHASE not in profile_of(s.effects)]
    if phased:
        _withdraw(play, phased)
    for strike in phased:
        play.tell(events.Phased(strike.target, strike, landing.named_attacker(play.state, strike)))
    return bool(phased)


def pass_through_phase(play: Play) -> None:
    for fighter in play.state.fighters:
        while fighter.phase and absorb(play):
            pass


def take(play: Play, curing: str = "") -> None:
    for strike in face(play):
        if strike.kind == "support":
            landing.receive(play, strike, curing)
        else:
            landing.land(play, Hit.of(strike))


def require_attack(blow: list[Strike]) -> None:
    if blow[0].kind == "support":
        raise Impossible(
            f"{blow[0].label} is a support, not an attack.", "Take it.", brief="a support"
        )


def block(play: Play, name: str, order: AttackOrder | None) -> None:
    """Answer with a defense, raising it first if it is not standing."""
    blow = face(play)
    require_attack(blow)
    who = blow[0].target
    if order and not play[who].guard(name):
        use = readiness.prepare(play, who, order)
        if use.half:
            raise Impossible(
                f"{name} has two baselines, which fire together.",
                "Parry with it.",
                brief="two baselines",
            )
        if not (use.profile.guard and use.supportive):
            raise Impossible(
                f"{name} is not a Shield, Barrier, Aura, Obstacle or Summon.", brief="not a defense"
            )
        use.targets = [who]
        using.aim(play, use)
        play.tell(use.declared(using.spend(play, use, 0 if Quality.FREE in use.profile else 1)))
        declaring.finish(play, use)
    elif (guard := play[who].guard(name)) and (ground := guards.forbidden(play, who, guard)):
        play.refuse(f"{ground}: no {guard.kind} can be used.", ANOTHER_WAY, brief=ground)
    for strike in blow:
        landing.land(play, Hit.of(strike), blocking=name)


def intercept(play: Play, ally: int) -> None:
    """An ally takes the blow at once, in the target's place."""
    blow = face(play)
    require_attack(blow)
    first, helper = blow[0], play[ally]
    target = play[first.target]
    if helper.id == target.id or not helper.standing:
        raise Impossible(
            f"{helper.name} cannot step in front of {target.name}.", brief="cannot step in"
        )
    if helper.side != target.side:
        play.refuse(
            f"Only an ally can intercept, and {helper.name} is not one.", brief="not an ally"
        )
    if hold := barred(play.state, helper, Bar.ACTIONS):
        play.refuse(f"{hold} stops {helper.name} from intercepting.", ANOTHER_WAY, brief=hold)
    for strike in blow:
        profile = profile_of(strike.effects)
        if effect := profile[Quality.BEATS_INTERCEPTION]:
            play.refuse(
                f"{strike.label} cannot be intercepted: {effect}.", ANOTHER_WAY, brief=effect
            )
        if Quality.MULTI_TARGET in profile and _also_aimed_at(play.state, strike, ally):
            play.refuse(
                f"{helper.name} is a target of {strike.label} too, so cannot intercept it.",
                brief="a target too",
            )
    for strike in blow:
        attacker = landing.named_attacker(play.state, strike)
        play.tell(events.Intercepted(target.id, strike, attacker, helper.name))
        hit = Hit.of(strike)
        hit.target = ally
        landing.land(play, hit)
        if Quality.RUNS_THROUGH in hit.profile:
            landing.land(play, Hit.of(strike))


def _also_aimed_at(state: State, strike: Strike, who: int) -> bool:
    attacker = state[strike.attacker]
    return state.is_guest(attacker) or attacker.marked(marks.key(marks.AIMED, strike.use, who)) > 0
