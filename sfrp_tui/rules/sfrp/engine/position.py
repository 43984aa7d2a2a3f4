"""A battle without its ids and its trail, so that positions which play on alike are equal.

A field that this module does not name goes into the key as it is.
"""

from collections.abc import Callable, Hashable, Mapping
from operator import attrgetter
from typing import Any

import attrs

from sfrp_tui.rules.sfrp.engine.attack import phase
from sfrp_tui.rules.sfrp.engine.attack.guards import UNASKED
from sfrp_tui.rules.sfrp.engine.fighter.active_conditions import status_named
from sfrp_tui.rules.sfrp.engine.hooks.effect import Quality, profile_of
from sfrp_tui.rules.sfrp.engine.timers.cooldowns import in_post
from sfrp_tui.rules.sfrp.model import marks
from sfrp_tui.rules.sfrp.model.fighter import (
    Affliction,
    Augment,
    Fighter,
    Ground,
    Guard,
    Shove,
    Tally,
)
from sfrp_tui.rules.sfrp.model.modifier import Stat
from sfrp_tui.rules.sfrp.model.state import HORDE, HordeRun, State
from sfrp_tui.rules.sfrp.model.strike import Strike


def _all_but(model: type, names: str) -> Callable[[Any], Hashable]:
    return attrgetter(*(name for name in attrs.fields_dict(model) if name not in names.split()))


_STATE = _all_but(
    State, "fighters post pending awaiting away opened_at vacant winners thread next_id"
)
_RUN = _all_but(HordeRun, "spawned deleted")
_FIGHTER = _all_but(
    Fighter,
    "id clock tally base spent counters forms statuses augments natural_cooldowns cooldowns "
    "charges uses rebounds guards phase ground shoves melee may_chase beside hand slotted played",
)
_COUNTS = attrgetter("base", "spent", "counters", "forms", "uses")
_NEAR = attrgetter("melee", "may_chase", "beside")
_TALLY = _all_but(Tally, "used aimed_at previous marks")
_AFFLICTION = _all_but(Affliction, "origins cause marks")
_AUGMENT = _all_but(Augment, "source origin")
_GUARD = _all_but(Guard, "origin")
_GROUND = _all_but(Ground, "creator")
_SHOVE = _all_but(Shove, "by")
_STRIKE = _all_but(Strike, "id use action chain attacker target start end others")


def position(state: State) -> Hashable:
    return _Position(state).key()


def _counts(counts: Mapping[str, int]) -> Hashable:
    return frozenset(counts.items()) if counts else None


def _by_meaning(each: Augment) -> tuple[str | int, ...]:
    return () if each.modifier.stat == Stat.WARD else (str(each.modifier), each.turns, each.tier)


