"""Every tracked value that `set` reaches, and the overrides that take a move away."""

import re
from abc import abstractmethod
from collections.abc import Iterable
from typing import Any, Self

from attrs import evolve, frozen

from sfrp_tui.core import limits
from sfrp_tui.core.command.words import Amount, Words
from sfrp_tui.core.errors import Impossible
from sfrp_tui.core.text import fold
from sfrp_tui.kit.roster import Override, TrackedNumber, TrackedValue, override_verbs
from sfrp_tui.rules.ranks.commands.clauses import spelled
from sfrp_tui.rules.ranks.commands.moves import OnPassive
from sfrp_tui.rules.ranks.engine.events import Dispelled, Ending, Failed, Met, Overwritten
from sfrp_tui.rules.ranks.engine.play import RanksPlay
from sfrp_tui.rules.ranks.engine.values import alterable
from sfrp_tui.rules.ranks.model.drain import Modifiers
from sfrp_tui.rules.ranks.model.sheet import Hold

_NEGATIVE = re.compile(r"^((?:force )?set .+? (?:bonus|points) .+? )(-\d+)(?=$| # )")


def upgraded_step(line: str) -> str:
    """In format 1, a negative bonus or number of points was the value and not a change."""
    return _NEGATIVE.sub(r"\1to \2", line)


class _Number(TrackedValue[RanksPlay, tuple[str, Amount]]):
    """A number that is not simply a field. If there is one `of` each of some names, that leads."""

    kind = ""  # The word for those names.

    def names(self, play: RanksPlay, who: int) -> Iterable[str]:
        return ()

    @abstractmethod
    def get(self, play: RanksPlay, who: int, of: str) -> tuple[int | Hold, int, int]:
        """The value, and the least and the most that it may be."""

    @abstractmethod
    def store(self, play: RanksPlay, who: int, of: str, number: int) -> None: ...

    def read(self, play: RanksPlay, who: int, words: Words) -> tuple[str, Amount]:
        names = [*self.names(play, who)]
        if fold(words.left.rpartition(" ")[0]) in map(fold, names):  # "Dash 2" is Dash, and 2.
            names = [name for name in names if fold(name) != fold(words.left)]
        of = words.one_of(names, self.kind) if self.kind else ""
        return of, words.amount(self.name, *self.get(play, who, of)[1:])

    def spell(self, play: RanksPlay, value: tuple[str, Amount]) -> str:
        return f"{spelled(value[0])} {value[1]}" if self.kind else str(value[1])

    def put(self, play: RanksPlay, who: int, value: tuple[str, Amount]) -> Overwritten:
        of, amount = value
        was, least, most = self.get(play, who, of)
        if isinstance(was, Hold) and amount.is_change:
            raise Impossible(f"{of} has no count of turns to change.", "Leave out the sign.")
        number = amount.number if isinstance(was, Hold) else amount.applied_to(was, least, most)
        self.store(play, who, of, number)
        return Overwritten(play.name(who), self.name, of, was, None if amount.is_change else was)


class _Health(_Number):
    name = "health"

    def get(self, play: RanksPlay, who: int, of: str) -> tuple[int, int, int]:
        if (most := play.state.sheet(who).health) is None:
            cause = f"{play.name(who)}'s sheet gives no health."
            raise Impossible(cause, "Set their damage instead.")
        return play.state.health(who) or 0, 0, most

    def store(self, play: RanksPlay, who: int, of: str, number: int) -> None:
        play.update(who, damage=self.get(play, who, of)[2] - number)


class _Cards(_Number):
    name, usage, kind = "cards", "TYPE N", "card type"

    def names(self, play: RanksPlay, who: int) -> Iterable[str]:
        return play.state.sheet(who).deck

    def get(self, play: RanksPlay, who: int, of: str) -> tuple[int, int, int]:
        free = play.state.sheet(who).deck[of] - play.state.occupied(who, of)
        return play.state.ready(who, of), 0, max(0, free)

    def store(self, play: RanksPlay, who: int, of: str, number: int) -> None:
        spent = play.fighter(who).spent | {of: self.get(play, who, of)[2] - number}
        play.update(who, spent={card: count for card, count in spent.items() if count})


class _Refresh(_Number):
    name = "refresh"

    def get(self, play: RanksPlay, who: int, of: str) -> tuple[int, int, int]:
        if (due := play.state.refresh_in(who)) is None:
            cause = f"{play.name(who)}'s deck never refreshes."
            raise Impossible(cause, "Set their cards instead.")
        return due, 1, play.state.sheet(who).refresh

    def store(self, play: RanksPlay, who: int, of: str, number: int) -> None:
        play.update(who, cycle=play.state.sheet(who).refresh - number + 1)


