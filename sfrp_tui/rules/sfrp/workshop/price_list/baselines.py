"""The eight baselines that an attack is built from."""

import re

from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.text import counted
from sfrp_tui.rules.sfrp.engine.hooks.book import spelling_key
from sfrp_tui.rules.sfrp.model.sheet import Range
from sfrp_tui.rules.sfrp.workshop.price_list import unclear
from sfrp_tui.rules.sfrp.workshop.price_list.amounts import FREE, Cost


@frozen
class Baseline:
    name: str
    range: Range
    about: str
    traits: int
    below_base: int  # In Full levels.
    cap: int | None  # Full levels over its own damage. None where the rules give no cap.
    effects: tuple[str, ...] = ()  # Those that it has for nothing.
    needs: Cost = FREE
    conversions: int | None = None  # How many attacks of it one character may have.
    aliases: tuple[str, ...] = ()
    unclear: tuple[str, ...] = ()

    @property
    def terms(self) -> str:
        """Its whole entry, in a line."""
        parts = (
            f"Base - {self.below_base} Full" if self.below_base else "Base",
            f"cap +{self.cap}" if self.cap else "",
            *self.effects,
            *self.needs.parts(),
            counted(self.traits, "trait"),
            f"limit {self.conversions}" if self.conversions else "",
        )
        return ", ".join(filter(None, parts))


BASELINES = (
    Baseline(
        "Martial Arts",
        "melee",
        "Fists, kicks and holds.",
        traits=1,
        below_base=0,
        cap=3,
        effects=("Close Range",),
        aliases=("Martial", "Unarmed"),
    ),
    Baseline(
        "Whips",
        "melee",
        "Whips, chains and other flexible weapons.",
        traits=2,
        below_base=1,
        cap=None,
        effects=("Reach",),
        conversions=3,
        aliases=("Flexible", "Whips/Flexible", "Chains", "Flails"),
    ),
    Baseline(
        "Staves",
        "melee",
        "Anything on a pole: a staff, a spear, a scythe.",
        traits=2,
        below_base=1,
        cap=1,
        effects=("Reach", "Defense"),
        conversions=3,
        aliases=("Staff", "Polearms"),
        unclear=(unclear.DEFENSE,),
    ),
    Baseline(
        "Emanations",
        "melee",
        "A burst that spreads out from its user.",
        traits=2,
        below_base=2,
        cap=4,
        effects=("Hits All",),
        needs=Cost(actions=1, mandatory=3),
        conversions=1,
    ),
    Baseline(
        "Basic Artillery",
        "ranged",
        "Quick, plain shots.",
        traits=1,
        below_base=2,
        cap=None,
    ),
    Baseline(
        "Specialized Artillery",
        "ranged",
        "Heavy shots from far away.",
        traits=2,
        below_base=3,
        cap=5,
        effects=("Long Range",),
        needs=Cost(actions=1),
        aliases=("Specialised Artillery", "Special Artillery"),
    ),
    Baseline(
        "Blasts",
        "ranged",
        "A shot that explodes where it lands.",
        traits=1,
        below_base=3,
        cap=None,
        effects=("Spread",),
        needs=Cost(actions=1),
    ),
    Baseline(
        "High Ordinance",
        "ranged",
        "A strike on one quarter of the arena.",
        traits=1,
        below_base=0,
        cap=5,
        effects=("Spread",),
        needs=Cost(held=1),
        conversions=1,
        aliases=("High Ordnance",),
    ),
)

_SPELLINGS = {
    spelling_key(name): baseline
    for baseline in BASELINES
    for name in (baseline.name, *baseline.aliases)
}


def baseline_named(text: str) -> Baseline | None:
    return _SPELLINGS.get(spelling_key(re.sub(r"(?i)\bbaseline\b", "", text)))
