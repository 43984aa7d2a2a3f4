"""Text for a forum post, in no format yet. Every string is plain text, never markup."""

from collections.abc import Iterable

from sfrp_tui.core.command.events import Told
from sfrp_tui.core.frozen import frozen


@frozen
class Section:
    heading: str
    lines: tuple[str, ...]
    numbered: bool = False


@frozen
class Report:
    title: str
    sections: tuple[Section, ...]


def sections_of(post: Iterable[Told]) -> tuple[Section, ...]:
    """Word events under their headings, in the order that the headings first came."""
    gathered: dict[str, list[str]] = {}
    for each in post:
        gathered.setdefault(each.section, []).append(each.text)
    return tuple(Section(heading, tuple(lines)) for heading, lines in gathered.items())
