"""A character sheet. Every value is filled in, so a changed default never changes an old fight."""

from enum import StrEnum

from attrs import field, frozen

ELEMENTS = ("fire", "water", "ice", "wind", "lightning", "earth")
CHILLS = ("water", "ice", "wind")  # As Arts, these are critical hits on the Freezing.


class Kind(StrEnum):
    SKILL = "Skill"
    FINESSE = "Finesse"
    PERK = "Perk"
    FLAW = "Flaw"
    KUMITE = "Kumite"
    METHOD = "Method"
    ART = "Art"
    INSULT = "Insult"
    CHARM = "Charm"
    KIT = "Kit"

    @property
    def rhetoric(self) -> bool:
        return self in (Kind.INSULT, Kind.CHARM)


class Aim(StrEnum):
    ENEMY = "enemy"
    ALLY = "ally"  # Oneself included.
    SELF = "self"


class Ground(StrEnum):
    OIL = "oil"
    FIRE = "fire"
    BIG_FIRE = "big fire"


@frozen
class Cost:
    ap: int | None  # None takes all that is left.
    vigor: int = 0
    bonus: int = 0  # Added to the weapon's damage.


@frozen
class Weapon:
    name: str
    damage: int
    grade: str
    reflex: int
    reach: int
    small: bool


@frozen
class Item:
    """Something carried to be thrown."""

    name: str
    damage: int
    reflex: int
    small: bool
    explosion: bool = False
    count: int = 1


@frozen(kw_only=True)
class Skill:
    name: str
    kind: Kind
    ap: int
    vigor: int
    target: Aim
    range: int
    zone: int = 0
    damage: int = 0
    element: str = ""
    explosion: bool = False
    heals: int = 0
    food: int = 0
    applies: tuple[str, ...] = ()
    cures: tuple[str, ...] = ()
    boosts: dict[str, int] = field(factory=dict)
    turns: int = 0  # Of what it applies and boosts. 0 leaves a condition its usual length.
    ground: Ground | None = None
    cooldown: int = 0
    delay: str = ""  # Charging or Aiming.
    passive: bool = False
    text: str = ""

    @property
    def element_counts(self) -> bool:
        """Whether any rule looks at its element."""
        blow = self.damage > 0 and self.target is Aim.ENEMY
        return self.element == "fire" or (self.element in CHILLS and self.kind is Kind.ART and blow)


@frozen(kw_only=True)
class Sheet:
    name: str
    vitality: int
    vigor: int
    ap: int
    willpower: int
    noise: int
    metal: bool
    stats: dict[str, int]
    actions: dict[str, Cost]
    amounts: dict[str, int]
    durations: dict[str, int]
    weapon: Weapon | None = None
    items: tuple[Item, ...] = ()
    skills: tuple[Skill, ...] = ()

    def skill(self, name: str) -> Skill | None:
        return next((skill for skill in self.skills if skill.name == name), None)
