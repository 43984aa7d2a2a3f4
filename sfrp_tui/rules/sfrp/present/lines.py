"""Each kind of Summary line that another tracker reads back. One row writes it and reads it.

Summaries from earlier releases are read by these rows too, so their words must not change.
"""

import re

from attrs import evolve

from sfrp_tui.core.text import counted
from sfrp_tui.core.view.template import NUMBER, REST, Slot, Template, flag, name, several
from sfrp_tui.rules.sfrp.notation.incoming import EFFECTS, MARK, RANGE

_PANEL = Slot(r"\w[\w ]{0,19}?")
_TURNS = Slot(
    r"\d{1,7} turns?", lambda text: int(text.split()[0]), lambda n: counted(n, "turn") if n else ""
)
_ASIDE = Slot(r"[^()]{1,80}")

# The title and the headings.

TITLE = Template("$poster - Turn #turn (Custom #custom, #at/#length)", re.IGNORECASE, poster=REST)
RESPONSE, ACTION, STATUS, RESULT = "Response", "Action", "Status", "Result"
MUST_ANSWER = Template("$target must answer, in order", re.IGNORECASE)
REWARDS = Template("Rewards{ for $team}")

# Answers, each under the word that `outcome` has for it. WITH_HP closes a hit.

CHAIN = "chain"
_LABEL = name(r": (?:hit for|\d+%|evaded|blocked|no effect|intercepted)", 200)
_TERMS = Slot(r" [-+] \d.{1,400}?", lambda text: re.split(r" \S \d+ ", text)[1:])


def _answer(text: str) -> Template:
    return Template(f"$label: {text}", label=_LABEL, terms=_TERMS, notes=REST)


WITH_HP = Template(
    "$what HP #before{ -> #after}$undershirt", what=Slot(r".+\."), undershirt=flag(" (Undershirt)")
)
HIT = _answer("hit for #damage%{ (#start$terms)}.{ $notes}")
PARRIED = _answer("#stopped%, parried with $notes Interrupted.")
EVADED = _answer("evaded with $means. $supply #warps -> #left")
BLOCKED = _answer("blocked.{ $notes}")
PHASED = _answer("phased.")
RECEIVED = _answer("received.")
UNHARMED = _answer("no effect ($shelter).")
INTERCEPTED = _answer("intercepted by $ally.")
CANCELLED = _answer("cancelled with its chain.")
ANSWERS = {HIT: "hit", PARRIED: "parried", EVADED: "evaded", BLOCKED: "blocked", PHASED: "phased"}
ANSWERS |= {RECEIVED: "hit", UNHARMED: "missed", INTERCEPTED: "missed", CANCELLED: "missed"}

# Actions and movement.

_COST = Slot(r"[\w ]{0,10}Actions?(?: [\d-]+)?")


def declared(targets: str = ".+?") -> Template:
    """An attack's name may hold an "at", so a reader gives the pattern of the targets it knows."""
    text = "{$cost: }$attack$card{ at $targets}.{ $notes}"
    return Template(text, cost=_COST, card=flag(" (card)"), targets=Slot(targets), notes=REST)


DECLARED = declared()
MOVES = {
    "engage": Template("$cost: enters melee with $target.", cost=_COST),
    "disengage": Template("$cost: leaves melee.", cost=_COST),
    "move": Template("$cost: moves to $panel.", cost=_COST, panel=_PANEL),
    "chase": Template("$cost: chases $target to $panel.", cost=_COST, panel=_PANEL),
}
MAY_CHASE = Template("Melee ends. $names may chase.")
LAID = Template("Panel is now $panel{, $turns}.", panel=_PANEL, turns=_TURNS)
SPREAD = Template("The panel turns to $panel once every attack is answered.", panel=_PANEL)
HOLES = Template("Holes replace every $panel panel for $turns.", panel=_PANEL, turns=_TURNS)

# What may account for numbers that a reader did not expect.

ENDED = Template("$name ends{ ($cause)}.")
RESISTED = Template("$name does not land: $cause.")
PAUSED = Template("$name stays at $turns: $cause.")
STACKED = Template("$name stacks: $counts.")
REVERTED = Template("$panel reverts to $ground ($cause).")
TRANSFORMED = Template("Transforms: $form{, for $turns}.", turns=_TURNS)
DEFEATED = Template("$name is defeated.")
FORFEITED = Template("$name forfeits.")