class _Position:
    """Fighters go by their place. Other ids are numbered afresh, or dropped once they are idle."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.places = {fighter.id: place for place, fighter in enumerate(state.fighters)}
        # Each warrior has a queue of their own. Viruses share one, and so do guests.
        self.guests = {f.id for f in state.fighters if state.is_guest(f)}
        own = {f.id for f in state.fighters if not f.virus} - self.guests
        queued = sorted(state.pending, key=lambda s: s.target if s.target in own else HORDE)
        self.strikes = (*queued, *state.awaiting)
        self.ids: dict[int, int] = {0: 0}
        for strike in self.strikes:
            self._number(strike.use, strike.action, strike.chain)
        for fighter in state.fighters:
            for name in sorted(fighter.cooldowns):
                self.ids.setdefault(fighter.cooldowns[name].waits_for, len(self.ids))
        self.beats = self._beats()

    def _number(self, *ids: int) -> None:
        for each in ids:
            self.ids.setdefault(each, len(self.ids))

    def _beats(self) -> dict[tuple[int, int], int]:
        """By target, the beats at which Phase could meet an Action. The present one is 0."""
        state, beats = self.state, {}
        ends = {(f.id, each.beat) for f in state.fighters for each in f.phase}
        ends.update((s.target, phase.after(s).beat) for s in self.strikes if s.phases)
        for target, _ in ends:
            beats[target, phase.others_clock(state, target, target)] = 0
        for count, strike in enumerate(self.strikes, 1):
            if (start := (strike.target, strike.others + strike.start)) in ends:
                beats.setdefault(start, count)
        return beats

    def key(self) -> Hashable:
        state, run = self.state, self.state.thread
        vacant = sorted(state.vacant, key=lambda each: each.ground.panel)
        return (
            _STATE(state),
            tuple(map(self._fighter, state.fighters)),
            tuple(map(self._strike, self.strikes)),
            frozenset((each.who, each.pasted) for each in state.away),
            tuple((self._ground(each.ground), self.places.get(each.keeper)) for each in vacant),
            self._seats(state.winners),
            (_RUN(run), _counts(run.spawned), _counts(run.deleted)),
        )

    def _seats(self, ids: tuple[int, ...]) -> Hashable:
        return ids and tuple(sorted(self.places[who] for who in ids if who in self.places))

    def _strike(self, strike: Strike) -> Hashable:
        ids, target = self.ids, strike.target
        start, end = strike.others + strike.start, strike.others + strike.end
        beats: Hashable = (
            self.beats.get((target, start)),
            self.beats.get((target, end)) if strike.phases else None,
        )
        if strike.attacker in self.guests:  # More may yet join this Action.
            now = phase.others_clock(self.state, target, target)
            beats = (beats, start - now, end - now)
        return (
            _STRIKE(strike),
            (ids[strike.use], ids[strike.action], ids[strike.chain]),
            (self.places[strike.attacker], self.places[target], beats),
        )

    def _fighter(self, fighter: Fighter) -> Hashable:
        return (
            _FIGHTER(fighter),
            self._tally(fighter),
            *[frozenset(each.items()) if each else None for each in _COUNTS(fighter)],
            self._timers(fighter),
            self._borne(fighter),
            self._ground(fighter.ground),
            fighter.shoves and tuple((_SHOVE(s), self.places.get(s.by)) for s in fighter.shoves),
            *[each and self._seats(each) for each in _NEAR(fighter)],
            self._cards(fighter),
        )

    def _tally(self, fighter: Fighter) -> Hashable:
        state, tally = self.state, fighter.tally
        noted = (
            tally.marks and frozenset(filter(None, map(self._mark, tally.marks.items())))
        ) or ()
        if state.is_mine(fighter) and not in_post(state, fighter):
            return noted, tally.sacrificed  # The rest starts afresh before they next act.
        named = tally.previous in profile_of(state.sheet(fighter).effects).words
        previous = tally.previous if named or fighter.id in self.guests else ""
        return noted, _TALLY(tally), (*sorted(tally.used),), self._seats(tally.aimed_at), previous

    def _mark(self, mark: tuple[str, int]) -> Hashable:
        key, count = mark
        kind, *parts = key.split(":")
        if not count or kind == marks.REMINDED:
            return None
        if kind in marks.BY_ID:
            meanings = (
                self.places if by == marks.FIGHTER else self.ids for by in marks.BY_ID[kind]
            )
            known = [each.get(int(part)) for each, part in zip(meanings, parts, strict=False)]
            return None if None in known else (kind, *known, *parts[len(known) :], count)
        return mark

    def _timers(self, fighter: Fighter) -> Hashable:
        turn, rebounds = fighter.turn, fighter.rebounds
        earliest = turn if self.state.awaiting else turn + 1  # Word may come of last turn's attack.
        return (
            frozenset([each for each in fighter.natural_cooldowns.items() if each[1] >= earliest]),
            frozenset(
                [
                    (name, each.turns, each.new, each.opening, self.ids[each.waits_for])
                    for name, each in fighter.cooldowns.items()
                ]
            ),
            frozenset(
                [
                    (name, each.count, max(each.paid_on - turn, -1), max(each.held_on - turn, -1))
                    for name, each in fighter.charges.items()
                ]
            ),
            rebounds if fighter.virus else (*sorted(rebounds, key=attrgetter("attack")),),
            tuple([self.beats.get((fighter.id, each.beat)) for each in fighter.phase]),
        )

    def _borne(self, fighter: Fighter) -> Hashable:
        """Statuses, wards and unasked defenses work in the order that they came."""
        if not (fighter.statuses or fighter.augments or fighter.guards):
            return None
        augments = sorted(fighter.augments, key=_by_meaning)
        guards = sorted(fighter.guards, key=lambda each: "" if each.kind in UNASKED else each.name)
        return (
            tuple(self._affliction(fighter, each) for each in fighter.statuses),
            tuple((_AUGMENT(each), self.ids.get(each.origin, 0)) for each in augments),
            tuple((_GUARD(each), self.ids.get(each.origin, 0)) for each in guards),
        )

    def _affliction(self, fighter: Fighter, own: Affliction) -> Hashable:
        status = status_named(self.state, own.name)
        origins = tuple(map(self.ids.get, own.origins))
        by_cause = status.is_full(fighter, own.cause) != status.is_full(fighter, "")
        cause = own.cause if by_cause else ""
        return _AFFLICTION(own), origins if any(origins) else (), cause, _counts(own.marks)

    def _ground(self, ground: Ground) -> Hashable:
        return _GROUND(ground), None if ground.creator is None else self.places.get(ground.creator)

    def _cards(self, fighter: Fighter) -> Hashable:
        if not (fighter.hand or fighter.played):
            return None
        # A sacrifice that names no card takes the first that fits.
        ordered = Quality.DISCARDS in profile_of(self.state.sheet(fighter).effects)
        return fighter.hand if ordered else (*sorted(fighter.hand),), (*sorted(fighter.played),)
