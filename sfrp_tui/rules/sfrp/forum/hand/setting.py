"""What is known of the battle that a post is read into. Its reader is whom the post answers."""

from collections.abc import Mapping

from attrs import field

from sfrp_tui.core.frozen import frozen
from sfrp_tui.rules.sfrp.notation.grammar.entry import Entry

USUAL_HP = 100


@frozen
class Awaited:
    """One of the reader's attacks, which the post should answer."""

    name: str
    label: str  # With its place in a chain.
    damage: int  # By all that is known of the poster.
    raw: int  # Before their Defense.
    effects: tuple[str, ...] = ()
    phased_by: int | None = None  # The attack whose hit puts them in Phase against this one.


@frozen
class Setting:
    poster: str
    reader: str
    others: tuple[str, ...] = ()
    awaited: tuple[Awaited, ...] = ()
    hp: int | None = None
    max_hp: int | None = None
    defense: int | None = None
    warps: int | None = None
    actions: int = 3
    statuses: frozenset[str] = frozenset()  # That the poster has, or may have from these attacks.
    charged: frozenset[str] = frozenset()  # What they began to charge in an earlier post.
    first_turn: bool = False
    rounds_up: bool = True
    known: Mapping[str, Entry] = field(factory=dict)  # Their attacks, by folded name.

    @property
    def at_stake(self) -> int:
        return sum(each.raw for each in self.awaited)
