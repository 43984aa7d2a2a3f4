"""A character as staff approved it. The numbers are final: a battle never re-prices them."""

from collections.abc import Callable
from functools import cached_property
from typing import Literal

from attrs import evolve

from sfrp_tui.core.frozen import frozen
from sfrp_tui.rules.sfrp.model.damage import Damage
from sfrp_tui.rules.sfrp.model.modifier import Modifier
from sfrp_tui.rules.sfrp.model.traits import NULL

BASIC = "basic"
HAND_SIZE = 6

Range = Literal["ranged", "melee"]
Grade = Literal["standard", "signature", "mega", "giga"]
Refill = Literal["turn", "custom", "battle", "never"]
Cue = Literal["never", "response", "action", "summary", "custom", "battle"]


@frozen(cache_hash=True)
class Attack:
    """An attack, a support or a card."""

    name: str
    damage: Damage = Damage()
    range: Range = "ranged"
    traits: tuple[str, ...] = ()
    effects: tuple[str, ...] = ()  # Each in its one spelling, without the brackets.
    grade: Grade = "standard"
    card: bool = False
    text: str = ""  # Flavour.
    # For the workshop alone.
    baseline: str = ""
    weapon: str = ""

    @cached_property
    def basic(self) -> bool:
        return self.name == BASIC

    @cached_property
    def giga_attack(self) -> bool:
        return self.grade == "giga" and not self.card


@frozen
class Ability:
    """Something that the rulebook lacks. One ability may use any of these parts."""

    name: str
    text: str = ""
    modifiers: tuple[Modifier, ...] = ()
    immunities: tuple[str, ...] = ()  # Statuses, effects, panels or traits.
    counter: int = 0
    refill: Refill = "never"
    remind: Cue = "never"
    # A transformation is off until `transform`. It switches attacks and other abilities too.
    transformation: bool = False
    turns: int = 0  # How long it lasts. 0 is until `revert`.
    enables: tuple[str, ...] = ()
    disables: tuple[str, ...] = ()
    resonates: bool = False  # With the Noise, whose side effects it then ignores.

    def respelt(self, spelling: Callable[[str], str]) -> "Ability":
        """With other names for what it switches."""
        enables, disables = (tuple(map(spelling, old)) for old in (self.enables, self.disables))
        return evolve(self, enables=enables, disables=disables)


@frozen
class CustomStatus:
    name: str
    turns: int = 1
    damage: int = 0
    healing: int = 0
    stacks: int = 1
    tier: int = 1
    modifiers: tuple[Modifier, ...] = ()
    text: str = ""


@frozen
class Sheet:
    name: str
    hp: int = 100
    version: int = 0
    prestige: int = 0
    proficiency: str = NULL
    traits: tuple[str, ...] = ()
    weaknesses: tuple[str, ...] = ()
    strengths: tuple[str, ...] = ()
    actions: int = 3
    charge: int = 0
    rate: int = 1
    defense: int = 0
    warps: int = 0
    evades: int = 1
    undershirts: int = 0
    priority: int = 0
    regen: int = 0
    speed: int = 0
    air_shoes: bool = False
    float_shoes: bool = False
    custom_length: int = 10
    basic_range: Range = "ranged"
    basic_trait: str = NULL
    attacks: tuple[Attack, ...] = ()
    cards: tuple[Attack, ...] = ()  # The folder. A name appears once for each copy.
    abilities: tuple[Ability, ...] = ()
    statuses: tuple[CustomStatus, ...] = ()
    # Kept for the player and the workshop. No battle reads them.
    text: str = ""
    base_damage: Damage = Damage.of(5)
    exp: int = 0
    zenny: int = 0
    frags: int = 0
    won_cards: tuple[str, ...] = ()
    rewarded: tuple[str, ...] = ()  # The battles whose rewards have been added.

    def has_trait(self, trait: str) -> bool:
        return trait == self.proficiency or trait in self.traits

    @cached_property
    def arsenal(self) -> dict[str, Attack]:
        """Everything that can be used, by name: attacks, the Basic Attack, then cards."""
        traits = () if self.basic_trait == NULL else (self.basic_trait,)
        basic = Attack(BASIC, Damage.of(1), self.basic_range, traits)
        return {attack.name: attack for attack in (*self.attacks, basic, *self.cards)}

    @cached_property
    def effects(self) -> tuple[str, ...]:
        """Every effect that is on any of them."""
        return tuple(dict.fromkeys(text for each in self.arsenal.values() for text in each.effects))

    @cached_property
    def transformations(self) -> tuple[Ability, ...]:
        return tuple(ability for ability in self.abilities if ability.transformation)

    @cached_property
    def modified(self) -> frozenset[str]:
        """The stats that any of its abilities changes."""
        return frozenset(each.stat for ability in self.abilities for each in ability.modifiers)

    @cached_property
    def has_immunities(self) -> bool:
        return any(ability.immunities for ability in self.abilities)
