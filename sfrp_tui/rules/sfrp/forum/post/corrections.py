"""The player's corrections of a post outlast an edit that leaves those clauses alone.

A post's words are not saved. Its opening step holds a fingerprint of each corrected clause.
"""

import re
import zlib
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress

from attrs import evolve

from sfrp_tui.core.errors import Unreadable
from sfrp_tui.core.text import fold
from sfrp_tui.core.view.pasted import Clause, Option, PostId
from sfrp_tui.rules.sfrp.forum.post.parsed_post import ParsedPost, PostedAttack
from sfrp_tui.rules.sfrp.guests.volleys import UNNAMED, completed
from sfrp_tui.rules.sfrp.notation.grammar.description import spelled
from sfrp_tui.rules.sfrp.notation.grammar.entry import Entry
from sfrp_tui.rules.sfrp.notation.incoming import read_incoming, written

_INCOMING = re.compile(r"(?:as .+? )?incoming (?:at .+?, )?(.+)")
_MOST_KEPT = 20  # The opening step is one line of the log.
_KEPT = "You corrected it before, and its words have not changed."
_AGAIN = "You corrected this when the post was first pasted. How is it to be read now?"


def keep(parsed: ParsedPost, post: PostId) -> tuple[str, ...]:
    """Put back what was recorded, or ask. Gives the fingerprints of what now stands corrected."""
    clauses = [each for each in parsed.clauses.values() if each.text]
    same = {e.number for e in clauses if _fingerprint(e) in post.corrected} - parsed.said.keys()
    kept = {*_keep_attacks(parsed, post, same)}
    for clause in (each for each in clauses if each.number in same - kept and not each.remembered):
        parsed.refuse(clause.number, _AGAIN, Option("As it is written", clause.text))
    corrected = (each for each in clauses if each.number in kept or each.number in parsed.said)
    return (*dict.fromkeys(map(_fingerprint, corrected)),)[:_MOST_KEPT]


def _keep_attacks(parsed: ParsedPost, post: PostId, same: set[int]) -> Iterator[int]:
    """Attacks are matched by name, in order. Gives the clauses that are read as recorded."""
    recorded = defaultdict[str, list[tuple[str, Entry]]](list)
    for line in post.recorded:
        if found := _INCOMING.fullmatch(line):
            with suppress(Unreadable):
                was = read_incoming(found[1])
                recorded["" if was.kind else fold(was.name)].append((line, was))
    for at, item in enumerate(parsed.volley):
        if not (isinstance(item, PostedAttack) and isinstance(entry := item.entry, Entry)):
            continue
        if entry.kind or not (earlier := recorded[fold(entry.name or UNNAMED)]):
            continue
        (line, was), number = earlier.pop(0), item.clause
        if number in same and number not in parsed.questions:
            parsed.volley[at] = evolve(item, entry=was, unboosted=None)
            parsed.clauses[number] = evolve(parsed.clauses[number], meaning=spelled(was), why=_KEPT)
            yield number
        elif line in post.amended and number not in parsed.said and _differs(entry, was):
            parsed.ask(
                number,
                f"You corrected {was.name} after the post was pasted. Which holds now?",
                Option(f"Yours, {spelled(was)}", spelled(was)),
                Option(f"This text's, {spelled(entry)}", parsed.text_of(number)),
            )


def _differs(entry: Entry, was: Entry) -> bool:
    return entry.damage is None or written(completed(entry)) != written(was)


def _fingerprint(clause: Clause) -> str:
    return f"{zlib.crc32(fold(clause.text).encode()):08x}"[:6]
