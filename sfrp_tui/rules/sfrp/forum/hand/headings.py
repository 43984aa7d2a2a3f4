"""The labels and list marks that people give the parts of a summary."""

import re
from collections.abc import Iterator

from sfrp_tui.core.frozen import frozen
from sfrp_tui.rules.sfrp.forum.hand.claims import Heading
from sfrp_tui.rules.sfrp.notation.grammar.roles import Role

_WHOSE = r"(?:(?:my|his|her|their|the|current|poster s|poster|this turn s|end of turn|final) )*"
_HEADINGS = {
    heading: re.compile(rf"{_WHOSE}(?:{words})(?: (?:stage|phase|this turn|made|taken))?")
    for heading, words in {
        Heading.SUMMARY: r"(?:\w+ ){0,3}(?:summary|summery|sumary|summ|recap|resume|breakdown|tl dr|tldr"
        r"|mechanics|crunch|rundown|overview)(?: \w+){0,4}|(?:battle|combat|turn|action|stat) "
        r"(?:log|report|data|info|block|notes)|numbers|results?|in short|sum|stats? for nerds|ooc stats",
        Heading.RESPONSE: r"responses?|resp|res|defen[cs]es?|defensive(?: actions?)?|def|reactions?"
        r"|answers?|incoming|defen[cs]e actions?|damage|dmg|hits|responding|r|d",
        Heading.ACTIONS: r"actions?|acts?|attacks?|atks?|offen[cs]e|offensive(?: actions?)?|move|turn"
        r"|attack actions?|(?:actions?|attacks?|moves?) (?:used|performed)|(?:attack |card )?name|card"
        r"|battle card|chip|skill|ability|weapon|technique|signature(?: attack)?|sig|free(?: action)?"
        r"|active|a|used|uses|bonus action",
        Heading.RECAP: r"(?:reader |things |stuff |attacks )?(?:(?:must|needs?|has|have) )?(?:to )?"
        r"(?:respond(?: to)?|answer|deal with|handle|react to)(?: in order)?|outgoing(?: attacks?)?|pending"
        r"|(?:incoming|attacks?|threats?|coming|to do) (?:for|at|to|on|against|vs) reader|for reader"
        r"|reader (?:must|faces|is facing|way)(?: \w+){0,4}|(?:coming|headed) reader way",
        Heading.MOVEMENT: r"movement|moves? panels?|change panels?|panel change|position",
        Heading.SUPPORT: r"supports?|utility|buffs?",
        Heading.COUNTER: r"counter(?: ?attack)?|riposte",
        Heading.TOTALS: r"status(?:es)?|stats?|resources?|totals?|state|vitals|conditions?|end|ending"
        r"|status effects?|debuffs?|ailments?|remaining|tracker|poster|me|standing|end state|gauges?",
        Heading.COOLDOWNS: r"cool ?downs?|cds?|on (?:cool ?down|cd)|cooling(?: down)?",
        Heading.CHARGES: r"charges|held(?: charges)?|charges held|stored charges?",
        Heading.CARDS_USED: r"(?:battle )?(?:cards?|chips?) (?:used|played|spent)|(?:used|spent) cards?",
        Heading.REFERENCE: r"(?:special|known|available|my|his|her) (?:attacks|moves)|attack list"
        r"|move ?(?:list|set|pool)|moves|arsenal|load ?out|kit|abilities|passives?|equipment|reference"
        r"|for reference|(?:battle )?cards(?: left| remaining| in hand| in custom| available| slotted)?"
        r"|hand|folder|deck|custom(?: hand| cards)?|chips|inventory|unused(?: cards)?|weak(?:ness(?:es)?)?"
        r"|strengths?|sheet|character sheet|in hand|ready|available|sig(?:nature)? block|theme(?: song)?",
        Heading.PLAN: r"next(?: turn| round| post| time| up)?|plans?(?: for next turn)?|upcoming|coming up"
        r"|next turn plans?|up next|later",
        Heading.ASIDE: r"ooc(?: notes?)?|o o c|out of character|a n|p s|ps|author s note|btw",
        Heading.EDIT: r"edit(?:ed)?(?: \d)?|eta|update|correction|reason(?: for editing)?|edit reason",
        Heading.READER: r"reader(?: s)?(?: status| stats?)?",
        Heading.FLAVOUR: r"description|desc|flavou?r(?: text)?|appearance",
    }.items()
}
# The fields of an attack's entry. They go on describing the attack before them.
_FIELDS = {
    Role.DAMAGE: re.compile(r"(?:attack |final |total |base )?(?:damage|dmg|power)"),
    Role.EFFECT: re.compile(
        r"(?:attack |added |special )?(?:effects?|fx|drawbacks?|properties|breakers?|inflicts)"
    ),
    Role.TRAIT: re.compile(r"(?:attack )?(?:traits?|elements?|affinity|attribute)"),
    Role.SMALL: re.compile(
        r"(?:attack )?(?:range|type|targets?|class|cost|notes?|baseline|health|hp|hits)"
    ),
}
_BULLET = r"[^\w\s(\[@♥#]{1,4}+"
_SLOT = re.compile(
    rf"(?:{_BULLET} ?)?[(\[]?(?:[a-z]{{1,2}}\.?|#)?(?P<first>\d)(?: ?[-&+,/] ?(?P<last>\d))?(?:st|nd|rd|th)?"
    r"(?: ?[.):\]|>]+(?!\d)| -(?!\d)|-(?=[^\W\d])| (?=(?!hp|dmg|damage|hits?|warps?|cd|turns?|tdl|actions?|x|of|def|cards?|true|under)[^\W\d])) ?",
    re.IGNORECASE,
)
_ROMAN = re.compile(r"\(?(?P<roman>i{1,3}|iv)[.)] |\(?(?P<letter>[a-d])\) ", re.IGNORECASE)
_LIST_MARK = re.compile(rf"{_BULLET}(?!\d) ?|o (?=[A-Z])")
_NEXT_NUMBER = re.compile(r"(?<=[\s|;,/])\(?(\d)[.)] ?(?=[^\W\d])")


