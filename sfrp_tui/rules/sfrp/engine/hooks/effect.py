"""An attack's effects: what an entry may declare, and what they add up to."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable
from enum import Flag, IntEnum, auto
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Literal

from attrs import define, field

from sfrp_tui.core.errors import Unreadable
from sfrp_tui.core.files.table import as_number
from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.text import shortened
from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.hooks.spelling import readings
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.model.damage import Damage
from sfrp_tui.rules.sfrp.model.fighter import Fighter, GuardKind
from sfrp_tui.rules.sfrp.model.modifier import Modifier
from sfrp_tui.rules.sfrp.model.sheet import Attack
from sfrp_tui.rules.sfrp.model.state import State

if TYPE_CHECKING:
    from sfrp_tui.rules.sfrp.engine.hooks.hit import Hit
    from sfrp_tui.rules.sfrp.engine.hooks.use import Use

Aim = Literal["", "foe", "friend", "self", "any"]

MOST = 100  # Of hits, turns, charges or stacks on one effect.


class Bearer(Flag):
    """What may carry an effect besides a warrior's attack or card, on which every one is played."""

    SUPPORT = auto()
    VIRUS = auto()
    GUEST = auto()


class Quality(IntEnum):
    """What the engine may ask about an attack, whichever effect brings it."""

    TRUE_DAMAGE = auto()
    BEATS_WARPS = auto()
    BEATS_WIDE_WARPS = auto()
    SPENDS_WHOLE_WARPS = auto()
    BEATS_PHASE = auto()
    BEATS_PARRY = auto()
    BEATS_INTERCEPTION = auto()
    BEATS_DEFENSE = auto()
    RUNS_THROUGH = auto()  # It hits an interceptor and the one behind.
    CLEAVES = auto()
    POOLS = auto()
    WEAKNESS = auto()
    CUTS_SURVIVAL = auto()
    MULTI_TARGET = auto()
    HITS_ALL = auto()
    SPLITS = auto()
    CHAINS = auto()
    OPENS_COMBO = auto()
    CLOSES_IN = auto()  # It needs neither melee nor a shared panel beforehand.
    CROSSES_PANELS = auto()
    NEEDS_DISTANCE = auto()
    NEEDS_CLOSENESS = auto()
    FREE = auto()
    EMPOWERED = auto()
    SEALED = auto()
    COVERS_FIELD = auto()
    FREES_AN_EVADE = auto()
    DISCARDS = auto()  # It takes another card from the hand.


class EffectRule:
    name: str
    kind: str  # The reference's heading.
    help: str
    ruling = ""
    aliases: tuple[str, ...] = ()
    needs = ""  # What an attack must have for it to do anything, if `lacks` can be true.
    example = ""  # Its spelling, where that is more than the name.
    qualities: Collection[Quality] = ()
    aim: Aim = ""
    breaker = 0  # 1 Basic, 2 Intermediate, 3 Advanced.
    roleplay = False
    not_on_basic = False  # The Basic Attack takes no range modifier, and is never chained.
    cost = False  # It is the user's business, so it is not on the attack that flies.
    lasting = False  # It leaves something that holds a Mandatory Cooldown back.
    moves = False  # It moves its target, which a Rebound does not.
    once = False  # A chain carries it only until one hit lands.
    splits_damage = False  # A counter, being one blow at one target, goes without it.
    repeats = False  # An attack may have several of it.
    details_may_lead = False  # As in [High Shield].
    unplayed = Bearer(0)  # On these it is only shown as a reminder.
    passes: Collection[GuardKind] = ()
    passes_sturdy: Collection[GuardKind] = ()
    destroys: Collection[GuardKind] = ()

    def read(self, details: list[str]) -> Effect:
        """The effect with these details. Raises Unreadable if they do not fit."""
        if details:
            raise self.misspelt()
        return Effect(self, self.name)

    def misspelt(self) -> Unreadable:
        return Unreadable(f"Write {self.name} like this: [{self.example or self.name}]")

    def count(
        self, details: list[str], default: int | None = 1, least: int = 1, most: int = MOST
    ) -> int:
        """The one number among the details."""
        if not details and default is not None:
            return default
        try:
            (detail,) = details
            return as_number(
                re.sub(r"(?i)tier|turns?|stacks?|x", "", detail).strip(" -"), least, most
            )
        except (Unreadable, ValueError):
            raise Unreadable(f"{self.misspelt()}, with a number from {least} to {most}.") from None

    def with_amount(self, details: list[str]) -> Effect:
        """The effect whose one detail is an amount on the damage ladder."""
        if len(details) != 1:
            raise self.misspelt()
        amount = Damage.from_text(re.sub(r"(?i) ?(hp|health)$", "", details[0]))
        return Effect(self, f"{self.name} ({amount.written})", amount.points)

    def options(self, state: State, user: Fighter, attack: Attack, effect: Effect) -> list[Variant]:
        """The ways of settling a choice that it leaves to the player."""
        return []

    def aim_of(self, effect: Effect) -> Aim:
        return self.aim

    def natural_cooldown(self, effect: Effect) -> int | None:
        """The turns for which its user must rest it after it works."""
        return None

    def shape(self, effect: Effect, profile: Profile) -> None:
        """Add its numbers to the attack's profile."""

    def lacks(self, attack: Attack, profile: Profile) -> bool:
        """Whether the attack has not got what this effect `needs`."""
        return False

    def check(self, play: Play, use: Use, effect: Effect) -> None:
        """Refuse a use that it forbids, and settle any choice that it leaves open."""

    def aim_at(self, play: Play, use: Use, effect: Effect) -> None:
        """The targets are known, and nothing is spent yet."""

    def on_use(self, play: Play, use: Use, effect: Effect) -> None:
        """The attack has been declared and paid for."""

    def on_named_use(self, play: Play, use: Use, owner: str, effect: Effect) -> None:
        """An attack that this effect names has been used. `owner` is the attack that it is on."""

    def support(self, play: Play, gift: Gift, effect: Effect) -> None:
        """It reaches its user or a friend."""

    def on_hit(self, play: Play, hit: Hit, effect: Effect) -> None:
        """It has reached a foe's body."""

    def left_after(self, hit: Hit, effect: Effect) -> str:
        """What the later hits of a chain carry of it once this one has landed, if anything."""
        return "" if self.once else effect.text


