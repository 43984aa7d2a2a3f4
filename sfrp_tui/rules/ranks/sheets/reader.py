"""Reading a character sheet."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from sfrp_tui.core import limits
from sfrp_tui.core.command.names import nearest, new_name
from sfrp_tui.core.errors import Unreadable
from sfrp_tui.core.files.plan import SHEET, FileKind
from sfrp_tui.core.files.table import Table, as_list, as_number, as_option, as_text, as_texts
from sfrp_tui.core.text import counted, fold, listed
from sfrp_tui.rules.ranks.model.ladder import (
    Modifiers,
    Rank,
    grade_of,
    oversize,
    size_from,
    step_of,
    technique_size,
)
from sfrp_tui.rules.ranks.model.sheet import (
    CARD_TYPES,
    DAMAGE,
    MOST_STRIKES,
    SPEED,
    SUPPORT,
    Hold,
    Range,
    Sheet,
    Tactic,
    Technique,
    Trait,
    Version,
)

T = TypeVar("T")

_MOST_CARDS = 99
_OPEN_KEYS = ("stamina", "slots", "refresh", "attributes", "deck")
_SPELLINGS = {"supportive": SUPPORT, "spm": SPEED, "speed movement": SPEED}


def read_sheet(table: Table) -> Sheet:
    plain = Sheet("")
    name = table.name("character")
    attributes = _attributes(table.table("attributes"))
    values = (*attributes, SPEED, DAMAGE)
    deck = _deck(table.table("deck")) if "deck" in table else plain.deck
    sheet = Sheet(
        name,
        stamina=table.number("stamina", plain.stamina, 1),
        health=table.get("health", lambda value: as_number(value, 1), None),
        slots=table.number("slots", plain.slots, 1, 20),
        refresh=table.number("refresh", plain.refresh),
        speed=table.number("speed", plain.speed),
        reach=table.number("reach", plain.reach),
        maintains_free_form=table.flag("maintains_free_form"),
        drain=_modifiers(table.table("drain")),
        attributes=attributes,
        deck=deck,
        techniques=tuple(_technique(row, deck, values) for row in _rows(table, "techniques")),
        traits=tuple(_trait(row, values) for row in _rows(table, "traits")),
    )
    if missing := [key for key in _OPEN_KEYS if key not in table]:
        message = f"The sheet gives no {listed(missing, 'or')}, so our placeholders stand in."
        table.fault("", f"{message} Add your game's own figures.", warning=True)
    table.finish()
    return sheet


def _rows(table: Table, key: str) -> list[Table]:
    rows, seen = table.tables(key), set()
    for row in rows:
        name = row.get("name", lambda value: fold(value) if isinstance(value, str) else "", "")
        if name and name in seen:
            row.fault("name", "This name is already used. Give each entry its own.")
        seen.add(name)
    return rows


def _modifiers(table: Table) -> Modifiers:
    modifiers = Modifiers(
        table.flag("doubled"),
        table.number("raised", 0),
        table.flag("halved"),
        table.number("lowered", 0),
    )
    table.finish()
    return modifiers


def _spelled(name: str, known: Iterable[str]) -> str:
    """The known name that this one is, or else the name as it was given."""
    by_fold = {fold(each): each for each in known}
    return by_fold.get(fold(name)) or by_fold.get(fold(_SPELLINGS.get(fold(name), name))) or name


def _counts(table: Table, kind: str, least: int, most: int) -> dict[str, int]:
    """A table whose keys are the player's own names."""
    counts = {}
    if len(table.given()) > limits.LIST_LENGTH:
        table.fault("", f"This table is too long. Keep it to {limits.LIST_LENGTH} entries.")
    for key in table.given()[: limits.LIST_LENGTH]:
        try:
            name = new_name(key, kind)
        except Unreadable as problem:
            table.fault(key, str(problem))
        else:
            counts[name.title() if name.islower() else name] = table.number(key, 0, least, most)
    return counts


