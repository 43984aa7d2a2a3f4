"""Working out the move that a technique or a free-form action comes to."""

from collections.abc import Sequence

from attrs import evolve

from sfrp_tui.core.errors import Impossible, Unreadable
from sfrp_tui.core.text import counted, fold, listed
from sfrp_tui.rules.ranks.details import Details
from sfrp_tui.rules.ranks.ladder import DAMAGE_PER_RANK, grade_of, theoretical_rank
from sfrp_tui.rules.ranks.play import RanksPlay
from sfrp_tui.rules.ranks.scale import SPAWN_GAP, oversize, size_from, travel_of, weight_of
from sfrp_tui.rules.ranks.sheet import DAMAGE, MAP, SUPPORT, Hold, Range, Tactic, Technique
from sfrp_tui.rules.ranks.state import Move
from sfrp_tui.rules.ranks.values import shifts


def technique_move(play: RanksPlay, technique: Technique, details: Details) -> Move:
    """`details` has its rank and its tactic filled in, where the technique has several."""
    name, tactic = technique.name, details.tactic or technique.tactics[0]
    versions = {version.rank: version for version in technique.versions}
    version = versions.get(details.rank or technique.versions[0].rank)
    if version is None:
        raise Impossible(f"{name} is approved only at {listed(versions)}. Choose from those.")
    if tactic not in technique.tactics:
        raise Impossible(f"{name} is approved only as {listed(technique.tactics, 'or')}.")
    if details.spawn is not None and not technique.spawns:
        play.refuse(f"{name} comes from its user's body. Leave out `from`.")
    if unknown := [v for v in details.values if fold(v) not in map(fold, technique.alters)]:
        play.refuse(f"{name} is not approved to alter {listed(unknown, 'or')}.")
    if details.maintained and technique.hold is Hold.NONE:
        play.refuse(f"{name} is not approved to be maintained.")
    strikes = technique.strikes if tactic is Tactic.ATTACK else 1
    declared = technique.hold is Hold.BATTLE and tactic is not Tactic.DODGE
    most_values = grade_of(version.rank).values
    move = Move(
        name=name,
        tactic=tactic,
        rank=version.rank,
        range=technique.range,
        size=version.size,
        card=technique.card or tactic.card,
        strikes=(version.damage,) * strikes * tactic.has_damage,
        values=details.values or technique.alters[:most_values] * tactic.alters,
        hold=Hold.BATTLE if declared else Hold.OPEN if details.maintained else Hold.NONE,
        each_turn=technique.each_turn and tactic.alters,
        spawn=SPAWN_GAP if technique.spawns and details.targets else None,
        weight=technique.weight,
        counter=technique.counter if tactic.card == SUPPORT else "",
        keywords=technique.keywords,
        text=technique.text,
    )
    move = _completed(play, _altered(play, move), details, solid=technique.solid)
    if technique.travel is not None and move.range is Range.PROJECTILE:
        return evolve(move, travel=min(move.travel, technique.travel))
    return move


def free_form_move(
    play: RanksPlay, tactic: Tactic, magnitudes: Sequence[int], details: Details
) -> Move:
    if details.maintained and not play.state.sheet(play.me.id).maintains_free_form:
        play.refuse(f"{play.name(play.me.id)} has no ability to maintain a free-form action.")
    strikes = _with_bonus(magnitudes, _bonus(play)) if tactic.has_damage else magnitudes
    rank = theoretical_rank(max(strikes, default=0))
    if tactic.alters and rank is None:
        play.refuse(f"With no rank it alters nothing. Give it {DAMAGE_PER_RANK} or more.")
    aimed = details.targets not in ((), (play.me.id,))
    sized = details.size or details.spawn is not None
    move = Move(
        name=details.called or ("Dodge" if tactic is Tactic.DODGE else f"Free-form {tactic}"),
        tactic=tactic,
        rank=rank,
        range=details.range
        or (Range.PROJECTILE if sized else Range.MELEE if aimed else Range.SELF),
        size=size_from(details.size, rank),
        card=MAP if aimed and details.paying == (MAP,) else tactic.card,
        free_form=True,
        strikes=tuple(magnitudes) * tactic.has_damage,
        values=details.values,
        hold=Hold.OPEN if details.maintained else Hold.NONE,
    )
    return _completed(play, _altered(play, move), details, solid=details.solid)


def _bonus(play: RanksPlay) -> int:
    return shifts(play.state, play.me.id).get(DAMAGE, 0)


def _with_bonus(strikes: Sequence[int], bonus: int) -> tuple[int, ...]:
    return tuple(max(0, strike + bonus) for strike in strikes)


def _altered(play: RanksPlay, move: Move) -> Move:
    bonus = _bonus(play) if move.strikes else 0
    return evolve(move, strikes=_with_bonus(move.strikes, bonus), bonus=bonus)


def _completed(play: RanksPlay, move: Move, details: Details, *, solid: bool) -> Move:
    """The move, checked against its rank's limits, with its card, travel and weight."""
    _check_limits(play, move)
    if move.occupies and not move.tactic.has_damage:
        move = evolve(move, card=SUPPORT)
    if details.spawn is not None:
        move = evolve(move, spawn=details.spawn, under=details.under)
    if solid and move.weight is None and move.size.volume:
        move = evolve(move, weight=weight_of(move.size))
    travels = {
        Range.MELEE: play.state.sheet(play.me.id).reach,
        Range.PROJECTILE: travel_of(move.size, move.rank, map_card=move.card == MAP),
        Range.AREA: move.size.length,
    }
    return evolve(move, travel=travels.get(move.range, 0))


def _check_limits(play: RanksPlay, move: Move) -> None:
    if move.tactic is Tactic.DODGE and move.hold is not Hold.NONE:
        raise Impossible("A dodge is over at once, so it cannot be maintained.")
    if move.tactic.alters and not move.values:
        raise Unreadable("Say what it alters, such as: of Speed")
    if move.values and not move.tactic.alters:
        raise Impossible("A move has one tactic, and only a boost or a debuff alters values.")
    if len(move.values) > (most := grade_of(move.rank).values):
        play.refuse(f"At its rank, {move.name} alters at most {counted(most, 'value')}.")
    if why := oversize(move.size, move.rank):
        play.refuse(why)
