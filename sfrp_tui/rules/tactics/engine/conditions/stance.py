"""Conditions of footing and posture."""

from attrs import evolve

from sfrp_tui.kit.grid import distance
from sfrp_tui.rules.tactics.engine import ground
from sfrp_tui.rules.tactics.engine.ledger import Condition, Ledger, asks
from sfrp_tui.rules.tactics.engine.unit import Unit
from sfrp_tui.rules.tactics.model.state import DEFENCES, EVERYTHING, Act, Held, Strike
from sfrp_tui.rules.tactics.model.stats import Stat

HOVER = 3  # Tiles of height that a unit can hold.


def _land(play: Ledger, who: int, held: Held) -> None:
    if not play.unit(who).has("Sky-High"):
        play.lose(who, held.name)


def _touch_down(play: Ledger, who: int, held: Held) -> None:
    play.update(who, unseen_by=())
    if not play.unit(who).has("Falling"):
        ground.tread(play, who, [play.fighter(who).square])


def _drop(play: Ledger, who: int, held: Held) -> None:
    if held.age:
        play.gain(who, "Falling")


def _grip_holds(unit: Unit, held: Held) -> bool:
    if held.source is None:
        return True
    holder = unit.other(held.source)
    return holder.able and holder.has("Grappling") and distance(holder.square, unit.square) == 1


def _take_hold(play: Ledger, who: int, held: Held) -> None:
    if held.source is not None:
        play.gain(held.source, "Grappling", who, held.turns)


def _struggle(play: Ledger, who: int, held: Held) -> None:
    if held.source is not None:
        play.ask("Grapple", who, held.source)


def _has_grip(unit: Unit, held: Held) -> bool:
    return held.source is None or unit.grips(held.source)


def _count_down(play: Ledger, who: int, held: Held) -> None:
    prepared = play.fighter(who).prepared
    if prepared is None:
        play.lose(who, held.name)
    elif prepared.wait > 1:
        play.update(who, prepared=evolve(prepared, wait=prepared.wait - 1))
    else:
        play.lose(who, held.name)
        skill = Strike(name=prepared.skill, attacker=who, target=prepared.target)
        play.ask("Release", who, strike=skill)


_CHARGING = Condition(
    name="Charging",
    text="The action happens at the start of the unit's next turn. It has no peripheral sight.",
    ruling="It can do nothing else meanwhile. The action is lost if by then the unit cannot act, "
    "or could not use it on that target.",
    helpful=True,
    fixes={Stat.PERIPHERAL: 0},
    forbids=(Act.MOVE, Act.ACT),
    upkeep=_count_down,
    on_loss=lambda play, who, held: play.update(who, prepared=None),
)

