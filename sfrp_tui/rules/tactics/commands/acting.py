"""What every action shares: whether it may be taken now, what it costs, and whom it is aimed at."""

from collections.abc import Callable, Sequence

from attrs import evolve

from sfrp_tui.core.command.action import Command, Verb
from sfrp_tui.core.command.words import Words
from sfrp_tui.core.errors import Ambiguous, Impossible
from sfrp_tui.core.text import listed
from sfrp_tui.kit.grid import distance
from sfrp_tui.rules.tactics.engine.conditions.entry import Act
from sfrp_tui.rules.tactics.engine.play import TacticsPlay
from sfrp_tui.rules.tactics.engine.unit import Unit
from sfrp_tui.rules.tactics.model.amounts import ACTION_COSTS
from sfrp_tui.rules.tactics.model.sheet import Cost
from sfrp_tui.rules.tactics.model.state import ACTION

Deed = Command[TacticsPlay]
Reader = Callable[[TacticsPlay, Words], Deed]

ALL_AP = Cost(None)


def in_turn(usage: str, help_text: str, read: Reader, group: str) -> Verb[TacticsPlay]:
    """A verb for the poster's Action stage, when no check is due."""

    def guarded(play: TacticsPlay, words: Words) -> Deed:
        command = read(play, words)

        def run(play: TacticsPlay) -> None:
            if play.state.over:
                raise Impossible("The battle is over. To go back into it, use `undo`.")
            play.need_no_check()
            if play.state.stage != ACTION:
                raise Impossible("This post is finished. Go on to the next with `next`.")
            command.run(play)

        return evolve(command, run=run)

    return Verb(usage, help_text, guarded, group=group)


def bare(name: str, run: Callable[[TacticsPlay], None]) -> Reader:
    return lambda play, words: Command(name, run)


def insist(play: TacticsPlay, reason: str) -> None:
    """Refuse, if there is a reason to."""
    if reason:
        play.refuse(reason)


def cost_of(unit: Unit, action: str) -> Cost:
    return unit.sheet.actions.get(action, ACTION_COSTS[action])


def pay(play: TacticsPlay, doing: str, cost: Cost, *, surcharge: int = 0) -> None:
    """Take the cost, and say what the poster is doing."""
    unit = play.poster
    ap = max(1, unit.ap) if cost.ap is None else cost.ap + surcharge
    if ap > unit.ap:
        play.refuse(f"That needs {ap} AP, and {unit.name} has {unit.ap}.")
    if cost.vigor > unit.fighter.vigor:
        play.refuse(f"That needs {cost.vigor} vigor, and {unit.name} has {unit.fighter.vigor}.")
    ap, vigor = min(ap, unit.ap), max(0, unit.fighter.vigor - cost.vigor)
    play.update(unit.id, spent=unit.fighter.spent + ap, vigor=vigor)
    spent = [f" AP {unit.ap} -> {unit.ap - ap}."] * bool(ap)
    spent += [f" Vigor {unit.fighter.vigor} -> {vigor}."] * bool(cost.vigor)
    play.say(f"{unit.name} {doing}.{''.join(spent)}")


def act(play: TacticsPlay, doing: str, cost: Cost) -> int:
    """Take an action. Returns how many came before it in this turn."""
    unit, earlier = play.poster, play.state.turn.actions
    insist(play, unit.cannot(Act.ACT))
    play.mark(actions=earlier + 1, opening=None)
    if unit.acts_free:
        play.say(f"{unit.name} {doing}, with their Dying Will.")
        play.last_of_all("Expire", unit.id)
        return 0
    pay(play, doing, cost, surcharge=sum(rule.surcharge for rule in unit.rules))
    return earlier


def read_target(play: TacticsPlay, words: Words, likely: Sequence[Unit]) -> int:
    """The target after `at`. Left out, it is the only likely one, or else the nearest enemy."""
    if words.accept("at", "on") or words:
        return play.read_fighter(words, ())
    standing = [unit for unit in likely if not unit.fallen] or likely
    if len(standing) > 1:
        names = [unit.name for unit in standing]
        raise Ambiguous(
            f"The target could be {listed(names, 'or')}. Add: at NAME", candidates=names
        )
    me = play.poster
    if not (choice := standing or me.foes()):
        raise Impossible("There is no enemy left.")
    return min(choice, key=lambda unit: distance(unit.square, me.square)).id


def present(play: TacticsPlay, who: int) -> Unit:
    if why := play.fighter(who).out:
        raise Impossible(f"{play.name(who)} is {why}.")
    return play.unit(who)


def victim(play: TacticsPlay, who: int) -> Unit:
    if who == play.state.active:
        raise Impossible(f"{play.name(who)} needs a target other than themselves.")
    return present(play, who)
