"""Battles that need no setting up: the guided one, the demos and the examples."""

from collections.abc import Iterator
from functools import cache, partial

from sfrp_tui import rules
from sfrp_tui.core.errors import Problem
from sfrp_tui.storage import demos, library
from sfrp_tui.storage.library import BattleEntry
from sfrp_tui.storage.session import Session
from sfrp_tui.ui.base_app import Offer
from sfrp_tui.ui.home import pages
from sfrp_tui.ui.home.battles import battle_page
from sfrp_tui.ui.home.section import HomeSection
from sfrp_tui.ui.home.shelf import MAIN, RowAction, ShelfRow, heading
from sfrp_tui.ui.systems import Lesson, tools_for
from sfrp_tui.ui.widgets.canvas import Layout
from sfrp_tui.ui.widgets.lines import BAD, BOLD, HEADING, KEY, QUIET, line

_A_COPY = "You play a fresh copy, which is kept among your battles."


class Demos(HomeSection):
    def rows(self) -> Iterator[ShelfRow]:
        found = demos.demos()
        yield heading(self.system.title)
        yield self.lesson_row()
        yield from (self._demo(demo) for demo in found if demo.system == rules.DEFAULT)
        yield heading("Other rule systems")
        yield from (self._demo(demo) for demo in found if demo.system != rules.DEFAULT)
        if examples := library.examples():
            yield heading("Saved in mid-fight")
            yield from map(self._example, examples)

    def offers(self) -> Iterator[Offer]:
        for demo in demos.demos():
            start = partial(self.app.attempt, self.start_demo, demo)
            yield Offer(f"Demo: {demo.title}", demo.blurb, start)

    def lesson_row(self, greeting: str = "") -> ShelfRow:
        lesson = _first_lesson()
        page = pages.stacked(
            pages.words(greeting, BOLD),
            pages.words(lesson.demo.blurb),
            pages.table(lesson.stages, HEADING),
        )
        actions = [RowAction(MAIN, "Begin", self.start_lesson)]
        mark, tail = line("✦", KEY), line("2 minutes", QUIET)
        return ShelfRow("lesson", lesson.demo.title, page, actions, mark, tail, button=True)

    def start_lesson(self) -> None:
        demo = _first_lesson().demo
        self.play(Session.create(demos.battle_of(demo), title=demo.title))

    def start_demo(self, demo: demos.Demo) -> None:
        self.play(demos.start_demo(demo.name))

    def _demo(self, demo: demos.Demo) -> ShelfRow:
        page = cache(partial(_demo_page, demo))
        actions = [RowAction(MAIN, "Play", partial(self.start_demo, demo))]
        return ShelfRow(demo.name, demo.title, lambda width: page()(width), actions)

    def _example(self, entry: BattleEntry) -> ShelfRow:
        page = cache(partial(battle_page, entry, mine=False))
        actions = [RowAction(MAIN, "Play a copy", lambda: self.play(library.open_copy(entry.path)))]
        return ShelfRow(entry.path, entry.title, lambda width: page()(width), actions)


def _first_lesson() -> Lesson:
    lesson = tools_for(rules.DEFAULT).lesson
    assert lesson
    return lesson


def _demo_page(demo: demos.Demo) -> Layout:
    try:
        battle = demos.battle_of(demo)
    except Problem as problem:
        return pages.words(f"✗ {problem}", BAD)
    system = pages.words(battle.system.blurb, QUIET, under=battle.system.title)
    field = pages.field_of(battle)
    return pages.stacked(pages.words(demo.blurb), field, system, pages.words(_A_COPY, QUIET))
