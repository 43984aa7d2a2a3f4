"""Making a move in one's own Action."""

from sfrp_tui.core.errors import Impossible
from sfrp_tui.rules.ranks.engine.answering import judged, take_hold
from sfrp_tui.rules.ranks.engine.events import Challenged, Ending, Misuse, Verdict
from sfrp_tui.rules.ranks.engine.paying import perform
from sfrp_tui.rules.ranks.engine.play import RanksPlay
from sfrp_tui.rules.ranks.engine.reach import out_of_reach
from sfrp_tui.rules.ranks.model.sheet import SUPPORT, Range, Tactic
from sfrp_tui.rules.ranks.model.state import Attack, Details, Move, Passive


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
        if fate := play.fighter(target).out:
            raise Impossible(f"{play.name(target)} is {fate}.", "Choose another target.")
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
        play.emit(Challenged(passive, play.name(me), verdict))
    elif me in passive.targets and passive.targets[1:]:
        play.shake_off(passive.id, me, Ending.DEFEATED)
        play.emit(Challenged(passive, play.name(me), verdict))
    else:
        play.end_passive(passive, Ending.DEFEATED)
