"""The verbs for attacking."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice, product
from typing import Self

from attrs import evolve, field

from sfrp_tui.core.command.action import verb
from sfrp_tui.core.command.words import Words
from sfrp_tui.core.frozen import frozen
from sfrp_tui.rules.sfrp.commands.attack_options import MOST_COMBINATIONS, aims, at_hand, ways
from sfrp_tui.rules.sfrp.commands.attack_specs import AttackSpec, read_spec, with_obvious_target
from sfrp_tui.rules.sfrp.commands.base import ACTING, ACTION, FighterAction
from sfrp_tui.rules.sfrp.engine import events
from sfrp_tui.rules.sfrp.engine.attack import declaring, reminders
from sfrp_tui.rules.sfrp.engine.fighter import actions
from sfrp_tui.rules.sfrp.engine.hooks.effect import MOST, Quality, profile_of
from sfrp_tui.rules.sfrp.engine.hooks.use import is_defense, is_support
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.engine.turn import stages
from sfrp_tui.rules.sfrp.model.fighter import Fighter
from sfrp_tui.rules.sfrp.model.sheet import Attack
from sfrp_tui.rules.sfrp.model.state import State


def begin_acting(play: Play, attack: Attack) -> None:
    """A defense may be raised or charged while attacks wait. Anything else ends the Response."""
    if not (play.state.to_answer() and is_defense(attack)):
        stages.enter_action(play)


def usable_now(state: State, fighter: Fighter) -> list[Attack]:
    attacks = at_hand(state, fighter)
    return [*filter(is_defense, attacks)] if state.to_answer() else attacks


@verb
@frozen
class UseAttack(FighterAction):
    usage = "attack ATTACK [at TARGET, ...]"
    help = "Use an attack, a card or a support. Add boosts and effects: +2 levels +5% [Seek]"
    stages, group, aliases = ACTING, "Action", ("use",)

    spec: AttackSpec

    @classmethod
    def parse(cls, play: Play, words: Words) -> Self:
        return cls(play.actor.id, with_obvious_target(play, read_spec(play, words)))

    @classmethod
    def candidates_for(cls, state: State, fighter: Fighter) -> Iterator[Self]:
        for attack in usable_now(state, fighter):
            yield from (cls(fighter.id, spec) for spec in ways(state, fighter, attack))

    def command(self, play: Play) -> str:
        attack = play.sheet(self.who).arsenal[self.spec.attack]
        used = attack.card or is_support(attack, profile_of(attack.effects))
        return f"{'use' if used else 'attack'} {self.spec.spell(play)}"

    def apply(self, play: Play) -> None:
        order = self.spec.order(play, self.who)
        begin_acting(play, order.attack)
        for half in declaring.declare(play, self.who, order).halves:
            reminders.remind(play, self.who, half.attack, half.effects)


@verb
@frozen
class Combo(FighterAction):
    usage = "combo ATTACK, ATTACK, ..."
    help = "Chain attacks behind one with Combo."
    stages, group = ACTION, "Action"

    specs: tuple[AttackSpec, ...]

    @classmethod
    def parse(cls, play: Play, words: Words) -> Self:
        specs = [read_spec(play, words, one_target=True)]
        while words.accept(",") and len(specs) < MOST:
            specs.append(read_spec(play, words, one_target=True))
        named = next((spec.targets for spec in reversed(specs) if spec.targets), ())
        aimed = (evolve(spec, targets=spec.targets or named) for spec in specs)
        return cls(play.actor.id, tuple(with_obvious_target(play, spec) for spec in aimed))

    @classmethod
    def candidates_for(cls, state: State, fighter: Fighter) -> Iterator[Self]:
        """Those that keep to one target, the shortest first."""
        attacks = at_hand(state, fighter)
        for opener in (a for a in attacks if Quality.OPENS_COMBO in profile_of(a.effects)):
            runs = [*islice(_combos(state, fighter, opener, attacks), MOST_COMBINATIONS)]
            for enemy, run in product(state.enemies(fighter), runs):
                yield cls(fighter.id, tuple(AttackSpec(name, (enemy.id,)) for name in run))

    def command(self, play: Play) -> str:
        return f"combo {', '.join(spec.spell(play) for spec in self.specs)}"

    def apply(self, play: Play) -> None:
        declaring.combo(play, self.who, [spec.order(play, self.who) for spec in self.specs])


def _combos(
    state: State, fighter: Fighter, opener: Attack, attacks: list[Attack]
) -> Iterator[tuple[str, ...]]:
    uses: Counter[str] = Counter()
    for attack in attacks:
        profile = profile_of(attack.effects)
        if not (attack.basic or is_support(attack, profile) or Quality.CHAINS in profile):
            uses[attack.name] = profile.uses * max(1, fighter.hand.count(attack.name))
    runs: list[tuple[str, ...]] = [(opener.name,)]
    for _ in range(max(2, actions.pool(state, fighter)[0]) - 1):
        runs = [(*run, name) for run in runs for name in uses if run.count(name) < uses[name]]
        yield from runs


@verb
@frozen
class UseRebound(FighterAction):
    usage = "rebound ATTACK"
    help = "Use last turn's Rebound attack again, for free."
    stages, group = ACTION, "Action"

    spec: AttackSpec
    boosted: bool = field(default=False, eq=False)  # A boost was typed, and is left off.

    @classmethod
    def parse(cls, play: Play, words: Words) -> Self:
        spec = with_obvious_target(play, read_spec(play, words))
        return cls(play.actor.id, evolve(spec, boosts=()), bool(spec.boosts))

    @classmethod
    def candidates_for(cls, state: State, fighter: Fighter) -> Iterator[Self]:
        for name in dict.fromkeys(each.attack for each in fighter.rebounds if each.due):
            attack = state.sheet(fighter).arsenal[name]
            choices = aims(state, fighter, attack)
            # It is one blow, and so has no hits to split. A virus names whom it goes for first.
            if Quality.SPLITS in profile_of(attack.effects) or (fighter.virus and choices == [()]):
                choices = [(enemy.id,) for enemy in state.enemies(fighter)]
            for targets in choices:
                yield cls(fighter.id, AttackSpec(name, targets))

    def command(self, play: Play) -> str:
        return f"rebound {self.spec.spell(play)}"

    def apply(self, play: Play) -> None:
        if self.boosted:
            play.warn(events.BoostLeftOff())
        declaring.rebound(play, self.who, self.spec.order(play, self.who))
