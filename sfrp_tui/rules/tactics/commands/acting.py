"""What every action shares: whether it may be taken now, what it costs, and whom it is aimed at."""

from abc import abstractmethod
from collections.abc import Iterable

from sfrp_tui.core.command.action import Action
from sfrp_tui.core.command.events import worded
from sfrp_tui.core.command.words import Words
from sfrp_tui.core.errors import Ambiguous, Impossible
from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.text import listed
from sfrp_tui.kit.grid import distance
from sfrp_tui.rules.tactics.engine.play import TacticsPlay
from sfrp_tui.rules.tactics.engine.unit import Unit
from sfrp_tui.rules.tactics.model.events import Incident, Limit, Obstacle, Paid
from sfrp_tui.rules.tactics.model.sheet import Cost
from sfrp_tui.rules.tactics.model.state import ACTION, Act, Task

ALL_AP = Cost(None)


@frozen
class InTurn(Action[TacticsPlay]):
    """An action for the poster's Action stage, when no check is due."""

    def apply(self, play: TacticsPlay) -> None:
        if play.state.over:
            raise Impossible("The battle is over.", "To go back into it, use `undo`.")
        play.need_no_check()
        if play.state.stage != ACTION:
            raise Impossible("This post is finished.", "Go on to the next with `next`.")
        self.take(play, play.poster)

    @abstractmethod
    def take(self, play: TacticsPlay, unit: Unit) -> None:
        """`unit` is the poster as the action begins."""


def insist(play: TacticsPlay, obstacle: Obstacle | None) -> None:
    """Refuse, if there is a reason to."""
    if obstacle:
        forbidden = obstacle.limit is Limit.FORBIDDEN
        play.refuse(worded(obstacle), brief=obstacle.thing if forbidden else obstacle.limit)


def pay(
    play: TacticsPlay, deed: Incident, cost: Cost, *, surcharge: int = 0, full_move: bool = False
) -> None:
    unit = play.poster
    name, ap, vigor = unit.name, unit.ap, unit.fighter.vigor
    price = max(1, ap) if cost.ap is None else cost.ap + surcharge
    for what, needs, has in (("AP", price, ap), ("vigor", cost.vigor, vigor)):
        if needs > has:
            lack = f"needs {needs} {what}"
            play.refuse(f"That {lack}, and {name} has {has}.", brief=lack)
    price, left = min(price, ap), max(0, vigor - cost.vigor)
    play.update(unit.id, spent=unit.fighter.spent + price, vigor=left)
    spent = (ap, ap - price) if price else None
    play.emit(Paid(deed, spent, (vigor, left) if cost.vigor else None, full_move))


def act(play: TacticsPlay, deed: Incident, cost: Cost) -> int:
    """Take an action. Returns how many came before it in this turn."""
    unit, earlier = play.poster, play.state.turn.actions
    insist(play, unit.cannot(Act.ACT))
    if unit.acts_free:
        play.emit(Paid(deed, dying_will=True))
        play.change(agenda=(*play.state.agenda, Task("Expire", unit.id, unit.id)))
    else:
        pay(play, deed, cost, surcharge=sum(rule.surcharge for rule in unit.rules))
    play.mark(actions=earlier + 1, opening=None)
    return 0 if unit.acts_free else earlier


def read_target(play: TacticsPlay, words: Words, likely: Iterable[Unit]) -> int:
    """The target after `at`. Left out, it is the only likely one, or else the nearest enemy."""
    if words.accept("at", "on") or words:
        return play.read_fighter(words, ())
    me, units = play.poster, [*likely]
    standing = [unit for unit in units if not unit.fallen] or units
    if len(standing) > 1:
        names = [unit.name for unit in standing]
        cause = f"The target could be {listed(names, 'or')}."
        raise Ambiguous(cause, "Add: at NAME", candidates=names)
    if not (choice := standing or me.foes()):
        raise Impossible("There is no enemy left.")
    return min(choice, key=lambda unit: distance(unit.square, me.square)).id


def present(play: TacticsPlay, who: int) -> Unit:
    if fate := play.fighter(who).out:
        raise Impossible(f"{play.name(who)} is {fate}.", brief=fate)
    return play.unit(who)


def victim(play: TacticsPlay, who: int) -> Unit:
    if who == play.state.active:
        raise Impossible(f"{play.name(who)} needs a target other than themselves.")
    return present(play, who)