def _attributes(table: Table) -> dict[str, int]:
    attributes = _counts(table, "attribute", 0, limits.NUMBER)
    for name in attributes:
        if _spelled(name, (SPEED, DAMAGE)) in (SPEED, DAMAGE):
            table.fault(
                name, "This is no attribute. `speed` goes at the top, and `damage` in a technique."
            )
    return attributes


def _deck(table: Table) -> dict[str, int]:
    deck: dict[str, int] = {}
    for name, count in _counts(table, "card", 0, _MOST_CARDS).items():
        card = _spelled(name, CARD_TYPES)
        if card not in CARD_TYPES and (likely := nearest(card, CARD_TYPES, 0.8)):
            table.fault(name, f'This card type is not known. Did you mean "{likely.lower()}"?')
        deck[card] = deck.get(card, 0) + count
    return deck


def _value(table: Table, key: str, name: str, values: Sequence[str]) -> str:
    """A value to alter. It may be an attribute that only an opponent has."""
    value = _spelled(name, values)
    if value not in values:
        hint = f"Did you mean {likely}?" if (likely := nearest(value, values)) else "Check it."
        table.fault(key, f'This sheet has no attribute "{value}". {hint}', warning=True)
    return value


def _trait(table: Table, values: Sequence[str]) -> Trait:
    alters = table.table("alters")
    counts = _counts(alters, "value", -limits.NUMBER, limits.NUMBER)
    points = {_value(alters, name, name, values): count for name, count in counts.items()}
    trait = Trait(table.name("trait"), points, table.text("text"))
    table.finish()
    return trait


def _options(table: Table, key: str, options: Iterable[str]) -> tuple[str, ...]:
    """One or more of the options, which the technique must give."""
    known = [*options]

    def read(value: object) -> tuple[str, ...]:
        found = tuple(as_option(text, known) for text in as_texts(value))
        if not found or len(set(found)) < len(found):
            raise Unreadable(f"Name at least one {key}, and none twice.")
        return found

    if key not in table:
        table.fault("", f'The technique has no {key}. Add a line such as: {key} = "{known[0]}"')
    return table.get(key, read, ())


def _per_rank(table: Table, key: str, count: int, read: Callable[[object], T], plain: T) -> list[T]:
    """One value for all of a technique's ranks, or a list with one for each."""

    def read_all(value: object) -> list[T]:
        found = [*map(read, as_list(value))]
        if count and len(found) not in (1, count):
            raise Unreadable(f"Give one value, or one for each of the {counted(count, 'rank')}.")
        return found * count if len(found) == 1 else found

    return table.get(key, read_all, [plain] * count)


def _size_text(value: object) -> str:
    size_from(text := as_text(value), None)
    return text


def _versions(table: Table, reach: Range) -> tuple[Version, ...]:
    ranks = [*map(Rank, _options(table, "rank", Rank))]
    damages = _per_rank(table, "damage", len(ranks), as_number, 0)
    sizes = _per_rank(table, "size", len(ranks), _size_text, "")
    versions = [
        Version(rank, damage, technique_size(size, rank, projectile=reach is Range.PROJECTILE))
        for rank, damage, size in zip(ranks, damages, sizes, strict=False)
    ]
    for version in versions:
        if why := oversize(version.size, version.rank):
            table.fault("size", str(why), warning=True)
    return tuple(sorted(versions, key=lambda version: step_of(version.rank)))


def _value_names(value: object) -> tuple[str, ...]:
    return tuple(new_name(text, "value") for text in as_texts(value))


def _card(table: Table, known: Sequence[str]) -> str:
    """A custom card may be one that the deck has yet to gain."""
    card = _spelled(table.get("card", lambda value: new_name(as_text(value), "card"), ""), known)
    if card and card not in known:
        likely = nearest(card, known, 0.8)
        fix = f'Did you mean "{likely}"?' if likely else "Until it has, this cannot be paid for."
        table.fault("card", f'The deck has no "{card}" card. {fix}', warning=not likely)
    return card if card in known or not card.islower() else card.title()


