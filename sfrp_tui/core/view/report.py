"""Text for a forum post, in no format yet. Every string is plain text, never markup."""

from attrs import frozen


@frozen
class Event:
    """One line of a post, and the heading that it belongs under."""

    section: str
    text: str


@frozen
class Section:
    heading: str
    lines: tuple[str, ...]
    numbered: bool = False


@frozen
class Report:
    title: str
    sections: tuple[Section, ...]


def sections_of(events: tuple[Event, ...]) -> tuple[Section, ...]:
    """Gather events under their headings, in the order that the headings first came."""
    gathered: dict[str, list[str]] = {}
    for event in events:
        gathered.setdefault(event.section, []).append(event.text)
    return tuple(Section(heading, tuple(lines)) for heading, lines in gathered.items())
