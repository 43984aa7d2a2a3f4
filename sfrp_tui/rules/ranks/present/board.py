"""How the battle stands: on the panes, at the close of a Summary, and as JSON."""

import re
from collections.abc import Iterator

from attrs import asdict

from sfrp_tui.core.text import counted, sentence
from sfrp_tui.core.view.board import Board, Meter, Row, Tone
from sfrp_tui.core.view.report import Section
from sfrp_tui.kit.system import pane
from sfrp_tui.rules.ranks.engine.values import attributes, fitness, shifts, sorted_out, speed
from sfrp_tui.rules.ranks.model.ladder import highest_with_ease
from sfrp_tui.rules.ranks.model.sheet import CARD_TYPES, DAMAGE
from sfrp_tui.rules.ranks.model.state import PASSIVE_LIMIT, State
from sfrp_tui.rules.ranks.present.wording import (
    modifiers_text,
    particulars,
    passive_text,
    reminders,
    titled,
)

_SHORT = dict(zip(CARD_TYPES, ("Off", "Def", "Sup", "Dodge", "Map"), strict=True))
STATUS_LINE = re.compile(
    r"Stamina (?P<stamina>\d{1,9})/\d+(?: \| Health (?P<health>\d{1,9})/)?"
    r"|Damage: (?P<damage>\d{1,9}) taken"
)


def board(state: State) -> Board:
    panes = (
        pane(state, who, _meters(state, who), _rows(state, who), _brief(state, who))
        for who in range(len(state.fighters))
    )
    return Board(tuple(panes))


def _meters(state: State, who: int) -> Iterator[Meter]:
    fighter, sheet, locked = state.fighters[who], state.sheet(who), state.locked_slots(who)
    yield Meter("Stamina", fighter.stamina, sheet.stamina)
    if sheet.health is not None:
        yield Meter("Health", state.health(who), sheet.health)
    most, note = max(sheet.slots, fighter.slots), f"{locked} locked" if locked else ""
    yield Meter("Slots", fighter.slots, most, pips=True, note=note)


def _deck(state: State, who: int) -> Iterator[Row]:
    deck = state.sheet(who).deck
    ready = (f"{_SHORT.get(card, card)} {state.ready(who, card)}" for card in deck)
    yield Row.listing("Cards", ready)
    due = state.refresh_in(who)
    occupied = sum(state.occupied(who, card) for card in deck)
    refresh = "never" if due is None else f"in {counted(due, 'turn')}"
    yield Row("Refresh", f"{refresh}, {occupied} occupied" if occupied else refresh)


def _distances(state: State, who: int) -> str:
    others = [each.id for each in state.fighters if each.id != who and not each.out]
    apart = state.fighters[who].distances
    return ", ".join(
        f"{state.name(other)} {f'{apart[other]} m' if apart[other] else 'in contact'}"
        for other in others
    )


def _ease(state: State, who: int) -> str:
    points = fitness(state, who)
    return f"{highest_with_ease(points) or 'no rank'} ({counted(points, 'point')})"


def trait_lines(state: State, who: int) -> tuple[str, ...]:
    """Reminders of the traits that the players must apply."""
    traits = (t for t in state.sheet(who).traits if t.text or not t.alters)
    return tuple(sentence(f"{t.name}: {t.text}" if t.text else t.name) for t in traits)


def _rows(state: State, who: int) -> list[Row]:
    fighter, own = state.fighters[who], state.passives_of(who)
    altered = ", ".join(f"{value} {points:+}" for value, points in shifts(state, who).items())
    idle = ", ".join(f"{each.name}: {each.value}" for each in sorted_out(state, who)[1])
    others = (p.name for p in state.passives_on(who) if p.owner != who and not p.move.strikes)
    passives = ", ".join(passive_text(each, state.others_under(each)) for each in own)
    counting = state.health(who) is None
    found = (
        Row("Damage", f"{fighter.damage} taken" if counting else ""),
        *_deck(state, who),
        Row(
            "Passives",
            passives,
            Tone.ALERT if len(own) >= PASSIVE_LIMIT else Tone.GOOD,
            brief=", ".join(each.name for each in own),
        ),
        Row("Altered", altered),
        Row("Under", ", ".join((*others, *fighter.effects)), Tone.ALERT),
        Row("Distance", _distances(state, who)),
        Row("At ease", _ease(state, who)),
        Row("Speed", str(speed(state, who) or "")),
        Row("Drain", modifiers_text(fighter.drain)),
        Row("Redundant", idle, Tone.QUIET),
        Row("Traits", " ".join(trait_lines(state, who)), Tone.QUIET),
    )
    return [row for row in found if row.text]


