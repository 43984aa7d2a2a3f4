"""The clauses that may follow a move in a command, in any order."""

import re
from collections.abc import Callable, Iterable
from typing import Any

from sfrp_tui.core.command.words import Words
from sfrp_tui.core.errors import Unreadable
from sfrp_tui.kit.verbs import argument, speller
from sfrp_tui.rules.ranks.engine.play import RanksPlay
from sfrp_tui.rules.ranks.engine.values import alterable
from sfrp_tui.rules.ranks.model.ladder import SIZE, Rank
from sfrp_tui.rules.ranks.model.sheet import CARD_TYPES, Range, Tactic
from sfrp_tui.rules.ranks.model.state import Details, Passive

NOTHING = "nothing"
_NOTHING = re.compile(rf"{NOTHING}\b", re.IGNORECASE)


def spell_details(play: RanksPlay, details: Details) -> str:
    """The clauses written out in full."""
    clauses = (
        details.rank and f"rank {details.rank}",
        details.tactic and f"as {details.tactic}",
        details.range,
        details.size and f"size {details.size}",
        details.solid and "solid",
        details.called and f"called {spelled(details.called)}",
        details.targets and f"at {spelled(*map(play.name, details.targets))}",
        details.values and f"of {spelled(*details.values)}",
        details.spawn is not None and f"from {'under' if details.under else details.spawn}",
        details.against and f"against {spelled(details.against)}",
        details.maintained and "maintained",
        details.failed and "failed",
        details.paying is not None and f"paying {spelled(*details.paying) or NOTHING}",
    )
    return " ".join(str(clause) for clause in clauses if clause)


def read_passive(words: Words, passives: Iterable[Passive]) -> str:
    return words.name({each.name: each.name for each in passives}, "passive", KEYWORDS)


def _size(words: Words) -> str:
    if not (found := words.match(SIZE)):
        fix = "Give it as length, width and height, such as 3x1x1, or as beam."
        raise Unreadable("The size cannot be read.", fix)
    return found[0].lower().replace(" ", "").replace("×", "x")


def _values(play: RanksPlay, words: Words) -> tuple[str, ...]:
    techniques = play.state.sheet(play.me.id).techniques
    known = {name: name for technique in techniques for name in technique.alters}
    known |= alterable(play.state)
    return tuple(dict.fromkeys(words.names(known, "value", KEYWORDS)))


def _paying(play: RanksPlay, words: Words) -> tuple[str, ...]:
    if words.match(_NOTHING):
        return ()
    cards = {card: card for card in (*CARD_TYPES, *play.state.sheet(play.me.id).deck)}
    return tuple(words.names(cards, "card type", KEYWORDS))


def _spawn(words: Words) -> dict[str, object]:
    under = bool(words.accept("under"))
    return {"spawn": 0 if under else words.number("the metres from the target"), "under": under}


_CLAUSES: dict[str, Callable[[RanksPlay, Words], dict[str, object]]] = {
    "rank": lambda _, words: {"rank": Rank(words.one_of(Rank, "rank"))},
    "as": lambda _, words: {"tactic": Tactic(words.one_of(Tactic, "tactic"))},
    "melee": lambda *_: {"range": Range.MELEE},
    "projectile": lambda *_: {"range": Range.PROJECTILE},
    "area": lambda *_: {"range": Range.AREA},
    "size": lambda _, words: {"size": _size(words)},
    "solid": lambda *_: {"solid": True},
    "called": lambda _, words: {"called": words.fresh_name("move", KEYWORDS)},
    "at": lambda play, words: {"targets": play.read_fighters(words, KEYWORDS)},
    "of": lambda play, words: {"values": _values(play, words)},
    "from": lambda _, words: _spawn(words),
    "against": lambda play, words: {"against": read_passive(words, play.state.passives)},
    "maintained": lambda *_: {"maintained": True},
    "failed": lambda *_: {"failed": True},
    "paying": lambda play, words: {"paying": _paying(play, words)},
}
KEYWORDS: tuple[str, ...] = tuple(_CLAUSES)
spelled = speller((*KEYWORDS, NOTHING))
OF_TECHNIQUE = ("rank", "as")
OF_FREE_FORM = ("melee", "projectile", "area", "size", "solid", "called")
IN_ACTION = ("at", "of", "from", "against", "maintained", "failed", "paying")
IN_RESPONSE = ("maintained", "failed", "paying")


def read_details(play: RanksPlay, words: Words, *keywords: str) -> Details:
    given: dict[str, Any] = {}
    left = [*keywords]
    while keyword := words.accept(*left):
        left.remove(keyword)
        given |= _CLAUSES[keyword](play, words)
    return Details(**given)


def some_details(*keywords: str) -> dict[str, object]:
    return argument(lambda play, words: read_details(play, words, *keywords), spell_details)


A_PASSIVE = argument(
    lambda play, words: read_passive(words, play.state.passives), lambda _, name: spelled(name)
)
