"""The review of a pasted post: its clauses, what it does, and the questions that it raises."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial
from typing import ClassVar

from attrs import evolve
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container

from sfrp_tui.core.battle.battle import Battle
from sfrp_tui.core.errors import Problem
from sfrp_tui.core.paste.paste import Paste
from sfrp_tui.core.text import clean, counted
from sfrp_tui.core.view.pasted import ADDED, Clause, Mark, Option, PostId, Question, WhosePost
from sfrp_tui.storage.clipboard import from_clipboard
from sfrp_tui.ui.dialogs.base import LineInput
from sfrp_tui.ui.dialogs.confirm import Confirm
from sfrp_tui.ui.dialogs.help import Topic
from sfrp_tui.ui.dialogs.picker import Item
from sfrp_tui.ui.paste.account import DIGITS, account_lines, clause_lines, key_line
from sfrp_tui.ui.paste.marked_post import MarkedPost
from sfrp_tui.ui.paste.post_box import NO_CLIPBOARD, PostDialog
from sfrp_tui.ui.paste.review import Review
from sfrp_tui.ui.screens import Action, ActionScreen, KeyBar, OpenRules
from sfrp_tui.ui.widgets import lines
from sfrp_tui.ui.widgets.lines import BAD, paragraphs
from sfrp_tui.ui.widgets.panel import Panel

_LONG = 4_000  # Characters. A longer text is read in a thread, so that the screen stays alive.
_WIDE = 120  # Columns, to have the post beside what it does.
_LINE_END = "↵"  # In the one-line field.
_WHAT_TO_ADD = (
    "Type what the post leaves out, as its writer would: an attack such as Flare: Moderate Fire "
    "[Burn], an answer such as dodges Jab, or a total such as HP 80."
)

ON_A_CLAUSE = (
    Action("correct", "Correct", "Type what the clause should say.", "e", when="clause"),
    Action("pass_over", "Pass over", "The clause does not count.", "x,delete", when="counts"),
    Action("restore", "Take back", "Read the clause as it was written.", "backspace", when="said"),
)
ACTIONS = (
    Action(
        "accept",
        "Take it in",
        "Save what is shown. One undo takes it back.",
        "enter",
        "Take it in",
        priority=True,
        when=lambda screen: screen.ready and not screen.found.corrects,
    ),
    Action(
        "amend",
        "Make the correction",
        "An edited post replaces the one that is in the battle.",
        "enter",
        "Make the correction",
        priority=True,
        when=lambda screen: screen.ready and screen.found.corrects,
    ),
    Action(
        "ask",
        "Next question",
        "While one is open, nothing is taken in.",
        "enter",
        "Next question",
        priority=True,
        when="more_to_ask",
    ),
    Action("close", "Close", "There is nothing to take in.", "enter", "Close", when="known"),
    Action(
        "submit", "Read it", "What you typed.", "enter", "Read it", priority=True, when="typing"
    ),
    *ON_A_CLAUSE,
    Action("add", "Add a line", "Something that the post leaves out.", "a", "Add", when="clause"),
    Action("undo", "Undo", "Take back your last change.", "ctrl+z", "Undo", when="changed"),
    Action("back", "Back", "Leave the post, and change nothing.", "escape", "Back"),
    Action("rewrite", "Edit the whole post", "As it was pasted.", "f2", when="browsing"),
    Action("clipboard", "Paste more", "The rest of a split post.", "ctrl+v", when="browsing"),
)
HELP = Topic(
    "Reviewing a post",
    "Each clause of the post has a sign. Nothing is saved until you take it in, and you cannot "
    "while a question is open.",
    (
        ("✓", "It counts, as what stands beside it."),
        ("·", "It is passed over."),
        ("?", "It is in question."),
        ("↑ ↓ ← →", "Pick a clause, by line or one by one. A click does the same."),
        ("1 to 9", "Answer the question, or have the clause read another way."),
        ("Tab", "Move between the post and what it does, to scroll either."),
    ),
)


class _IsItAnEdit(Confirm):
    """It takes digits, as the review's other questions do."""

    BINDINGS: ClassVar[list[BindingType]] = [("1", "agree"), ("2", "cancel")]

    def __init__(self, post: PostId) -> None:
        super().__init__(
            "Did they edit their post?",
            f"{post} is already in this battle, and this text differs from it.\n"
            "If they have edited that post, you will see what the correction changes before it is "
            "made. If it is a new post, finish your own, and give theirs its turn in its title.",
            ["1) Yes, it is an edit"],
            "2) No, change nothing",
            risky=True,
        )

    def action_agree(self) -> None:
        self.answer(0)


