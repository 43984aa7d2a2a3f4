"""Logs and scripts, in which each line starts with who says it."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from attrs import evolve

from sfrp_tui.rules.sfrp.forum.hand.headings import field_of, heading_of
from sfrp_tui.rules.sfrp.forum.hand.page.line import Line, Voice
from sfrp_tui.rules.sfrp.forum.hand.page.stamps import WHEN
from sfrp_tui.rules.sfrp.forum.hand.page.wording import any_of, verbose, words_of

_STAMP = verbose(rf"\s*+(?:\[{WHEN}\]|\({WHEN}\)|(?=.{{0,30}}\d:\d\d){WHEN}(?:[ ]-)?(?=\s))\s*+")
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
    nicks = {found["name"] for line in lines if (found := _SAYS.match(_unstamped(line.text)))}
    stamped = sum(bool(_STAMP.match(line.text)) for line in lines)
    for line in lines:
        text = _unstamped(line.text)
        has_a_time = text != line.text
        said = _speaker(text, has_a_time, nicks)
        if line.box or not text or not (said or (has_a_time and stamped > 1)):
            yield line
        elif not said and _NOTICE.match(text):
            yield evolve(line, voice=Voice.PAGE)
        elif said:
            yield evolve(line, text=text[said.end() :], author=said["name"].strip())
        else:
            yield evolve(line, text=text) if line.text.lstrip()[0] in "[(" else line


def _unstamped(text: str) -> str:
    stamp = _STAMP.match(text)
    return text[stamp.end() :] if stamp else text


def _speaker(text: str, has_a_time: bool, nicks: set[str]) -> re.Match[str] | None:
    if says := _SAYS.match(text):
        return says if has_a_time or not _is_a_label(says["name"]) else None
    if does := _DOES.match(text):
        return does if (has_a_time and text[1] == " ") or does["name"] in nicks else None
    named = _NAMED.match(text) if has_a_time else None
    quotes = named and named["name"].endswith((" said", " wrote"))
    return named if named and not quotes and not _is_a_label(named["name"]) else None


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
        elif line.text.strip() and line.voice is Voice.OWN:
            last = at
    return mended


def with_speech_quoted(lines: Sequence[Line]) -> Iterator[Line]:
    """In a script the stage directions tell what happens, and the rest is what characters say."""
    names = [_character_in(line.text) for line in lines]
    cast = Counter(filter(None, names))
    directed = any(_DIRECTION.fullmatch(line.text.strip()) for line in lines)
    is_a_script = directed and len(cast) > 1 and max(cast.values()) > 1
    for line, name in zip(lines, names, strict=True):
        # In a lone "Cannon: High damage." nobody speaks.
        is_a_character = is_a_script and name and (cast[name] > 1 or line.text.endswith("!"))
        only_talks = is_a_character and _SPEECH.fullmatch(line.text)
        yield evolve(line, text=f'"{line.text}"') if only_talks else line


def _character_in(text: str) -> str:
    named = _NAMED.match(text)
    name = named["name"] if named else ""
    return name if name.isalpha() and not _is_a_label(name) else ""
