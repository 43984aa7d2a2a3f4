"""A rule system's own options and house rules, each asked for in the way that suits it."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from attrs import evolve

from sfrp_tui.core.files.plan import HouseRule, Option
from sfrp_tui.core.view.choices import Field, Several
from sfrp_tui.storage import documents, library, starting
from sfrp_tui.ui.dialogs.picker import Item
from sfrp_tui.ui.dialogs.several import SeveralDialog
from sfrp_tui.ui.home import pages
from sfrp_tui.ui.home.paths import ask_for_file
from sfrp_tui.ui.home.setup.asking import Pick, marked, pick, setting
from sfrp_tui.ui.home.setup.draft import Draft
from sfrp_tui.ui.home.shelf import MAIN, Deed, Row, heading
from sfrp_tui.ui.widgets.lines import PRIMARY, QUIET

if TYPE_CHECKING:
    from sfrp_tui.ui.home.setup.screen import SetupScreen

_USUAL = "As usual"
_RULES = "Where the rules are unclear, the tracker makes a guess. Change it if your thread differs."


class Options:
    def __init__(self, screen: "SetupScreen") -> None:
        self.screen, self.app = screen, screen.tracker

    def rows(self) -> Iterator[Row]:
        for option in self.screen.draft.known_options:
            value = self._value(option)
            usual = "Random" if option.shape == "seed" else _USUAL
            ask = partial(self._ask, option)
            yield setting(option.label, value or usual, option.help, ask, bool(value))

    def _value(self, option: Option) -> str:
        draft = self.screen.draft
        value = draft.options.get(option.name, "")
        if option.shape == "each":
            own = ((f.name, f.options.get(option.name)) for f in draft.fighters)
            return ", ".join(f"{name}: {each}" for name, each in own if each)
        return Path(value).stem if option.shape == "file" else value

    def _with(self, option: Option, value: str) -> Draft:
        draft = self.screen.draft
        return evolve(draft, options={**draft.options, option.name: value})

    def _ask(self, option: Option) -> None:
        if option.shape == "each":
            self._ask_each(option)
        elif option.shape == "file":
            pick(self.app, option.label, [*self._files(option)])
        elif option.shape == "list" and option.values:
            self._ask_several(option)
        else:
            text = f"{option.help} Leave it empty for the usual."
            self.screen.type_in(
                option.label, text, self._value(option), partial(self._with, option)
            )

    def _ask_several(self, option: Option) -> None:
        def take(names: Sequence[str]) -> None:
            self.screen.change(self._with(option, ", ".join(names)))

        values = tuple((value, "") for value in option.values)
        ask = Several(option.label, values, ", ".join, 0, len(values))
        dialog = SeveralDialog(ask, lambda _: option.help)
        chosen = self._value(option).split(", ")
        dialog.picked = [option.values.index(name) for name in chosen if name]
        self.app.ask(dialog, take)

    def _ask_each(self, option: Option) -> None:
        draft = self.screen.draft

        def changed(values: Mapping[str, str]) -> Draft:
            fighters = (
                evolve(each, options={**each.options, option.name: values[each.name]})
                for each in draft.fighters
            )
            return evolve(draft, fighters=tuple(fighters))

        fields = [
            Field(f.name, f.name, f.options.get(option.name, ""), option.values, help=option.help)
            for f in draft.fighters
        ]
        if fields:
            self.screen.fill_in(option.label, fields, changed)
        else:
            self.screen.fighters.ask_who()

    def _files(self, option: Option) -> Iterator[Pick]:
        kind = starting.file_kind(self.screen.draft.system, option)

        def take(path: Path | str) -> None:
            self.screen.change(self._with(option, str(path)))

        yield Item(_USUAL, "Your own, if you have any. Otherwise the samples."), partial(take, "")
        for entry in (*library.my_files(kind), *library.sample_files(kind)):
            label = f"Sample {kind.name}" if entry.sample else entry.name
            item = Item(label, pages.about(entry), unavailable=not entry.usable)
            yield item, partial(take, entry.path)
        check = partial(documents.load, kind=kind)
        yield Item("From a file…"), partial(ask_for_file, self.app, option.label, check, take)

    def rule_rows(self) -> Iterator[Row]:
        if rules := self.screen.draft.known_rules:
            yield heading("House rules")
            yield from map(self._rule_row, rules)

    def _rule_row(self, rule: HouseRule) -> Row:
        value, words = self.screen.draft.rules.get(rule.key, rule.default), dict(rule.values)
        shown = marked(words.get(value, value), value != rule.default)
        ways = [("●" if each == value else "○", text) for each, text in rule.values]
        default = f"Usually: {words.get(rule.default, rule.default)}."
        page = pages.stacked(
            pages.words(rule.help),
            pages.table(ways, PRIMARY),
            pages.words(default, QUIET),
            pages.words(_RULES, QUIET),
        )
        deeds = [Deed(MAIN, "Change", partial(self._ask_rule, rule, value))]
        return Row(rule.key, rule.label, page, deeds, value=shown)

    def _ask_rule(self, rule: HouseRule, now: str) -> None:
        draft = self.screen.draft

        def changed(value: str) -> Draft:
            rules = {**draft.rules, rule.key: value}
            if value in ("", rule.default):
                del rules[rule.key]
            return evolve(draft, rules=rules)

        if rule.values:
            self.screen.choose(rule.label, {text: changed(value) for value, text in rule.values})
        else:
            self.screen.type_in(rule.label, f"{rule.help} Type a number.", now, changed)