def _technique(table: Table, deck: Iterable[str], values: Sequence[str]) -> Technique:
    if "range" not in table:
        table.fault("", 'The technique has no range. Add a line such as: range = "melee"')
    alters: tuple[str, ...] = table.get("alters", _value_names, ())
    reach = Range(table.option("range", Range, Range.MELEE))
    technique = Technique(
        table.name("technique"),
        _versions(table, reach),
        tuple(map(Tactic, _options(table, "tactic", Tactic))),
        reach,
        card=_card(table, (*CARD_TYPES, *deck)),
        strikes=table.number("strikes", 1, 1, MOST_STRIKES),
        alters=tuple(dict.fromkeys(_value(table, "alters", name, values) for name in alters)),
        hold=Hold(table.option("hold", Hold, Hold.NONE)),
        each_turn=table.flag("each_turn"),
        spawns=table.flag("spawns"),
        travel=table.get("travel", as_number, None),
        solid=table.flag("solid"),
        weight=table.get("weight", as_number, None),
        counter=table.text("counter"),
        keywords=table.texts("keywords"),
        text=table.text("text"),
    )
    _check_fit(table, technique)
    table.finish()
    return technique


def _check_fit(table: Table, technique: Technique) -> None:
    """Report what the technique's tactics need and lack, and what it gives that has no use."""
    tactics = {*technique.tactics}
    if not tactics:
        return
    damages, alters = any(t.has_damage for t in tactics), any(t.alters for t in tactics)
    if damages and "damage" not in table:
        table.fault("", "An attack or a block needs a magnitude. Add a line such as: damage = 8")
    if alters and not technique.alters:
        table.fault("", 'A boost or a debuff needs a value. Add a line such as: alters = "Speed"')
    if technique.range is Range.SELF and tactics & {Tactic.ATTACK, Tactic.DEBUFF}:
        table.fault("range", 'This must reach an enemy. Write "melee", "projectile" or "area".')
    sized = any(version.size.volume for version in technique.versions)
    if technique.solid and technique.weight is None and not sized:
        table.fault("solid", "It has no size to weigh. Add `size` or `weight`.", warning=True)
    held = {Tactic.BOOST, Tactic.DEBUFF, Tactic.EFFECT} if technique.hold is Hold.BATTLE else set()
    takes_support = tactics <= {Tactic.BOOST, *held} and technique.card != SUPPORT
    unaimed = technique.range is Range.SELF or all(t.defends for t in tactics)
    only_dodges = tactics == {Tactic.DODGE}
    furthest = max((grade_of(each.rank).travel for each in technique.versions), default=0)
    flies = technique.range is Range.PROJECTILE and not only_dodges
    idle = {
        "damage": (not damages, "an attack or a block"),
        "strikes": (Tactic.ATTACK not in tactics, "an attack"),
        "alters": (not alters, "a boost or a debuff"),
        "each_turn": (not alters, "a boost or a debuff"),
        "counter": (all(t.card != SUPPORT for t in tactics), "a boost, a debuff or an effect"),
        "card": (takes_support, "a move that need not take Support cards, as this one must"),
        "hold": (only_dodges, "a move that can last, which a dodge cannot"),
        "travel": (
            not flies or (technique.travel or 0) > furthest,
            "a projectile that falls short of what its rank allows",
        ),
        "spawns": (unaimed, "a move that is aimed at another fighter"),
        **dict.fromkeys(("size", "solid", "weight"), (only_dodges, "a move that is no dodge")),
    }
    for key, (unused, owner) in idle.items():
        if unused and key in table:
            table.fault(key, f"This key does nothing here. It is for {owner}.", warning=True)


SHEET_FILE = FileKind(SHEET, "ranks", Sheet, read_sheet)
