"""Reference entries for the general rules of a virus thread."""

from sfrp_tui.core.text import counted
from sfrp_tui.core.view.terms import Term
from sfrp_tui.rules.sfrp.model.virus import X, strain, version_name


def _version(version: int) -> str:
    each = strain(version, giant=False)
    return (
        f"{version_name(version)}: {each.hp} HP, Defense {each.defense}, "
        f"{counted(each.attacks, 'attack')} of {each.damage}%, {counted(each.dodges, 'dodge')}, "
        f"{each.moves} moves, Noise buff up to {each.noise_cap}%."
    )


_VIRUS_RULES = (
    " Each has an Undershirt, and X has a second at half health. A triggered Undershirt gives v3 "
    "and X another attack. A weakness ignores Defense; against X, only the first each turn does."
)
HORDE_BASICS = (
    Term(
        "Waves",
        "Horde",
        "A thread has four, each one virus larger. After each you may go up a version, stay, or "
        "fight the boss. Nothing spent comes back, but effects tied to the start of a battle or "
        "Custom refresh.",
        "Timers, panels, cards and Noise carry over; melee clears, and Warps refill. Viruses "
        "arrive on the natural panel beneath the party. You may leave between waves. A wave pays "
        "only if it is cleared.",
        aliases=("Horde", "Thread"),
    ),
    Term(
        "Viruses",
        "Horde",
        " ".join(_version(version) for version in range(1, X + 1)) + _VIRUS_RULES,
        "It makes its attacks once for each warrior, and one that reaches several counts for each "
        "of them. No effect changes that number, though a Rebound comes on top. It waits for no "
        "charge, and keeps cooldowns only if it has several attacks. It neither parries nor "
        "enters Phase. Freeze and Bubble stop its turn, and Paralyze caps its attacks.",
        aliases=("Virus", "Version"),
    ),
    Term(
        "Giant",
        "Horde",
        "Twice the HP, a Full level more damage and Defense (at least 5), a True Damage Level, "
        "and two Undershirts that each add an attack. It moves and attacks as the version below. "
        "A Jammer cannot be Giant before wave 3.",
        "Its Undershirts hold at half health and at 1. Once a weakness has taken it past half, "
        "the first no longer counts. In the tracker's own rolls, one virus in ten is Giant.",
        aliases=("Jammer",),
    ),
    Term(
        "Virus dodges",
        "Horde",
        "A virus tries to dodge the most damaging attacks made on it each turn.",
        "It ranks your whole volley by damage, the earlier first in a tie. A dodge works unless "
        "a Breaker or its cost beats it, and is spent either way.",
    ),
    Term(
        "Priority",
        "Horde",
        "The viruses go first, unless a warrior has positive Priority. They move only to get in "
        "range, and attack whoever is closest.",
        "With Priority, all warriors go first. Closest is in melee, then on the same panel type. "
        "Equally close warriors are attacked in turn.",
        aliases=("Targets",),
    ),
    Term(
        "Virus rewards",
        "Horde",
        "A virus pays 200z and 20 Exp, and 100z and 10 more a version. A Giant pays double Zenny "
        "and a Noise Frag, or two from v3. A wave pays a Frag at 150% Noise, and one more for "
        "each 75%. The boss doubles all Zenny and pays 200 Exp and 3 Frags.",
        "Each warrior gets it all. The boss has no Zenny of its own.",
        aliases=("Noise Frags",),
    ),
    Term(
        "Card drops",
        "Horde",
        "A virus drops its card if it falls to exactly 0, and a Giant also if it falls with no "
        "Undershirt triggered. The boss drops its card only if both hold. Five of one species give "
        "another when the thread ends.",
        "Exact means after Defense, and but for the boss a kill may be exact after an Undershirt. "
        "A Giant drops one card, even if both hold.",
    ),
    Term(
        "Noise",
        "Noise",
        "Deleting a virus with your Main Proficiency or a Null card adds the overflow to the "
        "gauge, rounded up to a damage level. Some virus attacks gain 1% for each 10% of Noise. "
        "Warriors transformed by the Noise ignore its side effects.",
        "The gauge starts at 0 and is shared. Overflow is counted before Defense. Thresholds add "
        "up. Mark such a transformation with `resonates = true`.",
    ),
    Term(
        "Noise Monster",
        "Boss",
        "A Giant X virus with 100 HP, Defense 15 and three attacks of 30% with a True Damage "
        "Level. Its two Undershirts refresh every other turn, and each one triggered adds an "
        "attack. Noise Burst is True Damage and cannot miss; Noise Screech has Precision and may "
        "carry a status. Both hit everyone.",
        "It opens with Burst when it has clusters. Its Undershirts refresh on turns 3, 5 and so "
        "on. To give Screech a status, amend that step and add, say, [Burn] [Unrestorable].",
        aliases=("Boss", "Noise Burst", "Noise Screech"),
    ),
)