CONDITIONS = (
    Condition(
        name="Standing",
        text="On one's feet.",
        ruling="It is the lack of Down, Mid-Air and Falling, and ends all three.",
        passing=True,
        clears=("Down", "Mid-Air", "Falling"),
    ),
    Condition(
        name="Moving",
        text="For 1 turn after running: +3 Speed, no attack, and no Dodge, Block or Parry check.",
        turns=1,
        shifts={Stat.SPEED: 3},
        forbids=DEFENCES,
        vetoes=(Act.ATTACK, lambda held, strike: strike.type != "Rush" and not strike.friendly),
    ),
    Condition(
        name="Mid-Air",
        text="Only a Mid-Air attack or an explosion can reach the unit. Such a hit is critical, "
        "and leaves it Falling. It cannot hide.",
        ruling="It cannot walk or make ground attacks, and lands as its next turn opens. Being "
        "sent Mid-Air ends Down.",
        helpful=True,
        forbids=(Act.MOVE, Act.HIDE),
        clears=("Down",),
        vetoes=(Act.GROUND_ATTACK, lambda held, strike: bool(strike.type) and not strike.airborne),
        evades=lambda unit, strike: not (strike.airborne or strike.explosion),
        exposes=lambda unit, strike: True,
        on_struck=lambda play, strike: play.gain(strike.target, "Falling"),
        on_loss=_touch_down,
        upkeep=_land,
    ),
    Condition(
        name="Sky-High",
        text="Out of reach of an Overhead attack. Hovering above 3 tiles leads to Falling.",
        ruling="A jump higher than 3 tiles is Sky-High. The unit stays up through its next turn, "
        "and is Falling if it ends that turn aloft.",
        helpful=True,
        brings=("Mid-Air",),
        lasts_while=lambda unit, held: unit.has("Mid-Air"),
        evades=lambda unit, strike: strike.type == "Overhead",
        close=_drop,
    ),
    Condition(
        name="Falling",
        text="After a hit in mid-air, or hovering above 3 tiles. Double damage, then Knockdown.",
        ruling="The doubling is of attacks on the unit. It cannot move or hide, and lands as its "
        "next turn opens.",
        clears=("Mid-Air",),
        forbids=(Act.MOVE, Act.HIDE),
        damage=lambda unit, strike: 200,
        upkeep=lambda play, who, held: play.gain(who, "Knockdown"),
    ),
    Condition(
        name="Knockdown",
        text="Put on the ground by a fall or by a critical Overhead attack.",
        ruling="It leaves the unit Down.",
        passing=True,
        brings=("Down",),
    ),
    Condition(
        name="Down",
        aliases=("Downed",),
        text="Damage x1.25. No Dodge, Block or Parry check, and no hiding. The unit becomes "
        "Filthy, and has a Recover check each turn.",
        ruling="It cannot move.",
        forbids=(*DEFENCES, Act.MOVE, Act.HIDE),
        clears=("Mid-Air", "Falling"),
        brings=("Filthy",),
        damage=lambda unit, strike: 125,
        upkeep=asks("Recover"),
    ),
    Condition(
        name="Projected",
        text="The unit becomes a projectile, and damages the walls, objects and units it meets.",
        ruling="It flies straight away from its attacker, and stops at the first of them.",
        passing=True,
        on_gain=lambda play, who, held: ground.hurl(play, who, held.source),
    ),
    Condition(
        name="Gripped",
        tie="by",
        text="Speed 0 and no action, for the 3 turns of a grapple.",
        ruling="The grip ends early if the grappler cannot act or is no longer adjacent. "
        "A Gripped unit cannot move, dodge, block or parry.",
        turns=3,
        fixes={Stat.SPEED: 0},
        forbids=EVERYTHING,
        lasts_while=_grip_holds,
        on_gain=_take_hold,
        upkeep=_struggle,
    ),
    Condition(
        name="Grappling",
        tie="with",
        text="Holding another unit. Speed drops to F-.",
        turns=3,
        fixes={Stat.SPEED: 1},
        lasts_while=_has_grip,
    ),
    Condition(
        name="Mount",
        tie="on",
        text="On top of another unit after a Slam. No effect is given.",
        ruling="It ends with the grip.",
        helpful=True,
        lasts_while=_has_grip,
    ),
    Condition(
        name="Mounted",
        tie="by",
        text="Under another unit. No effect is given.",
        ruling="It comes from a Slam, and ends with the grip.",
        lasts_while=lambda unit, held: held.source is None or unit.has("Gripped"),
    ),
    Condition(
        name="Catching",
        text="The unit has caught a small projectile, and loses a turn.",
        turns=1,
        forbids=(Act.MOVE, Act.ACT),
        reminder="what damage or a grip does to the catch is for the players to settle",
    ),
    Condition(
        name="Hidden",
        aliases=("Hide",),
        text="It cannot be targeted. Defense is 0 and tile movement is halved.",
        ruling="Defense is Brawn. It ends when the unit attacks, is found, or can no longer hide.",
        helpful=True,
        fixes={Stat.BRAWN: 0},
        halves=(Stat.MOVEMENT,),
        forbids=(Act.BE_TARGETED,),
        lasts_while=lambda unit, held: not unit.forbidder(Act.HIDE),
    ),
    _CHARGING,
    evolve(_CHARGING, name="Aiming"),
)
