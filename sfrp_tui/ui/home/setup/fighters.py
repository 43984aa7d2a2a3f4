"""Who fights: picking them, their sides, their order, and which of them I play."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from attrs import evolve

from sfrp_tui.core import limits
from sfrp_tui.core.command.names import new_name
from sfrp_tui.core.text import listed
from sfrp_tui.storage import documents, library
from sfrp_tui.ui.dialogs.picker import Item
from sfrp_tui.ui.dialogs.prompt import Prompt
from sfrp_tui.ui.home import pages
from sfrp_tui.ui.home.paths import ask_for_file
from sfrp_tui.ui.home.setup.asking import Pick, pick, setting
from sfrp_tui.ui.home.setup.draft import Fighter
from sfrp_tui.ui.home.shelf import MAIN, Deed, Row, button, heading
from sfrp_tui.ui.systems import tools_for
from sfrp_tui.ui.widgets.lines import KEY, QUIET, line

if TYPE_CHECKING:
    from sfrp_tui.ui.home.setup.screen import SetupScreen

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
_EVERYONE = "Everyone with a sheet"


class Fighters:
    def __init__(self, screen: "SetupScreen") -> None:
        self.screen, self.app = screen, screen.tracker

    def rows(self) -> Iterator[Row]:
        draft = self.screen.draft
        yield heading("Fighters, in posting order")
        yield from map(self._row, draft.fighters)
        if len(draft.fighters) < limits.FIGHTERS:
            yield button("Add a fighter", pages.words(_ADD), self.ask_who)
        if draft.fighters[1:]:
            yield setting("Goes first", draft.fighters[0].name, _FIRST, self._ask_first)
        if draft.has_sides and len(sheets := [f for f in draft.fighters if f.sheet]) > 1:
            everyone = "Everyone" if len(sheets) == len(draft.fighters) else _EVERYONE
            yield setting("I play", draft.me or everyone, _ME, self._ask_me, bool(draft.me))

    def _row(self, fighter: Fighter) -> Row:
        draft, change = self.screen.draft, self.screen.change
        at, kind = draft.fighters.index(fighter), draft.system.files[0]
        entry = library.file_entry(fighter.sheet, kind) if fighter.sheet else None
        deeds = [Deed(MAIN, "Change side", partial(self._ask_side, fighter))] * draft.has_sides
        if entry and not entry.sample and kind.name in tools_for(draft.system.name).edits:
            deeds.append(Deed("edit", "Edit", partial(self._edit, fighter)))
        if at:
            deeds.append(Deed("earlier", "Earlier", lambda: change(draft.moving(fighter, at - 1))))
        deeds.append(Deed("remove", "Remove", lambda: change(draft.changing(fighter, None))))
        side = f"side {draft.sides.index(fighter.side) + 1}" * draft.has_sides
        origin = "guest" if not entry else "sample" * entry.sample
        return Row(
            ("fighter", fighter.name),
            fighter.name,
            pages.file_page(entry) if entry else pages.words(_GUEST),
            deeds,
            line(str(at + 1), KEY),
            line(" · ".join(filter(None, (origin, side))), QUIET),
        )

    def ask_who(self) -> None:
        draft = self.screen.draft
        if len(draft.fighters) < limits.FIGHTERS:
            pick(self.app, draft.lacking or "Add a fighter", [*self._candidates()])

    def _candidates(self) -> Iterator[Pick]:
        """The likeliest first: my own to begin with, and then a guest."""
        draft = self.screen.draft
        kind = draft.system.files[0]
        if draft.takes_guests and any(fighter.sheet for fighter in draft.fighters):
            yield (
                Item("A guest…", "Someone whose sheet you do not have."),
                self._guest,
            )
        mine, samples = library.my_files(kind), library.sample_files(kind)
        yield from self._sheets(mine)
        if kind.name in tools_for(draft.system.name).edits:
            yield Item("A new character…", "Make one now, and come straight back."), self._make
        yield from self._sheets(samples)
        yield Item("From a file…", "A sheet that someone sent you."), self._from_file
        if not draft.fighters:
            yield (
                Item("Another rule system…", f"This is {draft.system.title}."),
                self.screen.ask_game,
            )

    def _sheets(self, entries: list[library.FileEntry[object]]) -> Iterator[Pick]:
        for entry in entries:
            if not self.screen.draft.has(entry.name):
                item = Item(entry.name, pages.about(entry), unavailable=not entry.usable)
                yield item, partial(self._add_sheet, entry.path)

    def _name_in(self, path: Path) -> str:
        sheet, _ = documents.load(path, self.screen.draft.system.files[0])
        return str(sheet.name)

    def _add_sheet(self, path: Path) -> None:
        self.screen.attempt(lambda: self._add(self._name_in(path), path))

    def _add(self, name: str, sheet: Path | None) -> None:
        draft = self.screen.draft.adding(name, sheet)
        self.screen.change(draft, self.screen.START)
        if draft.lacking:
            self.ask_who()

    def _guest(self) -> None:
        def check(typed: str) -> None:
            self.screen.draft.adding(new_name(typed, "guest"), None)

        dialog = Prompt("A guest", f"{_GUEST}\n\nWhat is their name?", accept="Add", check=check)
        self.app.ask(dialog, lambda typed: self._add(new_name(typed, "guest"), None))

    def _make(self) -> None:
        self._open_editor(None, self._add_sheet)

    def _edit(self, fighter: Fighter) -> None:
        def take(path: Path) -> None:
            new = evolve(fighter, name=self._name_in(path), sheet=path)
            self.screen.change(self.screen.draft.changing(fighter, new), ("fighter", new.name))

        self._open_editor(fighter.sheet, partial(self.screen.attempt, take))

    def _open_editor(self, path: Path | None, then: Callable[[Path], object]) -> None:
        system = self.screen.draft.system
        # The editor calls back as it closes, and the next question must wait until it has.
        later = partial(self.screen.call_later, then)
        tools_for(system.name).edit(self.app, system.files[0].name, path, later)

    def _from_file(self) -> None:
        def check(path: Path) -> None:
            self.screen.draft.adding(self._name_in(path), path)

        ask_for_file(self.app, "A sheet from a file", check, self._add_sheet)

    def _ask_side(self, fighter: Fighter) -> None:
        draft = self.screen.draft
        others = [each for each in draft.fighters if each is not fighter]
        sides = {"A side of their own": draft.new_side}
        for side in sorted({each.side for each in others}):
            sides[f"With {listed(each.name for each in others if each.side == side)}"] = side
        if all(each.side != fighter.side for each in others):
            sides["A side of their own"] = fighter.side
        drafts = {
            label: draft.changing(fighter, evolve(fighter, side=side))
            for label, side in sides.items()
        }
        self.screen.choose(f"{fighter.name}'s side", drafts)

    def _ask_first(self) -> None:
        draft = self.screen.draft
        order = draft.fighters
        drafts = {
            f.name: evolve(draft, fighters=order[n:] + order[:n]) for n, f in enumerate(order)
        }
        self.screen.choose("Who goes first?", drafts)

    def _ask_me(self) -> None:
        draft = self.screen.draft
        drafts = {f"{f.name}'s side": evolve(draft, me=f.name) for f in draft.fighters if f.sheet}
        self.screen.choose("Who do you play?", {_EVERYONE: evolve(draft, me=""), **drafts})
