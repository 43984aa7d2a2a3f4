"""Making a move in one's own Action."""

from sfrp_tui.core.errors import Impossible, Unreadable
from sfrp_tui.core.text import listed
from sfrp_tui.rules.ranks.answering import support_stands, take_hold
from sfrp_tui.rules.ranks.details import Details
from sfrp_tui.rules.ranks.paying import perform
from sfrp_tui.rules.ranks.play import RanksPlay
from sfrp_tui.rules.ranks.reach import out_of_reach
from sfrp_tui.rules.ranks.sheet import SUPPORT, Range, Tactic
from sfrp_tui.rules.ranks.state import Attack, Move, Passive


def natural_targets(play: RanksPlay, tactic: Tactic, reach: Range | None) -> tuple[int, ...]:
    """Whom a move is at when the command names nobody. Empty means its own user."""
    outward = tactic is Tactic.EFFECT and reach not in (None, Range.SELF)
    if not outward and tactic not in (Tactic.ATTACK, Tactic.DEBUFF):
        return ()
    enemies = [enemy.id for enemy in play.enemies(play.me.id)]
    if enemies[1:]:
        names = listed(map(play.name, enemies), "or")
        raise Unreadable(f"Say whom it is at: {names}. Add: at NAME")
    return tuple(enemies)


def act(play: RanksPlay, move: Move, details: Details) -> None:
    me = play.me.id
    if details.against:
        _break(play, move, details, details.against)
        return
    if details.failed:
        raise Impossible("`failed` is for a dodge or a defence, and this move is neither.")
    if move.tactic.defends and not move.lasts:
        raise Impossible("There is nothing to defend against. Keep it for your Response.")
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
    me = play.me.id
    if move.tactic.defends and targets != (me,):
        raise Impossible("A block guards its own user. Leave out `at`.")
    if move.tactic is Tactic.ATTACK and me in targets:
        raise Impossible("A fighter cannot attack themself. Name another.")
    if targets[1:] and move.range is not Range.AREA:
        play.refuse(f"{move.name} is not an area, so it has one target.")
    for target in targets:
        if why := play.fighter(target).out:
            raise Impossible(f"{play.name(target)} is {why}. Choose another target.")
        if why := out_of_reach(play.state, me, target, move):
            play.refuse(why)


def _break(play: RanksPlay, move: Move, details: Details, passive: Passive) -> None:
    """Turn a defensive move on a supportive one that is already going."""
    me = play.me.id
    if passive.move.tactic.card != SUPPORT:
        raise Impossible(f"{passive.name} is not supportive. It is defeated in a clash.")
    if details.targets or move.lasts:
        raise Impossible("A move against a passive takes no target, and is not maintained.")
    if passive.owner == me:
        raise Impossible(f"{passive.name} is your own. Use `release`.")
    if me not in passive.targets:
        whys = [out_of_reach(play.state, me, target, move) for target in passive.targets]
        if all(whys):
            play.refuse(whys[0])
    misuse = "" if move.tactic is Tactic.BLOCK else "Only a block can defeat a passive."
    if not perform(play, move, details.paying, (), misuse).works:
        return
    if why := support_stands(passive.move, move, failed=details.failed):
        play.say(f"{passive.name} holds: {why}.")
    elif me in passive.targets and passive.targets[1:]:
        play.shake_off(passive.id, me, "is defeated")
        play.say(f"{play.name(me)} is free of {passive.name}.")
    else:
        play.end_passive(passive, "is defeated")
