"""Logs and scripts, in which each line starts with who says it."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from attrs import evolve

from sfrp_tui.rules.sfrp.forum.hand.page.furniture import has_a_word_for
from sfrp_tui.rules.sfrp.forum.hand.page.headings import field_of, heading_of
from sfrp_tui.rules.sfrp.forum.hand.page.line import Line, Voice
from sfrp_tui.rules.sfrp.forum.hand.page.stamps import STAMP, WHEN, day_in, is_sure
from sfrp_tui.rules.sfrp.forum.hand.page.wording import any_of, verbose, words_of
from sfrp_tui.rules.sfrp.notation.grammar.roles import Role

# What a stamp stands in: brackets, brackets after a name, or nothing but a space after it.
_STAMPED = verbose(
    rf"""\s*+ (?: [(\[]{WHEN}[)\]] | {WHEN}(?:[ ]-)?(?=\s)
    | (?P<name>[^\W\d][^:(\[]{{0,31}}?) [ ][(\[]{WHEN}[)\]]:[ ] ) \s*+"""
)
_STAMP_WITHIN = 70  # Characters from the start of a line.
_NICK = r"[^\s<>:*]{1,32}+"
_SAYS = verbose(rf"<[ @+%~]?(?P<name>{_NICK})>\s*+")
_DOES = verbose(rf"\*[ ]?(?P<name>{_NICK})[ ]")
_NAMED = verbose(r"(?P<name>[^\W\d][^:*()\[\]]{0,31}+):(?:[ ]|$)")
_NOTICE = verbose(
    rf"""(?:\*\*\*|-!-|-->|<--|===?)[ ]
    | .{{0,80}} \b(?:has[ ]{any_of("quit, joined, left [#]")}|is[ ]now[ ]known[ ]as|sets[ ]mode)"""
)
_APOLOGY = any_of("sorry, sry, typo, oops, whoops, my bad, mb, i meant?, lol, rather, ugh")
_CORRECTION = verbose(
    rf"(?:\*(?P<after>\d{{1,3}})%?|(?P<before>\d{{1,3}})%?\*) (?:[ ,.!]++{_APOLOGY})*+ [ .!]*+"
)
_DIRECTION = re.compile(r"\(.*\)|\*[^*].*\*")
_SPEECH = re.compile(r"[^*()\d\"]*[.!?]")


def with_speakers(lines: Sequence[Line]) -> Iterator[Line]:
    """A log's times and nicknames go, and each line knows its author."""
    parts = [_stamp_apart(line.text) for line in lines]
    leads = (_SAYS.match(text) or _NAMED.match(text) for _, text in parts)
    nicks = Counter(lead["name"] for lead in leads if lead)
    is_a_log = sum(bool(stamp) for stamp, _ in parts) > 1
    for line, (stamp, text) in zip(lines, parts, strict=True):
        if line.box or not text:
            yield line
        elif said := _speaker(stamp, text, nicks):
            yield evolve(line, text=text[said.end() :], author=said["name"].strip())
        elif stamp and _NOTICE.match(text):
            yield evolve(line, voice=Voice.PAGE)
        else:
            is_only_a_time = is_a_log and stamp and not day_in(stamp)
            yield evolve(line, text=text) if is_only_a_time else line


def _stamp_apart(text: str) -> tuple[str, str]:
    stamp = STAMP.search(text, 0, _STAMP_WITHIN)
    if not stamp or ":" not in stamp[0]:
        return "", text
    plain = text[: stamp.start()] + WHEN + text[stamp.end() :]
    if not (found := _STAMPED.match(plain)):
        return "", text
    return stamp[0], (f"{found['name']}: " if found["name"] else "") + plain[found.end() :]


def _speaker(stamp: str, text: str, nicks: Counter[str]) -> re.Match[str] | None:
    """With no time before it, a word in angle brackets may be an attack, and a star a bullet."""
    if says := _SAYS.match(text):
        return says if stamp or nicks[says["name"]] > 1 else None
    if does := _DOES.match(text):
        return does if (stamp and text[1] == " ") or nicks[does["name"]] > 1 else None
    named = _NAMED.match(text) if stamp else None
    if not named or named["name"].endswith((" said", " wrote")) or _is_a_label(named["name"]):
        return None
    # A battle's own log has times too: [00:03] Cannon: 10%.
    return named if is_sure(stamp) or day_in(stamp) or nicks[named["name"]] > 1 else None


def _is_a_label(name: str) -> bool:
    return bool(heading_of(words_of(name)) or field_of(words_of(name)))


def with_corrections_made(lines: Sequence[Line]) -> list[Line]:
    """A message such as "*10%, typo" mends the figure in the one before, if that has only one."""
    mended, last = [*lines], None
    for at, line in enumerate(lines):
        found = _CORRECTION.fullmatch(line.text.strip())
        if found and last is not None and mended[last].author == line.author:
            figure = found["after"] or found["before"]
            text, count = re.subn(r"\d+", figure, mended[last].text)
            if count == 1:
                mended[last] = evolve(mended[last], text=text)
                mended[at] = evolve(line, voice=Voice.PAGE)
            else:
                mended[at] = evolve(line, text=f"Correction: {line.text}")
        elif line.text.strip() and line.voice is Voice.OWN and not _heads_a_message(line):
            last = at
    return mended


def _heads_a_message(line: Line) -> bool:
    return bool(STAMP.search(line.text, 0, _STAMP_WITHIN))


def with_speech_quoted(lines: Sequence[Line]) -> Iterator[Line]:
    """In a script the stage directions tell what happens, and the rest is what characters say."""
    names = [_character_in(line.text) for line in lines]
    cast = Counter(filter(None, names))
    directed = any(_DIRECTION.fullmatch(line.text.strip()) for line in lines)
    is_a_script = directed and len(cast) > 1 and max(cast.values()) > 1
    for line, name in zip(lines, names, strict=True):
        # In a lone "Cannon: High damage." nobody speaks.
        is_a_character = is_a_script and name and (cast[name] > 1 or line.text.endswith("!"))
        is_speech = is_a_character and _SPEECH.fullmatch(line.text)
        only_talks = is_speech and not has_a_word_for(line.text, Role.LEVEL)
        yield evolve(line, text=f'"{line.text}"') if only_talks else line


def _character_in(text: str) -> str:
    named = _NAMED.match(text)
    name = named["name"] if named else ""
    return name if name.isalpha() and not _is_a_label(name) else ""
