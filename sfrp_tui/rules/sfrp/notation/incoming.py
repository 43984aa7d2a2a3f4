"""The one spelling in which the journal keeps an attack that was declared elsewhere."""

import re
from collections.abc import Iterable
from contextlib import suppress

from attrs import evolve

from sfrp_tui.core.command.names import in_quotes, new_name
from sfrp_tui.core.command.order import Order
from sfrp_tui.core.command.words import QUOTED, Words
from sfrp_tui.core.errors import Unreadable
from sfrp_tui.core.text import plain_marks
from sfrp_tui.core.view.template import Fields, Slot, Template, several
from sfrp_tui.rules.sfrp.engine.hooks.effect import OWN, Quality, profile_of
from sfrp_tui.rules.sfrp.model import traits
from sfrp_tui.rules.sfrp.model.damage import Damage, notation
from sfrp_tui.rules.sfrp.model.strike import GIGA, MARKS, RETURNS, Return, label_of
from sfrp_tui.rules.sfrp.notation.grammar.entry import Entry
from sfrp_tui.rules.sfrp.notation.tags import read_tags

_PLAIN_NAME = r"[^\W_]+(?:[ '/][^\W_]+)*"
# Typed bare, these open a target or say what follows the colon, as in "Final Damage: High".
_KEYWORD = re.compile(
    r"^at |\b(?:name|damage|dmg|effects?|drawbacks?|range|traits?|element|affinity|baseline|"
    r"weapon|class)$",
    re.IGNORECASE,
)
_LINK = re.compile(r" (\d{1,3})/(\d{1,3})$")
_PLAIN_TRAITS = [each for each in traits.KNOWN if each not in (traits.BREAK, traits.WIND)]
_TRAIT = Slot(
    rf"{'|'.join(_PLAIN_TRAITS)}|\[[^\[\]]+ Trait\]",
    write=lambda trait: trait if trait in _PLAIN_TRAITS else f"[{trait} Trait]",
)
RANGE = Slot("Melee|Ranged", str.lower, str.title)
EFFECTS = several(Slot(r"[^\[\]]+"), " [{}]")
MARK = Slot("|".join((*MARKS, GIGA)))
_ENTRY = Template(
    "$label: $damage{ #figure%}$traits{ $range}$effects$marks",
    label=Slot(r'".{1,200}"(?: \w+)?(?: \d+/\d+)?|[^:]{1,100}'),
    damage=Slot(r"\[[^\[\]]+\]|[A-Z][a-z]+(?: \+ \d+%)?"),
    traits=several(_TRAIT, " {}"),
    range=RANGE,
    effects=EFFECTS,
    marks=several(MARK, ". {}"),
)
_FIGHTER = rf"(?:{QUOTED.pattern}|[\w'. -]+?)"
_OPENING = re.compile(rf"(?:as {_FIGHTER} )?incoming (?:at {_FIGHTER}, )?")


def written(entry: Entry) -> str:
    damage, ending = entry.damage or Damage(), label_of("", entry.kind, entry.link, entry.links)
    bare = entry.name + ending
    # Only a name in quotes vouches that [Charged] or [High] is an effect of its maker's own.
    own = any(each.rule.name == OWN for each in profile_of(entry.effects).effects)
    plain = re.fullmatch(_PLAIN_NAME, bare) and not (own or _KEYWORD.search(bare))
    return _ENTRY.write(
        label=bare if plain and _as_typed(entry, bare) == entry else in_quotes(entry.name) + ending,
        damage=notation(entry.printed, damage) if entry.printed else damage.written,
        figure=entry.figure,
        traits=entry.traits,
        range=entry.range,
        effects=entry.effects,
        marks=[mark for mark in (*MARKS, GIGA) if mark in entry.marks],
    )


def read_incoming(text: str) -> Entry:
    """What `written` wrote, or else an attack as a person would write it."""
    if (entry := _strictly(text)) and written(entry) == text:
        return entry
    # The grammar is slow to load, and only a person's words need it.
    from sfrp_tui.rules.sfrp.notation.entries import read_entry

    entry = read_entry(text)
    return entry if QUOTED.match(text) else _as_typed(entry, entry.name)


def upgraded(line: str) -> str:
    """Format 1 had an attack's kind and link within its name's quotes."""
    order = Order.read(line)
    opening = _OPENING.match(order.text)
    if not (opening and (old := _strictly(order.text[opening.end() :]))):
        return line
    entry = _as_typed(old, label_of(old.name, old.kind, old.link, old.links))
    return order.line(opening[0] + written(entry))


def _strictly(text: str) -> Entry | None:
    with suppress(Unreadable):
        if said := _ENTRY.read(text):
            entry, label = entry_of(said), said["label"]
            if not QUOTED.match(label):
                entry = _as_typed(entry, label)
                return evolve(entry, name=new_name(entry.name, "attack"))
            entry = labelled(entry, label, RETURNS)
            return evolve(entry, name=Words(entry.name).fresh_name("attack"))
    return None


def entry_of(said: Fields) -> Entry:
    """All but the name, from the fields that the journal and a Summary have in common."""
    tags, amount = read_tags(said["effects"]), plain_marks(said["damage"])
    printed, damage = Damage.from_text(amount.partition("->")[0]), Damage.from_text(amount)
    figure = None if said["figure"] == damage.points else said["figure"]
    if figure is not None and profile_of(tags.effects).hits == 1:
        raise Unreadable(f"{damage} is {damage.points}%, not {figure}%.")
    return Entry(
        damage=damage,
        printed=None if printed == damage else printed,
        figure=figure,
        range=said["range"] or tags.range,
        traits=(*map(traits.read_trait, said["traits"]), *tags.traits),
        effects=tags.effects,
        marks=frozenset(said["marks"]),
    )


def labelled(entry: Entry, label: str, kinds: Iterable[Return]) -> Entry:
    """The inverse of `label_of`, for an attack that may be of one of those kinds."""
    link = links = 0
    if (found := _LINK.search(label)) and 0 < int(found[1]) <= int(found[2]):
        label, link, links = label[: found.start()], int(found[1]), int(found[2])
    kind = next((each for each in kinds if label.endswith(f" {each}")), None)
    name = label.removesuffix(f" {kind}") if kind else label
    return evolve(entry, name=name, kind=kind, link=link, links=links)


def _as_typed(entry: Entry, label: str) -> Entry:
    """Every counter deals True Damage, so without that a "Cross counter" is only a name."""
    true = Quality.TRUE_DAMAGE in profile_of(entry.effects)
    return labelled(entry, label, RETURNS if true else ("rebound",))
