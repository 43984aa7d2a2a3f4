"""Answering the moves made on a fighter, in the order that they were made."""

from sfrp_tui.core.errors import Impossible
from sfrp_tui.rules.ranks.engine import events
from sfrp_tui.rules.ranks.engine.clash import Fate, clash
from sfrp_tui.rules.ranks.engine.events import Ending, Misuse, Verdict
from sfrp_tui.rules.ranks.engine.paying import perform
from sfrp_tui.rules.ranks.engine.play import RanksPlay
from sfrp_tui.rules.ranks.engine.values import sorted_out
from sfrp_tui.rules.ranks.model.ladder import step_of
from sfrp_tui.rules.ranks.model.sheet import Tactic
from sfrp_tui.rules.ranks.model.state import Attack, Details, Move, Passive


def _next_attack(play: RanksPlay) -> Attack:
    """The first move that waits for the poster. It waits no longer."""
    targets = [each.target for each in play.state.pending]
    attack = play.withdraw(targets.index(play.state.active))
    play.about = events.Met(attack.move.name, play.name(attack.owner))
    return attack


def take(play: RanksPlay, *, everything: bool) -> None:
    me = play.state.active
    _land(play, _next_attack(play))
    while everything and play.state.attacks_on(me) and play.state.health(me) != 0:
        _land(play, _next_attack(play))


def defend(play: RanksPlay, move: Move, details: Details) -> None:
    misuse = None if move.tactic.defends else Misuse.NOT_A_DEFENCE
    paid = perform(play, move, details.paying, (play.state.active,), misuse)
    if not paid.works:
        take(play, everything=False)
    elif move.tactic.defends or (move.strikes and not move.lasts):
        meet(play, move, paid.passive, failed=details.failed)
    else:
        raise Impossible(f"{move.name} cannot be made to defend.", "Use `cancel` instead.")


def judged(move: Move, defence: Move, *, failed: bool) -> Verdict:
    """How a defence fares where there is no clash. Rank tells only against a supportive move."""
    if failed:
        return Verdict.FAILED
    by_rank = move.tactic is not Tactic.ATTACK and not move.counter
    outranked = by_rank and step_of(defence.rank) < step_of(move.rank)
    return Verdict.OUTRANKED if outranked else Verdict.WORKS


def meet(play: RanksPlay, defence: Move, held: Passive | None, *, failed: bool) -> None:
    """Set a defence that is paid for against the next move. `held` is its passive, if it lasts."""
    attack = _next_attack(play)
    offensive = attack.move.tactic is Tactic.ATTACK
    if offensive and not failed and defence.tactic is not Tactic.DODGE:
        _clash(play, attack, defence, held)
        return
    verdict = judged(attack.move, defence, failed=failed)
    play.emit(events.Defended(attack.move, defence.name, verdict))
    if verdict is not Verdict.WORKS:
        _land(play, attack)
    elif not offensive:
        play.shake_off(attack.passive, attack.target, Ending.DEFEATED)


def _clash(play: RanksPlay, attack: Attack, block: Move, held: Passive | None) -> None:
    move = attack.move
    by_damage = {damage: clash(move, damage, block) for damage in dict.fromkeys(move.strikes)}
    for damage, each in by_damage.items():
        play.emit(events.Clashed(move.name, block.name, each, move.strikes.count(damage)))
    clashes = by_damage.values()
    if all(each.strike.fate is Fate.FAILS for each in clashes):
        play.emit(events.Failed(move))
    if any(each.block.fate is Fate.FAILS for each in clashes):
        play.emit(events.Failed(block))
    if through := sum(by_damage[damage].through for damage in move.strikes):
        _hurt(play, attack, through)
    if attack.passive and all(each.block_wins for each in clashes):
        play.shake_off(attack.passive, attack.target, Ending.DEFEATED)
    if held and any(each.strike_wins for each in clashes):
        play.end_passive(held, Ending.DEFEATED)


def _land(play: RanksPlay, attack: Attack) -> None:
    if attack.move.tactic is Tactic.ATTACK:
        _hurt(play, attack, sum(attack.move.strikes))
    else:
        take_hold(play, attack.move, attack.target)


def _hurt(play: RanksPlay, attack: Attack, damage: int) -> None:
    who, taken = attack.target, play.fighter(attack.target).damage
    play.emit(events.Hit(attack.move, damage, taken, play.state.health(who)))
    play.update(who, damage=taken + damage)


def take_hold(play: RanksPlay, move: Move, who: int) -> None:
    """Post that a supportive move has landed, and whatever is redundant now that it has."""
    if not move.lasts:
        play.update(who, effects=(*play.fighter(who).effects, move.name))
    play.emit(events.TookHold(move, play.name(who)))
    if move.tactic.alters and (idle := sorted_out(play.state, who)[1]):
        play.emit(events.Redundant(tuple(idle)))
