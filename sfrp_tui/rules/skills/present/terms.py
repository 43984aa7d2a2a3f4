"""The rules reference. Where the game's text is silent, a term carries our ruling."""

from functools import partial

from sfrp_tui.core.view.terms import Term

_action, _tag = partial(Term, kind="Action type"), partial(Term, kind="Tag")
_entry, _range = partial(Term, kind="Entry"), partial(Term, kind="Range")
_battle = partial(Term, kind="Battle")

TERMS = (
    _action(
        "Action",
        text="The skill takes an action, and its cost in SP, which may be 0.",
        ruling="The sheet says how many actions a turn has, and how much SP it brings back.",
        spelling='action = "action"',
        aliases=("SP", "Cost"),
    ),
    _action(
        "Quick",
        text="The skill takes a quick action.",
        ruling="Quick actions are counted apart. An action cannot be traded for one.",
        spelling='action = "quick"',
    ),
    _action(
        "Reaction",
        text="The skill may be used when its trigger happens.",
        ruling="Reactions come back when their owner's turn starts. One is offered only if it "
        "can be paid for and has a target: forced ones first, then in posting order.",
        spelling='action = "reaction"',
    ),
    _tag(
        "Forced",
        text="The reaction must be used when it is triggered, if it can be.",
    ),
    _tag(
        "Instant",
        text="The skill resolves at once. What lasts is a condition on its target, whatever "
        "becomes of the user and however far apart they move.",
    ),
    _tag(
        "Activated",
        text="The skill stays active, and its user cannot activate another meanwhile. Its effect "
        "ceases if the user is incapacitated, the skill is interrupted, or, usually, the target "
        "leaves its range.",
        ruling="Its user may stop it for free in their turn. Each target is let go on leaving "
        "range, and the skill ends with the last. Nobody who enters later is affected.",
        spelling="duration = 3, ends_out_of_range = false",
    ),
    _tag(
        "Stance",
        text="The user enters a stance. A skill cannot be both Stance and Ammo.",
        ruling="A stance lasts until it is stopped, and a new one replaces the old. Its "
        "conditions end with it.",
    ),
    _tag(
        "Ammo",
        text="The skill gives charges and a way to spend them, and ends when all are spent.",
        ruling="Using it applies its Effect to self. Its target, range and attack are those of "
        "one charge. A charge spent on hit goes once with each successful weapon attack, "
        "while its own tags and Require are met.",
        spelling='charges = 3, spend = "on hit", per_charge = "2 damage"',
        aliases=("Charges",),
    ),
    _tag(
        "Weapon",
        text="The skill needs an equipped weapon. Any will do unless the skill says otherwise.",
        ruling="The sheet says what changing weapons takes. If several suit, the one with the "
        "longest range is used unless another is named.",
    ),
    _tag("Arts", text="Originium Arts need an arts unit, or a caster who is infected."),
    _entry(
        "Require",
        text="What must be so before the skill can be used.",
        ruling="One that the tracker cannot check is shown as a reminder.",
        spelling='require = "self is wielding a melee weapon"',
    ),
    _entry(
        "Trigger",
        text="What must happen before a reaction can be used.",
        ruling="A move is judged a square at a time, and pauses for an interrupt: before it "
        "leaves range, or as soon as it has entered. Being moved by an effect is not "
        "moving. Any trigger that the tracker cannot see is declared with `react`.",
        spelling='trigger = "an ally within 2sq is hit"',
    ),
    _entry(
        "Priority",
        text="A reaction is either an interrupt or a followup.",
        ruling="An interrupt resolves before its trigger, which is lost if it is no longer "
        "possible. It reduces an attack's damage once, however many hits there are. A followup "
        "waits until everything under way has resolved.",
        spelling='priority = "interrupt"',
        aliases=("Interrupt", "Followup"),
    ),
    _entry(
        "Target",
        text="The creatures or squares affected. An ally is never the user; a creature or a "
        "friendly creature may be.",
        ruling="A number of targets is a most. Users are within their own melee or ranged "
        "range. What targets a square affects whoever stands on it.",
        spelling='target = "1 creature in range"',
        aliases=("Ally", "Self"),
    ),
    _entry(
        "Attack",
        text="Which dice the attacker rolls.",
        ruling="The tracker counts the dice. The player rolls once for each target, and enters "
        "success or failure and the Perfects.",
        spelling='attack = "STR+1d, 2 hits"',
        aliases=("Pool",),
    ),
    _entry(
        "Hit",
        text="What happens if the attack succeeds. Several Hit entries resolve in order; a "
        "single one repeats for each hit of the attack.",
        ruling="One roll decides all the hits on a target.",
        spelling='hit = ["3 damage", "push 1"]',
    ),
    _entry(
        "Critical",
        text="What also happens if the attack succeeds with at least so many Perfects.",
        ruling="It happens once, after the hits.",
        spelling='critical = "2: push 1"',
        aliases=("Perfect",),
    ),
    _entry("Miss", text="What happens if the attack fails.", spelling='miss = "1 damage to self"'),
    _entry(
        "Effect",
        text="What happens whether or not an attack succeeds, or with no attack at all.",
        ruling="It follows all the rolls. A clause that the tracker cannot apply is a reminder.",
        spelling='effect = "heal 4; Guarded for 1 turn"',
    ),
    _entry(
        "Aftereffect",
        text="What happens as soon as the Effect, or the Aftereffect before it, has fully ended.",
        ruling="It waits until that has ended on every target, by any means, and then affects "
        "all of them who still fight.",
        spelling='aftereffect = ["Slowed for 1 turn", "2 damage"]',
    ),
    _entry(
        "Boost",
        text="More effects, paid for in morale. Boost X costs X.",
        ruling="It is paid with the skill, once, and follows the Effect. If it names no cost, "
        "the player says how much to spend.",
        spelling='boost = "2: on hit, 3 damage"',
        aliases=("Morale",),
    ),
    _range(
        "Melee",
        text="The eight adjacent squares. `melee weapon` is the range of the weapon used.",
    ),
    _range(
        "Ranged",
        text="Up to so many squares, the range of the weapon used, or the user's line of sight.",
        ruling="A diagonal is one square. Walls block every range; creatures block none.",
        spelling='"ranged 5sq", "ranged weapon", "ranged sight"',
        aliases=("Sight",),
    ),
    _range(
        "Area",
        text="A shape drawn from an origin: the user's square if it is close, or else any square "
        "that meets its condition.",
        ruling="A placed origin must be in sight. Walls shelter what is behind them. While a "
        "skill is active, a close area follows its user and a placed one stays.",
        spelling='"close burst 1", "burst 1 within 5sq"',
        aliases=("Close", "Origin", "AoE"),
    ),
    _range("Burst", text="A square of radius X around the origin. Burst 0 is the origin alone."),
    _range(
        "Diamond",
        text="The game names this shape without defining it.",
        ruling="All squares within X orthogonal steps of the origin.",
    ),
    _range(
        "Line",
        text="X squares, starting from one of the eight next to the origin.",
        ruling="It runs straight away from the origin.",
    ),
    _range(
        "Blast",
        text="A rectangle of N by M, with one square of its N side next to the origin.",
        ruling="It extends north, east, south or west, and may slide sideways until only a "
        "corner touches.",
        spelling='"close blast 3x2"',
    ),
    _battle(
        "Condition",
        text="A lasting effect on a creature.",
        ruling="Sheets define them; only Incapacitated is built in. Turns count at the end of the "
        "bearer's turn, but not the one in which it landed. The same condition does not stack.",
        aliases=("Incapacitated",),
    ),
    _battle(
        "Movement",
        text="The game's text on skills does not cover it.",
        ruling="A turn allows `speed` squares, in any number of moves, around walls and "
        "creatures. It takes no action.",
        aliases=("Speed",),
    ),
    _battle(
        "Defeat",
        text="The game's text on skills does not cover it.",
        ruling="A fighter at 0 HP leaves the grid. The last side standing wins.",
        aliases=("HP",),
    ),
)
