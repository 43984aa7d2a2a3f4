"""What a check is made of."""

from collections.abc import Callable, Mapping
from enum import Enum, auto

from attrs import frozen

from sfrp_tui.rules.tactics.engine.ledger import Ledger, nothing
from sfrp_tui.rules.tactics.model.state import Strike, Task
from sfrp_tui.rules.tactics.model.stats import Stat

Result = Callable[[Ledger, Task], None]


class Role(Enum):
    ACTOR = auto()
    SUBJECT = auto()

    def of(self, task: Task) -> int:
        return task.actor if self is Role.ACTOR else task.subject


ACTOR, SUBJECT = Role.ACTOR, Role.SUBJECT


@frozen(kw_only=True)
class Check:
    name: str
    question: str  # With {actor} and {subject}.
    text: str
    results: Mapping[str, Result]
    ruling: str = ""
    opposed: tuple[tuple[Role, Stat], ...] = ()
    chance: Callable[[Ledger, Task], int] | None = None  # Percent, where the rules give one.
    hint: Callable[[Ledger, Task], str] = lambda play, task: ""
    moot: Callable[[Ledger, Task], bool] = lambda play, task: False  # Then it is not asked.
    roller: Role = SUBJECT  # Whose reroll would apply.
    in_attack: bool = False  # It has no meaning outside one, so it cannot be called for.

    @property
    def has_actor(self) -> bool:
        return any(role is ACTOR for role, _ in self.opposed) or "{actor}" in self.question


def versus(actor: Stat, subject: Stat) -> tuple[tuple[Role, Stat], ...]:
    return (ACTOR, actor), (SUBJECT, subject)


def strike_in(task: Task) -> Strike:
    assert task.strike is not None, f"{task.name} belongs to an attack"
    return task.strike


def carry_on(step: Callable[[Ledger, Strike], None]) -> Result:
    return lambda play, task: step(play, strike_in(task))


def then(name: str) -> Result:
    return lambda play, task: play.ask(name, task.subject, task.actor, task.strike)


def afflicts(condition: str) -> dict[str, Result]:
    def gain(play: Ledger, task: Task) -> None:
        play.gain(task.subject, condition, None if task.actor == task.subject else task.actor)

    return {"yes": gain, "no": nothing}


def past(condition: str) -> Callable[[Ledger, Task], bool]:
    """The subject has the condition, cannot gain it, or is beyond caring."""

    def moot(play: Ledger, task: Task) -> bool:
        unit = play.unit(task.subject)
        beyond = unit.fallen or unit.acts_free
        return beyond or unit.has(condition) or bool(play.barrier(unit.id, condition))

    return moot


def lacks(condition: str) -> Callable[[Ledger, Task], bool]:
    return lambda play, task: not play.unit(task.subject).has(condition)
