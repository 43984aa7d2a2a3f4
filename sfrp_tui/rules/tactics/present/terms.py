"""The rules reference. Conditions, checks and attacks bring their own text."""

from sfrp_tui.core.text import counted
from sfrp_tui.core.view.terms import Term
from sfrp_tui.rules.tactics.engine.attacks import CLASSES, TYPES, AttackType
from sfrp_tui.rules.tactics.engine.checks import CHECKS, Check
from sfrp_tui.rules.tactics.engine.conditions import CONDITIONS
from sfrp_tui.rules.tactics.engine.ledger import Condition
from sfrp_tui.rules.tactics.model.sheet import AMOUNTS

_RULE = "Rule"
RULES = (
    Term(
        "Stats",
        _RULE,
        "Vigor is energy, Might is damage, Brawn is damage reduction, and Speed is accuracy and "
        "evasion. Grit, Bloodlust, Fatigue, Wit, Sorcery, Finesse and Luck are secondary.",
        "A stat is a number of steps, three to a grade: F- is 1, C is 11 and S+ is 21. Conditions "
        "add their steps first and then halve, rounding down.",
        'might = "B+"',
        ("Grade", "Step"),
    ),
    Term(
        "Turn order",
        _RULE,
        "Units take turns by Speed.",
        "The fastest who has not yet had a turn this round goes next. Ties keep the order given.",
    ),
    Term(
        "AP",
        _RULE,
        "Actions cost AP, and a unit gains 1 AP per turn. Each further action in a turn is at -5 "
        "attack. A unit has 10 seconds plus its Reflex to act.",
        "AP refills as a turn ends, and the pool grows by 1, up to 10. The -5 is 5% of damage. "
        "What takes all AP needs at least 1. The time is shown but not enforced.",
        "ap = 6",
        ("Action points", "Action time"),
    ),
    Term(
        "Damage",
        _RULE,
        "Each step of Might over Brawn adds 5% to the damage, and takes a point from a fatigue "
        "pool equal to Brawn. Sorcery is magic damage.",
        "Brawn over Might takes off 5% a step. Arts use Sorcery. Multipliers combine, and the "
        "total is rounded down once. Damage given as a percentage is of full vitality, and "
        "at least 1.",
    ),
    Term(
        "Chain",
        _RULE,
        "Three attacks a turn. A Flurry follows a Combo check and is outside the chain. It may be "
        "Normal, Thrust, Low, Overhead, Flash, Rising or a Spin.",
        "Throws and skills are outside it too. A Flurry must be the very next action.",
        aliases=("Flurry",),
    ),
    Term(
        "Movement",
        _RULE,
        "Tile movement is Speed, in the direction faced, and never through a unit or an object. A "
        "full move needs full AP, takes it all, and comes once in 2 turns. Otherwise a unit goes "
        "half as far. Walking halves it again. One quarter turn is free; turning around takes all "
        "AP.",
        "A unit moves once a turn, before or after acting. An advancing jump goes as far as a half "
        "move, over anything in the way.",
        aliases=("Walk", "Run", "Jump", "Turning"),
    ),
    Term(
        "Facing",
        _RULE,
        "An attack from the side costs the defender 1 Speed. One from behind allows no dodge, "
        "sidestep, block or parry, and may surprise.",
        "The front takes in the forward diagonals, and the sides the rear ones. Near and far sight "
        "cover the front, and peripheral sight the sides. Walls block it. Throws and skills go "
        "in any direction, and need only range and no wall between.",
        aliases=("Blindside", "Blindspot", "Line of sight", "Back attack"),
    ),
    Term(
        "Noise",
        _RULE,
        "Silent is 0x0 tiles, moderate 10x10 and loud 25x25. Walking is -5 and running +10.",
        "The square is centred on the unit, so it carries half its side. A move's change lasts "
        "until the unit's next turn.",
        'noise = "moderate"',
    ),
    Term(
        "Hiding",
        _RULE,
        "It takes all AP, and cannot be done Mid-Air, Down or in an enemy's line of sight.",
        "A scan reaches as far as the searcher can see, in every direction and around walls.",
        aliases=("Scan",),
    ),
    Term(
        "Willpower",
        _RULE,
        "Hits, critical hits, blocks, parries and deflections move it, and dodges raise it.",
        "Whoever succeeds gains it, and the other loses it.",
        "willpower = 50",
    ),
    Term(
        "Weapon tension",
        _RULE,
        "Parries, hits and critical hits raise it, and at 100% the weapon breaks. It recovers "
        "after 2 turns with none of them.",
        "It is the weapon that hits or parries which is strained. Recovery is to 0%.",
    ),
    Term(
        "Throwing",
        _RULE,
        "An item or a weapon does its own damage, at a speed of its Reflex plus Might.",
        "Might and Brawn do not change the damage. A thrown weapon lands on the target's tile.",
    ),
    Term(
        "Rhetoric",
        _RULE,
        "Insults are debuffs, and need more than 0 AP. Charms are buffs, and need less than 10. "
        "Rhetoric is dear, takes all AP and covers a zone.",
        "Those AP limits are the target's. The zone is around the target, and covers its side. "
        "Each target must have the speaker within earshot.",
        'kind = "Insult"',
        ("Insult", "Charm"),
    ),
    Term(
        "Skills",
        _RULE,
        "Skills, Finesse, Perks, Flaws, Kumite, Methods, Arts and Kits. Levels 1 to 7 go with 25, "
        "50, 50, 75, 75, 75 and 150 vigor.",
        "That vigor is the cost of a skill of that level. A skill aimed at an enemy is defended "
        "like an attack, and is melee if its range is 1.",
        "[[skills]]",
        ("Level", "Kumite", "Art", "Perk", "Kit"),
    ),
    Term(
        "Skip",
        _RULE,
        "Skipping with full AP restores 30% vigor and takes off 15% fatigue.",
        "Ending a turn with nothing done is a skip.",
        aliases=("Rest",),
    ),
    Term("Flee", _RULE, "A unit on a sideline tile may flee.", "That is any tile on the edge."),
    Term(
        "Tiles",
        _RULE,
        "Oil tiles call for a Fall check, and turn to fire when fire reaches them.",
        "Fire runs along joined oil. Entering fire, small or big, sets a unit Burning.",
        aliases=("Oil", "Fire"),
    ),
    Term(
        "Durations",
        _RULE,
        "Some conditions last a number of turns.",
        "Those are the bearer's turns. What begins in its own turn counts down as its turns open, "
        "and anything else as they end. Gaining a condition again starts its count afresh.",
    ),
)