@frozen
class Item:
    """A line, or one of the numbered items that share a line."""

    start: int
    end: int
    slots: tuple[int, int] | None = None
    listed: bool = False


def heading_of(words: str) -> Heading | None:
    """`words` are in lower case, with "poster" and "reader" in place of those names."""
    found = [heading for heading, pattern in _HEADINGS.items() if pattern.fullmatch(words)]
    return (
        Heading.REFERENCE
        if Heading.REFERENCE in found and " " in words
        else next(iter(found), None)
    )


def field_of(words: str) -> Role | None:
    return next((role for role, pattern in _FIELDS.items() if pattern.fullmatch(words)), None)


def items_of(text: str) -> Iterator[Item]:
    start, slots, listed = _marked(text)
    for found in _NEXT_NUMBER.finditer(text, start):
        before, number = text[start : found.start()], int(found[1])
        after_a_figure = re.search(
            r"(?i)\b(?:cd|cooldown|turn|action|attack|for|of|by|x|hp|warps?):? $", before
        )
        follows = number == (slots[1] + 1 if slots else 1)
        if (
            follows
            and before.count("(") == before.count(")")
            and (slots or not after_a_figure or before.endswith(": "))
        ):
            yield Item(start, found.start(), slots, listed)
            start, slots, listed = found.end(), (number, number), True
    yield Item(start, len(text), slots, listed)


def _marked(text: str) -> tuple[int, tuple[int, int] | None, bool]:
    if (found := _SLOT.match(text)) and not re.match(r"(?i)\W*(?:hp|cd|[tvx])", text):
        first = int(found["first"])
        return found.end(), (first, max(first, int(found["last"] or 0))) if first else None, True
    if found := _ROMAN.match(text):
        numbers = {"i": 1, "ii": 2, "iii": 3, "iv": 4, "a": 1, "b": 2, "c": 3, "d": 4}
        number = numbers[(found["roman"] or found["letter"]).lower()]
        return found.end(), (number, number), True
    found = _LIST_MARK.match(text)
    return (found.end(), None, found[0][0] not in "\"'.~") if found else (0, None, False)
