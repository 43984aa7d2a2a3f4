"""Paying for a move with a slot, cards and stamina, and the misuses that make it fail."""

from collections import Counter

from attrs import frozen

from sfrp_tui.core.errors import Unreadable
from sfrp_tui.core.text import counted, listed, sentence
from sfrp_tui.rules.ranks.drain import Drain, drain, free_form_rate
from sfrp_tui.rules.ranks.ladder import grade_of, strain
from sfrp_tui.rules.ranks.play import RanksPlay
from sfrp_tui.rules.ranks.sheet import Hold, Tactic
from sfrp_tui.rules.ranks.state import PASSIVE_LIMIT, Move, Passive, State
from sfrp_tui.rules.ranks.values import fitness
from sfrp_tui.rules.ranks.wording import cards_text, duration, particulars, reminders, titled

FAILS = "fails automatically"


@frozen
class Paid:
    works: bool
    passive: Passive | None = None


def card_cost(move: Move) -> int:
    return 1 if move.free_form else grade_of(move.rank).cards


def _for_the_battle(move: Move) -> bool:
    if move.hold is Hold.NONE:
        return move.occupies and grade_of(move.rank).turns is None
    return move.hold is Hold.BATTLE


def stamina_cost(state: State, who: int, move: Move, *, works: bool = True) -> Drain:
    factors = [(2 if works and _for_the_battle(move) else 1, "for the battle")]
    if move.free_form or move.rank is None:
        return drain(free_form_rate(move.rank), state.fighters[who].drain, factors)
    factors.insert(0, (strain(move.rank, fitness(state, who)), "strain"))
    return drain(grade_of(move.rank).drain, state.fighters[who].drain, factors)


def perform(
    play: RanksPlay,
    move: Move,
    paying: tuple[str, ...] | None,
    targets: tuple[int, ...],
    misuse: str = "",
) -> Paid:
    """Pay for the move and post it. A misused one is paid for all the same, unless forced."""
    me, cards = play.me.id, _cards(move, paying)
    _check_means(play, cards)
    misuse = misuse or _mismatch(move, cards)
    if misuse and play.forced:
        play.refuse(misuse)
        misuse = ""
    lasts = move.lasts and not misuse
    if lasts and len(play.state.passives_of(me)) >= PASSIVE_LIMIT:
        play.refuse(f"{PASSIVE_LIMIT} passives are going, which is the limit. Release one first.")
    cost = play.exert(stamina_cost(play.state, me, move, works=not misuse))
    held = cards if lasts and move.occupies else ()
    play.update(me, slots=max(0, play.me.slots - 1))
    play.spend(me, () if held else cards)
    others = listed(play.name(who) for who in targets if who != me)
    at = f" at {others}" if others else ""
    what = "" if move.tactic is Tactic.DODGE else f": {particulars(move)}"
    play.say(f"{titled(move)}{at}{what}. Spent {cards_text(cards)} and {cost}.")
    if misuse:
        play.say(f"{move.name} {FAILS}. {misuse}{silenced(move)}")
        play.warn(f"{move.name} {FAILS}, and is paid for. If that was a slip, `undo`.")
        return Paid(False)
    if notes := (sentence(move.text) if move.text else "") + reminders(move):
        play.say(notes.strip())
    return Paid(True, _begin(play, move, targets, held) if lasts else None)


def silenced(move: Move) -> str:
    """For a move that failed automatically. It opens with a space, if there is anything to say."""
    return f" Deactivated: {', '.join(move.keywords)}." if move.keywords else ""


def _cards(move: Move, paying: tuple[str, ...] | None) -> tuple[str, ...]:
    cost = card_cost(move)
    cards = (move.card,) if paying is None else paying
    if len(cards) not in (0, 1, cost):
        raise Unreadable(
            f"{move.name} takes {counted(cost, 'card')}. Name that many, or one type for all."
        )
    return cards * cost if len(cards) == 1 else cards


def _check_means(play: RanksPlay, cards: tuple[str, ...]) -> None:
    state, me = play.state, play.me.id
    if not play.me.slots:
        locked = state.locked_slots(me)
        hint = f" Maintained moves lock {locked}: release one." if locked else ""
        play.refuse(f"No move slot is left this turn.{hint}")
    for card, count in Counter(cards).items():
        if (ready := state.ready(me, card)) < count:
            held, due = state.occupied(me, card), state.refresh_in(me)
            occupied = f", with {held} occupied" if held else ""
            waits = due and play.me.spent.get(card)
            refresh = f" The deck refreshes in {counted(due or 0, 'turn')}." if waits else ""
            play.refuse(f"Needs {cards_text([card] * count)}; {ready} ready{occupied}.{refresh}")


def _mismatch(move: Move, cards: tuple[str, ...]) -> str:
    if not cards:
        return "Each move needs cards of its own, and none was spent on this one."
    if wrong := [card for card in dict.fromkeys(cards) if card != move.card]:
        return f"It takes {move.card} cards, not {listed(wrong, 'or')}."
    return ""


def _begin(play: RanksPlay, move: Move, targets: tuple[int, ...], held: tuple[str, ...]) -> Passive:
    passive = play.begin_passive(move, targets, held)
    holds = [f"occupying {cards_text(held)}"] * bool(held) + ["locking a slot"] * move.locks_slot
    terms = ", ".join((duration(passive), *holds))
    play.say(f"{passive.name} is a passive: {terms}.")
    return passive
