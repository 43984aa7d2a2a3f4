"""Performing a move: paying for it, making it in an Action, and answering it in a Response."""

from sfrp_tui.core.command.events import worded
from sfrp_tui.core.errors import Impossible
from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.text import counted
from sfrp_tui.rules.ranks.engine import events
from sfrp_tui.rules.ranks.engine.clash import Fate, clash
from sfrp_tui.rules.ranks.engine.events import Ending, Misuse, Verdict
from sfrp_tui.rules.ranks.engine.play import RanksPlay
from sfrp_tui.rules.ranks.engine.reach import out_of_reach
from sfrp_tui.rules.ranks.engine.values import fitness, sorted_out
from sfrp_tui.rules.ranks.model.ladder import Drain, free_form_rate, grade_of, step_of, strain
from sfrp_tui.rules.ranks.model.sheet import SUPPORT, Hold, Range, Tactic
from sfrp_tui.rules.ranks.model.state import PASSIVE_LIMIT, Attack, Details, Move, Passive, State


@frozen
class Paid:
    works: bool
    passive: Passive | None = None


def _for_the_battle(move: Move) -> bool:
    if move.hold is Hold.NONE:
        return move.occupies and grade_of(move.rank).turns is None
    return move.hold is Hold.BATTLE


def stamina_cost(state: State, who: int, move: Move, *, works: bool = True) -> Drain:
    modifiers, doubled = state.fighters[who].drain, works and _for_the_battle(move)
    if move.free_form or move.rank is None:
        return Drain(free_form_rate(move.rank), modifiers, 1, doubled)
    rate = grade_of(move.rank).drain
    return Drain(rate, modifiers, strain(move.rank, fitness(state, who)), doubled)


def perform(
    play: RanksPlay,
    move: Move,
    paying: tuple[str, ...] | None,
    targets: tuple[int, ...],
    misuse: Misuse | None = None,
) -> Paid:
    """Pay for the move and post it. A misused one is paid for all the same, unless forced."""
    me, cards = play.me, (move.card,) if paying is None else paying
    if len(cards) == 1:
        cards *= move.cost_in_cards
    _check_means(play, move, cards)
    misuse = misuse or _mismatch(move, cards)
    misused = events.Misused(move, misuse, cards) if misuse else None
    if misused and play.forced:
        play.refuse(worded(misused))
        misused = None
    lasts = move.lasts and not misused
    if lasts and len(play.state.passives_of(me.id)) >= PASSIVE_LIMIT:
        cause = f"{PASSIVE_LIMIT} passives are going, which is the limit."
        play.refuse(cause, "Release one first.", brief=f"{PASSIVE_LIMIT} passives going")
    drain = stamina_cost(play.state, me.id, move, works=not misused)
    held = cards if lasts and move.occupies else ()
    stamina = max(0, me.stamina - drain.total)
    spent = play.state.spent_with(me.id, () if held else cards)
    play.update(me.id, stamina=stamina, slots=max(0, me.slots - 1), spent=spent)
    others = tuple(play.name(who) for who in targets if who != me.id)
    play.emit(events.Performed(move, others, cards, drain, me.stamina))
    if misused:
        play.emit(events.Failed(move, misused))
        play.warn(events.PaidInVain(move.name))
        return Paid(False)
    if move.text or move.keywords or move.counter:
        play.emit(events.Described(move))
    return Paid(True, play.begin_passive(move, targets, held) if lasts else None)