def _condition(rule: Condition) -> Term:
    usual = f" It lasts {counted(rule.usual, 'turn')} unless a sheet says otherwise."
    ruling = (rule.ruling + usual).strip() if rule.usual else rule.ruling
    return Term(rule.name, "Condition", rule.text, ruling, aliases=rule.aliases)


def _check(check: Check) -> Term:
    opposed = " vs ".join(stat for _, stat in check.opposed)
    return Term(
        check.name, "Check", f"{opposed}. {check.text}" if opposed else check.text, check.ruling
    )


def _attack_type(kind: AttackType) -> Term:
    ap = "all" if kind.cost.ap is None else kind.cost.ap
    cost = f"It costs {ap} AP and {kind.cost.vigor} vigor unless a sheet says otherwise."
    return Term(kind.name, "Attack type", kind.text, f"{kind.ruling} {cost}".strip())


def terms() -> list[Term]:
    return [
        *RULES,
        *map(_attack_type, TYPES.values()),
        *(Term(each.name, "Attack class", each.text, each.ruling) for each in CLASSES.values()),
        *map(_check, CHECKS.values()),
        *map(_condition, CONDITIONS.values()),
        *(
            Term(
                key,
                "Sheet amount",
                f"{amount.help}. The rules give no number.",
                f"The default is {amount.value}.",
                f"[amounts] {key} = {amount.value}",
            )
            for key, amount in AMOUNTS.items()
        ),
    ]
