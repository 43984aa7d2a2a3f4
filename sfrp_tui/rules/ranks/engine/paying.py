"""Paying for a move with a slot, cards and stamina, and the misuses that make it fail."""

from attrs import frozen

from sfrp_tui.core.command.events import worded
from sfrp_tui.core.text import counted
from sfrp_tui.rules.ranks.engine import events
from sfrp_tui.rules.ranks.engine.events import Misuse
from sfrp_tui.rules.ranks.engine.play import RanksPlay
from sfrp_tui.rules.ranks.engine.values import fitness
from sfrp_tui.rules.ranks.model.drain import Drain, free_form_rate
from sfrp_tui.rules.ranks.model.ladder import grade_of, strain
from sfrp_tui.rules.ranks.model.sheet import Hold
from sfrp_tui.rules.ranks.model.state import PASSIVE_LIMIT, Move, Passive, State


@frozen
class Paid:
    works: bool
    passive: Passive | None = None


def _for_the_battle(move: Move) -> bool:
    if move.hold is Hold.NONE:
        return move.occupies and grade_of(move.rank).turns is None
    return move.hold is Hold.BATTLE


def stamina_cost(state: State, who: int, move: Move, *, works: bool = True) -> Drain:
    modifiers, doubled = state.fighters[who].drain, works and _for_the_battle(move)
    if move.free_form or move.rank is None:
        return Drain(free_form_rate(move.rank), modifiers, 1, doubled)
    rate = grade_of(move.rank).drain
    return Drain(rate, modifiers, strain(move.rank, fitness(state, who)), doubled)


def perform(
    play: RanksPlay,
    move: Move,
    paying: tuple[str, ...] | None,
    targets: tuple[int, ...],
    misuse: Misuse | None = None,
) -> Paid:
    """Pay for the move and post it. A misused one is paid for all the same, unless forced."""
    me, cards = play.me, (move.card,) if paying is None else paying
    if len(cards) == 1:
        cards *= move.cost_in_cards
    _check_means(play, move, cards)
    misuse = misuse or _mismatch(move, cards)
    misused = events.Misused(move, misuse, cards) if misuse else None
    if misused and play.forced:
        play.refuse(worded(misused))
        misused = None
    lasts = move.lasts and not misused
    if lasts and len(play.state.passives_of(me.id)) >= PASSIVE_LIMIT:
        cause = f"{PASSIVE_LIMIT} passives are going, which is the limit."
        play.refuse(cause, "Release one first.", brief=f"{PASSIVE_LIMIT} passives going")
    drain = stamina_cost(play.state, me.id, move, works=not misused)
    held = cards if lasts and move.occupies else ()
    stamina, spent = max(0, me.stamina - drain.total), play.spent_with(me.id, () if held else cards)
    play.update(me.id, stamina=stamina, slots=max(0, me.slots - 1), spent=spent)
    others = tuple(play.name(who) for who in targets if who != me.id)
    play.emit(events.Performed(move, others, cards, drain, me.stamina))
    if misused:
        play.emit(events.Failed(move, misused))
        play.warn(events.PaidInVain(move.name))
        return Paid(False)
    if move.text or move.keywords or move.counter:
        play.emit(events.Described(move))
    return Paid(True, play.begin_passive(move, targets, held) if lasts else None)


def _check_means(play: RanksPlay, move: Move, cards: tuple[str, ...]) -> None:
    state, me = play.state, play.me
    if len(cards) > move.cost_in_cards:
        cause = f"{move.name} takes only {counted(move.cost_in_cards, 'card')}."
        play.refuse(cause, "Name that many, or one type for all.")
    if not me.slots:
        cause, locked = "No move slot is left this turn.", state.locked_slots(me.id)
        cause += f" Maintained moves lock {locked}." if locked else ""
        play.refuse(cause, "Release one." if locked else "", brief="no slot left")
    for card in dict.fromkeys(cards):
        if (ready := state.ready(me.id, card)) < (count := cards.count(card)):
            held, due = state.occupied(me.id, card), state.refresh_in(me.id)
            occupied = f", with {held} occupied" if held else ""
            cause = f"Needs {counted(count, f'{card} card')}; {ready} ready{occupied}."
            if due and card in me.spent:
                cause += f" The deck refreshes in {counted(due, 'turn')}."
            play.refuse(cause, brief=f"{ready} of {count} {card}")


def _mismatch(move: Move, cards: tuple[str, ...]) -> Misuse | None:
    if not cards:
        return Misuse.NO_CARDS
    if cards.count(move.card) < len(cards):
        return Misuse.WRONG_CARDS
    return Misuse.TOO_FEW_CARDS if len(cards) < move.cost_in_cards else None
