"""What has to be typed. Each form shows the attack that its fields would make."""

from collections.abc import Callable, Sequence

from sfrp_tui.core.command.names import find
from sfrp_tui.core.errors import Unreadable
from sfrp_tui.core.files.table import Table, as_texts
from sfrp_tui.core.view.choices import Field
from sfrp_tui.rules.sfrp.engine.hooks.effect import (
    OWN,
    Effect,
    EffectRule,
    Naming,
    bracketed,
    read_effect,
)
from sfrp_tui.rules.sfrp.model import traits
from sfrp_tui.rules.sfrp.model.damage import LEVELS
from sfrp_tui.rules.sfrp.model.modifier import Stat
from sfrp_tui.rules.sfrp.notation.attacks import read_attack
from sfrp_tui.rules.sfrp.notation.sheets import read_sheet
from sfrp_tui.rules.sfrp.workshop.bench import Bench
from sfrp_tui.ui.dialogs.form import FormDialog, Values

Take = Callable[[Bench], object]
Asking = tuple[FormDialog, Callable[[Values], object]]  # What `BaseApp.ask` takes.

_AUGMENTS = tuple(f"{stat} +1" for stat in (Stat.DEFENSE, Stat.DAMAGE, Stat.WARPS, Stat.ACTIONS))


def details_form(bench: Bench, take: Take, first: str = "") -> Asking:
    attack = bench.attack
    weapons = tuple(dict.fromkeys(each.weapon for each in bench.sheet.attacks if each.weapon))
    fields = (
        Field("name", "Name", attack.name),
        Field("traits", "Traits", ", ".join(attack.traits), traits.KNOWN, help="Commas between."),
        Field("weapon", "Weapon", attack.weapon, weapons, help="Four weapons, of five attacks."),
        Field("text", "Description", attack.text, help="What it looks like. It changes no number."),
    )

    def made(values: Values) -> Bench:
        read = read_attack(table := Table(values))
        _require_sound(table, fields)
        return bench.changed(**{key: getattr(read, key) for key in values})

    return _asking("The attack", fields, made, take, first)


def figures_form(bench: Bench, take: Take, first: str = "") -> Asking:
    sheet, unchanged = bench.sheet, "No sheet is changed."
    fields = (
        Field("base_damage", "Base damage", str(sheet.base_damage), (*LEVELS,), help=unchanged),
        Field("prestige", "Prestige", str(sheet.prestige), help="1 for a Signature, 3 for a Giga."),
        Field("hp", "Max HP", str(sheet.hp), help="Self-damage is priced by it."),
        Field("actions", "Actions", str(sheet.actions), help="A chain has a hit for each at most."),
    )

    def made(values: Values) -> Bench:
        read = read_sheet(table := Table({"name": "Anyone", **values}))
        _require_sound(table, fields)
        return bench.for_character(**{key: getattr(read, key) for key in values})

    return _asking("The character", fields, made, take, first)


def effect_form(bench: Bench, rule: EffectRule, old: Effect | None, take: Take) -> Asking:
    def made(values: Values) -> Bench:
        details = _augment(values) if rule.name == "Augment" else values["details"].strip("[] ")
        if not details:
            raise Unreadable("Fill this in, or press Esc to go back.")
        if isinstance(rule, Naming) and bench.others:
            names = {each.name: each.name for each in bench.others}
            details = ", ".join(find(name, names, "other attack") for name in as_texts(details))
        text = details if rule.name == OWN else f"{rule.name} ({details})"
        if "[" in text or "]" in text:
            raise Unreadable("Leave out the square brackets.")
        if rule.name != OWN and read_effect(text).rule is not rule:
            raise rule.misspelt()
        return bench.adding(text, old.text if old else "")

    return _asking(rule.name, _effect_fields(bench, rule, old), made, take)


def _effect_fields(bench: Bench, rule: EffectRule, old: Effect | None) -> Sequence[Field]:
    if rule.name == "Augment":
        shown = old or read_effect(rule.example)
        return (
            Field("change", "Change", str(shown.modifier), _AUGMENTS, help="A stat, and how much."),
            Field("tier", "Tier", str(shown.number), (*"12345",), True, "It sets the price."),
            Field("whom", "On", shown.words[0], ("self", "ally", "target"), True),
            Field("turns", "Turns", str(shown.turns), help="Each beyond 2 costs more."),
        )
    if isinstance(rule, Naming):
        names = tuple(each.name for each in bench.others)
        value = ", ".join(old.words) if old else ""
        return (Field("details", "Attacks", value, names, help=rule.help),)
    example = _details_in(read_effect(rule.example))
    about = f"Such as: {example}. {rule.help}"
    return (Field("details", rule.name, _details_in(old) if old else "", help=about),)


def _details_in(effect: Effect) -> str:
    if effect.rule.name == OWN:
        return effect.text
    inside = effect.text.partition("(")[2].removesuffix(")")
    return inside or str(effect.number or "")


def _augment(values: Values) -> str:
    return "{change}, tier {tier}, {whom}, {turns} turns".format_map(values)


def _require_sound(table: Table, fields: Sequence[Field]) -> None:
    labels = {field.key: field.label for field in fields}
    for fault in table.faults:
        if not fault.warning:
            key = str(fault.place[0])
            raise Unreadable(f"{labels[key]}: {fault.message}", field=key)


def _asking(
    heading: str,
    fields: Sequence[Field],
    made: Callable[[Values], Bench],
    take: Take,
    first: str = "",
) -> Asking:
    """The field that the player came for stands `first`."""

    def preview(values: Values) -> str:
        bench = made(values)
        attack = bench.quote.attack
        result = f"It comes to {attack.damage.written} {bracketed(attack.effects)}".strip()
        return "\n".join((*(f"✗ {fault}" for fault in bench.faults[:1]), result))

    ordered = sorted(fields, key=lambda field: field.key != first)
    return FormDialog(heading, ordered, preview), lambda values: take(made(values))
