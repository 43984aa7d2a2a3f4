"""Finding where an entry's name and flavour end, and its details begin."""

import re

from sfrp_tui.core import limits
from sfrp_tui.core.command.words import QUOTED, Words
from sfrp_tui.core.errors import Ambiguous
from sfrp_tui.core.paste.markup import without_markdown, without_tags
from sfrp_tui.core.text import clean, plain_marks
from sfrp_tui.rules.sfrp.engine.hooks.effect import read_effect
from sfrp_tui.rules.sfrp.notation.entry_details import BRACKET, LABEL, Details
from sfrp_tui.rules.sfrp.notation.grammar.amounts import is_amount
from sfrp_tui.rules.sfrp.notation.grammar.strict import (
    is_stray,
    is_term,
    is_understood,
    strict_terms,
)

EXAMPLE = "Flare Shot: Moderate Fire [Burn]"

_ARROW = re.compile(r"(?<![-=])[-=]++ ?(?:>|&gt;)|[»➡➞⟹]\ufe0f?")
_ENDS_IN_LABEL = re.compile(rf"(?:^|(?<=\W)){LABEL} ?$", re.IGNORECASE)
_LEAD_IN = re.compile(r"(?:(?:attack )?name ?: ?|[-•°·] )", re.IGNORECASE)


def parts_of(text: str) -> tuple[str, str, str]:
    """The name, the flavour, and the rest."""
    for form in (text, tidy := _tidied(text)):
        if QUOTED.match(form):
            words = Words(form)
            return words.fresh_name("attack"), "", _tidied(words.left)
    tidy = tidy[lead_in.end() :] if (lead_in := _LEAD_IN.match(tidy)) else tidy
    head, bars, body = tidy.partition("||")
    if bars and head.strip():
        name, rest = _first_bracket(head) or _before_mark(head) or (head, "")
        return name.strip(), " ".join(re.sub(r"[\[\]]", " ", rest).strip(" :-").split()), body
    opening = _first_bracket(tidy)
    if opening and (opening[1].startswith(":") or not _is_term(opening[0])):
        name, rest = opening
        second = _first_bracket(rest.lstrip())
        if second and second[0].endswith((".", "!", "?")) and not is_understood(second[0]):
            return name, *second
        return name, "", rest
    name, rest = _before_mark(tidy) or _before_damage(tidy)
    return name.strip(" '"), "", rest


def _first_bracket(text: str) -> tuple[str, str] | None:
    return (found[1].strip(), text[found.end() :]) if (found := BRACKET.match(text)) else None


def _is_term(text: str) -> bool:
    """Whether a bracket holds something of the game's, and so is no name."""
    details = Details()
    details.read(f"[{text}]")
    is_own = any(read_effect(each).words == (each,) for each in details.description.effects)
    return not (is_own or details.passed_over)


def _before_mark(text: str) -> tuple[str, str] | None:
    """A name that a colon, a dash or the end of the line closes."""
    head = re.split(r"[\[\n]", text, maxsplit=1)[0]
    name, *later = head.split(":")
    if later and not _ENDS_IN_LABEL.search(name[-limits.NAME_LENGTH :]):
        for part in later[:-1]:  # A name may have a colon of its own.
            if _ENDS_IN_LABEL.search(part[-limits.NAME_LENGTH :]) or _has_damage(part):
                break
            name += f":{part}"
        return name, text[len(name) + 1 :]
    if later:
        head = name = _ENDS_IN_LABEL.sub("", name)
    name = name.partition(" - ")[0]
    closed = name != head or later or text[len(head) :].startswith("\n")
    if not closed and text[len(head) :] and not _has_damage(name):
        closed = True
    if closed and name.strip() and not is_understood(name):
        return name.rstrip(" -,."), text[len(name) :]
    return None


def _has_damage(text: str) -> bool:
    return any(map(is_amount, strict_terms(text)))


def _before_damage(text: str) -> tuple[str, str]:
    """With no mark after it, the name is whatever leads up to the damage."""
    terms = strict_terms(re.split(r"[\[\n:]", text, maxsplit=1)[0])
    at = next((at for at, token in enumerate(terms) if is_amount(token)), None)
    if at is None:
        return "", text
    first, following = terms[at], terms[at + 1 : at + 2]
    if first.text.isalpha() and any(each.is_unknown and each.text.isalpha() for each in following):
        raise Ambiguous(
            f'"{first.text}" may be the damage, or part of the name. '
            f"Put a colon after the name, as in: {EXAMPLE}",
            candidates=(),
        )
    own = (each for each in terms[:at] if is_term(each) or is_stray(each) or each.text == "Attack")
    end = max((each.end for each in own), default=0)
    return ("", text) if is_understood(text[:end]) else (text[:end], text[end:])


def _tidied(text: str) -> str:
    """Without BBCode or Markdown, and with plain dashes, arrows, quotes and spaces."""
    spaced = re.sub(r"(?<=[^\W\d])[—–](?=[^\W\d]|\[)", " - ", without_tags(text))
    plain = _ARROW.sub("->", plain_marks(spaced))
    # Markdown leaves the star of a bullet, those of a careless **Jab: **, and a code fence.
    bare = (re.sub("[*`]", "", without_markdown(line)) for line in plain.splitlines())
    lines = (" ".join(clean(line).split()) for line in bare)
    return "\n".join(filter(None, lines))
