"""The correction note: what happens otherwise in which turn, and what stands now."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import zip_longest
from typing import Any

from attrs import evolve

from sfrp_tui.core.command.events import Noted, Overridden
from sfrp_tui.core.system import AnySystem, Played
from sfrp_tui.core.text import listed, sentence
from sfrp_tui.core.view.board import Meter, Pane, Row
from sfrp_tui.core.view.facts import Fact

Move = tuple[Any, Played[Any], bool]  # The state before a step, its outcome, and if it is edited.

_MOST_FOLLOWING = 3  # Turns that are told although they were not edited.
_MOST_IN_A_TURN = 6


def turns_changed(system: AnySystem, old: Sequence[Move], new: Sequence[Move]) -> list[str]:
    """A line for each turn that was edited, and for the first few that change with it."""
    edited: dict[str, None] = {}

    def facts(state: Any, outcome: Played[Any], is_edited: bool) -> list[Fact]:
        found = [*system.facts(state, outcome)]
        if is_edited:
            found = found or [*_plain_facts(system, state, outcome)]
            edited.update(dict.fromkeys([fact.turn for fact in found] or [system.turn_of(state)]))
        return found

    def words(state: Any, outcome: Played[Any], _: bool) -> Iterable[Fact]:
        return _plain_facts(system, state, outcome) if system.turn_of(state) in edited else ()

    # What the system has no phrase for, such as a reason, shows only in the step's own words.
    turns = _by_turn(facts, old, new) or _by_turn(words, old, new)
    following = [turn for turn in turns if turn not in edited]
    lines = [_line(turn, *turns[turn]) for turn in turns if turn not in following[_MOST_FOLLOWING:]]
    more = ["Later turns change to match."] if following[_MOST_FOLLOWING:] else []
    return [*lines, *more] or [f"{turn}: it comes out the same." for turn in edited]


def _by_turn(
    facts: Callable[..., Iterable[Fact]], old: Sequence[Move], new: Sequence[Move]
) -> dict[str, tuple[list[Fact], list[Fact]]]:
    """The old and the new facts of each turn in which they differ."""
    turns: dict[str, tuple[list[Fact], list[Fact]]] = defaultdict(lambda: ([], []))
    for pair in zip_longest(old, new):
        for side, move in enumerate(pair):
            for fact in facts(*move) if move else ():
                turns[fact.turn][side].append(fact)
    return {turn: (was, now) for turn, (was, now) in turns.items() if was != now}


def _line(turn: str, was: Sequence[Fact], now: Sequence[Fact]) -> str:
    first, *rest = [*_sentences(was, now)] or ["it comes out the same."]
    if rest[_MOST_IN_A_TURN:]:
        rest[_MOST_IN_A_TURN - 1 :] = ["the rest of the turn changes to match."]
    return " ".join([f"{turn}: {first}", *(text[0].upper() + text[1:] for text in rest)])


def told_in(outcome: Played[Any]) -> str:
    """What the step adds to its post, less the commands that a Summary quotes."""
    told = (each for each in outcome.told if each.in_post and type(each.event) is not Overridden)
    plain = (evolve(e, event=Noted(e.event.text)) if type(e.event) is Noted else e for e in told)
    return " ".join(sentence(each.text) for each in plain)


def _plain_facts(system: AnySystem, state: Any, outcome: Played[Any]) -> Iterator[Fact]:
    """Of a step that its system has no phrases for: its own words, or else the values it sets."""
    at, after = system.standing(state), system.standing(outcome.state)
    turn = system.turn_of(state)
    if after.post != at.post:
        return
    if after.finished and not (at.finished or after.over):
        yield Fact(turn, "the turn", ("ends", "does not end there"))
    elif words := told_in(outcome):
        says = ("now says", "no longer says")
        yield Fact(turn, "the post", says, f'"{words.removesuffix(".")}"')
    else:
        for title, label, _, value in _values_changed(system, state, outcome.state):
            who, whose = title or "the battle", "" if outcome.override else title
            verb = (f"has {label} set to", f"does not have {label} set to")
            details = ((f"{who} has {label}", value),) if label else ()
            turn = system.turn_of(state, whose)
            yield Fact(turn, who, verb if label else ("is", "is not"), value, "", details, label)


def _sentences(was: Sequence[Fact], now: Sequence[Fact]) -> Iterator[str]:
    old, new = ([*(Counter(a) - Counter(b)).elements()] for a, b in ((was, now), (now, was)))
    if not old and not new:
        moved = (b.what or b.verb[0] for a, b in zip(was, now, strict=True) if a != b)
        yield f"the order is now {', then '.join(moved)}."
    pairs: list[tuple[Fact | None, Fact]] = [(None, each) for each in new]
    for key in _subject, lambda fact: (fact.who, fact.verb):
        pairs = [(before or _taken(old, key, after), after) for before, after in pairs]
    said: Counter[str] = Counter()
    for before, after in (*pairs, *((each, None) for each in old)):
        if before and after and _subject(before) == _subject(after):
            said.update(_details_changed(before, after))
        elif before and after:
            said[f"{after.who} {after.verb[0]} {_named(after)}, not {_named(before)}"] += 1
        elif fact := after or before:
            again = any(_subject(each) == _subject(fact) for each in (was if after else now))
            words = fact.who, fact.verb[not after], _named(fact), "again" if again else ""
            said[" ".join(filter(None, words))] += 1
    yield from (f"{text} ({n} times)." if n > 1 else f"{text}." for text, n in said.items())


def _subject(fact: Fact) -> object:
    return (fact.who, fact.topic) if fact.topic else (fact.who, fact.verb, fact.what)


def _taken(facts: list[Fact], key: Callable[[Fact], object], like: Fact) -> Fact | None:
    found = (at for at, each in enumerate(facts) if key(each) == key(like))
    return next((facts.pop(at) for at in found), None)


def _named(fact: Fact) -> str:
    return f"{fact.what} ({fact.gloss})" if fact.gloss else fact.what


def _details_changed(old: Fact, new: Fact) -> Iterator[str]:
    for (lead, now), (_, was) in zip(new.details, old.details, strict=False):
        if now != was:
            yield f"{lead} {now}, not {was}"
    yield from (f"{lead} {now}" for lead, now in new.details[len(old.details) :])


def standing_changed(system: AnySystem, before: Any, after: Any) -> Iterator[str]:
    """What differs on each fighter's pane, as far as Summaries show it."""
    was, now = (system.standing(state) for state in (before, after))
    if (was.over, was.round, was.poster) != (now.over, now.round, now.poster):
        yield "The battle is over." if now.over else f"It is now {system.turn_of(after)}."
    panes = [{pane.title: pane for pane in _panes(system, state)} for state in (before, after)]
    changes, lists = defaultdict(list), list[str]()
    for title, label, old, new in _values_changed(system, before, after):
        if not label:
            changes[title].append(new)
            continue
        one, other = (_part(each[title], label) for each in panes)
        part = other or one
        if not (part and part.in_summary):
            continue
        if isinstance(part, Row) and part.items is not None:
            lists.append(_list_changed(title or "The battle", part, _items(one), _items(other)))
        elif "(" in old + new:
            changes[title].append(f"{label} {new} instead of {old}")
        else:
            changes[title].append(f"{label} {new} (was {old})")
    for title, parts in changes.items():
        yield f"{title or 'The battle'} now: {'; '.join(parts)}."
    yield from filter(None, lists)


