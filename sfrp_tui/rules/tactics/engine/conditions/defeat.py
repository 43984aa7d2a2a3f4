"""Defeat, and what lies beyond it."""

from sfrp_tui.rules.tactics.engine.ledger import Condition, Ledger, asks
from sfrp_tui.rules.tactics.model.events import Why
from sfrp_tui.rules.tactics.model.state import EVERYTHING, Act, Held
from sfrp_tui.rules.tactics.model.stats import SIGHTS, Stat


def _rally(play: Ledger, who: int, held: Held) -> None:
    fighter = play.fighter(who)
    play.update(who, falls=fighter.falls + 1)
    if not fighter.falls and fighter.willpower == 100 and not fighter.second_wind:
        play.ask("Second Wind", who)
    elif fighter.second_wind and not fighter.last_stand:
        play.ask("Last Stand", who)


def _fall(play: Ledger, who: int, held: Held) -> None:
    play.update(who, vitality=0)
    _rally(play, who, held)


def _rise(play: Ledger, who: int, held: Held) -> None:
    play.restore(who, Why.RISING)


def _let_go(play: Ledger, who: int, held: Held) -> None:
    play.update(who, vitality=0, conditions=(held,), prepared=None, unseen_by=())


def _die(play: Ledger, who: int, held: Held) -> None:
    play.update(who, vitality=0)
    play.put_out(who, "dead")


CONDITIONS = (
    Condition(
        name="Defeated",
        aliases=("Defeat",),
        text="At 0 vitality: no AP and no turn. Further damage is a KO. Otherwise the unit has a "
        "Defeat Recover check each turn.",
        ruling="A side has lost once none of it stands and each Defeated unit has failed that "
        "check.",
        fallen=True,
        fixes={Stat.AP: 0},
        forbids=EVERYTHING,
        clears=("Mid-Air", "Falling", "Hidden", "Charging", "Aiming"),
        brings=("Filthy",),
        on_gain=_fall,
        on_loss=_rise,
        on_damage=lambda play, who, held: play.gain(who, "KO"),
        upkeep=asks("Defeat Recover"),
    ),
    Condition(
        name="KO",
        text="No action and no sight. Earshot is 3.",
        ruling="The unit takes no turns until it is cured.",
        fallen=True,
        benched=True,
        fixes=dict.fromkeys(SIGHTS, 0) | {Stat.EARSHOT: 3},
        forbids=EVERYTHING,
        clears=("Mid-Air", "Falling", "Hidden", "Charging", "Aiming"),
        brings=("Filthy",),
        on_gain=_rally,
    ),
    Condition(
        name="Dying Will",
        text="One free action before death.",
        ruling="The unit sheds its other conditions and cannot be targeted. It dies after that "
        "action, or at the end of its turn.",
        frees=True,
        forbids=(Act.MOVE, Act.BE_TARGETED),
        on_gain=_let_go,
        on_loss=_rise,
        close=lambda play, who, held: play.gain(who, "Death"),
    ),
    Condition(
        name="Death",
        aliases=("Dead",),
        text="A death gives 1 AP and resets the action time.",
        ruling="It follows a failed Last Stand or a Shatter. The AP goes to the enemy whose turn "
        "it is.",
        passing=True,
        on_gain=_die,
    ),
)
