"""A character: pools, stats, weapons, skills, and the conditions that those skills apply."""

from collections.abc import Iterator
from enum import StrEnum
from functools import cached_property

from attrs import evolve, field

from sfrp_tui.core.frozen import frozen
from sfrp_tui.rules.skills.model.entries import (
    SELF,
    Attack,
    Clause,
    Effect,
    Graded,
    Happening,
    Range,
    Reach,
    Requirement,
    Target,
    Trigger,
)


class ActionType(StrEnum):
    ACTION = "action"
    QUICK = "quick"
    REACTION = "reaction"
    FREE = "free"  # Never a skill's own: only for spending a charge or changing weapons.

    @property
    def noun(self) -> str:
        return "quick action" if self is ActionType.QUICK else self.value


# The field of a fighter, and of a sheet, that counts each.
BUDGETS = {
    ActionType.ACTION: "actions",
    ActionType.QUICK: "quick_actions",
    ActionType.REACTION: "reactions",
}


class Tag(StrEnum):
    INSTANT = "instant"
    ACTIVATED = "activated"
    STANCE = "stance"
    AMMO = "ammo"
    WEAPON = "weapon"
    ARTS = "arts"
    FORCED = "forced"


class Priority(StrEnum):
    INTERRUPT = "interrupt"
    FOLLOWUP = "followup"


@frozen(kw_only=True)
class Ammo:
    charges: int
    spend: ActionType | None  # None: one goes with each hit of a [weapon] skill.
    effect: Effect | None = None


@frozen(kw_only=True)
class Skill:
    name: str
    action: ActionType = ActionType.ACTION
    cost: int = 0
    tags: tuple[str, ...] = (Tag.INSTANT,)
    description: str = ""
    require: tuple[Requirement, ...] = ()
    trigger: Trigger | None = None
    priority: Priority | None = None
    target: Target = SELF
    range: Range | None = None
    attack: Attack | None = None
    hits: tuple[Effect, ...] = ()
    criticals: tuple[Graded, ...] = ()
    miss: Effect | None = None
    effect: Effect | None = None
    aftereffects: tuple[Effect, ...] = ()
    boost: Graded | None = None
    ammo: Ammo | None = None
    duration: int | None = None  # In the user's turns, for a skill that is sustained.
    ends_out_of_range: bool = True

    @cached_property
    def sustained(self) -> bool:
        """Whether it goes on after it has been used."""
        return any(tag in self.tags for tag in (Tag.ACTIVATED, Tag.STANCE, Tag.AMMO))

    @cached_property
    def pursues(self) -> bool:
        """Whether it follows up on someone who has left its range, which then cannot bind it."""
        leaves = self.trigger is not None and self.trigger.happening is Happening.LEAVES
        return leaves and self.priority is Priority.FOLLOWUP and self.target.from_trigger

    @cached_property
    def hits_in_order(self) -> tuple[Effect, ...]:
        repeats = self.attack.hits if self.attack and len(self.hits) == 1 else None
        return self.hits * (repeats or 1)

    @cached_property
    def as_used(self) -> "Skill":
        """An Ammo skill only loads when it is used. Its aim and attack belong to its charges."""
        if not self.ammo:
            return self
        require = tuple(need for need in self.require if not need.of_target)
        return evolve(self, target=SELF, range=None, attack=None, require=require)

    @cached_property
    def as_charge(self) -> "Skill":
        """Spending one charge, as a skill of its own."""
        return evolve(
            self,
            action=(self.ammo and self.ammo.spend) or ActionType.FREE,
            cost=0,
            tags=tuple(tag for tag in self.tags if tag in (Tag.WEAPON, Tag.ARTS)),
            effect=self.ammo.effect if self.ammo else None,
            aftereffects=(),
            boost=None,
            ammo=None,
        )

    def entries(self) -> Iterator[tuple[str, Effect]]:
        """Every entry that defines an effect, by its key on a sheet."""
        groups = {
            "hit": self.hits,
            "critical": self.criticals,
            "miss": (self.miss,),
            "effect": (self.effect,),
            "aftereffect": self.aftereffects,
            "boost": (self.boost,),
            "per_charge": (self.ammo.effect if self.ammo else None,),
        }
        return ((key, effect) for key, group in groups.items() for effect in group if effect)

    @cached_property
    def clauses(self) -> tuple[Clause, ...]:
        return tuple(clause for _, effect in self.entries() for clause in effect.clauses)


@frozen(kw_only=True)
class Weapon:
    name: str
    kind: Reach = Reach.MELEE
    range: int = 1
    damage: int = 0
    equipped: bool = True


@frozen(kw_only=True)
class ConditionRule:
    """What a named condition does to whoever bears it."""

    name: str
    incapacitates: bool = False
    dice: int = 0
    speed: int = 0
    armor: int = 0
    damage: int = 0
    note: str = ""

    @property
    def hinders(self) -> bool:
        return self.incapacitates or min(self.dice, self.speed, self.armor, -self.damage) < 0


# The conditions that need no sheet to define them.
BUILT_IN = (ConditionRule(name="Incapacitated", incapacitates=True),)


@frozen(kw_only=True)
class Sheet:
    name: str
    hp: int = 20
    sp: int = 5
    sp_regen: int = 0
    morale: int = 0
    speed: int = 4
    actions: int = 1
    quick_actions: int = 1
    reactions: int = 1
    weapon_change: ActionType = ActionType.QUICK
    infected: bool = False
    arts_unit: bool = False
    stats: dict[str, int] = field(factory=dict, hash=False)
    weapons: tuple[Weapon, ...] = ()
    skills: tuple[Skill, ...] = ()
    conditions: tuple[ConditionRule, ...] = ()

    @cached_property
    def skill_named(self) -> dict[str, Skill]:
        return {skill.name: skill for skill in self.skills}
