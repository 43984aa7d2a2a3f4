"""Every verb's spelling reads back as the same action, whatever things are called."""

import contextlib
from random import Random

import pytest

from sfrp_tui.core.command.names import in_quotes, new_name
from sfrp_tui.core.command.order import Order
from sfrp_tui.core.errors import Problem
from sfrp_tui.core.files.plan import Entrant, Plan
from sfrp_tui.rules.sfrp.commands import reported
from sfrp_tui.rules.sfrp.commands.tracked import TRACKED
from sfrp_tui.rules.sfrp.notation.sheets import read_sheet
from sfrp_tui.rules.sfrp.system import SYSTEM
from tests.sfrp import ring

AWKWARD = (
    *("Volley 1/2", "Ball rebound", "Dr. Mend", "Hit for 9", "Turn 4", "at", "all", "Wave 2"),
    *(
        'The "Big" One',
        "“Curly”",
        "it's",
        "a, b",
        "x # y",
        "Semi; colon",
        "Key: value",
        "+2 levels",
    ),
    *("self", "none", "Basic Attack II", "9 Lives", "12", "giant Moth", "with", "Of Old", "force"),
    *("Ash hp", "Ash wait", "Go to", "Salt curing", "Damage 5", "Fire from above", "roll", "as"),
    *("Ünïcödé", "剣", "🔥", "İstanbul", "Straße", "سيف"),
)
ROLES = ("ally", "guest", "foe", "attack", "card", "shield", "counter", "form", "status", "virus")
AS_SET = (
    *("hp 5", "hp -5", "hp 5/+10", "max hp 50", "actions +1", "defense Low", "warps 2", "rate 2"),
    *("undershirts 1", "panel Fire", "panel 3", "panel +1", "panel Ice -1", "phase on", "turn 4"),
    *("melee {foe}, {guest}", "melee none", "chase {foe}", "regen 1", "evades 2", "speed to -2"),
    *("priority -1", "version 2", "prestige 1", "cooldown {attack} 2", "charge {attack} 1"),
    *("charge 2", "uses {attack} 1", "timer {status} 2", "stacks {status} 1", "natural Burn 5"),
    *("guard {shield} 5", "counter {counter} +1", "form {form} 2", "hand {card}", "hand none"),
)
AS_REPORTED = (
    *("hp 80/120", "defense 2", "panel Ice", "melee {ally}", "cooldown {attack} 2", "prestige 1"),
    *("charge {attack} 1", "version v3 prestige 1", "warps 2", "undershirts 1", "move Ice"),
    *("status {status} 2 stacks, 3 turns", "status Bleed 2 turns; 3 turns", "status Burn none"),
    *("guard Barrier {shield} 5", "modifiers {attack} Defense +2, 2 turns", "modifiers none"),
    *("holes Ice", "lays Ice under {ally}", "chased by {ally}", "shoes air", "custom 5"),
)
OWN = (
    *("attack {attack} at {foe}", "attack {attack} +2 levels -5% [Seek] [Melee] at {foe}, {guest}"),
    *("use {card} [Fire Trait] for 2 hits curing {status} onto Ice sacrificing {card} at {ally}",),
    *("attack basic [Cut] [Aqua Trait] at {foe}", "use {shield}", "use {shield} on self"),
    *("combo {attack}, {card} at {foe}", "rebound {attack} +1% at {foe}", "charge {attack}"),
    *("drop {card}", "cool {attack}", "wait", "custom {card}, {card}", "take", "take all"),
    *("take 2 curing {status}", "dodge 2", "parry with {attack} +1 full", "block with {shield}"),
    *("intercept by {ally}", "engage {foe}", "disengage", "move Ice", "chase {foe}"),
    *("spend {counter} 2", "gain 1 {counter}", "transform {form}", "revert {form}"),
)
IN_A_DUEL = (
    *OWN,
    *(f"as {{ally}} {each}" for each in OWN),
    *(f"set {name} {each}" for each in AS_SET for name in ('"Ash"', "{ally}")),
    *(f"reported {{guest}} {each}" for each in AS_REPORTED),
    *('as "Ash" wait', "next", "end", "skip", "forfeit {foe}", "guest {virus} with {ally}"),
    *("join x with {ally}", "resheet x with {ally}, {attack} as {virus}", "area Ice, Sand"),
    *("rule defense_actions 1", "ability {ally} {virus}: counter 3", "status {status}: turns 3"),
    *("ability Ash {counter}: remove", "posted {guest} turn 2 (c0ffee)", "note {attack}"),
    *("as {guest} incoming at {ally}, {attack}: Modest Aqua [Freeze]", "as {guest} passes 2"),
    *("as {guest} attack {attack}: 12%", "as {guest} charge {attack}", "as {guest} drop {card}"),
    *("as {guest} cool {attack}", "outcome 1 hit for 9", "outcome 1 parried", "cancel 1"),
    *("set round +1", "set damage 1 -2", "afflict {foe} {status} for 2", "cure {foe} {status}"),
    *("modify {ally} Defense +2 for 2 turns from {attack}", "defeat {foe}"),
)
IN_A_HORDE = (
    *("wave {virus}", "wave harder giant {virus}, {virus}", "wave roll", "boss", "leave"),
    *("auto off", "species {attack}: range melee", "set noise 5", "set wave +1"),
)