def _brief(state: State, who: int) -> str:
    ready = sum(state.ready(who, card) for card in state.sheet(who).deck)
    return ", ".join((counted(ready, "card"), *(p.name for p in state.passives_of(who))))


def status_lines(state: State, who: int) -> tuple[str, ...]:
    """The pane's contents for a post, where the cards have room for their whole names."""
    deck = state.sheet(who).deck
    figures = (
        f"{each.label} {each.figures}" + (f" ({each.note})" if each.note else "")
        for each in _meters(state, who)
    )
    cards = ", ".join(f"{card} {state.ready(who, card)}/{count}" for card, count in deck.items())
    texts = {row.label: row.text for row in _rows(state, who)} | {"Cards": cards or "none"}
    lines = (
        ("Damage", "Cards", "Refresh"),
        ("Passives",),
        ("Altered", "Under", "Redundant"),
        ("Distance", "At ease", "Speed", "Drain"),
    )
    joined = (" | ".join(f"{key}: {texts[key]}" for key in line if key in texts) for line in lines)
    return (" | ".join(figures), *filter(None, joined))


def closing(state: State) -> Iterator[Section]:
    yield Section("Status", status_lines(state, state.active))
    for who in range(len(state.fighters)):
        due = (
            f"{titled(attack.move)} from {state.name(attack.owner)}: "
            f"{particulars(attack.move)}.{reminders(attack.move)}"
            for attack in state.attacks_on(who)
        )
        yield Section(f"{state.name(who)} must answer, in order", tuple(due), numbered=True)


def fighter_json(state: State, who: int) -> dict[str, object]:
    fighter, sheet = state.fighters[who], state.sheet(who)
    return {
        "stamina": fighter.stamina,
        "max_stamina": sheet.stamina,
        "health": state.health(who),
        "max_health": sheet.health,
        "damage": fighter.damage,
        "slots": fighter.slots,
        "locked_slots": state.locked_slots(who),
        "cards": {card: state.ready(who, card) for card in sheet.deck},
        "occupied": {card: n for card in sheet.deck if (n := state.occupied(who, card))},
        "refresh_in": state.refresh_in(who),
        "attributes": attributes(state, who),
        "fitness": fitness(state, who),
        "at_ease": highest_with_ease(fitness(state, who)),
        "speed": speed(state, who),
        "damage_bonus": shifts(state, who).get(DAMAGE, 0),
        "effects": [*fighter.effects],
        "drain": asdict(fighter.drain),
        "distances": {state.name(to): m for to, m in enumerate(fighter.distances) if to != who},
        "passives": {
            passive.name: {
                "tactic": passive.move.tactic,
                "rank": passive.move.rank,
                "on": [*map(state.name, passive.targets)],
                "values": dict.fromkeys(passive.move.values, passive.points),
                "turns": passive.turns,
                "hold": passive.move.hold,
                "cards": [*passive.cards],
            }
            for passive in state.passives_of(who)
        },
    }


def battle_json(state: State) -> dict[str, object]:
    pending = [
        {
            "attack": each.move.name,
            "from": state.name(each.owner),
            "to": state.name(each.target),
            "tactic": each.move.tactic,
            "rank": each.move.rank,
            "damage": sum(each.move.strikes),
            "strikes": [*each.move.strikes],
        }
        for each in state.pending
    ]
    return {"pending": pending}
