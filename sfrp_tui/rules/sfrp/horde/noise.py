"""The Noise gauge and what each threshold does."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from attrs import evolve

from sfrp_tui.core import limits
from sfrp_tui.rules.sfrp.engine import events
from sfrp_tui.rules.sfrp.engine.events import Cause, Doubt, HpChange
from sfrp_tui.rules.sfrp.engine.fighter import health, stats
from sfrp_tui.rules.sfrp.engine.fighter.active_conditions import abilities_on, statuses_on
from sfrp_tui.rules.sfrp.engine.hooks.condition import Bar, Condition
from sfrp_tui.rules.sfrp.engine.hooks.use import Use
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.model.fighter import Fighter
from sfrp_tui.rules.sfrp.model.modifier import Modifier, Stat
from sfrp_tui.rules.sfrp.model.state import State
from sfrp_tui.rules.sfrp.model.virus import Virus, X, strain

_TOLL = 10
_THRESHOLD_STEP = 100


class Threshold(Condition):
    name = "Noise"
    level: int
    brief: str
    on_viruses = False  # Otherwise it is on the warriors, but for those who resonate.

    @cached_property
    def title(self) -> str:
        return f"{self.level}% Noise"

    def on_horde_open(self, play: Play) -> None:
        """The viruses' post has opened."""


class HardToEvade(Threshold):
    level, brief = 100, "evading costs 1 more"
    modifies = (Stat.AVOIDANCE,)
    help = "Evading a virus's attack takes one more avoidance."

    def modifiers(self, state: State, fighter: Fighter, stat: str) -> Iterable[Modifier]:
        return (Modifier(stat, 1),)


class NoRestore(Threshold):
    level, brief = 200, "no Restore"
    bars = (Bar.RESTORE,)
    help = "Restore does nothing."


class HackPanels(Threshold):
    level, brief = 300, "no melee on viruses"
    bars = (Bar.MELEE,)
    help = "No melee attack can be aimed at a virus."


class NoHealing(Threshold):
    level, brief = 400, "no healing"
    bars = (Bar.HEALING,)
    help = "Nothing heals a Wave Warrior."


class Toll(Threshold):
    level, brief = 500, f"{_TOLL}% damage a turn"
    help = f"Each Wave Warrior takes {_TOLL}% True Damage a turn."
    ruling = "It comes at their Upkeep."

    def harm(self, play: Play, who: int) -> None:
        health.suffer(play, who, _TOLL, self.title)


class LastingStatuses(Threshold):
    level, brief = 600, "statuses refresh"
    bars = (Bar.STATUS_TIMERS,)
    help = "Statuses go back to their full duration each turn."
    ruling = "Only those on Wave Warriors do."

    def recur(self, play: Play, who: int) -> None:
        for status in statuses_on(play.state, play[who]):
            own = play[who].status(status.name)
            if own and status.timed and own.turns < status.turns:
                status.alter(play, who, turns=status.turns)


class InvertedBuffs(Threshold):
    level, brief = 700, "buffs invert"
    bars = (Bar.BUFFS,)
    help = "Every positive buff to a stat counts against its bearer."
    ruling = (
        "That is any gained in mid-battle. A sheet's standing abilities are not buffs, and nor is "
        "a Holy panel's shelter."
    )

    def on_attack(self, play: Play, use: Use) -> None:
        if any(boost.amount > 0 for boost in use.order.boosts):
            play.warn(events.Doubted(Doubt.BOOST_MAY_INVERT, self.title))


class Growth(Threshold):
    level, brief = 800, "a virus grows each turn"
    on_viruses = True
    help = (
        "Each turn one virus rises a version, and an X virus turns Giant. The highest version goes "
        "first, then the earliest to spawn."
    )
    ruling = (
        "It happens as their post opens, and adds the difference in max HP. It pays as it spawned."
    )

    def on_horde_open(self, play: Play) -> None:
        able = [
            (f, v)
            for f, v in viruses(play.state)
            if v.role == "virus" and (v.version < X or not v.giant)
        ]
        if not able:
            return
        fighter, virus = max(able, key=lambda pair: pair[1].version)
        grown = evolve(
            virus, version=min(X, virus.version + 1), giant=virus.giant or virus.version == X
        )
        before, after = strain(virus.version, virus.giant), strain(grown.version, grown.giant)
        grown = evolve(grown, halfway=virus.halfway or after.halfway > before.halfway)
        hp = fighter.hp + after.hp - before.hp
        play.update(fighter.id, virus=grown, hp=hp)
        play.tell(events.Grew(fighter.id, grown, self.title, HpChange(fighter.hp, hp)))


class Recovery(Threshold):
    level, brief = 900, "a virus heals each turn"
    on_viruses = True
    help = (
        "Each turn one virus heals in full: of the highest version, the one with the least health."
    )
    ruling = "It happens as their post opens, and passes over those that are unhurt."

    def on_horde_open(self, play: Play) -> None:
        hurt = [(f, v) for f, v in viruses(play.state) if f.hp < stats.max_hp(play.state, f)]
        if hurt:
            fighter, _ = min(hurt, key=lambda pair: (-pair[1].version, pair[0].hp))
            health.heal(
                play, fighter.id, stats.max_hp(play.state, fighter) - fighter.hp, self.title
            )


class UncutUndershirts(Threshold):
    level, brief = 1000, "Undershirts hold"
    on_viruses = True
    bars = (Bar.UNDERSHIRT_CUTTING,)
    help = "Nothing gets past a virus's Undershirts, not even a weakness."


THRESHOLDS = (
    HardToEvade(),
    NoRestore(),
    HackPanels(),
    NoHealing(),
    Toll(),
    LastingStatuses(),
    InvertedBuffs(),
    Growth(),
    Recovery(),
    UncutUndershirts(),
)


def reached(state: State) -> Sequence[Threshold]:
    noise = state.thread.noise
    return THRESHOLDS[: noise // _THRESHOLD_STEP] if noise > 0 else ()


def resonates(state: State, fighter: Fighter) -> bool:
    return any(ability.resonates for ability in abilities_on(state, fighter))


def viruses(state: State) -> list[tuple[Fighter, Virus]]:
    """Those that are left, in the order that they spawned."""
    return [(f, f.virus) for f in state.fighters if f.virus and f.standing]


def raise_noise(play: Play, amount: int, cause: Cause) -> None:
    before = play.state.thread.noise
    after = min(before + amount, limits.NUMBER)
    play.update_thread(noise=after, noise_rose=True)
    play.emit(events.NoiseRose(amount, before, after, cause))
    for threshold in (each for each in THRESHOLDS if before < each.level <= after):
        play.emit(events.ThresholdReached(threshold.level))