def cast(seed):
    """Over the seeds each awkward name takes each role, and then come names of any letters."""
    if seed < len(AWKWARD):
        names = {role: AWKWARD[(seed + at * 3) % len(AWKWARD)] for at, role in enumerate(ROLES)}
        return names | {"status": "Curse"} if names["status"] == "none" else names
    dice = Random(seed)

    def letter():
        return chr(dice.randrange(0x20, dice.choice((0x7F, 0x7F, 0x3000, 0xD000)))).strip("[]")

    return {
        role: new_name("".join(letter() for _ in range(dice.randint(3, 8))), "name")
        for role in ROLES
    }


def character(names, attack):
    return ring.sheet(
        {names[attack]: "Low [Action Charge]", names["shield"]: "Harmless [Shield (Low)]"},
        {names["card"]: "Low"},
        statuses=[{"name": names["status"], "turns": 2, "stacks": 3}],
        abilities=[
            {"name": names["counter"], "counter": 3},
            {"name": names["form"], "transformation": True},
        ],
    )


def read_back(state, lines, names, sheet=None):
    quoted = {role: in_quotes(name) for role, name in names.items()}
    for line in lines:
        action = SYSTEM.parse(state, line.format(**quoted), sheet)
        spelling = SYSTEM.spell(state, action)
        again = SYSTEM.parse(state, Order.read(spelling).text, sheet)
        assert (again, hash(again)) == (action, hash(action)), spelling
        assert SYSTEM.spell(state, again) == spelling
        with contextlib.suppress(Problem):  # It may be refused, but may not crash.
            assert all(SYSTEM.take(state, action, Order("", forced=True)).lines)


@pytest.mark.parametrize("seed", range(len(AWKWARD) + 20))
def test_every_action_reads_back_from_its_spelling(seed):
    names = cast(seed)
    own = character(names, "attack")

    def entrant(name, side):
        return Entrant(name, side, ring.read(read_sheet, {"name": name, **own}))

    entrants = (
        entrant("Ash", 0),
        Entrant(names["guest"], 1, None),
        entrant(names["ally"], 0),
        entrant(names["foe"], 1),
    )
    fight = ring.Ring(Plan("duel", entrants, {}, {}))
    fight.do(f"attack basic at {in_quotes(names['guest'])}", "done", "done", "done")
    corrected = ring.read(read_sheet, {"name": "New", **character(names, "virus")})
    read_back(fight.state, IN_A_DUEL, names, corrected)
    species = [{"name": names["virus"], "attack": {"name": names["attack"]}}]
    read_back(ring.horde(species=species).state, IN_A_HORDE, names)


def test_those_lines_try_every_verb_and_value():
    words = {word for line in (*IN_A_DUEL, *IN_A_HORDE) for word in line.split()[:3:2]}
    assert {verb.verb() for verb in SYSTEM.verb_table.values()} <= words
    for values, lines in ((TRACKED, AS_SET), (reported.VALUES, AS_REPORTED)):
        assert all(any(line.startswith(name) for line in lines) for name in values)
