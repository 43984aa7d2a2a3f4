"""What happens in a battle, as facts. `present/wording.py` puts them into words.

A string here is a name: a fighter's, an attack's, an entry's, or an effect in its one spelling.
Where an attack's name is empty, it is a card that has not been played, and so is still a secret.
"""

from enum import Enum, auto
from operator import attrgetter
from typing import Literal

from attrs import field

from sfrp_tui.core.command.events import Event
from sfrp_tui.core.frozen import frozen
from sfrp_tui.rules.sfrp.model.damage import Damage
from sfrp_tui.rules.sfrp.model.fighter import (
    Affliction,
    Augment,
    Cooldown,
    Fighter,
    Ground,
    Guard,
    Shove,
)
from sfrp_tui.rules.sfrp.model.modifier import Boost, Modifier
from sfrp_tui.rules.sfrp.model.sheet import Ability
from sfrp_tui.rules.sfrp.model.state import Reward
from sfrp_tui.rules.sfrp.model.strike import Strike
from sfrp_tui.rules.sfrp.model.virus import Virus


@frozen
class FighterEvent(Event):
    who: int


# Causes, and the other parts that events share.


class Reason(Enum):
    """A cause that has no name of its own."""

    CHAIN = auto()
    PARRY = auto()
    WEAKNESS = auto()
    STRENGTH = auto()
    POOLED = auto()  # What earlier hits left of the target's mitigation.
    REPORTED = auto()  # The target's own post gives another figure.
    STRUCK = auto()
    STRUCK_BY_WEAKNESS = auto()
    STRUCK_BY_CHAIN = auto()
    STRUCK_BY_CHARGED = auto()
    LANDED_A_HIT = auto()
    DAMAGED = auto()
    NO_HP_LOST = auto()
    HEALED = auto()
    EXPIRED = auto()
    DROPPED = auto()
    SWAPPED_ON_HOLES = auto()
    FIXED_ATTACK_COUNT = auto()


Cause = str | Reason | Event


@frozen
class Immune(Event):
    ability: str


@frozen
class NaturalCooldown(Event):
    until: int


@frozen
class StandsAlone(Event):
    breaker: str


@frozen
class OpenWound(Event):
    attack: str


@frozen
class Overflow(Event):
    points: int


@frozen
class Sum(Event):
    """The damage is the total of the terms shown for it, and is never worked out twice."""

    start: int
    terms: tuple[tuple[int, Cause], ...] = ()

    @property
    def total(self) -> int:
        total = self.start
        for amount, _ in self.terms:
            total += amount
        return total


@frozen
class HpChange:
    before: int
    after: int
    known: bool = True  # If not, only the difference means anything.
    undershirt: bool = False

    @property
    def lost(self) -> int:
        return self.before - self.after


@frozen
class Spent(Event):
    """What something cost. A guest's Actions are not numbered."""

    count: int
    pool: Literal["actions", "defense", "moves", "charge", "guest"] = "actions"
    first: int = 0  # The number, in this post, of the first Action spent.


# Declaring an attack.


@frozen
class Declared(FighterEvent):
    """An attack, a card or a support is used."""

    attack: str
    cost: Spent | None  # None for one of a virus's attacks.
    card: bool = False
    targets: tuple[str, ...] = ()  # Besides its user.
    strikes: tuple[Strike, ...] = ()  # A Combo links them only once all are declared.
    notes: tuple[Event, ...] = ()
    rebound: bool = False


@frozen
class ComboOpened(FighterEvent):
    attacks: int


@frozen
class EffectGained(Event):
    effect: str
    source: str


@frozen
class EffectsLost(Event):
    effects: tuple[str, ...]
    cause: Cause


@frozen
class Boosted(Event):
    counted: tuple[Boost, ...]
    over_limit: tuple[Boost, ...]
    capped: bool
    falls_short: bool  # Its levels do not reach the next named one.


@frozen
class Unboosted(Event):
    source: str


@frozen
class ChargesSpent(Event):
    """By a Basic Attack."""

    count: int
    wasted_by: str = ""


@frozen
class FewerHits(Event):
    made: int
    hits: int


@frozen
class FewerTargets(Event):
    attacks_left: int


@frozen
class OtherHalf(Event):
    attack: str
    fires: bool  # If not, it is out of range.
    notes: tuple[Event, ...] = ()


