"""Asking for a change, by a list or a form. Each shows the attack that it would make."""

from collections.abc import Callable, Sequence
from functools import partial

from sfrp_tui.core.command.names import find
from sfrp_tui.core.errors import Problem, Unreadable
from sfrp_tui.core.files.plan import SHEET
from sfrp_tui.core.files.table import Table, as_texts
from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.text import sentence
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
from sfrp_tui.rules.sfrp.system import SYSTEM
from sfrp_tui.rules.sfrp.workshop.appraisal import appraise
from sfrp_tui.rules.sfrp.workshop.bench import NOBODY, Bench
from sfrp_tui.rules.sfrp.workshop.catalogue import forms_of, measure_of, sample_of, shelves
from sfrp_tui.rules.sfrp.workshop.price_list.baselines import BASELINES
from sfrp_tui.rules.sfrp.workshop.price_list.grades import GRADES, grade_named
from sfrp_tui.storage import library
from sfrp_tui.ui.base_app import BaseApp, Pick
from sfrp_tui.ui.dialogs.form import FormDialog, Values
from sfrp_tui.ui.dialogs.picker import Item
from sfrp_tui.ui.sfrp.workshop.panels import outcome

_AUGMENTS = tuple(f"{stat} +1" for stat in (Stat.DEFENSE, Stat.DAMAGE, Stat.WARPS, Stat.ACTIONS))


