"""The attack types, which say how a blow is struck, and the classes, which say where."""

from attrs import evolve

from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.view.board import Square
from sfrp_tui.rules.tactics.engine.events import Did
from sfrp_tui.rules.tactics.engine.ledger import Ledger, StrikeHook, nothing
from sfrp_tui.rules.tactics.engine.senses import arc_of, in_reach
from sfrp_tui.rules.tactics.engine.unit import Unit
from sfrp_tui.rules.tactics.model.sheet import Cost, Stat
from sfrp_tui.rules.tactics.model.state import Act, Arc, Strike

CHAIN = 3  # Attacks in a turn.


@frozen(kw_only=True, eq=False)
class AttackType:
    name: str
    cost: Cost  # The default for a sheet.
    text: str
    ruling: str = ""
    brief: str = ""  # For a menu.
    denies: tuple[Act, ...] = ()  # Answers that the defender does not get.
    ap_only: bool = False
    tiring: bool = True
    final: bool = False  # It ends the chain.
    combos: bool = False
    in_flurry: bool = False
    flurry_only: bool = False
    airborne: bool = False
    rushes: bool = False
    on_use: StrikeHook = nothing
    on_hit: StrikeHook = nothing
    on_critical: StrikeHook = nothing
    on_parry: StrikeHook = nothing


@frozen(kw_only=True, eq=False)
class AttackClass:
    name: str
    text: str
    ruling: str = ""
    arcs: tuple[Arc, ...] = (Arc.FRONT,)  # Of the attacker, where the target must stand.
    sweeps: bool = False  # It strikes every enemy in reach.
    grips: bool = False
    needs_grip: bool = False
    vaults: bool = False  # It carries the attacker between ground and air.
    in_flurry: bool = False
    automatic: bool = False
    on_hit: StrikeHook = nothing

    def reach(self, unit: Unit) -> int:
        return 1 if self.grips else unit.reach

    def covers(self, unit: Unit, square: Square) -> bool:
        return in_reach(unit, square, self.reach(unit)) and arc_of(unit, square) in self.arcs

    def targets(self, unit: Unit) -> list[Unit]:
        return [foe for foe in unit.foes() if self.covers(unit, foe.square)]


def _overextend(play: Ledger, strike: Strike) -> None:
    steps = play.unit(strike.attacker).amount("heavy_speed")
    play.boost(strike.attacker, strike.type, Stat.SPEED, -steps, 1)


def _dive(play: Ledger, strike: Strike) -> None:
    _overextend(play, strike)
    play.lose(strike.attacker, "Mid-Air")


def _press(play: Ledger, strike: Strike) -> None:
    play.boost(strike.attacker, "Quick", Stat.MIGHT, 1, 1)
    play.boost(strike.attacker, "Quick", Stat.BRAWN, -2, 2)


def _sweep_legs(play: Ledger, strike: Strike) -> None:
    play.shift(strike.target, "Low", ap=-play.unit(strike.attacker).amount("low_ap"))


def _floor(play: Ledger, strike: Strike) -> None:
    play.tell(Did.KNOCK_DOWN, strike.target, Arc.BACK if strike.arc is Arc.BACK else Arc.FRONT)
    play.gain(strike.target, "Knockdown")


def _mount(play: Ledger, strike: Strike) -> None:
    play.gain(strike.target, "Mounted", strike.attacker)
    play.gain(strike.attacker, "Mount", strike.target)


def _inflicts(condition: str) -> StrikeHook:
    return lambda play, strike: play.gain(strike.target, condition, strike.attacker)


