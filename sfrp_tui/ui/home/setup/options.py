"""A rule system's own options and house rules, each asked for in the way that suits it."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path

from attrs import evolve

from sfrp_tui.core.command.names import new_name
from sfrp_tui.core.files.plan import HouseRule, Option
from sfrp_tui.core.view.choices import Field, Several
from sfrp_tui.storage import documents, library, starting
from sfrp_tui.ui.base_app import Pick
from sfrp_tui.ui.dialogs.picker import Item
from sfrp_tui.ui.dialogs.several import SeveralDialog
from sfrp_tui.ui.home import pages
from sfrp_tui.ui.home.setup.plan import BattlePlan
from sfrp_tui.ui.home.setup.section import AskWho, SetupSection, marked, setting
from sfrp_tui.ui.home.shelf import MAIN, RowAction, ShelfRow, heading
from sfrp_tui.ui.paths import ask_for_file
from sfrp_tui.ui.widgets.lines import PRIMARY, QUIET

TITLE = "What the list of battles calls it, such as the title of the thread."
_USUAL = "As usual"
_RULES = "Where the rules are unclear, the tracker makes a guess. Change it if your thread differs."


class Options(SetupSection):
    def rows(self) -> Iterator[ShelfRow]:
        for option in self.plan.known_options:
            value = self._value(option)
            usual = "Random" if option.shape == "seed" else _USUAL
            ask = partial(self._ask, option)
            yield setting(option.label, value or usual, option.help, ask, bool(value))
        title = self.plan.title
        yield setting("Name", title or "By its fighters", TITLE, self._ask_title, bool(title))

    def _ask_title(self) -> None:
        def titled(typed: str) -> BattlePlan:
            return evolve(self.plan, title=typed and new_name(typed, "battle"))

        self.type_in("Name the battle", TITLE, self.plan.title, titled)

    def _value(self, option: Option) -> str:
        plan = self.plan
        value = plan.options.get(option.name, "")
        if option.shape == "each":
            own = ((f.name, f.options.get(option.name)) for f in plan.fighters)
            return ", ".join(f"{name}: {each}" for name, each in own if each)
        return Path(value).stem if option.shape == "file" else value

    def _with(self, option: Option, value: str) -> BattlePlan:
        plan = self.plan
        return evolve(plan, options={**plan.options, option.name: value})

    def _ask(self, option: Option) -> None:
        if option.shape == "each":
            self._ask_each(option)
        elif option.shape == "file":
            self.app.pick(option.label, [*self._files(option)])
        elif option.shape == "list" and option.values:
            self._ask_several(option)
        else:
            text = f"{option.help} Leave it empty for the usual."
            self.type_in(option.label, text, self._value(option), partial(self._with, option))

    def _ask_several(self, option: Option) -> None:
        def take(names: Sequence[str]) -> None:
            self.change(self._with(option, ", ".join(names)))

        values = tuple((value, "") for value in option.values)
        ask = Several(option.label, values, ", ".join, 0, len(values))
        dialog = SeveralDialog(ask, lambda _: option.help)
        chosen = self._value(option).split(", ")
        dialog.picked = [option.values.index(name) for name in chosen if name]
        self.app.ask(dialog, take)

    def _ask_each(self, option: Option) -> None:
        plan = self.plan

        def changed(values: Mapping[str, str]) -> BattlePlan:
            fighters = (
                evolve(each, options={**each.options, option.name: values[each.name]})
                for each in plan.fighters
            )
            return evolve(plan, fighters=tuple(fighters))

        fields = [
            Field(f.name, f.name, f.options.get(option.name, ""), option.values, help=option.help)
            for f in plan.fighters
        ]
        if fields:
            self.fill_in(option.label, fields, changed)
        else:
            self.post(AskWho())

    def _files(self, option: Option) -> Iterator[Pick]:
        kind = starting.file_kind(self.plan.system, option)

        def take(path: Path | str) -> None:
            self.change(self._with(option, str(path)))

        yield Item(_USUAL, "Your own, if you have any. Otherwise the samples."), partial(take, "")
        for entry in (*library.my_files(kind), *library.sample_files(kind)):
            label = f"Sample {kind.name}" if entry.sample else entry.name
            item = Item(label, pages.about(entry), unavailable=not entry.usable)
            yield item, partial(take, entry.path)
        check = partial(documents.load, kind=kind)
        yield Item("From a file…"), partial(ask_for_file, self.app, option.label, check, take)

    def rule_rows(self) -> Iterator[ShelfRow]:
        if rules := self.plan.known_rules:
            yield heading("House rules")
            yield from map(self._rule_row, rules)

    def _rule_row(self, rule: HouseRule) -> ShelfRow:
        value, words = self.plan.rules.get(rule.key, rule.default), dict(rule.values)
        shown = marked(words.get(value, value), value != rule.default)
        ways = [("●" if each == value else "○", text) for each, text in rule.values]
        default = f"Usually: {words.get(rule.default, rule.default)}."
        page = pages.stacked(
            pages.words(rule.help),
            pages.table(ways, PRIMARY),
            pages.words(default, QUIET),
            pages.words(_RULES, QUIET),
        )
        actions = [RowAction(MAIN, "Change", partial(self._ask_rule, rule, value))]
        return ShelfRow(rule.key, rule.label, page, actions, value=shown)

    def _ask_rule(self, rule: HouseRule, now: str) -> None:
        plan = self.plan

        def changed(value: str) -> BattlePlan:
            rules = {**plan.rules, rule.key: value}
            if value in ("", rule.default):
                del rules[rule.key]
            return evolve(plan, rules=rules)

        if rule.values:
            self.choose(rule.label, {text: changed(value) for value, text in rule.values})
        else:
            self.type_in(rule.label, f"{rule.help} Type a number.", now, changed)