# Status.

_ITEM = name(r";(?: |$)|(?:^| )\|(?: |$)|\) \(")
_APART, _NEAR = "not in melee", "in melee with "
MELEE = Slot(
    f"{_APART}|{_NEAR}.+?",
    lambda text: text.removeprefix(_APART).removeprefix(_NEAR),
    lambda names: _NEAR + names if names else _APART,
)
HEALTH = Template("#hp/#most")
COOLDOWN = Template("$name #turns ($when)", name=_ITEM, when=_ASIDE)
CHARGE = Template("$name #count{/#needed}", name=_ITEM)
AFFLICTION = Template("$name ($counts)", name=_ITEM, counts=_ASIDE)
GUARD = Template("$name #hp ($kind)", name=_ITEM, kind=_ASIDE)
AUGMENT = Template(
    "$change ($name)",
    name=_ITEM,
    change=Slot(r"[^()]{1,80}? [-+]\d+(?: \([^()]{1,80}\))?(?:, \d+ turns?)?"),
)


def _list(item: Template, none: str = "") -> Slot:
    whole = evolve(item.slot, pattern=rf"{item.slot.pattern}(?=; | \| |$)")
    return several(whole, between="; ", none=none)


STANDING = Template(
    "HP $health{ | Defense #defense}{ | Warps #warps}{ | Undershirts #undershirts}"
    " | $panel{, $turns} | $melee$shoes{ | Cards left #cards/#slotted}",
    health=HEALTH.slot,
    panel=_PANEL,
    turns=_TURNS,
    melee=MELEE,
    shoes=several(Slot(r"\w+ Shoes"), " | {}"),
)
TIMERS = Template(
    "Cooldowns: $cooldowns | Charges: $charges | Statuses: $statuses",
    cooldowns=_list(COOLDOWN, "none"),
    charges=_list(CHARGE, "none"),
    statuses=_list(AFFLICTION, "none"),
)
BAR = " | "  # The line that EXTRAS writes goes without its first one.
EXTRAS = Template(
    "{ | Defenses: $guards}{ | Modifiers: $augments}{ | Abilities: $abilities}"
    "{ | Natural cooldowns: $resting}",
    guards=_list(GUARD),
    augments=_list(AUGMENT),
    abilities=Slot(".+?", write="; ".join),
    resting=Slot(".+", write="; ".join),
)
VIRUS = Template("$name ($label): HP $health | $rest", label=_ASIDE, health=HEALTH.slot, rest=REST)
NOISE = Template("Noise #noise%")

# The numbered attacks. A counter or a Rebound has a figure alone, and no level.

ATTACK_NAME = name(r" \d+/\d+$|: (?:\[.*\] )?\d+%|: support")
_MARKS = several(MARK, " {}.")
SUPPORT = Template("support$effects.$marks", effects=EFFECTS, marks=_MARKS)
BLOW = Template(
    "{$damage }#figure%{ ($shares)} $traits$range$effects.$marks",
    damage=Slot(r"\[[^\[\]]{1,80}\]"),
    shares=several(NUMBER, between=" + "),
    traits=several(Slot(r"[^,\[\]]{1,80}"), "{}, "),
    range=RANGE,
    effects=EFFECTS,
    marks=_MARKS,
)
ATTACK = Template(
    "$label: $terms",
    label=Slot(rf"{ATTACK_NAME.pattern}(?: \w+)?(?: \d+/\d+)?"),
    terms=Slot(f"{SUPPORT.slot.pattern}|{BLOW.slot.pattern}"),
)
GAP = Template(
    "($actions)",
    actions=Slot(
        r"one Action passes|\d{1,2} Actions pass",
        lambda text: int(text.split()[0].replace("one", "1")),
        lambda count: "one Action passes" if count == 1 else f"{count} Actions pass",
    ),
)

# The result, and notes.

WON = Template("Won by $names.")
DRAW = Template("A draw$unsure.", unsure=flag(", if the attacks above defeat their target"))
REWARD = Template("$reason: $pay", pay=Slot(r"[\d,]+(?: Exp|z| Noise).*|.+ card|nothing"))
REWARDS_WAIT = Template("They cannot be worked out without $ranks.")
HOUSE_RULE = Template("House rule: $key=$value.")
