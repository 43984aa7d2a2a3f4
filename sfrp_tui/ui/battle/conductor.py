"""Sending a line to the battle, and asking the player wherever a line is not enough."""

from collections.abc import Callable
from typing import Protocol

from sfrp_tui.core.battle.battle import Battle, Result
from sfrp_tui.core.battle.journal import Amendment, Entry, Step
from sfrp_tui.core.errors import Ambiguous, Impossible, Problem
from sfrp_tui.core.text import listed
from sfrp_tui.ui.battle import typed
from sfrp_tui.ui.battle.keeper import Autosave


class Audience(Protocol):
    def show_result(self, result: Result, *, played: bool) -> None: ...
    def show_problem(self, line: str, problem: Problem) -> None: ...
    def show_correction(self) -> None: ...


class CommandRunner:
    def __init__(self, keeper: Autosave, audience: Audience) -> None:
        self.keeper, self.audience = keeper, audience
        self.app, self.session = keeper.app, keeper.session

    def submit(self, line: str) -> None:
        try:
            result = self.session.attempt(line)
        except Problem as problem:
            self._refused(line, problem)
            return
        before = self.session.battle
        entry = new_entry(before, result.battle)
        if isinstance(entry, Amendment):
            self._ask_first("Make this correction?", consequences(before, result), line, result)
        elif entry is None and superseded(before, result.battle):
            self._ask_first("Change what was posted?", consequences(before, result), line, result)
        else:
            self.carry_out(line, result)

    def carry_out(self, line: str, result: Result) -> None:
        self.apply(result, line, lambda: self.submit(line))

    def apply(self, result: Result, what: str, again: Callable[[], object] | None) -> bool:
        entry = new_entry(self.session.battle, result.battle)
        try:
            if not self.keeper.commit(result.battle, what, again):
                return False
        except Impossible as problem:  # It would make the save too large.
            self.audience.show_problem(what, problem)
            return False
        self.audience.show_result(result, played=isinstance(entry, Step))
        if isinstance(entry, Amendment) and not self.session.unsaved:
            self.audience.show_correction()
        return True

    def _ask_first(self, heading: str, text: str, line: str, result: Result) -> None:
        from sfrp_tui.ui.dialogs.confirm import Confirm

        dialog = Confirm(heading, text, ["Go ahead"], "Leave it")
        shown_for = self.session.battle

        def agreed(_: int) -> None:
            # Keys typed ahead of the question may have moved the battle on.
            if self.session.battle is shown_for:
                self.carry_out(line, result)
            else:
                self.submit(line)

        self.app.ask(dialog, agreed)

    def _refused(self, line: str, problem: Problem) -> None:
        self.audience.show_problem(line, problem)
        if isinstance(problem, Ambiguous):
            self._offer_readings(line, problem)
        elif typed.can_force(problem):
            self._offer_override(line, problem)

    def _offer_readings(self, line: str, doubt: Ambiguous) -> None:
        from sfrp_tui.ui.dialogs.picker import Item, Picker

        if readings := [*typed.readings(self.session.battle, line, doubt).items()]:
            picker = Picker("Which do you mean?", [Item(*reading) for reading in readings])
            self.app.ask(picker, lambda index: self.submit(readings[index][1]))

    def _offer_override(self, line: str, refusal: Problem) -> None:
        from sfrp_tui.ui.dialogs.prompt import Prompt

        try:
            self.session.attempt(typed.forced(line, ""))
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
        self.app.ask(dialog, lambda reason: self.submit(typed.forced(line, reason)))


def new_entry(before: Battle, after: Battle) -> Entry | None:
    """The last thing added to the journal. Undo, redo and recover add nothing."""
    entries = after.journal.entries
    return entries[-1] if len(entries) > len(before.journal.entries) else None


def superseded(before: Battle, after: Battle) -> list[str]:
    """The posts whose frozen Summary stood before and no longer does."""
    pairs = zip(before.posts, after.posts, strict=False)
    return [f"{b.post} ({b.poster})" for a, b in pairs if b.superseded and not a.superseded]


def consequences(before: Battle, result: Result) -> str:
    """What a change to the past would do, for the player to read before it is made."""
    parts = ["\n".join(result.lines), "\n".join(f"! {text}" for text in result.warnings)]
    if posts := superseded(before, result.battle):
        named = listed(posts if len(posts) < 5 else [*posts[:3], f"{len(posts) - 3} more"])
        parts.append(
            f"This goes back past the Summary of post {named}, which may be in the thread "
            "already. What was posted is kept in the history, marked as superseded."
        )
    return "\n\n".join(filter(None, parts))