@frozen
class Advanced(Event):
    onto: str  # Empty if the panel stays.


@frozen
class LeftPanel(Event):
    panel: str
    actions: int


# Answering one.


@frozen
class Faced(Event):
    """The attack that a step answers. An amendment may give the same one other ids and numbers."""

    strike: Strike = field(eq=attrgetter("label"))
    other: str  # Its maker, or for word from elsewhere its target.
    outgoing: bool = False


@frozen
class Answered(FighterEvent):
    """What became of a strike. `who` is its target, or for a hit an interceptor."""

    strike: Strike
    attacker: str  # Empty where there can be no doubt.


@frozen
class Struck(Answered):
    """If it triggers Phase, `EnteredPhase` follows what its effects did."""

    sum: Sum
    hp: HpChange
    notes: tuple[Event, ...] = ()

    @property
    def damage(self) -> int:
        return self.sum.total


@frozen
class Evaded(Answered):
    warps: int  # Those that it takes. With none, an earlier Warp had an avoidance to spare.
    before: int
    after: int
    dearer_for: tuple[str, ...]
    virus: bool


@frozen
class Parried(Answered):
    damage: int
    parry: Declared
    strength: int
    stopped: bool  # If not, what is left lands next.


@frozen
class Blocked(Answered):
    notes: tuple[Event, ...]


@frozen
class Phased(Answered):
    pass


@frozen
class Intercepted(Answered):
    ally: str


@frozen
class Unharmed(Answered):
    shelter: str


@frozen
class Received(Answered):
    """A support arrives."""


@frozen
class Cancelled(Answered):
    """An earlier hit of its chain was parried."""


@frozen
class TargetGone(Answered):
    pass


@frozen
class Missed(Answered):
    """By word from elsewhere."""

    how: str  # As the `outcome` command has it.


@frozen
class Countered(FighterEvent):
    attack: str
    target: str
    strike: Strike | None  # None if it cannot reach.


@frozen
class EnteredPhase(FighterEvent):
    strike: Strike


@frozen
class EffectWithdrawn(Event):
    """Its natural cooldown takes it from the rest of a volley."""

    effect: str
    strikes: tuple[Strike, ...]


# Notes on a hit.


@frozen
class GuardHit(Event):
    guard: Guard  # As it stood.
    damage: int


@frozen
class GuardBeaten(Event):
    guard: str
    effect: str
    how: Literal["destroyed", "passed", "pierced"]


@frozen
class Weakness(Event):
    source: str
    shelter: str = ""  # What keeps it from counting.


@frozen
class Strength(Event):
    trait: str


@frozen
class TrueDamage(Event):
    pass


@frozen
class Pooled(Event):
    effect: str
    sum: Sum
    dealt: int


@frozen
class Warded(Event):
    source: Cause
    before: Damage
    after: Damage


@frozen
class WardCancelled(Event):
    source: Cause
    cancelled: int
    levels: int


@frozen
class DefenseIgnored(Event):
    cause: Cause


@frozen
class DefenseCancelled(Event):
    source: str


@frozen
class DefenseLowered(Event):
    source: str
    amount: int


@frozen
class UndershirtCut(Event):
    cause: Cause


@frozen
class DodgeFailed(Event):
    beaten_by: str
    needed: int
    dearer_for: tuple[str, ...]


# HP.


@frozen
class Suffered(FighterEvent):
    """Damage from something other than an attack."""

    source: str
    damage: int
    hp: HpChange
    stacks: int = 1
    self_inflicted: bool = False


@frozen
class Healed(FighterEvent):
    source: str
    amount: int  # Before the maximum HP has its say.
    hp: HpChange


@frozen
class Prevented(FighterEvent):
    source: str
    what: Literal["damage", "healing", "restore", "guard"]
    by: str
    stacks: int = 1


@frozen
class Executed(FighterEvent):
    effect: str


@frozen
class UndershirtHeld(FighterEvent):
    """Against an Execute."""

    shelter: str
    hp: HpChange


@frozen
class Defeated(FighterEvent):
    name: str
    fate: Literal["defeated", "forfeited"]
    virus: bool


# Statuses, augments and defenses.


@frozen
class StatusLanded(FighterEvent):
    affliction: Affliction  # As it now stands.
    source: str = ""  # Empty if the attack that has just landed brought it.
    stacked: bool = False


