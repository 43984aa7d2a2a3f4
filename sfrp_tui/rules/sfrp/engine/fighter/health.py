"""Losing HP, Undershirts, healing and defeat."""

from typing import Literal

from attrs import evolve

from sfrp_tui.rules.sfrp.engine import events
from sfrp_tui.rules.sfrp.engine.events import HpChange
from sfrp_tui.rules.sfrp.engine.fighter import stats
from sfrp_tui.rules.sfrp.engine.fighter.active_conditions import barred, conditions_on
from sfrp_tui.rules.sfrp.engine.hooks.condition import Bar
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.model.modifier import Stat


def lose_hp(play: Play, who: int, damage: int, *, undershirt: bool = True) -> HpChange:
    """Take the HP. The caller tells the cause, and then calls `after_loss`."""
    fighter = play[who]
    if not fighter.hp_known:
        play.update(who, hp=fighter.hp - damage)
        return HpChange(fighter.hp, fighter.hp - damage, known=False)
    floor = _undershirt_floor(play, who, damage) if undershirt and damage else None
    hp = max(0, fighter.hp - damage) if floor is None else floor
    if hp != fighter.hp:
        play.update(who, hp=hp)
    if hp == 0 and (virus := play[who].virus):
        play.update(who, virus=evolve(virus, exact=damage == fighter.hp))
    return HpChange(fighter.hp, hp, undershirt=floor is not None)


def _undershirt_floor(play: Play, who: int, damage: int) -> int | None:
    """Spend an Undershirt if this damage sets one off, and give the HP that it holds at."""
    state, fighter = play.state, play[who]
    reach = fighter.hp - damage - state.house.exact_hit_triggers_undershirt
    virus = fighter.virus
    if virus and (half := stats.halfway_hold(state, fighter)) and reach < half:
        play.update(who, virus=evolve(virus, halfway=False, triggered=virus.triggered + 1))
        return half
    if reach >= 0 or not stats.left(state, fighter, Stat.UNDERSHIRTS):
        return None
    stats.use_up(play, who, Stat.UNDERSHIRTS)
    if virus:
        play.update(who, virus=evolve(virus, triggered=virus.triggered + 1))
    return 1


def after_loss(play: Play, who: int, hp: HpChange) -> None:
    fighter = play[who]
    if fighter.hp_known and fighter.hp == 0:
        defeat(play, who)
    elif hp.lost:
        for condition in conditions_on(play.state, fighter):
            condition.on_damaged(play, who)


def suffer(play: Play, who: int, damage: int, source: str, stacks: int = 1) -> None:
    """True Damage from something other than an attack."""
    if damage <= 0 or not play[who].standing:
        return
    if shelter := barred(play.state, play[who], Bar.HARM):
        play.tell(events.Prevented(who, source, "damage", shelter, stacks))
        return
    hp = lose_hp(play, who, damage)
    play.tell(events.Suffered(who, source, damage, hp, stacks))
    after_loss(play, who, hp)


def heal(play: Play, who: int, amount: int, source: str) -> None:
    state, fighter = play.state, play[who]
    if amount <= 0 or not fighter.standing:
        return
    if lock := barred(state, fighter, Bar.HEALING):
        play.tell(events.Prevented(who, source, "healing", lock))
        return
    ceiling = stats.max_hp(state, fighter) - fighter.tally.sacrificed if fighter.hp_known else 0
    hp = max(fighter.hp, min(fighter.hp + amount, ceiling))
    play.update(who, hp=hp)
    play.tell(events.Healed(who, source, amount, HpChange(fighter.hp, hp, fighter.hp_known)))
    for condition in conditions_on(play.state, play[who]):
        condition.on_healed(play, who, amount)


def regenerate(play: Play, who: int, amount: int, source: str) -> None:
    """Healing that comes each turn. With nothing to heal, it is not worth a line."""
    fighter = play[who]
    if fighter.hp < stats.max_hp(play.state, fighter):
        heal(play, who, amount, source)


def defeat(play: Play, who: int, fate: Literal["defeated", "forfeited"] = "defeated") -> None:
    """Take a fighter out. Their own attacks still fly; those aimed at them are lost."""
    fighter = play[who]
    if not fighter.standing:
        return
    hp = fighter.hp if fate == "forfeited" else 0
    known = fighter.hp_known or fate == "defeated"
    play.update(who, fate=fate, hp=hp, hp_known=known, statuses=(), augments=(), guards=())
    play.update(who, melee=(), may_chase=(), phase=(), shoves=(), charges={})
    for other in play.state.fighters:
        if who in other.melee or who in other.may_chase:
            melee, chased = ({*ids} - {who} for ids in (other.melee, other.may_chase))
            play.update(other.id, melee=tuple(sorted(melee)), may_chase=tuple(sorted(chased)))
    play.emit(events.Defeated(who, fighter.name, fate, fighter.virus is not None))
    if fighter.virus:
        for lost in (strike for strike in play.state.pending if strike.target == who):
            play.tell(events.TargetGone(who, lost, attacker=""))
    play.rework_pending(lambda strike: None if strike.target == who else strike)
    play.change(awaiting=tuple(strike for strike in play.state.awaiting if strike.target != who))
