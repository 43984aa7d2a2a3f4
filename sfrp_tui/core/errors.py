"""The ways of saying no. Whoever shows one picks the fields that it has room for."""

from collections.abc import Iterable

import attrs
from attrs import frozen

Span = tuple[int, int]


def _as_tuple(names: Iterable[str]) -> tuple[str, ...]:
    return tuple(names)


@frozen(auto_exc=False, slots=False)  # Equal when their fields are.
class Problem(Exception):
    """Something to tell the player, as opposed to a bug."""

    cause: str  # Fit for a post: it says nothing of what to type.
    fix: str = ""
    brief: str = attrs.field(default="", kw_only=True)  # The cause in a few words, for a menu.
    span: Span | None = attrs.field(default=None, kw_only=True)  # The words at fault in a command.
    field: str = attrs.field(default="", kw_only=True)  # The key at fault in a form or a file.

    def __str__(self) -> str:
        return f"{self.cause} {self.fix}" if self.fix else self.cause


class Unreadable(Problem):
    """The text cannot be understood."""


@frozen(auto_exc=False, slots=False)
class Ambiguous(Unreadable):
    """The text could mean several things. Where it has a span, any candidate may stand there."""

    candidates: tuple[str, ...] = attrs.field(converter=_as_tuple, kw_only=True)


class Refusal(Problem):
    """The rules forbid it. The player may overrule this with `force`."""


class Impossible(Refusal):
    """A refusal that `force` cannot lift, because there is nothing to act on."""


class FileFault(Problem):
    """A file cannot be read or written."""
