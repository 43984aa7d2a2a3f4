"""Every tracked value that `set` reaches, and the overrides that take a move away."""

from typing import Any

from attrs import evolve, field

from sfrp_tui.core import limits
from sfrp_tui.core.command.action import verb
from sfrp_tui.core.command.events import Event
from sfrp_tui.core.command.words import Amount, Words
from sfrp_tui.core.errors import Impossible
from sfrp_tui.core.frozen import frozen
from sfrp_tui.kit.commands import Override
from sfrp_tui.kit.tracked import TrackedCount, TrackedNumber, TrackedValue, with_count
from sfrp_tui.kit.verbs import argument
from sfrp_tui.rules.ranks.commands.clauses import A_PASSIVE
from sfrp_tui.rules.ranks.engine.events import Dispelled, Ending, Failed, Met
from sfrp_tui.rules.ranks.engine.play import RanksPlay
from sfrp_tui.rules.ranks.engine.values import alterable


def _full_health(play: RanksPlay, who: int) -> int:
    if (most := play.state.sheet(who).health) is None:
        raise Impossible(f"{play.name(who)}'s sheet gives no health.", "Set their damage instead.")
    return most


def _set_health(play: RanksPlay, who: int, health: int) -> None:
    play.update(who, damage=max(0, _full_health(play, who) - health))


def _ready(play: RanksPlay, who: int) -> dict[str, int]:
    return {card: play.state.ready(who, card) for card in play.state.sheet(who).deck}


def _unoccupied(play: RanksPlay, who: int, card: str) -> int:
    return max(0, play.state.sheet(who).deck[card] - play.state.occupied(who, card))


def _set_ready(play: RanksPlay, who: int, card: str, ready: int) -> None:
    spent = with_count(play.fighter(who).spent, card, _unoccupied(play, who, card) - ready)
    play.update(who, spent=spent)


def _cycle(play: RanksPlay, who: int) -> int:
    if not (turns := play.state.sheet(who).refresh):
        raise Impossible(f"{play.name(who)}'s deck never refreshes.", "Set their cards instead.")
    return turns


def _bonuses(play: RanksPlay, who: int) -> dict[str, int]:
    return {value: play.fighter(who).bonuses.get(value, 0) for value in alterable(play.state)}


def _set_bonus(play: RanksPlay, who: int, value: str, points: int) -> None:
    play.update(who, bonuses=with_count(play.fighter(who).bonuses, value, points))


def _distances(play: RanksPlay, who: int) -> dict[str, int]:
    return {play.name(to): m for to, m in enumerate(play.fighter(who).distances) if to != who}


class _Drain(TrackedValue[RanksPlay, str | Amount]):
    def __init__(self, modifier: str, *options: str) -> None:
        self.name, self.modifier = f"drain {modifier}", modifier
        self.options, self.usage = options, "|".join(options) or "N"

    def read(self, play: RanksPlay, who: int, words: Words) -> str | Amount:
        return words.one_of(self.options, "answer") if self.options else words.amount("the points")

    def put(self, play: RanksPlay, who: int, value: str | Amount) -> Event:
        was = play.fighter(who).drain
        now: Any = getattr(was, self.modifier)
        now = value == "yes" if isinstance(value, str) else value.applied_to(now)
        play.update(who, drain=evolve(was, **{self.modifier: now}))
        moved = isinstance(value, Amount) and value.is_change
        return play.overwrote(play.name(who), self.name, was, moved)


TRACKED: tuple[TrackedValue[RanksPlay, Any], ...] = (
    TrackedNumber("stamina", most=lambda play, who: play.state.sheet(who).stamina),
    TrackedNumber(
        "health", most=_full_health, get=lambda play, who: play.state.health(who), store=_set_health
    ),
    TrackedNumber("damage"),
    TrackedNumber("slots", most=20),
    TrackedCount("cards", "card type", _ready, _set_ready, most=_unoccupied),
    TrackedNumber(
        "refresh",
        least=1,
        most=_cycle,
        get=lambda play, who: play.state.refresh_in(who),
        store=lambda play, who, turns: play.update(who, cycle=_cycle(play, who) - turns + 1),
    ),
    TrackedCount("bonus", "value", _bonuses, _set_bonus, least=-limits.NUMBER),
    TrackedCount(
        "distance",
        "fighter",
        _distances,
        lambda play, who, other, metres: play.set_distance(who, play.ids[other], metres),
    ),
    TrackedCount(
        "turns",
        "passive",
        lambda play, who: {each.name: each.lasting for each in play.state.passives_of(who)},
        lambda play, _, name, turns: play.replace_passive(evolve(play.passive(name), turns=turns)),
        least=1,
    ),
    TrackedCount(
        "points",
        "passive",
        lambda play, who: {each.name: each.points for each in play.state.passives_of(who)},
        lambda play, _, name, by: play.replace_passive(evolve(play.passive(name), points=by)),
        least=-limits.NUMBER,
    ),
    *(_Drain("doubled", "yes", "no"), _Drain("raised")),
    *(_Drain("halved", "yes", "no"), _Drain("lowered")),
)


def _read_waiting(play: RanksPlay, words: Words) -> int:
    if not play.state.pending:
        raise Impossible("No move is waiting for an answer.")
    return words.number("the waiting move", 1, len(play.state.pending))


@verb
@frozen
class CancelMove(Override):
    usage, help = "cancel N", "Make a waiting move fail, as a target's special ability might."

    number: int = field(metadata=argument(_read_waiting))

    def apply(self, play: RanksPlay) -> None:
        attack = play.withdraw(self.number - 1)
        play.about = Met(attack.move.name, play.name(attack.target), cancelled=True)
        play.emit(Failed(attack.move, at=play.name(attack.target)))
        play.shake_off(attack.passive, attack.target, Ending.ENDS)


@verb
@frozen
class Dispel(Override):
    usage, help = "dispel PASSIVE", "End anyone's passive."

    passive: str = field(metadata=A_PASSIVE)

    def apply(self, play: RanksPlay) -> None:
        passive = play.passive(self.passive)
        play.about = Dispelled(evolve(passive, id=0, since=0), play.state.others_under(passive))
        play.end_passive(passive, Ending.ENDS)
