"""What it means to be a virus, a cluster or the Noise Monster."""

from collections.abc import Collection, Iterable
from contextlib import suppress

from attrs import evolve

from sfrp_tui.core.errors import Refusal
from sfrp_tui.rules.sfrp.engine import events
from sfrp_tui.rules.sfrp.engine.attack import declaring, readiness
from sfrp_tui.rules.sfrp.engine.events import Reason
from sfrp_tui.rules.sfrp.engine.fighter import actions, health
from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.hooks.condition import Bar, Condition
from sfrp_tui.rules.sfrp.engine.hooks.effect import Effect
from sfrp_tui.rules.sfrp.engine.hooks.hit import Hit
from sfrp_tui.rules.sfrp.engine.hooks.use import Use
from sfrp_tui.rules.sfrp.engine.play import Play, trial
from sfrp_tui.rules.sfrp.horde.noise import raise_noise, viruses
from sfrp_tui.rules.sfrp.model import marks, traits
from sfrp_tui.rules.sfrp.model.damage import level_at_least
from sfrp_tui.rules.sfrp.model.fighter import Fighter
from sfrp_tui.rules.sfrp.model.modifier import Boost, Modifier, Stat
from sfrp_tui.rules.sfrp.model.sheet import Attack
from sfrp_tui.rules.sfrp.model.state import State
from sfrp_tui.rules.sfrp.model.virus import NOISE_MONSTER, Strain, Virus, X, strain

_NOISE_A_POINT = 10

# These would cut its number of attacks, or ask for cards that it never has.
_NEVER_BINDING = ("Last Action", "Only Attack", "Extra Action", "Card Sacrifice")


def numbers_of(virus: Virus) -> Strain:
    return strain(virus.version, virus.giant)


def clusters(state: State) -> list[Fighter]:
    return [fighter for fighter, virus in viruses(state) if virus.role == "cluster"]


def warriors(state: State) -> list[Fighter]:
    return [fighter for fighter in state.fighters if not fighter.virus and fighter.standing]


def is_noise_monster(fighter: Fighter) -> bool:
    return fighter.virus is not None and fighter.virus.species == NOISE_MONSTER.name


def own_attacks(state: State, fighter: Fighter) -> list[Attack]:
    """Those that it chooses among, which leaves out the second half of a Dual Baseline."""
    sheet = state.sheet(fighter)
    return [attack for attack in sheet.attacks if not readiness.leader_of(sheet, attack)]


def _forbids(state: State, use: Use, effect: Effect) -> bool:
    try:
        effect.rule.check(trial(state), use, effect)
    except Refusal:
        return True
    return False


def _takes_too_many_moves(state: State, use: Use, effect: Effect) -> bool:
    probe = evolve(use, notes=[])
    with suppress(Refusal):
        effect.rule.check(trial(state), probe, effect)
    return declaring.moves_taken(probe) > actions.moves_left(state, state[use.user])