def _check_means(play: RanksPlay, move: Move, cards: tuple[str, ...]) -> None:
    state, me = play.state, play.me
    if len(cards) > move.cost_in_cards:
        cause = f"{move.name} takes only {counted(move.cost_in_cards, 'card')}."
        play.refuse(cause, "Name that many, or one type for all.")
    if not me.slots:
        cause, locked = "No move slot is left this turn.", state.locked_slots(me.id)
        cause += f" Maintained moves lock {locked}." if locked else ""
        play.refuse(cause, "Release one." if locked else "", brief="no slot left")
    for card in dict.fromkeys(cards):
        if (ready := state.ready(me.id, card)) < (count := cards.count(card)):
            held, due = state.occupied(me.id, card), state.refresh_in(me.id)
            occupied = f", with {held} occupied" if held else ""
            cause = f"Needs {counted(count, f'{card} card')}; {ready} ready{occupied}."
            if due and card in me.spent:
                cause += f" The deck refreshes in {counted(due, 'turn')}."
            play.refuse(cause, brief=f"{ready} of {count} {card}")


def _mismatch(move: Move, cards: tuple[str, ...]) -> Misuse | None:
    if not cards:
        return Misuse.NO_CARDS
    if cards.count(move.card) < len(cards):
        return Misuse.WRONG_CARDS
    return Misuse.TOO_FEW_CARDS if len(cards) < move.cost_in_cards else None


def act(play: RanksPlay, move: Move, details: Details) -> None:
    me = play.state.active
    if details.against:
        _break(play, move, details, play.passive(details.against))
        return
    if details.failed:
        raise Impossible("Only a dodge or a defence can be said to fail.", "Leave out `failed`.")
    if move.tactic.defends and not move.lasts:
        raise Impossible("There is nothing to defend against.", "Keep it for your Response.")
    targets = details.targets or (me,)
    _check_targets(play, move, targets)
    paid = perform(play, move, details.paying, targets)
    for target in targets if paid.works else ():
        if move.tactic is Tactic.ATTACK or play.state.side(target) != play.state.side(me):
            attack = Attack(me, target, move, paid.passive.id if paid.passive else None)
            play.change(pending=(*play.state.pending, attack))
        elif not move.tactic.defends:
            take_hold(play, move, target)


def _check_targets(play: RanksPlay, move: Move, targets: tuple[int, ...]) -> None:
    me = play.state.active
    if move.tactic.defends and targets != (me,):
        raise Impossible("A block guards its own user.", "Leave out `at`.")
    if move.tactic is Tactic.ATTACK and me in targets:
        raise Impossible("A fighter cannot attack themself.", "Name another.")
    if targets[1:] and move.range is not Range.AREA:
        play.refuse(f"{move.name} is not an area, so it has one target.")
    for target in targets:
        play.must_fight(target, "Choose another target.")
        play.heed(out_of_reach(play.state, me, target, move))


def _break(play: RanksPlay, move: Move, details: Details, passive: Passive) -> None:
    """Turn a defensive move on a supportive one that is already going."""
    me = play.state.active
    if passive.move.tactic.card != SUPPORT:
        raise Impossible(f"{passive.name} is not supportive. It is defeated in a clash.")
    if details.targets or move.lasts:
        cause = "A move against a passive takes no target, and is not maintained."
        raise Impossible(cause, brief="it lasts" if move.lasts else "")
    if passive.owner == me:
        raise Impossible(f"{passive.name} is your own.", "Use `release`.")
    if all(gaps := [out_of_reach(play.state, me, target, move) for target in passive.targets]):
        play.heed(gaps[0])
    misuse = None if move.tactic is Tactic.BLOCK else Misuse.NOT_A_BLOCK
    if not perform(play, move, details.paying, (), misuse).works:
        return
    verdict = judged(passive.move, move, failed=details.failed)
    if verdict is not Verdict.WORKS:
        play.emit(events.Challenged(passive, play.name(me), verdict))
    elif me in passive.targets and passive.targets[1:]:
        play.shake_off(passive.id, me, Ending.DEFEATED)
        play.emit(events.Challenged(passive, play.name(me), verdict))
    else:
        play.end_passive(passive, Ending.DEFEATED)


def _next_attack(play: RanksPlay) -> Attack:
    """Take out the first move that waits for the poster, since they are answered in order."""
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