def _list_changed(who: str, row: Row, old: Counter[str], new: Counter[str]) -> str:
    gained, lost = listed((new - old).elements()), listed((old - new).elements(), "or")
    whose = f"{who}'s {(row.summary_label or row.label).lower()}"
    if gained:
        return f"{whose} now include {gained}" + (f", not {lost}." if lost else ".")
    return f"{whose} no longer include {lost}." if lost else ""


def _items(part: Meter | Row | None) -> Counter[str]:
    return Counter(part.items if isinstance(part, Row) else ())


def _part(pane: Pane, label: str) -> Meter | Row | None:
    parts: tuple[Meter | Row, ...] = (*pane.rows, *pane.meters)
    return next((part for part in parts if part.label == label), None)


def _panes(system: AnySystem, state: Any) -> tuple[Pane, ...]:
    board = system.board(state)
    return Pane("", "", board.gauges, ()), *board.panes


def _values_changed(
    system: AnySystem, before: Any, after: Any
) -> Iterator[tuple[str, str, str, str]]:
    """Whose, which, the old and the new. Of someone who comes or goes, only the health."""
    was, now = ({pane.title: pane for pane in _panes(system, state)} for state in (before, after))
    for title in was | now:
        old, new = was.get(title), now.get(title)
        if not (old and new):
            health = "".join(f", {m.label} {_figures(m)}" for m in new.meters[:1]) if new else ""
            yield title, "", "", f"in the battle{health}" if new else "not in the battle"
            continue
        private = {row.label for row in (*old.rows, *new.rows) if row.private}
        one, other = _values(old), _values(new)
        for label in [*(one | other)][: None if old.out == new.out else 1]:
            if label not in private and one.get(label) != other.get(label):
                yield title, label, one.get(label, "none"), other.get(label, "none")
        if old.out != new.out:
            yield title, "", "", "out of the battle" if new.out else "back in the battle"


def _values(pane: Pane) -> dict[str, str]:
    return {m.label: _figures(m) for m in pane.meters} | {r.label: r.text for r in pane.rows}


def _figures(meter: Meter) -> str:
    return (meter.note or "not known") if meter.value is None else meter.figures
