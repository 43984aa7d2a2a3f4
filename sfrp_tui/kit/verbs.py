"""Writing a verb. Any module in a system's `commands` folder may hold one:

@verb
@frozen
class Taunt(RosterAction[GamePlay]):
    usage, help, group = "taunt NAME", "Make them angry.", "Action"
    offered = (ACTION,)

    target: int = field(metadata=A_FIGHTER)

    @classmethod
    def candidates(cls, play: GamePlay) -> Iterable[Self]:
        return (cls(each.id) for each in play.enemies(play.me.id))

    def apply(self, play: GamePlay) -> None:
        play.update(self.target, angry=True)
"""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import Any, ClassVar, Self

from attrs import fields

from sfrp_tui.core import limits
from sfrp_tui.core.command.action import Action
from sfrp_tui.core.command.names import in_quotes, quoted
from sfrp_tui.core.command.words import Words
from sfrp_tui.core.frozen import frozen
from sfrp_tui.kit.roster import PlayT, RosterPlay


@frozen
class RosterAction(Action[PlayT]):
    """If each of its fields is an `argument`, it needs no `parse` or `spell` of its own."""

    # When its candidates are listed: in these stages, or as a RESPONSE to what is waiting.
    offered: ClassVar[tuple[str, ...]] = ()

    @classmethod
    def candidates(cls, play: PlayT) -> Iterable[Self]:
        """Its uses that make sense now. A verb that takes nothing has just the one."""
        return () if fields(cls) else (cls(),)

    @classmethod
    def parse(cls, play: PlayT, words: Words) -> Action[PlayT]:
        return cls(*(each.metadata["read"](play, words) for each in fields(cls)))

    def spell(self, play: PlayT) -> str:
        given = (f.metadata["spell"](play, getattr(self, f.name)) for f in fields(type(self)))
        return " ".join(filter(None, (self.verb(), *given)))


def argument(
    read: Callable[[Any, Words], object],
    spell: Callable[[Any, Any], str] = lambda _, value: str(value),
) -> dict[str, object]:
    """The metadata of an action's field: how a command gives it. Both are passed the play."""
    return {"read": read, "spell": spell}


def a_name(read: Callable[[Any, Words], str]) -> dict[str, object]:
    return argument(read, lambda _, name: quoted(name))


def a_word(options: Sequence[str], kind: str) -> dict[str, object]:
    return argument(lambda _, words: words.one_of(options, kind))


def a_number(what: str, least: int = 0, most: int = limits.NUMBER) -> dict[str, object]:
    return argument(lambda _, words: words.number(what, least, most))


A_FIGHTER = argument(RosterPlay.read_fighter, RosterPlay.spelled)


def speller(keywords: Iterable[str]) -> Callable[..., str]:
    """A way to write names into a command where any of these keywords might follow."""
    keyword = re.compile(rf"(?<![^\W_])({'|'.join(keywords)})(?![^\W_])", re.IGNORECASE)
    return lambda *names: ", ".join(in_quotes(n) if keyword.search(n) else quoted(n) for n in names)
