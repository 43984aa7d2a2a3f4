"""Conditions of flesh, senses and gear."""

from attrs import evolve

from sfrp_tui.rules.tactics.engine.ledger import Condition, Ledger
from sfrp_tui.rules.tactics.model.sheet import Kind
from sfrp_tui.rules.tactics.model.state import EVERYTHING, Act, Held
from sfrp_tui.rules.tactics.model.stats import SIGHTS, Stat

_SKIPS_TO_CLEAN = 3
_LIGHT = ("", "Normal", "Quick")  # A skill has no type.


def _ap_lost(fatigue: int) -> int:
    return 7 if fatigue >= 100 else max(0, min(fatigue, 80) // 10 - 2)


def _bleed(play: Ledger, who: int, held: Held) -> None:
    play.harm_by_percent(who, 2 * held.stacks, held.name)


def _poison(play: Ledger, who: int, held: Held) -> None:
    play.shift(who, held.name, fatigue=2)
    play.harm_by_percent(who, 2, held.name)


def _shake(play: Ledger, who: int, held: Held) -> None:
    play.shift(who, held.name, willpower=-play.unit(who).amount("willpower"))


def _stagger(play: Ledger, who: int, held: Held) -> None:
    play.shift(who, held.name, fatigue=play.unit(who).amount("guard_fatigue"))


def _clean_up(play: Ledger, who: int, held: Held) -> None:
    if held.skips + 1 == _SKIPS_TO_CLEAN:
        play.lose(who, held.name)
    else:
        play.hold(who, evolve(held, skips=held.skips + 1))


CONDITIONS = (
    Condition(
        name="Fatigue",
        aliases=("Fatigued",),
        text="30% fatigue costs 1 AP, and each further 10% one more, to 6 at 80%. 100% costs 7. "
        "No hiding and no critical hit. Charging and Aiming take 1 turn longer.",
        ruling="The condition holds from 30%.",
        follows=lambda unit: unit.fighter.fatigue >= 30,
        scales={Stat.AP: lambda unit: -_ap_lost(unit.fighter.fatigue)},
        forbids=(Act.HIDE, Act.CRITICAL),
        slows_charging=1,
    ),
    Condition(
        name="Guard Broken",
        text="At 0% willpower. It adds fatigue.",
        ruling="There is no Block check until willpower rises.",
        follows=lambda unit: unit.fighter.willpower == 0,
        forbids=(Act.BLOCK,),
        on_gain=_stagger,
    ),
    Condition(
        name="Weapon Break",
        text="At 100% weapon tension. The weapon drops 3 grades, and makes only Normal and Quick "
        "attacks.",
        ruling="The grade sets only the chance of dropping it. It stays broken until cured.",
        weapon_grades=-3,
        vetoes=(Act.HARD_ATTACK, lambda held, strike: strike.armed and strike.type not in _LIGHT),
    ),
    Condition(
        name="Hurt",
        text="Speed is halved, and cooldowns are 3 turns longer.",
        ruling="This lengthens the cooldowns that start while it lasts.",
        usual=2,
        halves=(Stat.SPEED,),
        slows_cooldowns=3,
    ),
    Condition(
        name="Stun",
        aliases=("Stunned",),
        text="The unit loses a turn, and some Speed, Finesse and willpower. No Dodge, Block or "
        "Parry check.",
        turns=1,
        scales=dict.fromkeys((Stat.SPEED, Stat.FINESSE), lambda unit: -unit.amount("stun")),
        forbids=EVERYTHING,
        on_gain=_shake,
    ),
    Condition(
        name="Dizzy",
        text="AP is halved, every action costs 1 AP more, and melee Kumite misses.",
        usual=2,
        halves=(Stat.AP,),
        surcharge=1,
        spoils=lambda unit, strike: strike.melee and strike.kind is Kind.KUMITE,
    ),
    Condition(
        name="Bleed",
        aliases=("Bleeding",),
        text="2% damage per turn. It stacks, and a bandage stops it.",
        stacks=True,
        upkeep=_bleed,
    ),
    Condition(
        name="Wounded",
        aliases=("Injury",),
        text="An injury that bleeds, until it is bandaged.",
        ruling="Each wound adds one stack of Bleed.",
        stacks=True,
        brings=("Bleed",),
    ),
    Condition(
        name="Narrow Injury",
        text="The mark of a narrow dodge. No further effect is given.",
        stacks=True,
    ),
    Condition(name="Burning Injury", text="The mark of Burning. No further effect is given."),
    Condition(
        name="Bandage",
        aliases=("Bandaged",),
        text="It stops Bleed and ends Wounded.",
        ruling="It also ends the other injuries.",
        helpful=True,
        passing=True,
        clears=("Bleed", "Wounded", "Narrow Injury", "Burning Injury"),
    ),
    Condition(
        name="Poisoned",
        text="2% fatigue and 2% damage per turn.",
        ruling="The damage does not grow.",
        usual=3,
        upkeep=_poison,
    ),
    Condition(
        name="Blind",
        text="No near sight, and no critical hit.",
        ruling="Far and peripheral sight go too.",
        usual=2,
        fixes=dict.fromkeys(SIGHTS, 0),
        forbids=(Act.CRITICAL,),
    ),
    Condition(
        name="Listening",
        text="The unit is Blind, and has +5 Hearing.",
        ruling="It lasts 1 turn.",
        helpful=True,
        turns=1,
        includes=("Blind",),
        shifts={Stat.HEARING: 5},
    ),
    Condition(
        name="Deaf",
        text="Earshot is 0, and it counts 100% against rhetoric.",
        ruling="Rhetoric cannot reach the unit at all.",
        usual=2,
        fixes={Stat.EARSHOT: 0},
        forbids=(Act.HEED,),
    ),
    Condition(
        name="Filthy",
        text="Odor 20, -2 Speed and -2 near sight. It comes with Down, Defeated and KO, and may "
        "come with Oiled. Getting Wet or skipping 3 turns ends it.",
        ruling="The skipped turns need not be in a row.",
        shifts={Stat.SPEED: -2, Stat.NEAR_SIGHT: -2},
        fixes={Stat.ODOR: 20},
        on_skip=_clean_up,
    ),
    Condition(
        name="Disgusted",
        text="Food that would restore vigor does damage instead.",
        usual=3,
        spoils_food=True,
    ),
    Condition(
        name="Petrified",
        text="Gripped, and unable to see, hear, smell, act, move or jump. An attack calls for a "
        "Shatter check.",
        ruling="The check follows a hit. It lasts until cured.",
        includes=("Gripped",),
        fixes=dict.fromkeys((*SIGHTS, Stat.EARSHOT), 0),
        forbids=(*EVERYTHING, Act.SMELL),
        on_struck=lambda play, strike: play.ask("Shatter", strike.target, strike.attacker),
    ),
)