class VirusNature(Condition):
    name = "virus"
    help = ""
    bars: Collection[Bar] = (Bar.PHASE, Bar.PARRYING, Bar.RECOVERY)
    modifies = (Stat.MOVES, Stat.ACTIONS, Stat.WARPS)

    def modifiers(self, state: State, fighter: Fighter, stat: str) -> Iterable[Modifier]:
        if (virus := fighter.virus) is None:
            return
        numbers, boss = numbers_of(virus), virus.role == "boss"
        if stat == Stat.ACTIONS:
            own = state.sheet(fighter).actions
            each = own + (virus.triggered if boss else min(virus.triggered, numbers.extra_attacks))
            party = len(warriors(state)) if state.house.virus_attacks_per_warrior else 1
            yield Modifier(stat, each * max(1, party) - own)
        elif stat == Stat.MOVES:
            moves = state.species(virus.species).moves
            yield Modifier(stat, numbers.moves if moves is None else moves)
        elif boss and state.house.boss_has_x_traits:
            yield Modifier(stat, numbers.dodges)

    def restrict(self, play: Play, use: Use) -> None:
        """No effect changes its count. Only with another attack to turn to does it keep a limit."""
        if not use.profile.effects:
            return
        state = play.state
        if use.profile.find("Automatic"):
            use.swap("Automatic", "1-Turn Mandatory Cooldown")  # That is all that is left of it.
        cause = Reason.FIXED_ATTACK_COUNT
        use.lose(cause, lambda effect: effect.rule.name in _NEVER_BINDING)
        if book.PANELS[play[use.user].panel].least_to_leave:
            use.lose(cause, lambda effect: _takes_too_many_moves(state, use, effect))
        if len(own_attacks(state, play[use.user])) == 1:
            use.lose(cause, lambda effect: effect.rule.cost and _forbids(state, use, effect))

    def on_attack(self, play: Play, use: Use) -> None:
        own = own_attacks(play.state, play[use.user])
        if own[1:] and any(attack.name == use.attack.name for attack in own):
            readiness.cool_down(play, use)
        self._gain_from_noise(play.state, play[use.user], use)

    def _gain_from_noise(self, state: State, fighter: Fighter, use: Use) -> None:
        if fighter.virus is None or (
            fighter.virus.role == "boss" and not state.house.boss_has_x_traits
        ):
            return
        numbers = numbers_of(fighter.virus)
        buff = min(numbers.noise_cap, state.thread.noise // _NOISE_A_POINT)
        if buff and (
            numbers.noisy_attacks is None or len(fighter.tally.used) < numbers.noisy_attacks
        ):
            use.boosts += (Boost("static", buff, "Noise"),)

    def shape_taken(self, play: Play, hit: Hit) -> None:
        virus = play[hit.target].virus
        if (
            virus
            and hit.weakness
            and (virus.version < X or play.first(hit.target, marks.WEAKNESS_MET))
        ):
            hit.beats_defense = Reason.WEAKNESS

    def on_struck(self, play: Play, hit: Hit) -> None:
        """Overkill in the attacker's own element, or with a Null card, makes Noise."""
        strike, overflow = hit.strike, hit.full_damage - hit.hp_before
        if play[hit.target].standing or overflow <= 0:
            return
        sheet = play.sheet(hit.attacker)
        # A counter or a Rebound may be a card's too.
        card = strike.kind == "card" or any(each.name == strike.attack for each in sheet.cards)
        if strike.has_trait(sheet.proficiency) or (card and strike.has_trait(traits.NULL)):
            raise_noise(play, level_at_least(overflow), events.Overflow(overflow))


class ClusterNature(Condition):
    name = "Noise Cluster"
    help = "It has 15 HP, does nothing, pays nothing, and is immune to multi-target attacks."
    ruling = "Those are Hits All and Spread. Hits split among targets do work."
    bars = (Bar.PHASE, Bar.PARRYING, Bar.MULTI_TARGET_HITS)


class NoisePierce(Condition):
    name = "Noise Pierce"
    help = (
        "The Noise Monster's attacks on a weakness gain a Full level and ignore Defense. It "
        "ignores boosts on attacks that it is not weak to."
    )
    ruling = (
        "It has no weakness, so only Bane or Weaken lets a boost count. True Damage Levels stay."
    )

    def shape_dealt(self, play: Play, hit: Hit) -> None:
        if hit.weakness:
            hit.shift(1, self.name)
            hit.beats_defense = self.name

    def shape_taken(self, play: Play, hit: Hit) -> None:
        if not hit.weakness and hit.power.boosted.points > hit.power.printed.points:
            hit.repower(evolve(hit.power, boosted=hit.power.printed), self.name)


class Clustered(Condition):
    name = "Noise Clusters"
    help = (
        "At the end of each of its turns the Noise Monster makes two more clusters than there are "
        "warriors. While any is left, nothing harms it."
    )
    ruling = (
        "That stops status damage too. Attacks land in order, so those after the last "
        "cluster reach it."
    )

    def barred(self, state: State, fighter: Fighter) -> Collection[Bar]:
        return (Bar.HARM,) if clusters(state) else ()


class NoiseGeneration(Condition):
    """It is the boss's ability, but it acts on the warriors."""

    name = "Noise Generation"
    help = (
        "Noise cannot fall, and each turn rises by 10%, plus 5% for every 20% there is. Warriors "
        "take 2% True Damage for every 10% of Noise."
    )
    ruling = (
        "It rises as the boss's post closes, and hurts at each warrior's Upkeep, counting the "
        "whole gauge."
    )

    def harm(self, play: Play, who: int) -> None:
        health.suffer(play, who, 2 * (play.state.thread.noise // 10), self.name)

    def generate(self, play: Play) -> None:
        raise_noise(play, 10 + 5 * (play.state.thread.noise // 20), self.name)


VIRUS, CLUSTER = VirusNature(), ClusterNature()
NOISE_PIERCE, CLUSTERED, NOISE_GENERATION = NoisePierce(), Clustered(), NoiseGeneration()
