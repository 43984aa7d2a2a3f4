"""The list at the left: each thing that was chosen, and how it can be changed."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TypeVar

from sfrp_tui.core.frozen import frozen
from sfrp_tui.rules.sfrp.engine.hooks.effect import Effect
from sfrp_tui.rules.sfrp.model.damage import LEVELS, Damage
from sfrp_tui.rules.sfrp.workshop.bench import Bench
from sfrp_tui.rules.sfrp.workshop.catalogue import forms_of, is_drawback
from sfrp_tui.rules.sfrp.workshop.price_list.baselines import BASELINES
from sfrp_tui.rules.sfrp.workshop.price_list.grades import GRADES, grade_named
from sfrp_tui.ui.widgets.lines import PRIMARY
from sfrp_tui.ui.widgets.listing import Item

T = TypeVar("T")

_LADDER = [Damage.of(points) for points in LEVELS.values() if points]
_MOST_PRESTIGE = 99
_LABEL_WIDTH = 13


@frozen
class WorkshopRow:
    item: Item
    action: str = ""  # What Enter runs.
    help: str = ""
    steps: Callable[[int], Bench] | None = None  # The bench one value to the left or the right.
    effect: Effect | None = None


def rows_of(bench: Bench) -> list[WorkshopRow]:
    return [*_basics(bench), *_chosen(bench, drawbacks=False), *_chosen(bench, drawbacks=True)]


def _basics(bench: Bench) -> Iterator[WorkshopRow]:
    attack, sheet, baseline = bench.attack, bench.sheet, bench.quote.baseline
    grade = grade_named(attack.grade)
    yield WorkshopRow(
        _field("Name", attack.name), "pick('details')", "Its name, weapon and description."
    )
    yield WorkshopRow(
        _field("Baseline", baseline.name),
        "pick('baseline')",
        f"{baseline.about} {baseline.range.title()}: {baseline.terms}.",
        lambda by: bench.changed(baseline=_beside(BASELINES, baseline, by).name),
    )
    yield WorkshopRow(
        _field("Class", grade.name),
        "pick('grade')",
        grade.terms,
        lambda by: bench.changed(grade=_beside(GRADES, grade, by).key),
    )
    yield WorkshopRow(
        _field("Traits", ", ".join(attack.traits) or "none"),
        "pick('details', 'traits')",
        f"It needs one, and {baseline.name} allows {baseline.traits}.",
    )
    yield WorkshopRow(
        _field("Character", sheet.name or "anyone"),
        "pick('character')",
        "Take the base damage, Prestige, Max HP and Actions from a sheet.",
    )
    yield WorkshopRow(
        _field("Base damage", sheet.base_damage.written),
        "pick('figures')",
        "Every baseline counts from it. The rules give no figure, so ask staff for yours.",
        lambda by: bench.for_character(base_damage=_next_level(sheet.base_damage, by)),
    )
    yield WorkshopRow(
        _field("Prestige", str(sheet.prestige)),
        "pick('figures', 'prestige')",
        "A Signature Attack needs 1, and a Giga Attack 3.",
        lambda by: bench.for_character(prestige=max(0, min(sheet.prestige + by, _MOST_PRESTIGE))),
    )


def _chosen(bench: Bench, *, drawbacks: bool) -> Iterator[WorkshopRow]:
    yield WorkshopRow(Item("Drawbacks" if drawbacks else "Effects", heading=True))
    for effect in bench.chosen:
        if is_drawback(effect.rule) is drawbacks:
            forms = [form.text for form in forms_of(effect.rule, bench)]
            steps = partial(_next_form, bench, effect, forms) if forms[1:] else None
            about = f"{bench.price(effect).sentence} {effect.rule.help}"
            yield WorkshopRow(Item(f"[{effect.text}]"), "change", about, steps, effect)
    what = "a drawback" if drawbacks else "an effect"
    about = "A drawback earns damage." if drawbacks else "An effect costs damage, and often time."
    yield WorkshopRow(Item(f"+ Add {what}", ink=PRIMARY), f"add({drawbacks})", about)


def _field(label: str, value: str) -> Item:
    return Item(f"{label:<{_LABEL_WIDTH}}{value}")


def _beside(values: Sequence[T], value: T, by: int) -> T:
    return values[(values.index(value) + by) % len(values)]


def _next_level(damage: Damage, by: int) -> Damage:
    beyond = (each for each in _LADDER[::by] if (each.points - damage.points) * by > 0)
    return next(beyond, damage)


def _next_form(bench: Bench, effect: Effect, forms: list[str], by: int) -> Bench:
    at = forms.index(effect.text) + by if effect.text in forms else 0
    return bench.adding(forms[max(0, min(at, len(forms) - 1))], effect.text)
