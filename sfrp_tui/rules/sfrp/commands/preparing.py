"""The verbs that make ready: charging, cooling, waiting and slotting cards."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import Self

from sfrp_tui.core.command.action import verb
from sfrp_tui.core.command.names import quoted
from sfrp_tui.core.command.words import Words
from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.text import counted
from sfrp_tui.rules.sfrp.commands.attack_options import MOST_COMBINATIONS
from sfrp_tui.rules.sfrp.commands.attacks import begin_acting, usable_now
from sfrp_tui.rules.sfrp.commands.base import (
    ACTING,
    ACTION,
    FighterAction,
    folder,
    read_attack_name,
    unmistakable,
)
from sfrp_tui.rules.sfrp.engine.fighter import cards
from sfrp_tui.rules.sfrp.engine.hooks.use import is_defense
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.engine.timers import charges
from sfrp_tui.rules.sfrp.engine.turn import preparing
from sfrp_tui.rules.sfrp.model.fighter import Fighter
from sfrp_tui.rules.sfrp.model.sheet import HAND_SIZE, Attack
from sfrp_tui.rules.sfrp.model.state import State


@frozen
class _OnAttack(FighterAction):
    group = "Action"

    attack: str

    @classmethod
    def parse(cls, play: Play, words: Words) -> Self:
        return cls(play.actor.id, read_attack_name(play, words))

    def command(self, play: Play) -> str:
        return f"{self.verb()} {unmistakable(self.attack, 'basic attack')}"

    def disguise(self, play: Play) -> str:
        return f"{self.verb()} a card" if play.sheet(self.who).arsenal[self.attack].card else ""

    def _begin(self, play: Play) -> Attack:
        attack = play.sheet(self.who).arsenal[self.attack]
        begin_acting(play, attack)
        return attack


@verb
@frozen
class AddCharge(_OnAttack):
    usage = "charge ATTACK"
    help = "Add one charge. A Charge point goes before an Action."
    stages = ACTING

    @classmethod
    def candidates_for(cls, state: State, fighter: Fighter) -> Iterator[Self]:
        sheet = state.sheet(fighter)
        for attack in usable_now(state, fighter):
            if charges.needed(sheet, attack):
                yield cls(fighter.id, attack.name)

    def apply(self, play: Play) -> None:
        preparing.charge(play, self.who, self._begin(play))


@verb
@frozen
class DropCharge(_OnAttack):
    usage = "drop ATTACK"
    help = "Give up the attack's charges."
    stages = ACTING

    @classmethod
    def candidates_for(cls, state: State, fighter: Fighter) -> Iterator[Self]:
        arsenal = state.sheet(fighter).arsenal
        for name in fighter.charges:
            if name in arsenal and (not state.to_answer() or is_defense(arsenal[name])):
                yield cls(fighter.id, name)

    def apply(self, play: Play) -> None:
        preparing.drop(play, self.who, self._begin(play))


@verb
@frozen
class Cool(_OnAttack):
    usage = "cool ATTACK"
    help = "Buy back one turn of cooldown."
    stages = ACTION

    @classmethod
    def candidates_for(cls, state: State, fighter: Fighter) -> Iterator[Self]:
        arsenal = state.sheet(fighter).arsenal
        return (cls(fighter.id, name) for name in fighter.cooldowns if name in arsenal)

    def apply(self, play: Play) -> None:
        preparing.cool(play, self.who, self._begin(play))


@verb
@frozen
class Wait(FighterAction):
    usage = "wait"
    help = "Let one Action pass, which outlasts Phase."
    stages, group = ACTION, "Action"

    @classmethod
    def candidates_for(cls, state: State, fighter: Fighter) -> Iterator[Self]:
        yield cls(fighter.id)

    def apply(self, play: Play) -> None:
        preparing.wait(play, self.who)


@verb
@frozen
class Slot(FighterAction):
    usage = "custom CARD, ..."
    help = "Pick your hand, of six at most, as a Custom begins."
    stages, group = ACTING, "Action"

    hand: tuple[str, ...]

    @classmethod
    def parse(cls, play: Play, words: Words) -> Self:
        return cls(play.actor.id, tuple(words.names(folder(play, play.actor.id), "card")))

    @classmethod
    def candidates_for(cls, state: State, fighter: Fighter) -> Iterator[Self]:
        """Every other full hand. Of a folder with too many, each run of six neighbours."""
        own = [card.name for card in state.sheet(fighter).cards] if fighter.may_slot else []
        if len(own) <= HAND_SIZE:
            return
        hands = [*islice(_hands([*Counter(own).items()], HAND_SIZE), MOST_COMBINATIONS + 1)]
        if len(hands) > MOST_COMBINATIONS:
            twice = own * 2
            hands = [tuple(twice[at : at + HAND_SIZE]) for at in range(len(own))]
        distinct = {tuple(sorted(hand)): hand for hand in hands}
        distinct.pop(tuple(sorted(fighter.hand)), None)
        yield from (cls(fighter.id, hand) for hand in distinct.values())

    def command(self, play: Play) -> str:
        return f"custom {', '.join(map(quoted, self.hand))}"

    def disguise(self, play: Play) -> str:
        return f"custom ({counted(len(self.hand), 'card')})"

    def apply(self, play: Play) -> None:
        cards.slot(play, self.who, self.hand)


def _hands(copies: list[tuple[str, int]], size: int) -> Iterator[tuple[str, ...]]:
    if not size:
        yield ()
    elif sum(count for _, count in copies) >= size:
        (name, count), *others = copies
        for taken in range(min(count, size), -1, -1):
            yield from ((name,) * taken + rest for rest in _hands(others, size - taken))
