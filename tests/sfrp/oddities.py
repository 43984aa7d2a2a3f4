"""Characters with effects drawn at random, so that random play meets odd combinations."""

from random import Random

from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.hooks.effect import read_effect
from tests.sfrp import ring

_NAMES = ("One", "Two", "Three", "Four", "Five")
_TRAITS = ("", "", "Fire", "Aqua", "Elec", "Wind", "Break", "Wood")
_DAMAGE = ("Harmless", "Harmless", "Low", "Modest", "High", "Great", "12", "Incredible")
_OWN_SPELLINGS = {
    "Blowback": "Blowback (One)",
    "Alternative Use": "Alternative Use (One)",
    "Dual Baseline": "Dual Baseline (One)",
    "Only After": "Only After (One)",
    "Own effect": "Curse",
}
_MORE = (
    *(
        f"Panel ({panel}, {whom})"
        for panel, whom in zip(book.PANELS, ("self", "target", "all") * 5, strict=False)
    ),
    "Wind (3, push)",
    "Wind (2, pull)",
    "Restore (3)",
    "Augment (Actions +1)",
    "Augment (Actions -1)",
    "Augment (Max HP -20)",
    "Curse (self)",
    "Mirror",
)
_POOL = [
    _OWN_SPELLINGS.get(name, rule.example or name)
    for name, rule in book.EFFECTS.items()
    if rule.kind != "Boss"
] + [*_MORE]


def effect_names():
    return {read_effect(text).rule.name for text in _POOL}


def _attack(dice, first):
    effects = {read_effect(text).rule.name: text for text in dice.sample(_POOL, dice.randint(0, 4))}
    if "Avoided Separately" in effects or "Split Targets" in effects:
        effects["Hits"] = "3 Hits"
    texts = [text for text in effects.values() if not (first and "(One)" in text)]
    damage, reach = dice.choice(_DAMAGE), dice.choice(("", "", "melee"))
    head = f"{damage} {'' if 'Arena Quarters' in effects else reach} {dice.choice(_TRAITS)}"
    return head + "".join(f"[{text}]" for text in texts)


def character(dice):
    return ring.sheet(
        {name: _attack(dice, name == "One") for name in _NAMES},
        {f"Card {n}": _attack(dice, False) for n in range(dice.choice((0, 3, 7)))},
        hp=dice.choice((60, 100, 250)),
        defense=dice.choice((0, 3)),
        warps=dice.randint(0, 3),
        evades=dice.choice((1, 2)),
        charge=dice.randint(0, 1),
        undershirts=dice.randint(0, 1),
        regen=dice.choice((0, 2)),
        priority=dice.choice((0, 0, 1)),
        air_shoes=dice.random() < 0.3,
        float_shoes=dice.random() < 0.2,
        custom_length=dice.choice((3, 10)),
        traits=[trait for trait in dice.sample(_TRAITS, 2) if trait],
        weaknesses=["Fire"],
        statuses=[{"name": "Curse", "turns": 2, "damage": 1, "modifiers": "Defense -1"}],
        abilities=[
            {"name": "Ammo", "counter": 2, "refill": "turn"},
            {"name": "Rage", "transformation": True, "turns": 2, "modifiers": "Damage +3"},
        ],
    )


def _panels(dice):
    return ",".join(dice.sample([name for name in book.PANELS if name != "Holes"], 3))


def duel(seed):
    dice = Random(seed)
    sides = ("Ash vs Bryn", "Ash Cora vs Bryn Dov", "Ash vs Bryn vs Cora")[seed % 3]
    sheets = {name: character(dice) for name in ("ash", "bryn", "cora", "dov")}
    rules = {
        "defense_actions": "1",
        "phase_outlasts_turn": "true",
        "status_ticks_on_landing": "true",
    }
    return ring.duel(sides, panels=_panels(dice), rules=rules if seed % 4 == 3 else {}, **sheets)


def horde(seed, party=0):
    dice = Random(seed)
    names = ("Ash", "Bryn")[: party or 1 + seed % 2]
    sheets = {name.lower(): character(dice) for name in names}
    for each in sheets.values():
        each["attacks"].append({"name": "Crush", "damage": "Astounding", "effects": "[Seek]"})
    return ring.horde(
        " ".join(names), species=ring.sample_species(), panels=_panels(dice), **sheets
    )
