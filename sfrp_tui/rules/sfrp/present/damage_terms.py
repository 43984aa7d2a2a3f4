"""Reference entries on damage: the ladder, boosts, and what a hit meets."""

from sfrp_tui.core.view.terms import Term
from sfrp_tui.rules.sfrp.model.damage import LEVELS

_LADDER = ", ".join(f"{name} {points}" for name, points in LEVELS.items())

DAMAGE_TERMS = (
    Term(
        "Damage levels",
        "Damage",
        f"{_LADDER}, and Overwhelming 100. From High up, the next name is 2, 2, 3, 4 and 5 levels "
        "away; the levels between are Empty. Each Full level past Outstanding adds 10.",
        "A % is a point. An Empty level is worth the name below it. A number between two "
        "levels is the lower one with a static bonus.",
        aliases=("Ladder", "Empty level", "Overwhelming", *LEVELS),
    ),
    Term(
        "Boosts",
        "Damage",
        "An attack takes at most two level boosts, worth two named levels in all, and then two "
        "static ones. A Full level goes straight to the next name. It is written [High -> "
        "Immense + 10%].",
        "Full levels apply first. Of too many boosts the best two count. A sheet's damage "
        "already includes whatever its charges paid for.",
        aliases=("Full Damage Level", "Static boost", "Notation"),
    ),
    Term(
        "Defense",
        "Damage",
        "The rules use it, and call it percentile mitigation, but never define it.",
        "It is points taken off each hit, down to 0, after any reduction by levels.",
    ),
    Term(
        "Weakness",
        "Damage",
        "An attack on a weakness ignores Undershirts.",
        "It adds no damage unless a house rule says so. Weaknesses and strengths are traits "
        "listed on the sheet; a strength does nothing unless a house rule says so.",
        aliases=("Strength",),
    ),
    Term(
        "Traits",
        "Damage",
        "An attack's traits decide how it meets weaknesses, statuses and panels. A character's "
        "decide which panels favour them.",
        "Affinity, Element, Enhancement, Skill and Proficiency are all read as traits. An attack "
        "with none is Null.",
        aliases=("Affinity", "Element", "Enhancement", "Proficiency"),
    ),
    Term(
        "Breakers",
        "Damage",
        "They beat one kind of answer each. An attack holds two at most, one of them Basic "
        "(Break, Seek, Cut). An Intermediate one (Homing, Destroy, Blow, Pierce) rests for a "
        "turn after it deals damage. An Advanced one (Bypass, Precision) stands alone, and rests "
        "for 3.",
        "In a volley, only the first hit that deals damage keeps a Breaker that rests.",
        aliases=("Defense Breakers",),
    ),
    Term(
        "Statuses",
        "Damage",
        "A status lands with any hit by its attack. By tier, from 0 to 3, it cannot land on that "
        "target again in the same turn, or for 1, 3 or 5 turns.",
        "It is in force at once. It first hurts, and first counts down, at the victim's Upkeep in "
        "their next post. One that does not stack is not renewed by another hit.",
        aliases=("Status Effect", "Status", "Tier"),
    ),
    Term(
        "Undershirt",
        "Damage",
        "A survival effect. The rules use it but never define it.",
        "It leaves 1 HP, once, after a lethal hit or lethal status damage. Warriors have only "
        "those on their sheet.",
    ),
    Term(
        "Basic Attack",
        "Damage",
        "Everyone has it. It deals 1%, as often a turn as your Rate, with one Basic Breaker of "
        "your choice. It stores up to 5 charges for as long as you like, each a level more. Only "
        "an effect that names it can boost it.",
        "The next shot spends every charge, and then triggers Phase.",
        aliases=("Rate",),
    ),
    Term(
        "Attack Chain",
        "Damage",
        "Each hit is answered alone, and gains 1% for each one before it that landed. A parry "
        "that meets any hit cancels the rest. Only the last hit triggers Phase.",
        "A status lands once, with the first hit that connects. Evading a hit does not "
        "end the chain.",
        aliases=("Chain",),
    ),
    Term(
        "Natural Regen",
        "Damage",
        "The rules use it but never define it.",
        "It is HP healed at each Upkeep, from the sheet's `regen`.",
        aliases=("Regen",),
    ),
)
