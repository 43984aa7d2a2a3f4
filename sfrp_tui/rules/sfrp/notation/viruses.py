"""A virus file: the species that a player keeps."""

from collections.abc import Mapping

from attrs import evolve

from sfrp_tui.core.files.table import Table, as_number
from sfrp_tui.core.text import fold
from sfrp_tui.rules.sfrp.engine.hooks.effect import Naming, profile_of
from sfrp_tui.rules.sfrp.model.sheet import Attack
from sfrp_tui.rules.sfrp.model.traits import NULL
from sfrp_tui.rules.sfrp.model.virus import NOISE_CLUSTER, NOISE_MONSTER, Bestiary, Species
from sfrp_tui.rules.sfrp.notation import mistaken_keys
from sfrp_tui.rules.sfrp.notation.attacks import as_points, read_attack, read_one_trait, read_traits

_BOSS_KEYS = ("hp", "defense", "attacks_per_turn", "moves")
_MOST_A_TURN = 20


def read_bestiary(table: Table) -> Bestiary:
    rows, seen = table.tables("viruses"), {fold(NOISE_MONSTER.name), fold(NOISE_CLUSTER.name)}
    if not rows and not table.faults:
        table.fault(
            "", "The file lists no virus. Start each one with the line: [[viruses]]", warning=True
        )
    found = [*map(read_species, rows)]
    for row, species in zip(rows, found, strict=True):
        if species.name and fold(species.name) in seen:
            row.fault("name", f'"{species.name}" is the name of another virus. Rename this one.')
        seen.add(fold(species.name))
    table.finish()
    return Bestiary(tuple(found))


def read_species(table: Table) -> Species:
    name, boss = table.name("virus"), table.flag("boss")
    proficiency = read_one_trait(table, "proficiency")
    rows = [*table.tables("attack"), *table.tables("attacks")]
    attacks = [*map(read_attack, rows)] or [Attack("Attack")]
    names = {fold(attack.name): attack.name for attack in attacks}
    attacks = [_linked(attack, names) for attack in attacks]
    species = Species(
        name,
        tuple(_in_element(attack, proficiency) for attack in attacks),
        proficiency,
        read_traits(table, "weaknesses"),
        read_traits(table, "strengths"),
        table.text("ability"),
        table.flag("jammer", "jammer" in fold(name)),
        boss,
        table.get("hp", lambda value: as_number(as_points(value), 1), None),
        table.get("defense", as_points, None),
        table.get("attacks_per_turn", lambda value: as_number(value, 0, _MOST_A_TURN), None),
        table.get("moves", lambda value: as_number(value, 0, _MOST_A_TURN), None),
    )
    numbered = [(table, key) for key in _BOSS_KEYS] + [(row, "damage") for row in rows]
    for where, key in numbered if not boss else ():
        if key in where:
            where.fault(
                key, "A virus's numbers come from its version. Remove this, or set boss to yes."
            )
    mistaken_keys.finish(table, mistaken_keys.IN_A_VIRUS)
    return species


def _linked(attack: Attack, names: Mapping[str, str]) -> Attack:
    """With the attacks that its effects name spelt as the virus has them."""
    effects = (
        each.rule.read([names.get(fold(word), word) for word in each.words])
        if isinstance(each.rule, Naming)
        else each
        for each in profile_of(attack.effects).effects
    )
    return evolve(attack, effects=tuple(each.text for each in effects))


def _in_element(attack: Attack, proficiency: str) -> Attack:
    return attack if attack.traits or proficiency == NULL else evolve(attack, traits=(proficiency,))
