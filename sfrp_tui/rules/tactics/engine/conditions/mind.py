"""Conditions of nerve and wits."""

from sfrp_tui.rules.tactics.engine.ledger import Condition, Ledger, asks
from sfrp_tui.rules.tactics.engine.unit import Unit
from sfrp_tui.rules.tactics.model.sheet import Kind
from sfrp_tui.rules.tactics.model.state import EVERYTHING, Act, Held, Strike
from sfrp_tui.rules.tactics.model.stats import GRADE, SIGHTS, Stat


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


CONDITIONS = (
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
)
