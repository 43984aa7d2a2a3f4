"""Regular expressions over the roles of tokens.

A role's name is one token that plays it, `A&B` is one that plays both, and `ANY` is any token.
"""

import re
from functools import cache
from itertools import accumulate

from sfrp_tui.rules.sfrp.notation.grammar.roles import Role
from sfrp_tui.rules.sfrp.notation.grammar.tokens import Run

_REACH = 40  # Tokens that one match may look at, which keeps the time linear.


class Coded:
    """Tokens as text for `re`: each is a letter for every role that it plays, between < and >."""

    def __init__(self, tokens: Run) -> None:
        codes = [_code(token.roles) for token in tokens]
        self._text, self._starts = "".join(codes), [0, *accumulate(map(len, codes))]

    def matched(self, roles: str, at: int) -> int:
        """How many tokens fit the pattern, from that one on."""
        end = self._starts[min(at + _REACH, len(self._starts) - 1)]
        found = _compiled(roles).match(self._text, self._starts[at], end)
        return found[0].count("<") if found else 0


def _letter(role: Role) -> str:
    return chr(0x100 + role.value)


@cache
def _code(roles: frozenset[Role]) -> str:
    return f"<{''.join(map(_letter, roles))}>"


@cache
def _compiled(roles: str) -> re.Pattern[str]:
    def one_token(found: re.Match[str]) -> str:
        names = () if found[0] == "ANY" else found[0].split("&")
        tests = "".join(f"(?=[^>]*{_letter(Role[name])})" for name in names)
        return f"(?:<{tests}[^>]*>)"

    return re.compile(re.sub(r"[A-Z_]{2,}(?:&[A-Z_]+)*", one_token, roles), re.VERBOSE)
