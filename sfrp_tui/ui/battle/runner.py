"""Sending a line to the battle, and asking the player wherever a line is not enough."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from textual.message import Message

from sfrp_tui.core.battle import previews
from sfrp_tui.core.battle.battle import Battle, Result
from sfrp_tui.core.battle.journal import Amendment, Entry
from sfrp_tui.core.battle.lessons import lessons_between
from sfrp_tui.core.errors import Ambiguous, Impossible, Problem
from sfrp_tui.core.view.choices import Form, Several
from sfrp_tui.core.view.dossier import Dossier
from sfrp_tui.storage.dossiers import Dossiers
from sfrp_tui.ui.battle.autosave import Autosave
from sfrp_tui.ui.dialogs.base import Dialog
from sfrp_tui.ui.dialogs.confirm import Confirm
from sfrp_tui.ui.dialogs.picker import Item, Picker
from sfrp_tui.ui.dialogs.prompt import Prompt


class CommandRunner:
    """What becomes of each line is told to `post`."""

    @dataclass
    class Done(Message):
        result: Result
        entry: Entry | None  # What it added to the journal.

    @dataclass
    class Failed(Message):
        line: str
        problem: Problem

    def __init__(self, autosave: Autosave, post: Callable[[Message], object]) -> None:
        self.autosave, self.post = autosave, post
        self.app, self.session = autosave.app, autosave.session

    def submit(self, line: str) -> None:
        try:
            result = self.session.attempt(line)
        except Problem as problem:
            self._refused(line, problem)
            return
        before = self.session.battle
        entry = new_entry(before, result.battle)
        if isinstance(entry, Amendment):
            self._ask_first("Make this correction?", previews.consequences(result), line, result)
        elif entry is None and (stake := previews.posts_at_stake(before, result.battle)):
            self._ask_first("Change what was posted?", stake, line, result)
        else:
            self.carry_out(line, result)

    def carry_out(self, line: str, result: Result) -> None:
        self.apply(result, line, lambda: self.submit(line))

    def apply(
        self,
        result: Result,
        what: str,
        again: Callable[[], object],
        lessons: Iterable[Dossier] = (),
    ) -> None:
        """Save a Result. If the file has changed, `again` is offered, to work it out afresh.

        A paste gives its own `lessons`, since it knows more than its steps show.
        """
        before = self.session.battle
        entry = new_entry(before, result.battle)
        try:
            if self.autosave.commit(result.battle, what, again):
                dossiers = Dossiers(before.system)
                for fault in dossiers.learn(lessons or lessons_between(before, result.battle)):
                    self.app.tell(fault, "warning")
                self.post(self.Done(result, entry))
        except Impossible as problem:  # It would make the save too large.
            self.post(self.Failed(what, problem))

    def fill_in(self, ask: Form | Several) -> None:
        """Ask for the rest of a command, with a preview, and then give it."""
        from sfrp_tui.ui.dialogs.form import FormDialog
        from sfrp_tui.ui.dialogs.several import SeveralDialog

        def preview(answer: Any) -> str:
            return previews.preview(self.session.battle, ask.compose(answer))

        dialog: Dialog[Any] = (
            FormDialog(
                ask.prompt, ask.fields, preview, allow=previews.can_force, compose=ask.compose
            )
            if isinstance(ask, Form)
            else SeveralDialog(ask, preview)
        )
        self.app.ask(dialog, lambda answer: self.submit(ask.compose(answer)))

    def _ask_first(self, heading: str, text: str, line: str, result: Result) -> None:
        dialog = Confirm(heading, text, ["Go ahead"], "Change nothing")
        shown_for = self.session.battle

        def agreed(_: int) -> None:
            # Keys typed ahead of the question may have moved the battle on.
            if self.session.battle is shown_for:
                self.carry_out(line, result)
            else:
                self.submit(line)

        self.app.ask(dialog, agreed)

    def _refused(self, line: str, problem: Problem) -> None:
        self.post(self.Failed(line, problem))
        if isinstance(problem, Ambiguous):
            self._offer_readings(line, problem)
        elif previews.can_force(problem):
            self._offer_override(line, problem)

    def _offer_readings(self, line: str, doubt: Ambiguous) -> None:
        if readings := [*previews.readings(line, doubt).items()]:
            picker = Picker("Which do you mean?", [Item(*reading) for reading in readings])
            self.app.ask(picker, lambda index: self.submit(readings[index][1]))

    def _offer_override(self, line: str, refusal: Problem) -> None:
        try:
            self.session.attempt(previews.forced(line, ""))
        except Problem:
            return  # Forcing it would not work either.
        dialog = Prompt(
            "Against the rules",
            f"{refusal}\n\nYou can do it anyway. Your Summary will show it as an override.",
            placeholder="Type a reason, if you like",
            accept="Do it anyway",
            cancel="Keep to the rule",
            risky=True,
        )
        self.app.ask(dialog, lambda reason: self.submit(previews.forced(line, reason)))


def new_entry(before: Battle, after: Battle) -> Entry | None:
    """The last thing added to the journal. Undo, redo and recover add nothing."""
    entries = after.journal.entries
    return entries[-1] if len(entries) > len(before.journal.entries) else None
