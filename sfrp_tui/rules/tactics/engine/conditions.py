"""Every condition, each one entry with its numbers, its hooks and its help."""

from attrs import evolve

from sfrp_tui.kit.grid import distance
from sfrp_tui.rules.tactics.engine import ground
from sfrp_tui.rules.tactics.engine.events import Why
from sfrp_tui.rules.tactics.engine.ledger import Condition, Ledger, asks
from sfrp_tui.rules.tactics.engine.unit import Unit
from sfrp_tui.rules.tactics.model.sheet import CHILLS, GRADE, SIGHTS, Kind, Stat
from sfrp_tui.rules.tactics.model.state import DEFENCES, EVERYTHING, Act, Held, Strike

HOVER = 3  # Tiles of height that a unit can hold.
_SKIPS_TO_CLEAN = 3
_LIGHT = ("", "Normal", "Quick")  # A skill has no type.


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


def _fumble(play: Ledger, who: int, held: Held) -> None:
    if play.state.turn.idle:
        play.ask("Weapon Drop", who)
        play.ask("Weapon Drop", who)


def _rage(play: Ledger, who: int, held: Held) -> None:
    play.shift(who, held.name, red_chalk=1)
    play.ask("Lash Out", who)


def _leaves_melee(held: Held, strike: Strike) -> bool:
    return not (strike.type or (strike.kind is Kind.KUMITE and strike.melee))


def _harms_charmer(held: Held, strike: Strike) -> bool:
    return strike.target == held.source and not strike.friendly


def _doze(play: Ledger, who: int, held: Held) -> None:
    play.shift(who, held.name, purple_chalk=1)
    if not held.turns:
        play.ask("Sleep", who)


def _dreams_badly(unit: Unit) -> bool:
    return unit.has("Frightened") and (unit.has("KO") or unit.has("Sleep"))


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


_CONDITIONS = (
    # Conditions of footing and posture.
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
    # Conditions of flesh, senses and gear.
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
    # Conditions of nerve and wits.
    Condition(
        name="Surprised",
        text="For 2 turns: Speed is halved, -5 Finesse, no Block or Parry check, critical hits.",
        ruling="Every hit on the unit is critical.",
        turns=2,
        shifts={Stat.FINESSE: -5},
        halves=(Stat.SPEED,),
        forbids=(Act.BLOCK, Act.PARRY),
        exposes=lambda unit, strike: True,
    ),
    Condition(
        name="Frightened",
        tie="of",
        text="Grit, Wit, Might and Finesse are halved, and Speed gains a grade. The unit cannot "
        "move toward whom it fears, or recover vigor. Idling calls for two Weapon Drop checks.",
        ruling="A turn is idle if it has no move and no action.",
        usual=3,
        shifts={Stat.SPEED: GRADE},
        halves=(Stat.GRIT, Stat.WIT, Stat.MIGHT, Stat.FINESSE),
        forbids=(Act.REST,),
        close=_fumble,
    ),
    Condition(
        name="Nightmare",
        text="Frightened while asleep or KO.",
        follows=_dreams_badly,
        reminder="its effect is for the players to settle",
    ),
    Condition(
        name="Bloodlusted",
        text="Might gains a grade. No Block check, and the unit cannot be Frightened. It rerolls "
        "Dodge, Counter and Critical Hit checks, uses only melee and weapon Kumite, gains 1 red "
        "chalk per turn, and attacks a close enemy by itself. Its hits call for a Fear check.",
        ruling="A failed check is rerolled once. Plain melee attacks are allowed. The attack is "
        "a free Normal one, on an enemy within reach as its turn opens.",
        usual=3,
        shifts={Stat.MIGHT: GRADE},
        forbids=(Act.BLOCK,),
        bars=("Frightened",),
        rerolls=("Dodge", "Counter", "Critical Hit"),
        vetoes=(Act.LEAVE_MELEE, _leaves_melee),
        frightens=True,
        upkeep=_rage,
    ),
    Condition(
        name="Confused",
        text="A Confused check decides whether the unit hurts itself.",
        ruling="It is made for each attack, throw or skill, a free one too, which is then lost.",
        usual=2,
        on_action=asks("Confused"),
    ),
    Condition(
        name="Hypnotized",
        tie="by",
        text="The unit cannot attack whoever charmed it.",
        usual=2,
        vetoes=(Act.ATTACK_CHARMER, _harms_charmer),
    ),
    Condition(
        name="Sleep",
        aliases=("Asleep",),
        text="No move, action or sight, for a random 1 to 10 turns. It gives purple chalk.",
        ruling="It gives 1 chalk, on falling asleep. Damage does not wake the unit. "
        "It cannot dodge, block or parry.",
        fixes=dict.fromkeys(SIGHTS, 0),
        forbids=EVERYTHING,
        on_gain=_doze,
    ),
    # Fire, water, oil, ice and lightning, and what they do to one another.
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
    # Defeat, and what lies beyond it.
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
CONDITIONS = {each.name: each for each in _CONDITIONS}
SPELLINGS = {name: each for each in CONDITIONS.values() for name in (each.name, *each.aliases)}
FOLLOWERS = {name: each.follows for name, each in CONDITIONS.items() if each.follows}
