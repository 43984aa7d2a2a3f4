"""One line of the command language, applied to a battle.

`undo`, `redo`, `amend` and `recover` are read here, since they act on the journal. Every other
command is a step, and goes to the rule system.
"""

import re
from collections.abc import Callable

from attrs import evolve

from sfrp_tui.core.battle.amend import Edit, amend
from sfrp_tui.core.battle.battle import Battle, Result
from sfrp_tui.core.battle.journal import Amendment, Entry, opens_group
from sfrp_tui.core.command.names import matching, nearest
from sfrp_tui.core.command.order import Enclosure, Order, split_outside_quotes
from sfrp_tui.core.command.words import Completing, Words
from sfrp_tui.core.errors import Impossible, Unreadable
from sfrp_tui.core.text import counted
from sfrp_tui.core.view.pasted import PostId

# Reads the file of that kind which a command names.
Fetch = Callable[[str, str], object]

HELP = {
    "undo": "Take back the last step.",
    "redo": "Do again what was undone.",
    "force COMMAND": "Do it although the rules refuse. The Summary marks it as an override.",
    "amend N COMMAND": "Replace step N and replay the rest. Join several corrections with &.",
    "amend N insert COMMAND": "Add a step before step N.",
    "amend N delete": "Take step N out.",
    "amend setup COMMAND": "Correct a sheet or a house rule from the start of the battle.",
    "recover N": "Go back to steps that were undone and then left behind.",
}
_OWN_VERBS = ("undo", "redo", "amend", "recover", "force")
_NEXT_EDIT = re.compile(r" ?[&;] ?(?:amend )?(?=\d+ |setup )", re.IGNORECASE)
_LEAD_IN = re.compile(r"(?:amend (?:\d+ (?:insert )?|setup ))?(?:force )?", re.IGNORECASE)


def _no_files(kind: str, name: str) -> object:
    raise Unreadable(f'The {kind} "{name}" cannot be opened from here.')


def run(battle: Battle, line: str, fetch: Fetch = _no_files) -> Result:
    order = Order.typed(line)
    words = Words(order.text)
    match words.accept(*_OWN_VERBS):
        case "undo":
            words.finish("undo")
            return undo(battle)
        case "redo":
            words.finish("redo")
            return redo(battle)
        case "recover":
            number = words.number("the number of the abandoned run", 1)
            words.finish("recover N")
            return recover(battle, number)
        case "amend":
            return amend(battle, _read_edits(battle, words.rest(), order, fetch), order.note)
        case _:
            return battle.play(_prepared(battle, order, fetch))


def undo(battle: Battle) -> Result:
    cursor = battle.journal.before_last_group()
    if cursor is None:
        raise Impossible("There is nothing to undo.")
    journal = battle.journal.moved(cursor)
    undone = battle.journal.path()[len(journal.path()) :]
    return Result(battle.moved_to(journal), (f"Undid {describe_run(undone)}.",))


def redo(battle: Battle) -> Result:
    cursor = battle.journal.after_next_group()
    if cursor is None:
        raise Impossible("There is nothing to redo.")
    journal = battle.journal.moved(cursor)
    redone = journal.path()[len(battle.journal.path()) :]
    return Result(battle.moved_to(journal), (f"Redid {describe_run(redone)}.",))


def recover(battle: Battle, number: int) -> Result:
    """Switch to an abandoned run, counted from 1. The present one can be recovered in turn."""
    runs = battle.journal.abandoned()
    if not 1 <= number <= len(runs):
        raise Impossible(f"This battle has {counted(len(runs), 'abandoned run')} to recover.")
    entries = runs[number - 1]
    journal = evolve(battle.journal, cursor=entries[-1].id, tip=entries[-1].id)
    return Result(battle.moved_to(journal), (f"Recovered {describe_run(entries)}.",))


def describe_run(entries: list[Entry]) -> str:
    if not isinstance(entries[0], Amendment) and (post := PostId.opened_by(entries[0].line)):
        later = sum(map(opens_group, entries[1:]))
        pasted = f"the paste of {post.poster}'s turn {post.turn}"
        return pasted + (f" and {counted(later, 'step')} after it" if later else "")
    first = "a correction" if isinstance(entries[0], Amendment) else f"`{entries[0].line}`"
    return first + (f" and {counted(len(entries) - 1, 'step')} after it" if entries[1:] else "")


def complete(battle: Battle, text: str) -> Completing:
    """What may come next in a half-typed line."""
    lead_in = _LEAD_IN.match(text)
    command = text[lead_in.end() :] if lead_in else text
    found = battle.system.complete(battle.state, command)
    if " " in text:
        return found
    return Completing(text, (*found.options, *(matching(text, _OWN_VERBS) if text else _OWN_VERBS)))


def _prepared(battle: Battle, order: Order, fetch: Fetch) -> Order:
    """The order, with the contents of any file that it names."""
    words = Words(order.text)
    first = order.text.partition(" ")[0]
    if not matching(first, battle.system.verb_table):
        own = (matching(first, _OWN_VERBS) or [nearest(first, _OWN_VERBS, 0.74)])[0]
        if own:
            raise Unreadable(f'There is no command "{first}" here.', f"Did you mean {own}?")
    verb = battle.system.read_verb(words)
    if not verb.encloses:
        return order
    name = words.file_name(verb.encloses)
    return evolve(order, enclosure=Enclosure(verb.encloses, fetch(verb.encloses, name)))


def _read_edits(battle: Battle, text: str, whole: Order, fetch: Fetch) -> list[Edit]:
    def order_in(words: Words) -> Order:
        order = Order.read(words.rest("the command that should stand there"))
        forced = order.forced or whole.forced
        note = whole.note if forced else ""
        return _prepared(battle, evolve(order, forced=forced, note=note), fetch)

    edits = []
    for words in map(Words, split_outside_quotes(text, _NEXT_EDIT)):
        if words.accept("setup"):
            edits.append(Edit("setup", order=order_in(words)))
            continue
        number = words.number("the step to correct (the log numbers them)")
        if words.accept("delete"):
            words.finish("amend N delete")
            edits.append(Edit("delete", number))
        elif words.accept("insert"):
            edits.append(Edit("insert", number, order_in(words)))
        else:
            edits.append(Edit("replace", number, order_in(words)))
    return edits
