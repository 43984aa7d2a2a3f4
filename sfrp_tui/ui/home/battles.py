"""My battles and the archive: how each stands, and what can be done with it."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from functools import cache, partial
from pathlib import Path

from sfrp_tui.core.battle.summaries import report_up_to
from sfrp_tui.core.command.names import new_name
from sfrp_tui.core.errors import Problem
from sfrp_tui.core.view.board import Standing
from sfrp_tui.storage import library
from sfrp_tui.storage.errors import Damaged, NeedsNewer
from sfrp_tui.storage.library import BattleEntry
from sfrp_tui.storage.session import Session, restore
from sfrp_tui.ui.base_app import Offer
from sfrp_tui.ui.board.panes import bar, health_ink
from sfrp_tui.ui.dialogs.confirm import Confirm, Notice
from sfrp_tui.ui.dialogs.prompt import Prompt
from sfrp_tui.ui.home import pages
from sfrp_tui.ui.home.section import FilesChanged, HomeSection, ShowBattle
from sfrp_tui.ui.home.shelf import MAIN, RowAction, ShelfRow
from sfrp_tui.ui.widgets import lines
from sfrp_tui.ui.widgets.canvas import Layout
from sfrp_tui.ui.widgets.lines import BAD, QUIET, Line, Span, line

_QUICK_BYTES = 400_000  # A larger save is not read just because the highlight passes over it.


class Battles(HomeSection):
    def row(self, entry: BattleEntry, *, archived: bool = False) -> ShelfRow:
        page = cache(partial(battle_page, entry))
        return ShelfRow(
            entry.path,
            entry.title,
            lambda width: page()(width),
            [*(self._archived_actions(entry) if archived else self._actions(entry))],
            tail=line(pages.ago(entry.played, datetime.now()), QUIET),
            under=lambda width: [_glance(entry, width)],
            spaced=True,
        )

    def offers(self) -> Iterator[Offer]:
        for entry in library.battles():
            now = lines.plain(pages.waiting(entry.standing)) if entry.standing else _trouble(entry)
            resume = partial(self.app.attempt, self.resume, entry.path)
            yield Offer(f"Resume {entry.title}", now, resume)

    def paste_offers(self, text: str) -> Iterator[Offer]:
        for entry in filter(_could_take_a_post, library.battles()):
            resume = partial(self.app.attempt, self.resume, entry.path, text)
            yield Offer(f"A post in {entry.title}", "", resume)

    def _actions(self, entry: BattleEntry) -> Iterator[RowAction]:
        if not entry.fault:
            over = entry.standing and entry.standing.over
            yield RowAction(MAIN, "Open" if over else "Resume", partial(self.resume, entry.path))
            yield RowAction("rename", "Rename", partial(self._rename, entry))
            yield RowAction("duplicate", "Duplicate", partial(self._duplicate, entry.path))
        else:
            mendable = isinstance(entry.fault, Damaged) and entry.fault.last_good
            label = "Use the good copy" if mendable else "Try again"
            yield RowAction(MAIN, label, partial(self.resume, entry.path))
        yield RowAction("archive", "Archive", partial(self._archive, entry))

    def _archived_actions(self, entry: BattleEntry) -> Iterator[RowAction]:
        yield RowAction(MAIN, "Bring back", partial(self._bring_back, entry.path))
        yield RowAction("delete", "Delete", partial(self.delete, entry.title, entry.path))

    def resume(self, path: Path, pasted: str = "") -> None:
        try:
            self.play(Session.open(path), pasted)
        except Damaged as damaged:
            self._offer_last_good(damaged)

    def _offer_last_good(self, damaged: Damaged) -> None:
        title, cause = "This battle is damaged", pages.without_folder(str(damaged), damaged.path)
        if not damaged.last_good:
            self.app.push_screen(Notice(title, f"{cause}\n\nThere is no good copy to go back to."))
            return
        offer = "You can go on from that copy, as a new battle. It may lack the latest step."
        self.app.ask(
            Confirm(title, f"{cause}\n\n{offer}", ["Go on from the copy"]),
            lambda _: self.app.attempt(lambda: self.play(restore(damaged))),
        )

    def _rename(self, entry: BattleEntry) -> None:
        def rename(title: str) -> None:
            if notice := library.rename(entry.path, new_name(title, "battle")):
                self.app.tell(notice, "warning")

        text = "The name is for this list. It does not appear in your posts."
        dialog = Prompt("Rename the battle", text, entry.title, accept="Rename", check=rename)
        self.app.ask(dialog, lambda _: self.post(FilesChanged()))

    def _duplicate(self, path: Path) -> None:
        self.post(ShowBattle(library.duplicate(path)))

    def _archive(self, entry: BattleEntry) -> None:
        library.archive(entry.path)
        news = f"{entry.title} is in the Archive now. You can bring it back from there."
        self.post(FilesChanged(news))

    def _bring_back(self, path: Path) -> None:
        self.post(ShowBattle(library.unarchive(path)))


def _could_take_a_post(entry: BattleEntry) -> bool:
    if not (now := entry.standing) or now.over:
        return False
    if now.finished:  # Only the battle itself knows whether the reply is written elsewhere.
        with suppress(Problem):
            battle = Session.open(entry.path).battle
            return battle.system.takes_pastes(battle.state)
    return bool(now.awaited) or not now.mine


def _glance(entry: BattleEntry, width: int) -> Line:
    """Who is waiting and the round, and then as much of the health as there is room for."""
    if not entry.standing:
        return line(f"✗ {_trouble(entry)}", BAD)
    who, round = pages.waiting(entry.standing), line(f" · round {entry.standing.round} ", QUIET)
    left = (*lines.clipped(who, width - lines.width_of(round) - 1), *round)
    figures = [line("?" if m.value is None else str(m.value), health_ink(m)) for m in entry.health]
    digits = max([3, *map(lines.width_of, figures)])
    bars = [
        (*bar(meter, 6, health_ink(meter)), *lines.spread((), figure, digits + 1))
        for meter, figure in zip(entry.health, figures, strict=True)
    ]
    ways = (lines.joined(bars), lines.joined(figures, " · "))
    fits = (way for way in ways if lines.width_of((*left, *way)) < width)
    return lines.spread(left, (*next(fits, ()), Span(" ")), width)


def _trouble(entry: BattleEntry) -> str:
    if isinstance(entry.fault, NeedsNewer):
        return "Needs a newer tracker"
    if isinstance(entry.fault, Damaged):
        return "Damaged, but a good copy is kept" if entry.fault.last_good else "Damaged"
    return "Cannot be read"


def battle_page(entry: BattleEntry, *, mine: bool = True) -> Layout:
    where = pages.words(pages.place(entry.path) if mine else "", QUIET)
    if not entry.standing:
        cause = pages.without_folder(str(entry.fault), entry.path)
        return pages.stacked(pages.words(f"✗ {_trouble(entry)}", BAD), pages.words(cause), where)
    headline = pages.words(entry.headline if entry.headline not in entry.title else "", lines.BOLD)
    now = partial(_standing, entry.standing)
    return pages.stacked(headline, now, pages.health(entry.health), *_story(entry.path), where)


def _standing(standing: Standing, width: int) -> list[Line]:
    stage = f" · {standing.stage.replace('-', ' ').capitalize()}" if not standing.over else ""
    who = lines.inked(pages.waiting(standing), lines.BOLD)
    return [*lines.wrapped(who, width, 2), line(f"  Round {standing.round}{stage}", QUIET)]


def _story(path: Path) -> Iterator[Layout]:
    """What is due, and the last post, to bring back a fight that was left a week ago."""
    with suppress(Problem, OSError):
        if path.stat().st_size > _QUICK_BYTES:
            return
        battle = Session.open(path).battle
        if not battle.standing.finished:
            yield pages.words(battle.system.menu(battle.state).title, under="Next")
        if report := report_up_to(battle, battle.standing.post):
            yield pages.report(report, f"Last post: {report.title}")
