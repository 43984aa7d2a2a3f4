"""A character as their sheet describes them."""

from enum import StrEnum

from attrs import field

from sfrp_tui.core.frozen import frozen
from sfrp_tui.rules.ranks.model.ladder import Modifiers, Rank, Size

OFFENSIVE, DEFENSIVE, SUPPORT, DODGE, MAP = "Offensive", "Defensive", "Support", "Dodge", "Map"
CARD_TYPES = (OFFENSIVE, DEFENSIVE, SUPPORT, DODGE, MAP)
SPEED, DAMAGE = "Speed", "Damage"  # With the attributes, the values that a move may alter.
MOST_STRIKES = 20
_DECK = {OFFENSIVE: 3, DEFENSIVE: 3, SUPPORT: 2, DODGE: 1}


class Tactic(StrEnum):
    """The one thing that a move does."""

    ATTACK = "attack"
    BLOCK = "block"
    DODGE = "dodge"
    BOOST = "boost"
    DEBUFF = "debuff"
    EFFECT = "effect"

    @property
    def card(self) -> str:
        return _CARD_FOR.get(self, SUPPORT)

    @property
    def defends(self) -> bool:
        return self in (Tactic.BLOCK, Tactic.DODGE)

    @property
    def has_damage(self) -> bool:
        return self in (Tactic.ATTACK, Tactic.BLOCK)

    @property
    def alters(self) -> bool:
        return self in (Tactic.BOOST, Tactic.DEBUFF)


_CARD_FOR = {Tactic.ATTACK: OFFENSIVE, Tactic.BLOCK: DEFENSIVE, Tactic.DODGE: DODGE}


class Range(StrEnum):
    SELF = "self"
    MELEE = "melee"
    PROJECTILE = "projectile"
    AREA = "area"


class Hold(StrEnum):
    """How long a move keeps its cards occupied."""

    NONE = "no"
    OPEN = "maintained"  # Until it is released. On a sheet: the user may choose this.
    BATTLE = "battle"


@frozen
class Version:
    rank: Rank
    damage: int
    size: Size


@frozen
class Technique:
    name: str
    versions: tuple[Version, ...]
    tactics: tuple[Tactic, ...]
    range: Range
    card: str = ""  # In place of its tactic's own type.
    strikes: int = 1
    alters: tuple[str, ...] = ()
    hold: Hold = Hold.NONE
    each_turn: bool = False  # While it lasts, it alters its values again on every turn.
    spawns: bool = False  # It appears away from its user's body.
    travel: int | None = None  # Where that is less than its rank allows.
    solid: bool = False
    weight: int | None = None
    counter: str = ""  # How it is defended against, in place of the rank rule.
    keywords: tuple[str, ...] = ()
    text: str = ""


@frozen
class Trait:
    name: str
    alters: dict[str, int] = field(hash=False)
    text: str = ""


@frozen(cache_hash=True)
class Sheet:
    name: str
    stamina: int = 100
    health: int | None = None  # Without it, damage is only counted.
    slots: int = 3
    refresh: int = 3  # The deck comes back after so many turns. 0 is never.
    speed: int = 0
    reach: int = 2
    maintains_free_form: bool = False
    drain: Modifiers = field(factory=Modifiers)
    attributes: dict[str, int] = field(factory=dict, hash=False)
    deck: dict[str, int] = field(factory=_DECK.copy, hash=False)
    techniques: tuple[Technique, ...] = ()
    traits: tuple[Trait, ...] = ()