class Naming(EffectRule):
    """An effect that names other attacks on the same sheet."""

    cost = True
    most = MOST

    def read(self, details: list[str]) -> Effect:
        if not 0 < len(details) <= self.most:
            raise self.misspelt()
        return Effect(self, f"{self.name} ({', '.join(details)})", words=(*details,))


@frozen
class Variant:
    label: str
    effects: tuple[str, ...] = ()
    curing: str = ""
    sacrificing: str = ""


@frozen(eq=False)
class Effect:
    rule: EffectRule
    text: str  # Its one spelling.
    number: int = 0
    words: tuple[str, ...] = ()
    modifier: Modifier | None = None
    turns: int = 0


@frozen
class Gift:
    """A support on its way to someone."""

    attack: str
    use: int
    giver: int
    receiver: int
    profile: Profile
    curing: str = ""


@define(slots=False)
class Profile:
    """An attack's effects, summed up. Profiles are shared, so only `shape` may change one."""

    spellings: tuple[str, ...]
    effects: tuple[Effect, ...]
    qualities: dict[Quality, str] = field(factory=dict)  # With the effect that brings each.
    aims: set[Aim] = field(factory=set)
    words: set[str] = field(factory=set)  # Whatever they name, such as other attacks.
    cooldown: int = 0
    mandatory: bool = False
    cooling_cost: int | None = 1  # Actions for each turn bought. None if it cannot be.
    action_charges: int = 0
    held_charges: int = 0
    full_turn_charges: int = 0
    hits: int = 1
    uses: int = 1
    true_levels: int = 0
    least_damage: int = 0
    extra_actions: int = 0
    lead_actions: int = 0  # Spent before the attack itself, so Phase runs out during them.
    one_action: bool | None = None  # For a chain. None leaves it to the Held Charges.
    guard: GuardKind | None = None
    sturdy: tuple[GuardKind, ...] = ()
    partner: str = ""  # The attack that fires with this one.

    def __contains__(self, quality: Quality) -> bool:
        return quality in self.qualities

    def __getitem__(self, quality: Quality) -> str:
        return self.qualities.get(quality, "")

    @cached_property
    def charges(self) -> int:
        return self.action_charges + self.holds

    @cached_property
    def holds(self) -> int:
        return self.held_charges + self.full_turn_charges

    @cached_property
    def heavy(self) -> bool:
        """Whether it has inherent cooldown or charge, which is what triggers Phase."""
        return bool(self.cooldown or self.charges)

    @cached_property
    def friendly(self) -> bool:
        """Whether its effects are for its user or a friend, and none for a foe."""
        return not self.aims & {"foe", "any"} and bool(self.aims & {"friend", "self"})

    @cached_property
    def breakers(self) -> tuple[Effect, ...]:
        return tuple(effect for effect in self.effects if effect.rule.breaker)

    def find(self, name: str) -> Effect | None:
        for effect in self.effects:
            if effect.rule.name == name:
                return effect
        return None


OWN = "Own effect"  # The entry that takes whatever no other entry knows.


@lru_cache(maxsize=2048)
def read_effect(text: str) -> Effect:
    """Read what stands between an effect's brackets."""
    tidy = " ".join(text.split())
    for rule, details, certain in readings(tidy):
        try:
            return rule.read(details)
        except Unreadable as problem:
            if certain:
                raise Unreadable(f"[{shortened(tidy)}]: {problem}") from None
    return book.EFFECTS[OWN].read([tidy])


@lru_cache(maxsize=2048)
def profile_of(spellings: tuple[str, ...]) -> Profile:
    profile = Profile(spellings, tuple(map(read_effect, spellings)))
    for effect in profile.effects:
        for quality in effect.rule.qualities:
            profile.qualities.setdefault(quality, effect.rule.name)
        profile.aims.add(effect.rule.aim_of(effect))
        profile.words.update(effect.words)
        effect.rule.shape(effect, profile)
    return profile


def bracketed(spellings: Iterable[str]) -> str:
    return " ".join(f"[{text}]" for text in spellings)
