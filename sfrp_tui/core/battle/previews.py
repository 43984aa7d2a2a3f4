"""What a line would come to, before it is given: completions, outcome and ambiguities."""

import re
from typing import Any

from sfrp_tui.core.battle import history
from sfrp_tui.core.battle.battle import Battle, Result, shared_start
from sfrp_tui.core.battle.journal import ROOT, Amendment
from sfrp_tui.core.battle.summaries import to_edit
from sfrp_tui.core.command.action import Action
from sfrp_tui.core.command.names import matching, quoted
from sfrp_tui.core.command.order import Order
from sfrp_tui.core.errors import Ambiguous, Impossible, Problem, Refusal
from sfrp_tui.core.text import listed, sentence

_WORD = re.compile(r"\w+")


def completions(battle: Battle, text: str) -> dict[str, str]:
    """Each word that may come next, with the whole line that it would make."""
    found = history.complete(battle, text)
    stem = text[: len(text) - len(found.typed)]
    options = dict.fromkeys(found.options)
    if not stem:  # The verbs that can be used now come first.
        verbs, stage = battle.system.verb_table, battle.standing.stage
        later = {name for name, verb in verbs.items() if verb.stages and stage not in verb.stages}
        options = dict.fromkeys(sorted(options, key=later.__contains__))
    return {option: f"{stem}{_spelled(option)} " for option in options}


def _spelled(option: str) -> str:
    # Keywords come in lower case, and quotes would turn one into a name.
    return option if option.isalpha() and option.islower() else quoted(option)


def _verb(battle: Battle, line: str) -> type[Action[Any]] | None:
    verbs = battle.system.verb_table
    found = matching(Order.read(line).text.partition(" ")[0], verbs)
    return verbs[found[0]] if len(found) == 1 else None


def usage(battle: Battle, line: str) -> str:
    """How the line's command is written, and what it does."""
    first = line.strip().partition(" ")[0].lower()
    if own := [
        f"{form}: {text}" for form, text in history.HELP.items() if form.split()[0] == first
    ]:
        return own[0]
    verb = _verb(battle, line)
    return f"{verb.usage}: {verb.help}" if verb else ""


def preview(battle: Battle, line: str) -> str:
    """What the line would do. Raises the Problem that it would meet."""
    order, verb = Order.typed(line), _verb(battle, line)
    first = order.text.partition(" ")[0].lower()
    # These open a file or replay the battle, which is too much to do at every pause.
    if (verb and verb.encloses) or any(form.split()[0] == first for form in history.HELP):
        return usage(battle, order.text)
    outcome = battle.system.step(battle.state, order)
    return " ".join(map(sentence, (*outcome.lines, *outcome.warnings))) or outcome.public


def can_force(problem: Problem) -> bool:
    return isinstance(problem, Refusal) and not isinstance(problem, Impossible)


def forced(line: str, reason: str) -> str:
    order = Order.read(line)
    return Order(order.text, forced=True, note="; ".join(filter(None, (order.note, reason)))).line()


def readings(line: str, doubt: Ambiguous) -> dict[str, str]:
    """Each candidate, with the line that means it. Empty if the doubt has no place in the line."""
    order = Order.read(line)
    text, words = order.text, [word.span() for word in _WORD.finditer(order.text)]
    # A span counts from the command itself, which may follow `amend 3`. A slip has none.
    spans = (
        [(at + doubt.span[0], at + doubt.span[1]) for at, _ in words] if doubt.span else words[::-1]
    )
    for start, end in spans:
        if len(matching(text[start:end].strip('"“” '), doubt.candidates)) == len(doubt.candidates):
            return {
                c: order.line(text[:start] + _spelled(c) + text[end:]) for c in doubt.candidates
            }
    return {}


def consequences(result: Result) -> str:
    """What a correction would do, for the player to read before it is made."""
    parts = ["\n".join(result.lines), "\n".join(f"! {text}" for text in result.warnings)]
    return "\n\n".join(filter(None, parts))


def posts_at_stake(before: Battle, after: Battle) -> str:
    """What an undo, a redo or a recovery would do to posted Summaries. Empty if nothing."""
    old, new = before.journal.path(), after.journal.path()
    was, kept = ({ROOT, *(entry.id for entry in path)} for path in (old, new))
    undone, redone = [e for e in old if e.id not in kept], [e for e in new if e.id not in was]
    parts: list[str] = []
    if corrections := [e for e in (*undone, *redone) if isinstance(e, Amendment)]:
        untouched = min(0 if each.setup is not None else each.first for each in corrections)
        shared = min(untouched, shared_start(before.steps, after.steps))
        parts += to_edit(before, after, before.system.standing(before.state_at(shared)).post)
    if posts := [
        f"{b.post} ({b.poster})"
        for a, b in zip(before.posts, after.posts, strict=False)
        if b.superseded and not a.superseded and b.entry not in kept
    ]:
        named = listed(posts if len(posts) < 5 else [*posts[:3], f"{len(posts) - 3} more"])
        parts.append(
            f"It goes back past the Summary of post {named}, which may be in the thread "
            "already. What was posted is kept in the history, marked as superseded."
        )
    moves = (("undo", undone), ("redo", redone))
    doing = ", and ".join(f"{verb} {history.describe_run(run)}" for verb, run in moves if run)
    return "\n\n".join([f"This would {doing}.", *parts]) if parts else ""
