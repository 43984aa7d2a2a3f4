"""Picking from a list, in which every choice shows the attack that it would make."""

from collections.abc import Callable, Iterable
from functools import partial

from attrs import frozen

from sfrp_tui.core.errors import Problem
from sfrp_tui.core.files.plan import SHEET
from sfrp_tui.core.text import sentence
from sfrp_tui.rules.sfrp.engine.hooks.effect import Effect, EffectRule
from sfrp_tui.rules.sfrp.system import SYSTEM
from sfrp_tui.rules.sfrp.workshop.appraisal import appraise
from sfrp_tui.rules.sfrp.workshop.bench import NOBODY, Bench
from sfrp_tui.rules.sfrp.workshop.catalogue import forms_of, measure_of, sample_of, shelves
from sfrp_tui.rules.sfrp.workshop.price_list.baselines import BASELINES
from sfrp_tui.rules.sfrp.workshop.price_list.grades import GRADES, grade_named
from sfrp_tui.storage import library
from sfrp_tui.ui.base_app import BaseApp, Pick
from sfrp_tui.ui.dialogs.picker import Item
from sfrp_tui.ui.sfrp.workshop import forms
from sfrp_tui.ui.sfrp.workshop.panels import outcome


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
        write = partial(self.app.ask, *forms.effect_form(self.bench, rule, old, self.take))
        options = [*self._forms(rule, old)] if rule.example else []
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

    def _forms(self, rule: EffectRule, old: Effect | None) -> Iterable[Pick]:
        return (self._effect(form, old) for form in forms_of(rule, self.bench))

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
