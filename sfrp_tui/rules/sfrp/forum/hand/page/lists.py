"""What a line owes to its neighbours: numbering, dittos, tick boxes and wrapping."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from attrs import evolve

from sfrp_tui.rules.sfrp.forum.hand.claims import Heading
from sfrp_tui.rules.sfrp.forum.hand.page.headings import heading_of
from sfrp_tui.rules.sfrp.forum.hand.page.line import Line, Voice
from sfrp_tui.rules.sfrp.forum.hand.page.wording import any_of, verbose, words_of

_BULLET = r"(?:[^\w\s]{1,4}+[ ]?)?"
_PREFIXED = verbose(
    rf"""{_BULLET} (?P<prefix>[^\W\d_]{{1,12}}+(?:[ ][^\W\d_]{{1,12}}+)?) [-_ .]?\#?
    (?P<zero>0{{0,2}}) (?P<number>[1-9]) (?P<range>-[2-4](?=:))?
    (?:[ ]?[-:.)\]|>]++[ ]?|[ ](?-i:(?=[A-Z])))
    (?P<rest>[^\d\s].*)"""
)
# Before a number, these are read for what they say.
_NO_NUMBERING = verbose(
    any_of("""actions?, act, attack, atk, a, turn, t, round, post, page, edit, hit, hp, cd, tier,
    cooldown, charge, warps?, def, version, v, player, p""")
)
_ITEM = verbose(
    rf"""(?P<mark>{_BULLET} (?:(?:[a-z]{{1,8}}[ ]?\#?)?\d (?:st|nd|rd|th)? [ ]?[-:.)\]|]*+[ ]?)?)
    (?P<rest>.+)"""
)
_SAME = any_of("""ditto, idem, likewise, repeat(?:ed)?, again, once more, do it again,
    (?:the )?same(?: again| thing| thing again| here| deal| attack| as above| as before)?""")
_DITTO = verbose(
    rf"""\(? (?:{_SAME} | same[ ]as[ ](?:action[ ])?\#?(?P<of>\d) | ["〃 ]++|'') [.!)]*"""
)
_LABELLED = re.compile(r"(?P<label>[^:>|]{1,40}?(?::| -+>?| >| \|) )(?P<rest>.+)")
_TICK_BOX = re.compile(r"(\[[xX✓✔ _]?\]|\([xX ]\)|[☐☑☒])")
_TICKED = re.compile(r"\[[xX✓✔]\]|\([xX]\)|[☑☒]")
_DANGLES = verbose(
    rf".{{45,}}[ ]{any_of('the, an?, and, with, for, of, to, at, his, her, my, your')}"
)
_NARROWEST, _WIDEST = 55, 82  # The widths at which mail and editors wrap.
_MOST_WRAPPED = 4  # Lines, for a bracket to close in.


def with_plain_numbers(lines: Sequence[Line]) -> list[Line]:
    """A word that comes again with a rising number only numbers its lines, as in EXEC 01."""
    by_prefix = defaultdict[str, list[tuple[int, re.Match[str]]]](list)
    for at, line in enumerate(lines):
        if (found := _PREFIXED.fullmatch(line.text)) and not _NO_NUMBERING.fullmatch(
            found["prefix"]
        ):
            by_prefix[words_of(found["prefix"])].append((at, found))
    renumbered = [*lines]
    for prefix, items in by_prefix.items():
        numbers = [int(found["number"]) for _, found in items]
        rises = len(numbers) > 1 and numbers == sorted({*numbers}) and numbers[0] <= 2
        answers = heading_of(prefix) is Heading.RESPONSE
        for at, found in items:
            if rises or found["zero"] or found["range"]:
                mark = "Response: attack {}:" if answers else "{}."
                text = f"{mark.format(found['number'] + (found['range'] or ''))} {found['rest']}"
                renumbered[at] = evolve(lines[at], text=text)
    return renumbered


def with_dittos_filled(lines: Sequence[Line]) -> Iterator[Line]:
    """As in "2. Same again", or "Riptide: ditto" under what became of another attack."""
    items: dict[str, str] = {}  # What each number stood before. The last item is under "".
    for line in lines:
        item = _ITEM.fullmatch(line.text)
        if not (item and line.may_count):
            yield line
            continue
        mark, rest, last = item["mark"], item["rest"], items.get("", "")
        number = "".join(re.findall(r"\d", mark))
        ditto = _DITTO.fullmatch(rest)
        this, that = _LABELLED.fullmatch(rest), _LABELLED.fullmatch(last)
        if ditto and number:
            rest = items.get(ditto["of"] or str(int(number) - 1), rest)
        elif this and that and _DITTO.fullmatch(this["rest"]):
            rest = this["label"] + (re.split(r"[\d(\[]", that["rest"])[0].strip(" ,-") or "ditto")
        items[number] = items[""] = rest
        yield evolve(line, text=mark + rest)


def with_ticks_read(lines: Sequence[Line]) -> Iterator[Line]:
    """Of the choices in one line, those without a tick are struck out."""
    some_ticked = any(_TICKED.search(line.text) for line in lines)
    for line in lines:
        lead, *rest = _TICK_BOX.split(line.text)
        choices = [*zip(rest[::2], rest[1::2], strict=True)]
        ticked = [text for box, text in choices if _TICKED.match(box)]
        unticked = [text for box, text in choices if not _TICKED.match(box)]
        if not choices or not line.may_count or not choices[-1][1].strip():
            yield line
        elif ticked:
            if unticked:
                yield evolve(line, text=" ".join("".join(unticked).split()), voice=Voice.STRUCK)
            yield evolve(line, text=" ".join(f"{lead or '•'} {','.join(ticked)}".split()))
        else:
            unsure = "Its box is not ticked." if some_ticked else ""
            text = " ".join(f"{lead or '•'} {','.join(unticked)}".split())
            yield evolve(line, text=text, unsure=unsure)


def unwrapped(lines: Sequence[Line]) -> Iterator[Line]:
    """Lines that were broken for their length are joined again."""
    width = max((len(line.text) for line in lines), default=0)
    full = {at for at in range(len(lines) - 1) if _fills(lines[at], lines[at + 1], width)}
    start = 0
    while start < len(lines):
        end = start + _lines_in_brackets(lines[start : start + _MOST_WRAPPED])
        while end < len(lines) and _are_alike(lines[end - 1], lines[end]):
            wrapped = len(full) > 1 and end - 1 in full
            if not (wrapped or _DANGLES.fullmatch(lines[end - 1].text)):
                break
            end += 1
        yield evolve(lines[start], text=" ".join(line.text for line in lines[start:end]))
        start = end


def _fills(line: Line, following: Line, width: int) -> bool:
    """Whether it stops in mid-sentence just where the next word would not have fitted."""
    word = following.text.partition(" ")[0]
    unfinished = line.text[-1:].isalnum() or line.text.endswith(",")
    no_room = len(line.text) + len(word) >= width - 2
    in_sentences = bool(re.search(r"[.!?]", line.text + following.text))
    wraps = _NARROWEST <= width <= _WIDEST
    return wraps and unfinished and no_room and in_sentences and ":" not in word


def _lines_in_brackets(lines: Sequence[Line]) -> int:
    """How many lines it takes to close the round brackets that the first one opens."""
    depth = 0
    for at, line in enumerate(lines):
        if at and not _are_alike(lines[at - 1], line):
            break
        text = re.sub(r"[:;]-?[()](?!\w)", "", line.text)  # Faces.
        depth += text.count("(") - text.count(")")
        if depth <= 0:
            return at + 1
    return 1


def _are_alike(line: Line, following: Line) -> bool:
    """Whether the second could go on from the first."""
    starts_an_item = re.match(r"[^\w\s(\[\"]|\(?\w[.)] ", following.text)
    same_place = evolve(line, text="") == evolve(following, text="")
    return bool(line.text and following.text) and same_place and not starts_an_item
