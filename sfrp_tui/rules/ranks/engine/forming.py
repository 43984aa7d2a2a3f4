"""Working out the move that a technique or a free-form action comes to."""

from sfrp_tui.core.errors import Impossible, Unreadable
from sfrp_tui.core.text import counted, fold, listed
from sfrp_tui.rules.ranks.engine.play import RanksPlay
from sfrp_tui.rules.ranks.engine.values import shifts
from sfrp_tui.rules.ranks.model import ladder
from sfrp_tui.rules.ranks.model.ladder import DAMAGE_PER_RANK, Rank, grade_of, theoretical_rank
from sfrp_tui.rules.ranks.model.sheet import DAMAGE, MAP, SUPPORT, Hold, Range, Tactic, Technique
from sfrp_tui.rules.ranks.model.state import Details, Move


def technique_move(play: RanksPlay, technique: Technique, details: Details) -> Move:
    name, tactic = technique.name, details.tactic or technique.tactics[0]
    versions = {version.rank: version for version in technique.versions}
    version = versions.get(details.rank or technique.versions[0].rank)
    if version is None:
        raise Impossible(f"{name} is approved only at {listed(versions)}.", "Choose from those.")
    _check_approval(play, technique, tactic, details)
    hold = Hold.OPEN if details.maintained else Hold.NONE
    if technique.hold is Hold.BATTLE and tactic is not Tactic.DODGE:
        hold = Hold.BATTLE
    rank, size, bonus = version.rank, version.size, _bonus(play, tactic)
    card = _card(tactic, hold, technique.card or tactic.card)
    travel = _travel(play, technique.range, size, rank, card)
    if technique.travel is not None and technique.range is Range.PROJECTILE:
        travel = min(travel, technique.travel)
    strikes = technique.strikes if tactic is Tactic.ATTACK else 1
    usual_values = technique.alters[: grade_of(rank).values] if tactic.alters else ()
    usual_spawn = ladder.SPAWN_GAP if technique.spawns and details.targets else None
    weight = technique.weight
    move = Move(
        name=name,
        tactic=tactic,
        rank=rank,
        range=technique.range,
        size=size,
        card=card,
        strikes=(max(0, version.damage + bonus),) * strikes if tactic.has_damage else (),
        bonus=bonus,
        values=details.values or usual_values,
        hold=hold,
        each_turn=technique.each_turn and tactic.alters,
        travel=travel,
        spawn=usual_spawn if details.spawn is None else details.spawn,
        under=details.under,
        weight=ladder.weight_of(size) if technique.solid and weight is None else weight,
        counter=technique.counter if tactic.card == SUPPORT else "",
        keywords=technique.keywords,
        text=technique.text,
    )
    return _within_limits(play, move)


def _check_approval(
    play: RanksPlay, technique: Technique, tactic: Tactic, details: Details
) -> None:
    name = technique.name
    if tactic not in technique.tactics:
        raise Impossible(f"{name} is approved only as {listed(technique.tactics, 'or')}.")
    if details.spawn is not None and not technique.spawns:
        play.refuse(f"{name} comes from its user's body.", "Leave out `from`.")
    if unknown := [v for v in details.values if fold(v) not in map(fold, technique.alters)]:
        play.refuse(f"{name} is not approved to alter {listed(unknown, 'or')}.")
    if details.maintained and technique.hold is Hold.NONE:
        play.refuse(f"{name} is not approved to be maintained.")


def stated_range(details: Details) -> Range | None:
    """A free-form action with a size or a spawn point is a projectile, unless it says otherwise."""
    sized = details.size or details.spawn is not None
    return details.range or (Range.PROJECTILE if sized else None)


def free_form_move(
    play: RanksPlay, tactic: Tactic, magnitudes: tuple[int, ...], details: Details
) -> Move:
    me, bonus = play.state.active, _bonus(play, tactic)
    if details.maintained and not play.state.sheet(me).maintains_free_form:
        play.refuse(f"{play.name(me)} has no ability to maintain a free-form action.")
    strikes = tuple(max(0, magnitude + bonus) for magnitude in magnitudes)
    rank = theoretical_rank(max(strikes, default=0))
    if tactic.alters and rank is None:
        play.refuse("With no rank it alters nothing.", f"Give it {DAMAGE_PER_RANK} or more.")
    aimed, size = details.targets not in ((), (me,)), ladder.size_from(details.size, rank)
    reach = stated_range(details) or (Range.MELEE if aimed else Range.SELF)
    hold = Hold.OPEN if details.maintained else Hold.NONE
    card = _card(tactic, hold, MAP if aimed and details.paying == (MAP,) else tactic.card)
    move = Move(
        name=details.called or ("Dodge" if tactic is Tactic.DODGE else f"Free-form {tactic}"),
        tactic=tactic,
        rank=rank,
        range=reach,
        size=size,
        card=card,
        free_form=True,
        strikes=strikes if tactic.has_damage else (),
        bonus=bonus,
        values=details.values,
        hold=hold,
        travel=_travel(play, reach, size, rank, card),
        spawn=details.spawn,
        under=details.under,
        weight=ladder.weight_of(size) if details.solid else None,
    )
    return _within_limits(play, move)


def _bonus(play: RanksPlay, tactic: Tactic) -> int:
    return shifts(play.state, play.state.active).get(DAMAGE, 0) if tactic.has_damage else 0


def _card(tactic: Tactic, hold: Hold, named: str) -> str:
    """What occupies its cards takes Support ones, unless it has damage."""
    occupies = tactic is Tactic.BOOST or hold is not Hold.NONE
    return SUPPORT if occupies and not tactic.has_damage else named


def _travel(play: RanksPlay, reach: Range, size: ladder.Size, rank: Rank | None, card: str) -> int:
    if reach is Range.PROJECTILE:
        return ladder.travel_of(size, rank, map_card=card == MAP)
    if reach is Range.MELEE:
        return play.state.sheet(play.state.active).reach
    return size.length if reach is Range.AREA else 0


def _within_limits(play: RanksPlay, move: Move) -> Move:
    if move.tactic is Tactic.DODGE and move.hold is not Hold.NONE:
        raise Impossible("A dodge is over at once, so it cannot be maintained.")
    if move.tactic.alters and not move.values:
        raise Unreadable("It alters no value.", "Say what it alters, such as: of Speed")
    if move.values and not move.tactic.alters:
        raise Impossible("A move has one tactic, and only a boost or a debuff alters values.")
    if len(move.values) > (most := grade_of(move.rank).values):
        play.refuse(f"At its rank, {move.name} alters at most {counted(most, 'value')}.")
    play.heed(ladder.oversize(move.size, move.rank))
    return move
