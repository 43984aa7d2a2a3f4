"""A sheet as it was understood, with every default filled in."""

from attrs import asdict

from sfrp_tui.core.view.report import Report, Section
from sfrp_tui.rules.tactics.model.sheet import Cost, Item, Sheet, Skill, Weapon

_OF_A_PASSIVE = ("kind", "passive", "boosts", "text")


def advice(sheet: Sheet) -> Report:
    gauges = (
        f"Vitality {sheet.vitality}, vigor {sheet.vigor}, AP {sheet.ap}, "
        f"willpower {sheet.willpower}%, noise {sheet.noise}{', metal' if sheet.metal else ''}"
    )
    gear: tuple[Weapon | Item, ...] = (*filter(None, [sheet.weapon]), *sheet.items)
    sections = (
        Section("Stats, in steps and tiles", (gauges, _told(sheet.stats))),
        Section("Gear", tuple(map(_entry, gear))),
        Section("Skills", tuple(map(_entry, sheet.skills))),
        Section("Costs", tuple(_cost(name, cost) for name, cost in sheet.actions.items())),
    )
    return Report(sheet.name, tuple(section for section in sections if section.lines))


def _cost(name: str, cost: Cost) -> str:
    bonus = f", {cost.bonus:+} damage" if cost.bonus else ""
    return f"{name}: {'all' if cost.ap is None else cost.ap} AP, {cost.vigor} vigor{bonus}"


def _entry(thing: Weapon | Item | Skill) -> str:
    values = {key: value for key, value in asdict(thing).items() if value and key != "name"}
    if values.get("passive"):
        values = {key: values[key] for key in _OF_A_PASSIVE if key in values}
    return f"{thing.name}: {_told(values)}"


def _told(value: object) -> str:
    if isinstance(value, dict):
        return ", ".join(k if v is True else f"{k} {_told(v)}" for k, v in value.items())
    return " and ".join(value) if isinstance(value, list | tuple) else str(value)