@frozen
class Pickers:
    app: BaseApp
    bench: Bench
    take: Callable[[Bench], object]

    def baseline(self) -> None:
        options = [
            self._option(
                each.name,
                f"{each.range.title()}: {each.terms}. {each.about}",
                self.bench.changed(baseline=each.name),
                ", ".join((each.range.title(), *each.effects)),
            )
            for each in BASELINES
        ]
        self.app.pick("Baseline", options, BASELINES.index(self.bench.quote.baseline))

    def grade(self) -> None:
        options = [self._option(g.name, g.terms, self.bench.changed(grade=g.key)) for g in GRADES]
        self.app.pick("Class", options, GRADES.index(grade_named(self.bench.attack.grade)))

    def character(self) -> None:
        kind = next(kind for kind in SYSTEM.files if kind.name == SHEET)
        files = (*library.my_files(kind), *library.sample_files(kind))
        anyone = self.bench.for_sheet(NOBODY)
        options = [self._option("Anyone", "Set the figures yourself.", anyone)]
        for file in files:
            if file.usable and (sheet := file.document.value):
                figures = (
                    f"Base damage {sheet.base_damage.written}, Prestige {sheet.prestige}, "
                    f"{sheet.hp} HP. {'A sample' if file.sample else file.path.name}"
                )
                options.append(self._option(file.name, figures, self.bench.for_sheet(sheet)))
            else:
                why = "Its file has a fault. Open it in the editor."
                options.append((Item(file.name, why, unavailable=True), _nothing))
        self.app.pick("Whose attack is it?", options, 1)

    def attack(self) -> None:
        sheet = self.bench.sheet
        options: list[Pick] = [
            (Item(a.name, appraise(a, sheet).verdict), partial(self.take, Bench.of(a, sheet)))
            for a in sheet.attacks
        ]
        self.app.pick(f"{sheet.name}'s attacks", options)

    def addition(self, *, drawbacks: bool) -> None:
        options: list[Pick] = []
        for shelf, rules in shelves(drawbacks=drawbacks).items():
            options += [(Item(shelf, heading=True), _nothing), *map(self._ware, rules)]
        self.app.pick("Add a drawback" if drawbacks else "Add an effect", options)

    def form(self, rule: EffectRule, old: Effect | None = None) -> None:
        """Settle an effect's details. One that is on the attack can also be taken off."""
        write = partial(self._write, rule, old)
        options = [self._effect(form, old) for form in forms_of(rule, self.bench) if rule.example]
        if not (options or old):
            write()
            return
        # The highlight starts on the present form, or on the first that makes a difference.
        now = outcome(self.bench)
        fits = (item.label == old.text if old else item.tail != now for item, _ in options)
        at = next((at for at, fit in enumerate(fits) if fit), 0)
        if rule.example:
            options.append((Item("Another…" if options else "Change…", "Write it out."), write))
        if old:
            options.append(self._option("Remove it", "", self.bench.without(old.text)))
        self.app.pick(rule.name, options, at)

    def details(self, first: str = "") -> None:
        bench, attack = self.bench, self.bench.attack
        weapons = tuple(dict.fromkeys(each.weapon for each in bench.sheet.attacks if each.weapon))
        fields = (
            Field("name", "Name", attack.name),
            Field(
                "traits", "Traits", ", ".join(attack.traits), traits.KNOWN, help="Commas between."
            ),
            Field(
                "weapon", "Weapon", attack.weapon, weapons, help="Four weapons, of five attacks."
            ),
            Field(
                "text", "Description", attack.text, help="What it looks like. It changes no number."
            ),
        )

        def made(values: Values) -> Bench:
            read = read_attack(table := Table(values))
            _require_sound(table, fields)
            return bench.changed(**{key: getattr(read, key) for key in values})

        self._ask("The attack", fields, made, first)

    def figures(self, first: str = "") -> None:
        sheet, unchanged = self.bench.sheet, "No sheet is changed."
        fields = (
            Field("base_damage", "Base damage", str(sheet.base_damage), (*LEVELS,), help=unchanged),
            Field(
                "prestige", "Prestige", str(sheet.prestige), help="1 for a Signature, 3 for a Giga."
            ),
            Field("hp", "Max HP", str(sheet.hp), help="Self-damage is priced by it."),
            Field(
                "actions", "Actions", str(sheet.actions), help="A chain has a hit for each at most."
            ),
        )

        def made(values: Values) -> Bench:
            read = read_sheet(table := Table({"name": "Anyone", **values}))
            _require_sound(table, fields)
            return self.bench.for_character(**{key: getattr(read, key) for key in values})

        self._ask("The character", fields, made, first)

    def _write(self, rule: EffectRule, old: Effect | None) -> None:
        bench = self.bench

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

        self._ask(rule.name, _effect_fields(bench, rule, old), made)

    def _ask(
        self,
        heading: str,
        fields: Sequence[Field],
        made: Callable[[Values], Bench],
        first: str = "",
    ) -> None:
        """The field that the player came for stands `first`."""

        def preview(values: Values) -> str:
            bench = made(values)
            attack = bench.quote.attack
            result = f"It comes to {attack.damage.written} {bracketed(attack.effects)}".strip()
            return "\n".join((*(f"✗ {fault}" for fault in bench.faults[:1]), result))

        ordered = sorted(fields, key=lambda field: field.key != first)
        self.app.ask(FormDialog(heading, ordered, preview), lambda values: self.take(made(values)))

    def _ware(self, rule: EffectRule) -> Pick:
        sample = sample_of(rule, self.bench)
        price = str(self.bench.without(sample.text).price(sample))
        if rule.example:
            price += measure_of(sample)
            item = Item(f"{rule.name}…", f"{sentence(price)} {rule.help}", brief=price)
            return item, partial(self.form, rule)
        if sample.text in self.bench.quote.attack.effects:
            return Item(rule.name, "The attack has it already.", unavailable=True), _nothing
        return self._effect(sample, None, rule.help)

    def _effect(self, effect: Effect, old: Effect | None, about: str = "") -> Pick:
        try:
            bench = self.bench.adding(effect.text, old.text if old else "")
        except Problem as problem:
            return Item(effect.text, str(problem), unavailable=True), _nothing
        price = str(bench.price(effect))
        new = [fault for fault in bench.faults if fault not in self.bench.faults]
        detail = ". ".join(filter(None, (price, " ".join(new) or about)))
        return Item(effect.text, detail, tail=outcome(bench), brief=price), partial(
            self.take, bench
        )

    def _option(self, label: str, detail: str, bench: Bench, brief: str = "") -> Pick:
        return Item(label, detail, tail=outcome(bench), brief=brief), partial(self.take, bench)


def _nothing() -> None:
    """For a row that cannot be picked."""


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