@frozen
class Resisted(FighterEvent):
    """A status, an augment or an effect does not land."""

    name: str
    cause: Cause


@frozen
class StatusRedundant(FighterEvent):
    status: str
    present: str


@frozen
class StatusRestarted(FighterEvent):
    status: str
    source: str


@frozen
class StatusPaused(FighterEvent):
    affliction: Affliction
    source: str


@frozen
class StatusEnded(FighterEvent):
    status: str
    cause: Cause = ""


@frozen
class ActionRegained(FighterEvent):
    status: str


@frozen
class Sustained(FighterEvent):
    lengthened: tuple[str | Modifier, ...]


@frozen
class Weakened(FighterEvent):
    pass


@frozen
class NothingRestored(FighterEvent):
    tier: int


@frozen
class Augmented(FighterEvent):
    augment: Augment


@frozen
class AugmentEnded(FighterEvent):
    augment: Augment


@frozen
class GuardRaised(FighterEvent):
    guard: Guard


@frozen
class GuardDestroyed(FighterEvent):
    guard: str
    source: str


# Charges, cooldowns, cards and abilities.


@frozen
class Charged(FighterEvent):
    attack: str
    cost: Spent
    count: int
    needed: int = 0  # 0 if it is not known, as for a guest.


@frozen
class ChargeLost(FighterEvent):
    attack: str
    count: int
    cause: Cause


@frozen
class Cooled(FighterEvent):
    attack: str
    cost: Spent
    left: int | None = None  # None if it is not known.


@frozen
class Waited(FighterEvent):
    cost: Spent


@frozen
class CooldownStarted(FighterEvent):
    attack: str


@frozen
class GigaReady(FighterEvent):
    attack: str


@frozen
class BlownBack(FighterEvent):
    attacks: tuple[str, ...]
    turns: int


@frozen
class AlternativesCooling(FighterEvent):
    cooldowns: tuple[tuple[str, int], ...]


@frozen
class Slotted(FighterEvent):
    cards: int


@frozen
class CardSacrificed(FighterEvent):
    card: str


@frozen
class CounterChanged(FighterEvent):
    counter: str
    before: int
    after: int


@frozen
class Transformed(FighterEvent):
    form: str
    turns: int


@frozen
class FormEnded(FighterEvent):
    form: str


# Moves and panels.


MoveKind = Literal["engage", "disengage", "move", "chase"]


@frozen
class Moved(FighterEvent):
    kind: MoveKind
    cost: Spent
    target: str = ""
    panel: str = ""


@frozen
class MeleeEnded(FighterEvent):
    chasers: tuple[str, ...]


@frozen
class ShoveQueued(FighterEvent):
    shove: Shove
    source: str = ""  # The Wind, or for a fall the panel.


@frozen
class WindIdle(FighterEvent):
    wind: str
    way: str


@frozen
class Blown(FighterEvent):
    origin: str
    onto: str
    carried: bool = True


@frozen
class PushedOut(FighterEvent):
    pass


@frozen
class PulledIn(FighterEvent):
    by: str


@frozen
class Displaced(FighterEvent):
    """Set down on Null, with a free move."""


@frozen
class PanelLaid(FighterEvent):
    ground: Ground


@frozen
class PanelHeld(FighterEvent):
    panel: str
    against: str


@frozen
class PanelReverted(FighterEvent):
    panel: str
    ground: Ground
    cause: Cause


@frozen
class HolesOpened(Event):
    replaced: str  # Empty if there was nothing for them to replace.
    turns: int


# The battle, and a horde.


@frozen
class Skipped(Event):
    name: str


@frozen
class BattleEnded(Event):
    winners: tuple[str, ...] | None  # Empty for a draw, and None for a thread that is left or lost.


@frozen
class WaveStarted(Event):
    wave: int  # 0 for the boss.
    viruses: tuple[Fighter, ...]
    rolled: bool
    warriors_first: bool


@frozen
class WaveCleared(Event):
    wave: int  # 0 for the boss.


@frozen
class Rewarded(Event):
    reward: Reward


@frozen
class NoiseRose(Event):
    amount: int
    before: int
    after: int
    cause: Cause


@frozen
class NoiseFaded(Event):
    before: int
    after: int


