"""The ways of saying no. Each message names the cause and the fix."""

from collections.abc import Iterable


class Problem(Exception):
    """Something to tell the player, as opposed to a bug."""


class Unreadable(Problem):
    """The text cannot be understood."""


class Ambiguous(Unreadable):
    """The text could mean several things."""

    def __init__(self, message: str, candidates: Iterable[str]) -> None:
        super().__init__(message)
        self.candidates = tuple(candidates)


class Refusal(Problem):
    """The rules forbid it. The player may overrule this with `force`."""


class Impossible(Refusal):
    """A refusal that `force` cannot lift, because there is nothing to act on."""


class FileFault(Problem):
    """A file cannot be read or written."""