class ReviewScreen(ActionScreen):
    ACTIONS = ACTIONS
    TOPICS = (HELP,)
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding(digit, f"choose({at})") for at, digit in enumerate(DIGITS)
    ]

    def __init__(
        self, battle: Battle, review: Review, take_in: Callable[[Review, Paste], object]
    ) -> None:
        """It closes before it calls `take_in`."""
        super().__init__()
        self.battle, self.review, self.take_in = battle, review, take_in
        self.earlier: list[Review] = []
        self.found: Paste | None = None  # None while it is being read, or if it cannot be.
        self.problem: Problem | None = None
        self.typing_for: int | None = None  # The number of the clause that the field stands for.
        self.typed_after = ""  # What that clause keeps, before the field's text.
        self.post = MarkedPost()
        self.account = Panel(id="account", focusable=True)
        self.about, self.field, self.keys = Panel(id="about"), LineInput(), KeyBar()
        self.field.select_on_focus = self.field.display = False

    def compose(self) -> ComposeResult:
        yield Container(self.post, self.account, id="reading")
        yield from (self.about, self.field, self.keys)

    @property
    def typing(self) -> bool:
        return self.typing_for is not None

    @property
    def browsing(self) -> bool:
        return not self.typing

    @property
    def changed(self) -> bool:
        return self.browsing and bool(self.earlier)

    @property
    def ready(self) -> bool:
        return bool(self.browsing and self.found and self.found.result)

    @property
    def questions(self) -> Sequence[Question]:
        return self.found.questions if self.found else ()

    @property
    def unsettled(self) -> bool:
        may_be_edit = self.found and self.found.possible_edits
        whose = isinstance(self.problem, WhosePost)
        return self.browsing and bool(self.questions or may_be_edit or whose)

    @property
    def known(self) -> bool:
        return bool(self.browsing and self.found and not (self.found.result or self.unsettled))

    @property
    def more_to_ask(self) -> bool:
        clause = self.clause
        return self.unsettled and not (
            clause and [each.number for each in self.questions] == [clause.number]
        )

    @property
    def clause(self) -> Clause | None:
        """The one that is picked, if it can be changed now."""
        return self.post.picked if self.browsing and (self.found or self.problem) else None

    @property
    def counts(self) -> bool:
        return bool(self.clause and self.clause.mark is not Mark.PASSED_OVER)

    @property
    def said(self) -> bool:
        return bool(self.clause and self.clause.number in self.review.answers)

    def _question_on(self, clause: Clause) -> Question | None:
        return next((each for each in self.questions if each.number == clause.number), None)

    def _options_for(self, clause: Clause) -> Sequence[Option]:
        return (self._question_on(clause) or clause).options

    def on_mount(self) -> None:
        self._read()

    def _change(self, review: Review, *, move_on: bool = True) -> None:
        if review != self.review:
            self.earlier.append(self.review)
            self._read(review, move_on=move_on)

    def _read(self, review: Review | None = None, *, move_on: bool = True) -> None:
        if review and review.text != self.review.text:
            self.post.put(())
        self.review = review = review or self.review
        self.workers.cancel_group(self, "reading")

        def attempt() -> Paste | Problem:
            try:
                return review.read(self.battle)
            except Problem as problem:
                return problem

        async def in_a_thread() -> None:
            self._show(await asyncio.to_thread(attempt), move_on)

        if len(review.text) < _LONG:
            self._show(attempt(), move_on)
        else:
            self.found = self.problem = None
            self._draw()
            self.run_worker(in_a_thread(), group="reading")

    def _show(self, outcome: Paste | Problem, move_on: bool) -> None:
        if isinstance(outcome, Problem):  # The clauses stay, so that an answer can be changed.
            self.found, self.problem = None, outcome
        else:
            self.found, self.problem = outcome, None
            self.post.put([each.reading for each in outcome.findings], self.review.answers)
        if move_on and self.unsettled:
            self._ask(self.post.index if self.earlier else 0)
        self._draw()

    def action_ask(self) -> None:
        self._ask(self.post.index + 1)
        self._draw()

    def _ask(self, start: int) -> None:
        """Go to the first open question from that row on, and round again."""
        if isinstance(self.problem, WhosePost):
            picks = [
                (Item(name), partial(self._read, evolve(self.review, poster=name)))
                for name in self.problem.candidates
            ]
            self.tracker.pick("Whose post is it?", picks)
        elif self.found and self.found.possible_edits:
            as_edit = evolve(self.review, edit=True)
            self.tracker.ask(
                _IsItAnEdit(self.found.possible_edits[0]), lambda _: self._read(as_edit)
            )
        else:
            asked, clauses = {each.number for each in self.questions}, self.post.clauses
            order = (*clauses[start:], *clauses[:start])
            self.post.pick(next((each.number for each in order if each.number in asked), 0))

    def on_resize(self) -> None:
        self._draw()

    def on_marked_post_picked(self) -> None:
        self._draw_about()

    def _draw(self) -> None:
        found, problem = self.found, self.problem
        if found:
            self.post.title = " and ".join(str(finding.post) for finding in found.findings)
            title = "So far, it does this" if found.questions else "What it does"
            self.account.present(title, lambda width: [*account_lines(found, width)])
        elif problem:
            title = "It cannot be taken in"
            self.account.present(title, lambda width: paragraphs(f"✗ {problem}", width, BAD))
        else:  # What was shown stays until there is more to show.
            self.account.present("Reading…", self.account.text_layout)
        self.post.display = self.about.display = bool(self.post.clauses)
        self.set_class(not self.post.clauses, "-unread")
        self.set_class(bool(self.questions), "-asking")
        width = self.app.size.width
        self.set_class(width >= _WIDE, "-wide")
        rows = len(self.account.text_layout(width - 4))
        self.account.styles.height = rows + 2 if self.post.clauses and width < _WIDE else "1fr"
        self._draw_about()
        if self.browsing:
            self.set_focus(self.post if self.post.clauses else self.account)

    def _draw_about(self) -> None:
        if clause := self.post.picked:
            question = self._question_on(clause)
            options = self._options_for(clause) if self.browsing else ()
            keys = (key_line(a.key, a.label, a.name) for a in ON_A_CLAUSE if self.can(a.name))
            self.about.foot, self.about.stressed = lines.joined(keys), bool(question) or self.typing
            if self.typing_for == ADDED:
                self.about.present("Add a line", lambda width: paragraphs(_WHAT_TO_ADD, width))
            else:
                self.about.present(
                    "Type what it should say" if self.typing else self._about_title(question),
                    lambda width: [*clause_lines(clause, question, options, width)],
                )
            self.about.set_height(len(self.about.text_layout(self.app.size.width - 4)) + 2)
        self.keys.redraw()

    def _about_title(self, question: Question | None) -> str:
        left = len(self.questions)
        if question:
            how = "press a digit" if question.options else "press E or X"
            return f"{counted(left, 'question')} to answer: {how}"
        return f"This clause ({counted(left, 'question')} open)" if left else "This clause"

    def action_choose(self, at: int) -> None:
        if self.clause and at < len(options := self._options_for(self.clause)):
            self._change(self.review.answered(self.clause.number, options[at].text))

    def action_pass_over(self) -> None:
        if self.clause:
            self._change(self.review.answered(self.clause.number, ""))

    def action_restore(self) -> None:
        if self.clause:
            self._change(self.review.unanswered(self.clause.number), move_on=False)

    def action_undo(self) -> None:
        before = self.earlier.pop()
        for number, _ in before.answers.items() ^ self.review.answers.items():
            self.post.pick(number)
        self._read(before, move_on=before.text != self.review.text)

    def action_correct(self) -> None:
        if clause := self.clause:
            self._open_field(clause.number, self.review.answers.get(clause.number) or clause.text)

    def action_add(self) -> None:
        self._open_field(ADDED, "", after=self.review.answers.get(ADDED, ""))

    def _open_field(self, number: int, text: str, after: str = "") -> None:
        self.typing_for, self.typed_after, self.field.display = number, after, True
        self.field.value = f" {_LINE_END} ".join(map(clean, text.splitlines()))
        self.field.action_end()
        self.set_focus(self.field)
        self._draw_about()

    def _close_field(self) -> None:
        self.typing_for, self.field.display = None, False
        self._draw()

    def action_submit(self) -> None:
        number, typed = self.typing_for, self.field.value.split(_LINE_END)
        text = "\n".join(part.strip() for part in (self.typed_after, *typed)).strip()
        self._close_field()
        if number is not None and text:
            self._change(self.review.answered(number, text))
            if not self.questions:
                self.post.pick(number)

    def action_rewrite(self) -> None:
        self.tracker.ask(
            PostDialog(self.review.text), lambda text: self._change(self.review.rewritten(text))
        )

    def on_paste(self, event: events.Paste) -> None:
        self._append(event.text)

    def action_clipboard(self) -> None:
        if text := from_clipboard():
            self._append(text)
        else:
            self.tracker.tell(NO_CLIPBOARD, "warning")

    def _append(self, text: str) -> None:
        """So the parts of a split Summary can follow each other."""
        if text.strip() in self.review.text:
            return
        if self.review.answers:
            self.tracker.tell("The longer text is read afresh. Ctrl+Z brings your answers back.")
        self._change(self.review.rewritten(f"{self.review.text}\n{text}"))

    def action_accept(self) -> None:
        if self.found and self.is_active:
            self.app.pop_screen()
            self.take_in(self.review, self.found)

    action_amend = action_accept

    def action_back(self) -> None:
        if self.browsing:
            self.before_leaving(self.app.pop_screen)
        else:
            self._close_field()

    action_close = action_back

    def before_leaving(self, leave: Callable[[], object]) -> None:
        if not (self.earlier or self.review.answers):
            leave()
            return
        self.tracker.confirm(
            "Leave this post?",
            "It has not been taken in. Your answers and corrections would be lost.",
            {"Leave it": leave},
            "Go on with it",
            risky=True,
        )

    def action_rules(self) -> None:
        self.post_message(OpenRules(self.battle.system))
