"""The clauses that may follow a move in a command, in any order."""

import re
from collections.abc import Callable, Iterable

from attrs import define

from sfrp_tui.core.command.names import quoted
from sfrp_tui.core.command.words import Words
from sfrp_tui.core.errors import Unreadable
from sfrp_tui.rules.ranks.ladder import Rank
from sfrp_tui.rules.ranks.play import RanksPlay
from sfrp_tui.rules.ranks.scale import SIZE
from sfrp_tui.rules.ranks.sheet import CARD_TYPES, Range, Tactic
from sfrp_tui.rules.ranks.state import Passive
from sfrp_tui.rules.ranks.values import alterable

NOTHING = "nothing"
_NOTHING = re.compile(rf"{NOTHING}\b", re.IGNORECASE)


@define
class Details:
    """What the player said. Whatever they left out is empty."""

    rank: Rank | None = None
    tactic: Tactic | None = None
    range: Range | None = None
    size: str = ""
    solid: bool = False
    called: str = ""
    targets: tuple[int, ...] = ()
    values: tuple[str, ...] = ()
    spawn: int | None = None
    under: bool = False
    against: Passive | None = None
    maintained: bool = False
    failed: bool = False
    paying: tuple[str, ...] | None = None

    def text(self, play: RanksPlay) -> str:
        """The clauses written out in full. It opens with a space, if there are any."""
        clauses = (
            self.rank and f"rank {self.rank}",
            self.tactic and f"as {self.tactic}",
            self.range,
            self.size and f"size {self.size}",
            self.solid and "solid",
            self.called and f"called {spelled([self.called])}",
            self.targets and f"at {spelled(map(play.name, self.targets))}",
            self.values and f"of {spelled(self.values)}",
            self.spawn is not None and f"from {'under' if self.under else self.spawn}",
            self.against and f"against {spelled([self.against.name])}",
            self.maintained and "maintained",
            self.failed and "failed",
            self.paying is not None and f"paying {spelled(self.paying) or NOTHING}",
        )
        return "".join(f" {clause}" for clause in clauses if clause)


def spelled(names: Iterable[str]) -> str:
    """Names as a command must write them, where any of our clauses might follow."""
    return ", ".join(
        f'"{name}"'
        if quoted(name) == name and {*KEYWORDS, NOTHING} & {*re.findall(r"[^\W_]+", name.lower())}
        else quoted(name)
        for name in names
    )


def read_passive(words: Words, passives: Iterable[Passive]) -> Passive:
    return words.name({passive.name: passive for passive in passives}, "passive", KEYWORDS)


def _size(words: Words) -> str:
    if not (found := words.match(SIZE)):
        raise Unreadable("Give the size as length, width and height, such as 3x1x1, or as beam.")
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
    if words.accept("under"):
        return {"spawn": 0, "under": True}
    return {"spawn": words.number("the metres from the target"), "under": False}


_CLAUSES: dict[str, Callable[[RanksPlay, Words], dict[str, object]]] = {
    "rank": lambda _, words: {"rank": Rank(words.one_of(Rank, "rank"))},
    "as": lambda _, words: {"tactic": Tactic(words.one_of(Tactic, "tactic"))},
    "melee": lambda *_: {"range": Range.MELEE},
    "projectile": lambda *_: {"range": Range.PROJECTILE},
    "area": lambda *_: {"range": Range.AREA},
    "size": lambda _, words: {"size": _size(words)},
    "solid": lambda *_: {"solid": True},
    "called": lambda _, words: {"called": words.fresh_name("move", KEYWORDS)},
    "at": lambda play, words: {
        "targets": tuple(dict.fromkeys(words.names(play.ids, "fighter", KEYWORDS)))
    },
    "of": lambda play, words: {"values": _values(play, words)},
    "from": lambda _, words: _spawn(words),
    "against": lambda play, words: {"against": read_passive(words, play.state.passives)},
    "maintained": lambda *_: {"maintained": True},
    "failed": lambda *_: {"failed": True},
    "paying": lambda play, words: {"paying": _paying(play, words)},
}
KEYWORDS: tuple[str, ...] = tuple(_CLAUSES)
OF_TECHNIQUE = ("rank", "as")
OF_FREE_FORM = ("melee", "projectile", "area", "size", "solid", "called")
IN_ACTION = ("at", "of", "from", "against", "maintained", "failed", "paying")
IN_RESPONSE = ("maintained", "failed", "paying")


def read_details(play: RanksPlay, words: Words, *keywords: str) -> Details:
    details, left = Details(), [*keywords]
    while keyword := words.accept(*left):
        left.remove(keyword)
        for name, value in _CLAUSES[keyword](play, words).items():
            setattr(details, name, value)
    return details
