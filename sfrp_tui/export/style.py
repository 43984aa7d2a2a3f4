"""How a player wants their Summaries laid out."""

from attrs import field, frozen

FORMATS = ("bbcode", "markdown", "plain")
WRAPPERS = ("none", "quote", "spoiler")


# A choice may come from a settings file, so one that is not known falls back to the first.
def _format(name: str) -> str:
    return name if name in FORMATS else FORMATS[0]


def _wrapper(name: str) -> str:
    return name if name in WRAPPERS else WRAPPERS[0]


@frozen
class Style:
    format: str = field(default=FORMATS[0], converter=_format)
    wrapper: str = field(default=WRAPPERS[0], converter=_wrapper)
    compact: bool = False  # One line for each section.