@frozen
class ThresholdReached(Event):
    level: int


@frozen
class Grew(FighterEvent):
    virus: Virus
    source: str
    hp: HpChange


@frozen
class ClustersFormed(Event):
    names: tuple[str, ...]


@frozen
class UndershirtsRefreshed(FighterEvent):
    pass


# What is left to the players.


class Chore(Enum):
    """What a reminder asks for."""

    APPLY = auto()
    APPLY_TO_SUPPORT = auto()
    GUEST_APPLIES = auto()
    KEEP = auto()
    JUDGE_EXECUTE = auto()
    MIND_RANGE = auto()
    DRIFT = auto()


@frozen
class Reminded(FighterEvent):
    chore: Chore
    effects: tuple[str, ...] = ()
    source: str = ""


class Doubt(Enum):
    """What a warning is about."""

    ACTED_FOR_FREE = auto()  # While barred from Actions.
    CARD_PLAYED_BEFORE = auto()
    FALLS_AT_UPKEEP = auto()
    BOOST_MAY_INVERT = auto()
    SCREECH_MAY_INFLICT = auto()
    DEFENSE_UNKNOWN = auto()
    UNDERSHIRT_UNKNOWN = auto()


@frozen
class Doubted(Event):
    doubt: Doubt
    name: str


@frozen
class IdleEffect(Event):
    """It has nothing to work on."""

    attack: str
    effect: str


# Events of commands, tactics and guests' posts.


@frozen
class BoostLeftOff(Event):
    """A Rebound takes none."""


@frozen
class Joined(Event):
    name: str
    ally: str


@frozen
class RuleChanged(Event):
    key: str
    value: str


@frozen
class AreaChanged(Event):
    panels: tuple[str, ...]


@frozen
class AbilityChanged(Event):
    fighter: str
    name: str
    ability: Ability | None  # None if it was removed.


@frozen
class StatusDefined(Event):
    name: str
    details: str  # In the player's words.


@frozen
class SpeciesDefined(Event):
    name: str


@frozen
class WarriorsLeft(Event):
    pass


@frozen
class AutoChanged(Event):
    on: bool


@frozen
class ActionsPassed(Event):
    name: str
    count: int


@frozen
class PostOpened(Event):
    """One that was written elsewhere."""

    name: str
    turn: int


@frozen
class RanksNeeded(Event):
    guest: str
    ranks: tuple[str, ...]


@frozen
class MaxHpGuessed(Event):
    guest: str
    hp: int


@frozen
class SheetTaken(Event):
    name: str
    hp: int


@frozen
class SheetChanges(Event):
    renames: tuple[tuple[str, str], ...]
    rest: Event | None


@frozen
class SheetChanged(Event):
    changes: Event


@frozen
class Overwrote(Event):
    """What an override replaced. A string is a word of its command, such as "off"."""

    was: int | str | Ground | Affliction | tuple[str | Augment, ...] | None  # None if not known.
    unit: Literal["", "hp", "cards", "damage"] = ""
    attack: str = ""  # The pending one, for damage.


@frozen
class Adjusted(Event):
    """What a signed `set` moved. It moves any other value alike, so that is not compared."""

    old: Overwrote = field(eq=False)
    attack: str


class Motive(Enum):
    """Why a virus did what it did, or nothing."""

    BARRED = auto()
    NO_ATTACK_LEFT = auto()
    NONE_READY = auto()
    OUT_OF_RANGE = auto()
    CHOSE = auto()
    MAY_BLOCK = auto()


@frozen
class Explained(FighterEvent):
    motive: Motive
    names: tuple[str, ...] = ()


@frozen
class EffectDoubted(Event):
    """It is not a known effect, and looks like a slip for one, or for one of the player's own."""

    effect: str
    own_names: tuple[str, ...]


@frozen
class Aimed(FighterEvent):
    """A strike is entered from a post written elsewhere."""

    strike: Strike
    target: str


@frozen
class EffectDropped(Event):
    """From such a strike, unless the player forces it."""

    loss: Event


@frozen
class PassedOver(Event):
    attack: str
    clause: str  # In the player's words.


@frozen
class StillCooling(Event):
    fighter: str
    attack: str
    cooldown: Cooldown
    ready_turn: int


@frozen
class OutOfMelee(Event):
    fighter: str
    attack: str
