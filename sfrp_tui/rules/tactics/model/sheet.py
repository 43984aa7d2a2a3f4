"""A character sheet. Every value is filled in, so a changed default never changes an old fight."""

import re
from enum import StrEnum

from attrs import field

from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.text import plain_marks

GRADES = "FEDCBAS"
GRADE = 3  # Steps to a grade: F-, F and F+ are 1, 2 and 3.
MOST_AP = 10
PERCENTAGES = ("fatigue", "willpower", "tension")
FINGERS, THUMBS = 8, 2
CALM_TURNS = 2  # After these, weapon tension is gone.

_GRADE = re.compile(rf"([-+]?)([{GRADES}])([-+]?)")
ELEMENTS = ("fire", "water", "ice", "wind", "lightning", "earth")
CHILLS = ("water", "ice", "wind")  # As Arts, these are critical hits on the Freezing.


class Stat(StrEnum):
    MIGHT = "Might"
    BRAWN = "Brawn"
    SPEED = "Speed"
    GRIT = "Grit"
    BLOODLUST = "Bloodlust"
    WIT = "Wit"
    SORCERY = "Sorcery"
    FINESSE = "Finesse"
    LUCK = "Luck"
    REFLEX = "Reflex"
    HEARING = "Hearing"
    NEAR_SIGHT = "Near Sight"
    FAR_SIGHT = "Far Sight"
    PERIPHERAL = "Peripheral"
    EARSHOT = "Earshot"
    ODOR = "Odor"
    MOVEMENT = "Movement"  # Starts from Speed.
    AP = "AP"  # Starts from the unit's pool.
    WILLPOWER = "Willpower"  # Starts from its gauge.


SIGHTS = (Stat.NEAR_SIGHT, Stat.FAR_SIGHT, Stat.PERIPHERAL)
GRADED = tuple(Stat)[: tuple(Stat).index(Stat.NEAR_SIGHT)]
SENSES = {
    Stat.NEAR_SIGHT: 3,
    Stat.FAR_SIGHT: 8,
    Stat.PERIPHERAL: 2,
    Stat.EARSHOT: 10,
    Stat.ODOR: 10,
}
SHEET_STATS = dict.fromkeys(GRADED, 11) | SENSES  # With their defaults. 11 is a plain C.


def steps_of(grade: str) -> int | None:
    """The steps in a grade such as B, B+ or -F, if it is one."""
    found = _GRADE.fullmatch(plain_marks(grade).replace(" ", "").upper())
    if not found or (found[1] and found[3]):
        return None
    return GRADES.index(found[2]) * GRADE + {"-": 1, "": 2, "+": 3}[found[1] or found[3]]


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
    boosts: dict[str, int] = field(factory=dict, hash=False)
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

    @property
    def gear(self) -> tuple[Item | Weapon, ...]:
        return (*self.items, self.weapon) if self.weapon else self.items

    def skill(self, name: str) -> Skill | None:
        return next((skill for skill in self.skills if skill.name == name), None)


@frozen
class Default:
    """A number that the rules call for but do not give, so that a sheet may."""

    value: int
    help: str


AMOUNTS = {
    "unarmed": Default(5, "Damage with no weapon in hand"),
    "battle_fatigue": Default(3, "Fatigue % for making an attack"),
    "parry_fatigue": Default(5, "Fatigue % for a parry that is not perfect"),
    "guard_fatigue": Default(20, "Fatigue % when the guard breaks"),
    "willpower": Default(5, "Willpower % won or lost at a time"),
    "tension": Default(10, "Weapon tension % for a parry or a hit"),
    "combo_vigor": Default(10, "Vigor lost when a combo runs out of AP"),
    "heavy_speed": Default(2, "Speed lost after a Heavy attack"),
    "low_ap": Default(1, "AP that a Low attack takes from its target"),
    "knockback": Default(2, "Tiles that this unit knocks a target back"),
    "collision": Default(5, "Damage to whatever this unit is hurled into"),
    "stun": Default(2, "Speed and Finesse lost while stunned"),
    "burning": Default(5, "Damage per turn while Burning"),
    "freezing": Default(10, "Vigor lost per turn while Freezing"),
    "oiled": Default(50, "Extra damage % from fire Arts while Oiled"),
    "revival": Default(25, "Vitality % on rising from defeat"),
    "jump": Default(2, "Height of a jump, in tiles"),
    "throw": Default(6, "Range of a throw, in tiles"),
}

# The costs of attacks stand with their types.
ACTION_COSTS = {
    "Move": Cost(2),
    "Jump": Cost(2, 5),
    "Throw": Cost(2, 5),
    "Search": Cost(1),
    "Touch": Cost(1),
}
