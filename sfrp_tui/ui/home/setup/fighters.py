"""Who fights, and in which game: their sides, their order, and which of them I play."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from attrs import evolve

from sfrp_tui import rules
from sfrp_tui.core import limits
from sfrp_tui.core.command.names import new_name
from sfrp_tui.core.system import AnySystem
from sfrp_tui.core.text import listed
from sfrp_tui.storage import documents, library
from sfrp_tui.ui.base_app import Pick
from sfrp_tui.ui.dialogs.confirm import Confirm
from sfrp_tui.ui.dialogs.picker import Item
from sfrp_tui.ui.dialogs.prompt import Prompt
from sfrp_tui.ui.home import pages
from sfrp_tui.ui.home.setup.plan import DUEL, Entrant
from sfrp_tui.ui.home.setup.section import START, SetupSection, setting
from sfrp_tui.ui.home.shelf import MAIN, RowAction, ShelfRow, button, heading
from sfrp_tui.ui.paths import ask_for_file
from sfrp_tui.ui.systems import tools_for
from sfrp_tui.ui.widgets.lines import KEY, QUIET, line

_GUEST = (
    "A guest has no sheet here. You paste their posts or enter their attacks, and the tracker "
    "keeps what it learns of them."
)
_ADD = "One of your characters, a sample, a sheet from a file, or someone new."
_FIRST = "Who makes the opening post. The others follow in the order listed."
_ME = (
    "If the other player keeps a tracker too, choose your own fighter: the list of battles then "
    "shows when it is your turn. To run the whole fight yourself, play everyone."
)
_TOGETHER = "The fighters stand together, and the tracker plays the enemy."
_EVERYONE = "Everyone with a sheet"


class Fighters(SetupSection):
    def rows(self) -> Iterator[ShelfRow]:
        plan = self.plan
        yield heading("Fighters, in posting order")
        yield from map(self._row, plan.fighters)
        if len(plan.fighters) < limits.FIGHTERS:
            yield button("Add a fighter", pages.words(_ADD), self.ask_who)
        if plan.fighters[1:]:
            yield setting("Goes first", plan.fighters[0].name, _FIRST, self._ask_first)
        if plan.has_sides and len(sheets := [f for f in plan.fighters if f.sheet]) > 1:
            everyone = "Everyone" if len(sheets) == len(plan.fighters) else _EVERYONE
            yield setting("I play", plan.me or everyone, _ME, self._ask_me, bool(plan.me))

    def _row(self, fighter: Entrant) -> ShelfRow:
        plan, change = self.plan, self.change
        at, kind = plan.fighters.index(fighter), plan.system.files[0]
        entry = library.file_entry(fighter.sheet, kind) if fighter.sheet else None
        actions = (
            [RowAction(MAIN, "Change side", partial(self._ask_side, fighter))]
            if plan.has_sides
            else []
        )
        if entry and not entry.sample and kind.name in tools_for(plan.system.name).edits:
            actions.append(RowAction("edit", "Edit", partial(self._edit, fighter)))
        if at:
            actions.append(
                RowAction("earlier", "Earlier", lambda: change(plan.moving(fighter, at - 1)))
            )
        actions.append(RowAction("remove", "Remove", lambda: change(plan.changing(fighter, None))))
        side = f"side {plan.sides.index(fighter.side) + 1}" if plan.has_sides else ""
        origin = "guest" if not entry else ("sample" if entry.sample else "")
        return ShelfRow(
            ("fighter", fighter.name),
            fighter.name,
            pages.file_page(entry) if entry else pages.words(_GUEST),
            actions,
            line(str(at + 1), KEY),
            line(" · ".join(filter(None, (origin, side))), QUIET),
        )

    def ask_who(self) -> None:
        plan = self.plan
        if len(plan.fighters) < limits.FIGHTERS:
            self.app.pick(plan.lacking or "Add a fighter", [*self._candidates()])

    def _candidates(self) -> Iterator[Pick]:
        """The likeliest first: my own to begin with, and then a guest."""
        plan = self.plan
        kind = plan.system.files[0]
        if plan.takes_guests and any(fighter.sheet for fighter in plan.fighters):
            yield (
                Item("A guest…", "Someone whose sheet you do not have."),
                self._guest,
            )
        mine, samples = library.my_files(kind), library.sample_files(kind)
        yield from self._sheets(mine)
        if kind.name in tools_for(plan.system.name).edits:
            yield Item("A new character…", "Make one now, and come straight back."), self._make
        yield from self._sheets(samples)
        yield Item("From a file…", "A sheet that someone sent you."), self._from_file
        if not plan.fighters:
            yield (
                Item("Another rule system…", f"This is {plan.system.title}."),
                self.ask_game,
            )

    def _sheets(self, entries: list[library.FileEntry[object]]) -> Iterator[Pick]:
        for entry in entries:
            if not self.plan.has(entry.name):
                item = Item(entry.name, pages.about(entry), unavailable=not entry.usable)
                yield item, partial(self._add_sheet, entry.path)

    def _name_in(self, path: Path) -> str:
        sheet, _ = documents.load(path, self.plan.system.files[0])
        return str(sheet.name)

    def _add_sheet(self, path: Path) -> None:
        self.app.attempt(lambda: self._add(self._name_in(path), path))

    def _add(self, name: str, sheet: Path | None) -> None:
        self.change(self.plan.adding(name, sheet), START, go_on=True)

    def _guest(self) -> None:
        def check(typed: str) -> None:
            self.plan.adding(new_name(typed, "guest"), None)

        dialog = Prompt("A guest", f"{_GUEST}\n\nWhat is their name?", accept="Add", check=check)
        self.app.ask(dialog, lambda typed: self._add(new_name(typed, "guest"), None))

    def _make(self) -> None:
        self._open_editor(None, self._add_sheet)

    def _edit(self, fighter: Entrant) -> None:
        def take(path: Path) -> None:
            new = evolve(fighter, name=self._name_in(path), sheet=path)
            self.change(self.plan.changing(fighter, new), ("fighter", new.name))

        self._open_editor(fighter.sheet, partial(self.app.attempt, take))

    def _open_editor(self, path: Path | None, then: Callable[[Path], object]) -> None:
        system = self.plan.system
        tools_for(system.name).edit(self.app, system.files[0].name, path, then)

    def _from_file(self) -> None:
        def check(path: Path) -> None:
            self.plan.adding(self._name_in(path), path)

        ask_for_file(self.app, "A sheet from a file", check, self._add_sheet)

    def ask_game(self) -> None:
        games = [(each, kind) for each in map(rules.load, rules.names()) for kind in each.kinds]
        picks = [
            (
                Item(f"{system.title} {kind}", system.blurb if kind == DUEL else _TOGETHER),
                partial(self._play_by, system, kind),
            )
            for system, kind in games
        ]
        self.app.pick("Which game?", picks, games.index((self.plan.system, self.plan.kind)))

    def _play_by(self, system: AnySystem, kind: str) -> None:
        def switch(_: int = 0) -> None:
            self.change(plan, START, go_on=True)

        plan = self.plan.for_game(system, kind)
        if len(plan.fighters) == len(self.plan.fighters):
            switch()
            return
        left = listed(each.name for each in self.plan.fighters if not plan.has(each.name))
        text = f"{left} cannot take part in a {system.title} {kind}, and would be taken out."
        self.app.ask(Confirm("Change the game?", text, ["Change it"]), switch)

    def _ask_side(self, fighter: Entrant) -> None:
        plan = self.plan
        others = [each for each in plan.fighters if each is not fighter]
        sides = {"A side of their own": plan.new_side}
        for side in sorted({each.side for each in others}):
            sides[f"With {listed(each.name for each in others if each.side == side)}"] = side
        if all(each.side != fighter.side for each in others):
            sides["A side of their own"] = fighter.side
        plans = {
            label: plan.changing(fighter, evolve(fighter, side=side))
            for label, side in sides.items()
        }
        self.choose(f"{fighter.name}'s side", plans)

    def _ask_first(self) -> None:
        plan = self.plan
        order = plan.fighters
        plans = {f.name: evolve(plan, fighters=order[n:] + order[:n]) for n, f in enumerate(order)}
        self.choose("Who goes first?", plans)

    def _ask_me(self) -> None:
        plan = self.plan
        plans = {f"{f.name}'s side": evolve(plan, me=f.name) for f in plan.fighters if f.sheet}
        self.choose("Who do you play?", {_EVERYONE: evolve(plan, me=""), **plans})
