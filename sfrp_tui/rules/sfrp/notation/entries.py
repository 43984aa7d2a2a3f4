"""One attack as the forum writes it: a line, or a whole entry. What is in doubt is asked about."""

import re
from functools import lru_cache
from typing import cast

from sfrp_tui.core import limits
from sfrp_tui.core.command.names import new_name
from sfrp_tui.core.command.words import QUOTED, Words
from sfrp_tui.core.errors import Ambiguous, Unreadable
from sfrp_tui.core.paste.markup import without_markdown, without_tags
from sfrp_tui.core.text import clean, listed, plain_marks, shortened
from sfrp_tui.rules.sfrp.engine.hooks.effect import profile_of, read_effect
from sfrp_tui.rules.sfrp.model.damage import Damage
from sfrp_tui.rules.sfrp.model.sheet import Grade
from sfrp_tui.rules.sfrp.notation.clauses import (
    BRACKET,
    LABEL,
    Findings,
    is_understood,
    require_no_slip,
)
from sfrp_tui.rules.sfrp.notation.grammar.entry import Entry
from sfrp_tui.rules.sfrp.notation.phrases import Kind, phrases_in
from sfrp_tui.rules.sfrp.notation.tags import range_in, read_tags

_ARROW = re.compile(r"(?<![-=])[-=]++ ?(?:>|&gt;)|[»➡➞⟹]\ufe0f?")
_ENDS_IN_LABEL = re.compile(rf"(?:^|(?<=\W)){LABEL} ?$", re.IGNORECASE)
_LEAD_IN = re.compile(r"(?:(?:attack )?name ?: ?|[-•°·] )", re.IGNORECASE)
_FIGURE = re.compile(r"\d+ ?%?(?: damage| dmg)?", re.IGNORECASE)
_EXAMPLE = "Flare Shot: Moderate Fire [Burn]"


@lru_cache(maxsize=256)  # A paste reads each of its attacks several times.
def read_entry(text: str) -> Entry:
    """Raises Ambiguous if the text says two things, and Unreadable if a part is misspelt."""
    if len(text) > limits.TEXT_LENGTH:
        raise Unreadable(f"That attack is too long. Keep it to {limits.TEXT_LENGTH:,} characters.")
    name, flavour, body = _parts(text.strip())
    found = Findings()
    found.read(body)
    tags = read_tags(dict.fromkeys(map(_one_spelling, found.tags)))
    if found.either and not (tags.range or "[" in body):
        word = found.either[0]
        raise Ambiguous(
            f"{word} may be a trait or an effect. Write [{word}] for the effect, "
            f"or {word} Trait for the trait.",
            candidates=(f"[{word}]", f"{word} Trait"),
        )
    printed, damage, figure = _damage(found, profile_of(tags.effects).hits)
    return Entry(
        new_name(name, "attack") if name else "",
        damage,
        printed if printed != damage else None,
        figure,
        tags.range,
        tuple(dict.fromkeys((*found.traits, *found.either, *tags.traits))),
        tags.effects,
        frozenset(found.marks),
        cast(Grade, found.labelled.get("class", "standard")),
        found.labelled.get("baseline", ""),
        found.labelled.get("weapon", ""),
        flavour,
        tuple(found.passed_over),
    )


def require_damage(entry: Entry) -> Damage:
    if entry.damage is None:
        words = " ".join((*entry.passed_over, entry.name)).split()
        require_no_slip(words[: limits.NESTING])
        raise Unreadable(
            f"How much damage does {entry.name or 'it'} deal? Give a level or a percentage, "
            f"or Harmless for none, as in: {_EXAMPLE}"
        )
    return entry.damage


def tidied(text: str) -> str:
    """Without BBCode or Markdown, and with plain dashes, arrows, quotes and spaces."""
    spaced = re.sub(r"(?<=[^\W\d])[—–](?=[^\W\d]|\[)", " - ", without_tags(text))
    plain = _ARROW.sub("->", plain_marks(spaced))
    # Markdown leaves the star of a bullet, those of a careless **Jab: **, and a code fence.
    bare = (re.sub("[*`]", "", without_markdown(line)) for line in plain.splitlines())
    lines = (" ".join(clean(line).split()) for line in bare)
    return "\n".join(filter(None, lines))


def _one_spelling(tag: str) -> str:
    return tag if range_in(tag) else read_effect(tag).text


def _parts(text: str) -> tuple[str, str, str]:
    """The name, the flavour, and the rest."""
    for form in (text, tidy := tidied(text)):
        if QUOTED.match(form):
            words = Words(form)
            return words.fresh_name("attack"), "", tidied(words.left)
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
    found = Findings()
    found.read(f"[{text}]")
    own = [tag for tag in found.tags if not range_in(tag) and read_effect(tag).words == (tag,)]
    return not (own or found.passed_over)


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
    return any(phrase.kind is Kind.DAMAGE for phrase in phrases_in(text))


def _before_damage(text: str) -> tuple[str, str]:
    """With no mark after it, the name is whatever leads up to the damage."""
    head = re.split(r"[\[\n:]", text, maxsplit=1)[0]
    phrases = phrases_in(head)
    amounts = [at for at, phrase in enumerate(phrases) if phrase.kind is Kind.DAMAGE]
    if not amounts:
        return "", text
    first, after = phrases[amounts[0]], phrases[amounts[0] + 1 : amounts[0] + 2]
    if first.text.isalpha() and after and after[0].kind is Kind.OTHER and after[0].text.isalpha():
        raise Ambiguous(
            f'"{first.text}" may be the damage, or part of the name. '
            f"Put a colon after the name, as in: {_EXAMPLE}",
            candidates=(),
        )
    small = (Kind.FILLER, Kind.CUE)
    own = [
        each for each in phrases[: amounts[0]] if each.kind not in small or each.text == "Attack"
    ]
    if not own or is_understood(head[: own[-1].end]):
        return "", text
    end = own[-1].end
    return head[:end], text[end:]


def _damage(found: Findings, hits: int) -> tuple[Damage | None, Damage | None, int | None]:
    """The damage before and after boosts, and the figure given for its hits."""
    amounts = [*dict.fromkeys(found.amounts or found.in_prose)]
    if not amounts:
        return None, None, None
    named = [amount for amount in amounts if not _FIGURE.fullmatch(amount)] or amounts[:1]
    first = max(named, key=lambda amount: "->" in amount)
    damage, figure = _amount(first), None
    for other in amounts:
        if (points := _amount(other).points) == damage.points:
            continue
        if hits == 1 or other in named or figure not in (None, points):
            both = [f"{damage} ({damage.points}%)", f"{_amount(other)} ({points}%)"]
            raise Ambiguous(
                f'"{shortened(first)}" and "{shortened(other)}" disagree. '
                f"Is the damage {listed(both, 'or')}? Write that one alone.",
                candidates=both,
            )
        figure = points
    return _amount(first.partition("->")[0]), damage, figure


def _amount(text: str) -> Damage:
    return Damage.from_text(re.sub(r"(?i) (?:damage|dmg|levels?)\b", "", text))
