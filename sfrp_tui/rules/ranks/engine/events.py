"""What happens in a Ranks battle. Fighters appear by name."""

from enum import Enum

from sfrp_tui.core.command.events import Event
from sfrp_tui.core.frozen import frozen
from sfrp_tui.kit.roster import Overwrote
from sfrp_tui.rules.ranks.engine.clash import Clash
from sfrp_tui.rules.ranks.engine.values import Alteration
from sfrp_tui.rules.ranks.model.ladder import Drain
from sfrp_tui.rules.ranks.model.state import Move, Passive

Misuse = Enum("Misuse", "NO_CARDS TOO_FEW_CARDS WRONG_CARDS NOT_A_DEFENCE NOT_A_BLOCK")
Verdict = Enum("Verdict", "WORKS FAILED OUTRANKED")
Ending = Enum("Ending", "ENDS RUNS_OUT RELEASED DEFEATED")


@frozen
class Performed(Event):
    move: Move
    at: tuple[str, ...]
    cards: tuple[str, ...]
    drain: Drain
    stamina: int  # Before the drain.


@frozen
class Described(Event):
    """A move has approved wording, keywords or terms for the players to apply."""

    move: Move


@frozen
class Misused(Event):
    move: Move
    misuse: Misuse
    cards: tuple[str, ...]


@frozen
class Failed(Event):
    """A move fails automatically: by misuse, in a clash, or by an override for one target."""

    move: Move
    misused: Misused | None = None
    at: str = ""


@frozen
class PaidInVain(Event):
    move: str


@frozen
class Defended(Event):
    """A defence met a move, and no clash was needed to settle it."""

    move: Move
    defence: str
    verdict: Verdict


@frozen
class Clashed(Event):
    move: str
    block: str
    clash: Clash
    times: int


@frozen
class Hit(Event):
    move: Move
    damage: int
    taken: int  # Before this.
    health: int | None  # Likewise.


@frozen
class TookHold(Event):
    move: Move
    target: str


@frozen
class Redundant(Event):
    alterations: tuple[Alteration, ...]


@frozen
class Began(Event):
    passive: Passive


@frozen
class Maintained(Event):
    passive: str
    drain: Drain
    stamina: int  # Before the drain.


@frozen
class Grew(Event):
    passive: Passive


@frozen
class StruckAgain(Event):
    passive: Passive
    target: str
    reaches: bool


@frozen
class Challenged(Event):
    """A block was turned on a passive, which goes on: for its other targets, if the block works."""

    passive: Passive
    by: str
    verdict: Verdict


@frozen
class Ended(Event):
    passive: str
    ending: Ending
    freed: tuple[str, ...]


@frozen
class Refreshed(Event):
    cards: int


@frozen
class Moved(Event):
    other: str
    before: int
    after: int


# The rest are what a step met, which an amendment compares.


@frozen
class Met(Event):
    """A waiting move: from its owner if it was answered, and at its target if it was cancelled."""

    move: str
    fighter: str
    cancelled: bool = False


@frozen
class Dispelled(Event):
    passive: Passive  # With no id or first post, which an amendment may shift.
    others: tuple[str, ...]


class Overwritten(Overwrote):
    """What `set` met. Of a drain modifier, that is all of them."""
