"""Fire, water, oil, ice and lightning, and what they do to one another."""

from sfrp_tui.rules.tactics.engine import ground
from sfrp_tui.rules.tactics.engine.ledger import Condition, Ledger, asks
from sfrp_tui.rules.tactics.engine.unit import Unit
from sfrp_tui.rules.tactics.model.sheet import CHILLS, Kind
from sfrp_tui.rules.tactics.model.state import EVERYTHING, Act, Held, Strike
from sfrp_tui.rules.tactics.model.stats import Stat


def _is_art_of(strike: Strike, *elements: str) -> bool:
    return strike.kind is Kind.ART and strike.element in elements


def _slip(play: Ledger, who: int, held: Held) -> None:
    if held.age % 3 == 0:
        play.ask("Fall", who)


def _oil_feeds_fire(unit: Unit, strike: Strike) -> int:
    return 100 + unit.amount("oiled") if _is_art_of(strike, "fire") else 100


def _burn(play: Ledger, who: int, held: Held) -> None:
    play.harm(who, play.unit(who).amount("burning"), held.name)
    for neighbour in play.unit(who).within(1):
        play.ask("Spread", neighbour.id, who)


def _pass_fire_on(play: Ledger, strike: Strike) -> None:
    if strike.melee:
        play.gain(strike.target, "Burning")


def _chill(play: Ledger, who: int, held: Held) -> None:
    play.shift(who, held.name, vigor=-play.unit(who).amount("freezing"))


def _arc_out(play: Ledger, who: int, held: Held) -> None:
    for near in play.unit(who).within(1):
        if (near.has("Wet") or near.sheet.metal) and not play.unit(near.id).has(held.name):
            play.gain(near.id, held.name)


def _jolt_attacker(play: Ledger, strike: Strike) -> None:
    if strike.melee:
        play.gain(strike.attacker, "Shocked")


def _water_conducts(unit: Unit, strike: Strike) -> int:
    skill = unit.other(strike.attacker).skill_of(strike)
    return 200 if unit.has("Shocked") or (skill and "Shocked" in skill.applies) else 100


CONDITIONS = (
    Condition(
        name="Wet",
        text="-3 Speed and no odor. No fire Arts and no Burning. It washes Filthy away, and "
        "doubles damage when Shocked.",
        ruling="It is the Wet unit that cannot use fire Arts. The doubling covers the attack "
        "that shocks it and every attack while it is Shocked.",
        usual=3,
        shifts={Stat.SPEED: -3},
        fixes={Stat.ODOR: 0},
        bars=("Burning", "Filthy"),
        vetoes=(Act.FIRE_ART, lambda held, strike: _is_art_of(strike, "fire")),
        damage=_water_conducts,
    ),
    Condition(
        name="Oiled",
        text="-5 Speed, more damage from fire Arts, and a Fall check every 3 turns. It may make "
        "the unit Filthy, is easier to smell, and turns a small fire into a big one.",
        ruling="A fire tile grows when an Oiled unit enters it.",
        usual=6,
        shifts={Stat.SPEED: -5},
        feeds_fire=True,
        damage=_oil_feeds_fire,
        on_gain=asks("Filthy"),
        upkeep=_slip,
    ),
    Condition(
        name="Burning",
        text="Might is halved, and there is damage each turn. No vigor recovery, hiding or Block "
        "check. It can spread, passes on with an attack, and leaves a Burning Injury.",
        ruling="It passes on with the unit's melee hits. Each turn its neighbours make a Spread "
        "check. It lights the oil tiles that the unit touches.",
        usual=3,
        halves=(Stat.MIGHT,),
        forbids=(Act.REST, Act.HIDE, Act.BLOCK),
        brings=("Burning Injury",),
        lights_oil=True,
        on_gain=lambda play, who, held: ground.ignite(play, play.fighter(who).square),
        on_landing=_pass_fire_on,
        upkeep=_burn,
    ),
    Condition(
        name="Freezing",
        text="-3 Speed, and vigor is lost each turn. Wind, water and ice Arts are critical hits.",
        usual=3,
        shifts={Stat.SPEED: -3},
        exposes=lambda unit, strike: _is_art_of(strike, *CHILLS),
        upkeep=_chill,
    ),
    Condition(
        name="Frozen",
        text="No move or action. Projectiles do double damage.",
        ruling="Every throw and ranged skill is a projectile. The unit cannot dodge, block or "
        "parry.",
        usual=1,
        forbids=EVERYTHING,
        damage=lambda unit, strike: 100 if strike.melee else 200,
    ),
    Condition(
        name="Shocked",
        text="A 25% chance each turn of no move or action. Double damage if Wet. It spreads "
        "through water and metal, and when the unit is attacked.",
        ruling="On landing it spreads to adjacent units that are Wet or wear metal. Whoever hits "
        "the unit in melee is Shocked.",
        usual=2,
        on_gain=_arc_out,
        on_struck=_jolt_attacker,
        upkeep=asks("Shock"),
    ),
)
