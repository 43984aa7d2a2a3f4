"""What every action shares: whether it may be taken now, what it costs, and whom it is aimed at."""

from abc import abstractmethod
from collections.abc import Iterable
from typing import ClassVar

from sfrp_tui.core.command.events import worded
from sfrp_tui.core.command.words import Words
from sfrp_tui.core.errors import Impossible
from sfrp_tui.core.frozen import frozen
from sfrp_tui.kit.grid import distance
from sfrp_tui.kit.roster import ACTION
from sfrp_tui.kit.verbs import RosterAction
from sfrp_tui.rules.tactics.engine.events import Incident, Limit, Obstacle, Paid
from sfrp_tui.rules.tactics.engine.play import TacticsPlay
from sfrp_tui.rules.tactics.engine.unit import Unit
from sfrp_tui.rules.tactics.model.sheet import Cost
from sfrp_tui.rules.tactics.model.state import Act, Task

ALL_AP = Cost(None)


@frozen
class InTurn(RosterAction[TacticsPlay]):
    """An action for the poster's Action stage, when no check is due."""

    offered: ClassVar[tuple[str, ...]] = (ACTION,)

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
    play: TacticsPlay, action: Incident, cost: Cost, *, surcharge: int = 0, full_move: bool = False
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
    play.emit(Paid(action, spent, (vigor, left) if cost.vigor else None, full_move))


def act(play: TacticsPlay, action: Incident, cost: Cost) -> int:
    """Take an action. Returns how many came before it in this turn."""
    unit, earlier = play.poster, play.state.turn.actions
    insist(play, unit.cannot(Act.ACT))
    if unit.acts_free:
        play.emit(Paid(action, dying_will=True))
        play.change(agenda=(*play.state.agenda, Task("Expire", unit.id, unit.id)))
    else:
        pay(play, action, cost, surcharge=sum(rule.surcharge for rule in unit.rules))
    play.mark(actions=earlier + 1, opening=None)
    return 0 if unit.acts_free else earlier


def read_target(play: TacticsPlay, words: Words, likely: Iterable[Unit]) -> int:
    """The target after `at`. Left out, it is the only likely one, or else the nearest enemy."""
    if words.accept("at", "on") or words:
        return play.read_fighter(words, ())
    me, units = play.poster, [*likely]
    standing = [unit for unit in units if not unit.fallen] or units
    if only := play.sole_target([unit.id for unit in standing]):
        return only[0]
    if not me.foes():
        raise Impossible("There is no enemy left.")
    return min(me.foes(), key=lambda unit: distance(unit.square, me.square)).id


def victim(play: TacticsPlay, who: int) -> Unit:
    if who == play.state.active:
        raise Impossible(f"{play.name(who)} needs a target other than themselves.")
    return play.present(who)
