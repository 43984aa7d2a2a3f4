"""Bringing a fighter into line with a corrected sheet, following whatever it renames."""

from collections.abc import Collection, Mapping

from attrs import evolve

from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.text import fold
from sfrp_tui.kit.roster import RosterPlay
from sfrp_tui.rules.ranks.model.sheet import CARD_TYPES, Sheet
from sfrp_tui.rules.ranks.model.state import Fighter, Move, Passive, State


@frozen
class _Count:
    name: str
    count: int


def take_in(play: RosterPlay[State, Fighter], who: int, old: Sheet) -> None:
    """What has been used stays used, out of the new totals."""
    _follow_renames(play, who, old)
    new, fighter = play.state.sheet(who), play.fighter(who)
    play.update(
        who,
        stamina=max(0, fighter.stamina + new.stamina - old.stamina),
        slots=max(0, fighter.slots + new.slots - old.slots),
        drain=fighter.drain if new.drain == old.drain else new.drain,
        spent=play.state.spent_with(who, ()),
    )


def _follow_renames(play: RosterPlay[State, Fighter], who: int, old: Sheet) -> None:
    state, me = play.state, play.fighter(who)
    new, own = state.sheet(who), state.passives_of(who)

    held = {*me.spent, *(card for each in own for card in each.cards)}
    altered = {*me.bonuses, *(v for p in state.passives if who in p.targets for v in p.move.values)}
    names = play.renames(old.techniques, new.techniques, {each.move.name for each in own})
    cards = play.renames(_counts(old.deck), _counts(new.deck), held)
    values = play.renames(_counts(old.attributes), _counts(new.attributes), altered)

    def moved(move: Move, owner: int, targets: Collection[int]) -> Move:
        if owner == who and not move.free_form:
            name, card = names.get(move.name, move.name), cards.get(move.card, move.card)
            move = evolve(move, name=name, card=card)
        if who not in targets:
            return move
        kept = (v for v in move.values if any(v in state.sheet(t).attributes for t in targets))
        after = (*(values.get(value, value) for value in move.values), *kept)
        return evolve(move, values=tuple(dict.fromkeys(after)))

    def carried(passive: Passive) -> Passive:
        move = moved(passive.move, passive.owner, passive.targets)
        name = move.name + passive.name.removeprefix(passive.move.name)
        if move.name == passive.move.name or fold(name) in taken - {fold(passive.name)}:
            name = passive.name
        holds = tuple(cards.get(c, c) for c in passive.cards) if passive in own else passive.cards
        return evolve(passive, name=name, move=move, cards=holds)

    play.renamed += (*cards.items(), *values.items())
    taken = {fold(each.name) for each in state.passives}
    pending = (evolve(a, move=moved(a.move, a.owner, [a.target])) for a in state.pending)
    play.change(passives=tuple(map(carried, state.passives)), pending=tuple(pending))
    play.update(who, spent=_under(cards, me.spent), bonuses=_under(values, me.bonuses))


def _counts(table: Mapping[str, int]) -> list[_Count]:
    """The game's own card types are never another's new name."""
    return [_Count(name, count) for name, count in table.items() if name not in CARD_TYPES]


def _under(names: Mapping[str, str], table: Mapping[str, int]) -> dict[str, int]:
    return {names.get(name, name): count for name, count in table.items()}