class _Bonus(_Number):
    name, usage, kind = "bonus", "VALUE N", "value"

    def names(self, play: RanksPlay, who: int) -> Iterable[str]:
        return alterable(play.state)

    def get(self, play: RanksPlay, who: int, of: str) -> tuple[int, int, int]:
        return play.fighter(who).bonuses.get(of, 0), -limits.NUMBER, limits.NUMBER

    def store(self, play: RanksPlay, who: int, of: str, number: int) -> None:
        bonuses = play.fighter(who).bonuses | {of: number}
        play.update(who, bonuses={value: points for value, points in bonuses.items() if points})


class _Distance(_Number):
    name, usage, kind = "distance", "NAME N", "fighter"

    def names(self, play: RanksPlay, who: int) -> Iterable[str]:
        return (name for name, other in play.ids.items() if other != who)

    def get(self, play: RanksPlay, who: int, of: str) -> tuple[int, int, int]:
        return play.fighter(who).distances[play.ids[of]], 0, limits.NUMBER

    def store(self, play: RanksPlay, who: int, of: str, number: int) -> None:
        play.set_distance(who, play.ids[of], number)


class _OfPassive(_Number):
    usage, kind = "PASSIVE N", "passive"

    def __init__(self, name: str) -> None:
        self.name = name

    def names(self, play: RanksPlay, who: int) -> Iterable[str]:
        return (each.name for each in play.state.passives_of(who))

    def get(self, play: RanksPlay, who: int, of: str) -> tuple[int | Hold, int, int]:
        if self.name == "turns":
            return play.passive(of).lasting, 1, limits.NUMBER
        return play.passive(of).points, -limits.NUMBER, limits.NUMBER

    def store(self, play: RanksPlay, who: int, of: str, number: int) -> None:
        change: dict[str, Any] = {self.name: number}
        play.replace_passive(evolve(play.passive(of), **change))


class _Drain(TrackedValue[RanksPlay, str | Amount]):
    def __init__(self, modifier: str, usage: str = "N") -> None:
        self.name, self.modifier, self.usage = f"drain {modifier}", modifier, usage

    def read(self, play: RanksPlay, who: int, words: Words) -> str | Amount:
        is_flag = isinstance(getattr(Modifiers(), self.modifier), bool)
        return words.one_of(("yes", "no"), "answer") if is_flag else words.amount("the points")

    def put(self, play: RanksPlay, who: int, value: str | Amount) -> Overwritten:
        was = play.fighter(who).drain
        now: Any = getattr(was, self.modifier)
        now = value == "yes" if isinstance(value, str) else value.applied_to(now)
        play.update(who, drain=evolve(was, **{self.modifier: now}))
        moved = isinstance(value, Amount) and value.is_change
        return Overwritten(play.name(who), self.name, "", was, None if moved else was)


TRACKED = (
    TrackedNumber[RanksPlay]("stamina", most=lambda play, who: play.state.sheet(who).stamina),
    _Health(),
    TrackedNumber[RanksPlay]("damage"),
    TrackedNumber[RanksPlay]("slots", most=20),
    *(_Cards(), _Refresh(), _Bonus(), _Distance(), _OfPassive("turns"), _OfPassive("points")),
    *(_Drain("doubled", "yes|no"), _Drain("raised"), _Drain("halved", "yes|no"), _Drain("lowered")),
)


@frozen
class Cancel(Override):
    usage, help = "cancel N", "Make a waiting move fail, as a target's special ability might."

    number: int

    @classmethod
    def parse(cls, play: RanksPlay, words: Words) -> Self:
        if not play.state.pending:
            raise Impossible("No move is waiting for an answer.")
        return cls(words.number("the waiting move", 1, len(play.state.pending)))

    def spell(self, play: RanksPlay) -> str:
        return f"cancel {self.number}"

    def apply(self, play: RanksPlay) -> None:
        attack = play.withdraw(self.number - 1)
        play.about = Met(attack.move.name, play.name(attack.target), cancelled=True)
        play.emit(Failed(attack.move, at=play.name(attack.target)))
        play.shake_off(attack.passive, attack.target, Ending.ENDS)


class Dispel(OnPassive, Override):
    usage, help = "dispel PASSIVE", "End anyone's passive."

    def apply(self, play: RanksPlay) -> None:
        passive = play.passive(self.passive)
        play.about = Dispelled(evolve(passive, id=0, since=0), play.state.others_under(passive))
        play.end_passive(passive, Ending.ENDS)


OVERRIDES = (*override_verbs(TRACKED), Cancel, Dispel)
