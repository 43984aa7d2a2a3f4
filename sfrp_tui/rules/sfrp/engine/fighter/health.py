"""Losing HP, Undershirts, healing and defeat."""

from typing import Literal, NamedTuple

from attrs import evolve

from sfrp_tui.rules.sfrp.engine.fighter import stats
from sfrp_tui.rules.sfrp.engine.fighter.active_conditions import barred, conditions_on
from sfrp_tui.rules.sfrp.engine.hooks.condition import Bar
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.model.modifier import Stat


class Loss(NamedTuple):
    amount: int
    text: str  # "HP 93 -> 89", for the line that names the cause.


def lose_hp(play: Play, who: int, damage: int, *, undershirt: bool = True) -> Loss:
    """Take the HP. The caller tells the cause, and then calls `after_loss`."""
    fighter = play[who]
    if not fighter.hp_known:
        play.update(who, hp=fighter.hp - damage)
        return Loss(damage, "HP not known")
    floor = _undershirt_floor(play, who, damage) if undershirt and damage else None
    hp = max(0, fighter.hp - damage) if floor is None else floor
    if hp != fighter.hp:
        play.update(who, hp=hp)
    if hp == 0 and (virus := play[who].virus):
        play.update(who, virus=evolve(virus, exact=damage == fighter.hp))
    change = f"HP {fighter.hp} -> {hp}" if damage else f"HP {hp}"
    return Loss(fighter.hp - hp, change + ("" if floor is None else " (Undershirt)"))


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


def after_loss(play: Play, who: int, loss: Loss) -> None:
    fighter = play[who]
    if fighter.hp_known and fighter.hp == 0:
        defeat(play, who)
    elif loss.amount:
        for condition in conditions_on(play.state, fighter):
            condition.on_damaged(play, who)


def suffer(play: Play, who: int, damage: int, cause: str) -> None:
    """True Damage from something other than an attack."""
    if damage <= 0 or not play[who].standing:
        return
    if shelter := barred(play.state, play[who], Bar.HARM):
        play.tell(who, f"{cause}: no damage ({shelter}).")
        return
    loss = lose_hp(play, who, damage)
    play.tell(who, f"{cause}: {damage}% True Damage. {loss.text}")
    after_loss(play, who, loss)


def heal(play: Play, who: int, amount: int, cause: str) -> None:
    state, fighter = play.state, play[who]
    if amount <= 0 or not fighter.standing:
        return
    if lock := barred(state, fighter, Bar.HEALING):
        play.tell(who, f"{cause}: no healing ({lock}).")
        return
    ceiling = stats.max_hp(state, fighter) - fighter.tally.sacrificed if fighter.hp_known else 0
    hp = max(fighter.hp, min(fighter.hp + amount, ceiling))
    play.update(who, hp=hp)
    rise = f"HP {fighter.hp} -> {hp}" if hp > fighter.hp else f"HP {hp}"
    change = rise if fighter.hp_known else "HP not known"
    gained = hp - fighter.hp if fighter.hp_known else amount
    play.tell(who, f"{cause}: heals {gained}%{f' of {amount}%' * (gained < amount)}. {change}")
    for condition in conditions_on(play.state, play[who]):
        condition.on_healed(play, who, amount)


def regenerate(play: Play, who: int, amount: int, cause: str) -> None:
    """Healing that comes each turn. With nothing to heal, it is not worth a line."""
    fighter = play[who]
    if fighter.hp < stats.max_hp(play.state, fighter):
        heal(play, who, amount, cause)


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
    outcome = (
        "forfeits" if fate == "forfeited" else "is deleted" if fighter.virus else "is defeated"
    )
    play.say(f"{fighter.name} {outcome}.")
    if fighter.virus:
        for lost in (strike for strike in play.state.pending if strike.target == who):
            play.tell(who, f"{lost.label}: lost, as its target is gone.")
    play.rework_pending(lambda strike: None if strike.target == who else strike)
    play.change(awaiting=tuple(strike for strike in play.state.awaiting if strike.target != who))