NORMAL = AttackType(
    name="Normal",
    cost=Cost(2, 5),
    text="Cheap in AP. A hit calls for a Combo check, and a critical hit for a Dizzy check.",
    brief="may combo",
    combos=True,
    in_flurry=True,
)
_HEAVY = AttackType(
    name="Heavy",
    cost=Cost(3, 20),
    text="Dear in vigor. It lowers the attacker's Speed for 1 turn and ends the chain. "
    "A critical hit knocks the target back.",
    ruling="A target that is knocked back is Projected.",
    brief="ends chain",
    final=True,
    on_use=_overextend,
    on_critical=_inflicts("Projected"),
)
_QUICK = AttackType(
    name="Quick",
    cost=Cost(1, 5),
    text="No battle fatigue. +1 offense for 1 turn and -2 defense for 2.",
    ruling="Offense is Might and defense is Brawn. A second Quick renews them and does not add.",
    brief="+1 Might -2 Brawn",
    tiring=False,
    on_use=_press,
)
_TYPES = (
    NORMAL,
    _HEAVY,
    _QUICK,
    AttackType(
        name="Low",
        cost=Cost(2, 5),
        text="A hit takes AP from the target.",
        brief="takes AP",
        in_flurry=True,
        on_hit=_sweep_legs,
    ),
    AttackType(
        name="Rising",
        cost=Cost(3, 10),
        text="A critical hit leaves the target Falling.",
        brief="crit: Falling",
        in_flurry=True,
        on_critical=_inflicts("Falling"),
    ),
    AttackType(
        name="Overhead",
        cost=Cost(3, 10),
        text="It allows no Dodge check and cannot reach a Sky-High target. "
        "A critical hit is a front or back knockdown.",
        brief="no dodge",
        denies=(Act.DODGE,),
        in_flurry=True,
        on_critical=_floor,
    ),
    AttackType(
        name="Thrust",
        cost=Cost(3),
        text="It costs only AP, and allows no Counter check.",
        brief="no counter",
        denies=(Act.COUNTER,),
        ap_only=True,
        in_flurry=True,
    ),
    AttackType(
        name="Rush",
        cost=Cost(3, 10),
        text="A move and an attack in one.",
        ruling="The attacker runs straight ahead, as far as its tile movement, until the target "
        "is in reach. This is its move for the turn, and leaves it Moving.",
        brief="run in",
        rushes=True,
    ),
    AttackType(
        name="Unblockable",
        cost=Cost(None, 20),
        text="It takes all AP, and allows no Block or Parry check.",
        brief="no guard",
        denies=(Act.BLOCK, Act.PARRY),
    ),
    AttackType(
        name="Launch",
        cost=Cost(3, 10),
        text="Whether it hits or is parried, the target is sent Mid-Air.",
        brief="sends Mid-Air",
        on_hit=_inflicts("Mid-Air"),
        on_parry=_inflicts("Mid-Air"),
    ),
    evolve(_QUICK, name="Mid-Air", text="A Quick attack made in mid-air.", airborne=True),
    evolve(
        _HEAVY,
        name="Dive",
        text="A Heavy attack made in mid-air.",
        ruling="The attacker lands.",
        airborne=True,
        on_use=_dive,
    ),
    AttackType(
        name="Flash",
        cost=Cost(1, 5),
        text="Named among the attacks of a Flurry, with no effect of its own.",
        in_flurry=True,
        flurry_only=True,
    ),
)

BASIC = AttackClass(
    name="Basic",
    text="Strikes to the front.",
    ruling="The front includes both forward diagonals.",
    in_flurry=True,
)
COUNTER = AttackClass(
    name="Counter",
    text="Automatic and free: a dodge or a narrow dodge calls for a Counter check.",
    ruling="It is a Normal attack on an attacker within reach, and whatever forbids that attack "
    "forbids it. It cannot itself be countered.",
    arcs=tuple(Arc),
    automatic=True,
)
_CLASSES = (
    BASIC,
    AttackClass(name="Back", text="Strikes behind the attacker.", arcs=(Arc.BACK,)),
    AttackClass(
        name="Spin",
        text="An area attack.",
        ruling="It strikes every enemy within reach, hidden or not, and spares allies.",
        arcs=tuple(Arc),
        sweeps=True,
        in_flurry=True,
    ),
    AttackClass(
        name="Rising",
        text="Goes from standing to Mid-Air, or from Mid-Air to standing.",
        ruling="It moves the attacker, and counts as a Mid-Air attack.",
        vaults=True,
    ),
    AttackClass(
        name="Grapple",
        text="Might against Might: the target is Gripped or breaks free. A grip lasts 3 turns, "
        "and the grappler's Speed drops to F-.",
        ruling="It needs an adjacent target and does no damage. The Grapple check is its only "
        "defence, and is made again in each of the target's turns.",
        grips=True,
    ),
    AttackClass(
        name="Slam",
        text="Leads to Mount.",
        ruling="It needs a grip on the target. On a hit the attacker has Mount and the target "
        "is Mounted.",
        arcs=tuple(Arc),
        needs_grip=True,
        on_hit=_mount,
    ),
    COUNTER,
)

TYPES = {each.name: each for each in _TYPES}
CLASSES = {each.name: each for each in _CLASSES}

_UNTYPED = AttackType(name="", cost=Cost(0), text="")


def type_of(strike: Strike) -> AttackType:
    """A throw or a skill has no type, and so none of a type's effects."""
    return TYPES.get(strike.type, _UNTYPED)


def class_of(strike: Strike) -> AttackClass:
    return CLASSES.get(strike.attack_class, BASIC)
