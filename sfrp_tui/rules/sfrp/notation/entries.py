"""One attack as the forum writes it: a line, or a whole entry. What is in doubt is asked about."""

from functools import lru_cache

from attrs import evolve

from sfrp_tui.core import limits
from sfrp_tui.core.command.names import new_name
from sfrp_tui.core.errors import Unreadable
from sfrp_tui.rules.sfrp.model.damage import Damage
from sfrp_tui.rules.sfrp.notation.entry_details import Details
from sfrp_tui.rules.sfrp.notation.entry_names import EXAMPLE, parts_of
from sfrp_tui.rules.sfrp.notation.grammar.entry import Entry
from sfrp_tui.rules.sfrp.notation.grammar.strict import require_no_slip


@lru_cache(maxsize=256)  # A paste reads each of its attacks several times.
def read_entry(text: str) -> Entry:
    """Raises Ambiguous if the text says two things, and Unreadable if a part is misspelt."""
    if len(text) > limits.TEXT_LENGTH:
        raise Unreadable(f"That attack is too long. Keep it to {limits.TEXT_LENGTH:,} characters.")
    name, flavour, rest = parts_of(text.strip())
    details = Details()
    details.read(rest)
    return evolve(details.entry(new_name(name, "attack") if name else ""), flavour=flavour)


def require_damage(entry: Entry) -> Damage:
    if entry.damage is None:
        words = " ".join((*entry.passed_over, entry.name)).split()
        require_no_slip(words[: limits.NESTING])
        raise Unreadable(
            f"How much damage does {entry.name or 'it'} deal? Give a level or a percentage, "
            f"or Harmless for none, as in: {EXAMPLE}"
        )
    return entry.damage
