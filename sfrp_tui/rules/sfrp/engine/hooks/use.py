"""An attack while it is being declared. Entries may still change it."""

from collections.abc import Callable

from attrs import define, field

from sfrp_tui.core.command.events import Event
from sfrp_tui.core.frozen import frozen
from sfrp_tui.rules.sfrp.engine import events
from sfrp_tui.rules.sfrp.engine.events import Cause, Spent
from sfrp_tui.rules.sfrp.engine.hooks.effect import Effect, Profile, profile_of
from sfrp_tui.rules.sfrp.model.modifier import Boost
from sfrp_tui.rules.sfrp.model.sheet import Attack
from sfrp_tui.rules.sfrp.model.strike import Strike
from sfrp_tui.rules.sfrp.model.traits import NULL


@frozen
class AttackOrder:
    """An attack as the player asked for it."""

    attack: Attack
    targets: tuple[int, ...] = ()
    boosts: tuple[Boost, ...] = ()
    effects: tuple[str, ...] = ()  # For this use only.
    hits: int = 0  # To cut a chain short.
    # Choices that an effect leaves open. Each has a default.
    curing: str = ""
    onto: str = ""
    sacrificing: str = ""


@define(slots=False)
class Use:
    id: int
    user: int
    order: AttackOrder
    attack: Attack
    profile: Profile  # Of the effects that it has at this moment.
    boosts: tuple[Boost, ...]
    targets: list[int]
    parry: bool = False
    charged: bool = False
    basic_charges: int = 0
    unboosted_by: str = ""
    move_cost: int = 0  # Extra Actions for a move that is part of the attack.
    notes: list[Event] = field(factory=list)
    half: "Use | None" = None  # What fires with it, if it has two baselines.
    least_cost: int = 0  # The fewest Actions that it can take.

    @classmethod
    def of(cls, id: int, user: int, order: AttackOrder, parry: bool = False) -> "Use":
        profile = profile_of(order.attack.effects)
        return cls(id, user, order, order.attack, profile, (), [*order.targets], parry)

    @property
    def effects(self) -> tuple[str, ...]:
        return self.profile.spellings

    @effects.setter
    def effects(self, spellings: tuple[str, ...]) -> None:
        self.profile = profile_of(spellings)

    @property
    def supportive(self) -> bool:
        return self.profile.friendly and not self.attack.damage.points

    @property
    def halves(self) -> list["Use"]:
        return [self, self.half] if self.half else [self]

    @property
    def costs_of_moving(self) -> tuple[int, int]:
        """Of both halves: the fewest Actions that it can take, and those that its moves add."""
        if half := self.half:
            return max(self.least_cost, half.least_cost), self.move_cost + half.move_cost
        return self.least_cost, self.move_cost

    def declared(
        self, cost: Spent | None, targets: tuple[str, ...] = (), strikes: tuple[Strike, ...] = ()
    ) -> events.Declared:
        name, card = self.attack.name, self.attack.card
        return events.Declared(self.user, name, cost, card, targets, strikes, (*self.notes,))

    def has_trait(self, trait: str) -> bool:
        return trait in (self.attack.traits or (NULL,))

    def note(self, event: Event) -> None:
        if event not in self.notes:
            self.notes.append(event)

    def lose(self, cause: Cause, unwanted: Callable[[Effect], object]) -> None:
        self.drop(cause, [effect.text for effect in self.profile.effects if unwanted(effect)])

    def drop(self, cause: Cause, lost: list[str]) -> None:
        if lost:
            self.effects = tuple(text for text in self.effects if text not in lost)
            self.note(events.EffectsLost(tuple(lost), cause))

    def gain(self, source: str, gained: Effect) -> None:
        if gained.text not in self.effects:
            self.put(gained)
            self.note(events.EffectGained(gained.text, source))

    def put(self, new: Effect) -> None:
        """Add an effect, in place of any of its kind that it cannot stand beside."""
        rivals = [e.text for e in self.profile.effects if e.rule is new.rule and not e.rule.repeats]
        self.swap(rivals[0] if rivals else new.text, new.text)

    def swap(self, old: str, new: str) -> None:
        known = self.effects if old in self.effects else (*self.effects, old)
        self.effects = tuple(new if text == old else text for text in known)


def is_support(attack: Attack, profile: Profile) -> bool:
    """Whether it is meant for its user or a friend, and for no foe."""
    return profile.friendly and not attack.damage.points


def is_defense(attack: Attack) -> bool:
    profile = profile_of(attack.effects)
    return bool(profile.guard) and not profile.partner and is_support(attack, profile)
