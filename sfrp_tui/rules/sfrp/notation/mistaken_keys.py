"""Keys that people expect a file to have. Passing over one would change a battle's numbers."""

from collections.abc import Mapping

from sfrp_tui.core.files.table import Table


def _named(key: str, *mistakes: str) -> dict[str, str]:
    return dict.fromkeys(mistakes, f'This key is not known. Did you mean "{key}"?')


def _effect(spelling: str, *mistakes: str) -> dict[str, str]:
    return dict.fromkeys(mistakes, f"This key is not known. Put it among the effects: [{spelling}]")


IN_A_SHEET = (
    _named("hp", "health", "max_hp", "hit_points", "hitpoints")
    | _named("proficiency", "element", "affinity")
    | _named("defense", "def")
    | _named("warps", "dodges")
    | _named("exp", "xp", "experience")
    | _named("attacks", "moves", "weapons")
    | _named("cards", "folder")
    | dict.fromkeys(
        ("stats", "character", "sheet"),
        "This key is not known. The character's own keys come first, under no heading.",
    )
)
IN_AN_ATTACK = (
    _named("damage", "dmg", "power")
    | _named("traits", "element", "affinity")
    | _effect("3-Turn CD", "cooldown", "cd")
    | _effect("1-Action Charge", "charge", "charges")
    | _effect("3 Hits", "hits")
    | _effect("Burn", "status")
    | dict.fromkeys(
        ("hp", "defense", "warps", "undershirts", "weaknesses", "proficiency", "actions"),
        "This key is not an attack's. Move it up, above the first heading of its owner's attacks.",
    )
)
IN_A_VIRUS = (
    _named("proficiency", "element", "affinity", "traits")
    | _named("ability", "abilities")
    | dict.fromkeys(
        ("damage", "range", "effects"),
        'This key is not a virus\'s. Put it in the attack: attack = { name = "Bite", ... }',
    )
)


def finish(table: Table, mistakes: Mapping[str, str]) -> None:
    """As `Table.finish`, but one of these keys is a fault with its own advice."""
    for key, advice in mistakes.items():
        if key in table:
            table.get(key, bool, False)
            table.fault(key, advice)
    table.finish()
