"""The folder, the hand and the Custom."""

from collections import Counter
from collections.abc import Sequence

from sfrp_tui.rules.sfrp.engine import events
from sfrp_tui.rules.sfrp.engine.events import Doubt
from sfrp_tui.rules.sfrp.engine.play import Play, without
from sfrp_tui.rules.sfrp.model.fighter import Fighter
from sfrp_tui.rules.sfrp.model.sheet import HAND_SIZE, Sheet
from sfrp_tui.rules.sfrp.model.state import State


def custom_of(state: State, fighter: Fighter) -> tuple[int, int]:
    """Which Custom the fighter is in, and which turn of it. Both count from 1."""
    custom, turn = divmod(max(fighter.turn, 1) - 1, state.sheet(fighter).custom_length)
    return custom + 1, turn + 1


def unchosen_hand(sheet: Sheet) -> tuple[str, ...]:
    """A folder that fits in a hand slots itself. A larger one waits for `custom`."""
    return tuple(card.name for card in sheet.cards) if len(sheet.cards) <= HAND_SIZE else ()


def new_hand(play: Play, who: int) -> None:
    """Whatever was left in the old hand can be slotted again."""
    if play.sheet(who).cards:
        _hold(play, who, unchosen_hand(play.sheet(who)))
        play.update(who, may_slot=True)


def slot(play: Play, who: int, names: Sequence[str]) -> None:
    fighter = play[who]
    folder = Counter(card.name for card in play.sheet(who).cards)
    if not fighter.may_slot:
        play.refuse(
            "Cards are slotted in the first turn of a Custom, before any is played.",
            brief="not a new Custom",
        )
    if len(names) > HAND_SIZE:
        play.refuse(
            f"A Custom holds {HAND_SIZE} cards, and that is {len(names)}.",
            brief=f"at most {HAND_SIZE} cards",
        )
    for name, copies in Counter(names).items():
        if copies > folder[name]:
            play.refuse(
                "The folder does not hold that many copies of one of those cards.",
                brief="too few copies",
            )
        elif copies > folder[name] - fighter.played.count(name):
            play.warn(events.Doubted(Doubt.CARD_PLAYED_BEFORE, name))
    _hold(play, who, tuple(names))
    play.tell(events.Slotted(who, len(names)))


def _hold(play: Play, who: int, hand: tuple[str, ...]) -> None:
    fighter = play[who]
    charges, uses = fighter.charges, fighter.uses
    for name in set(fighter.hand) - set(hand):
        charges, uses = without(charges, name), without(uses, name)
    play.update(who, hand=hand, slotted=len(hand), charges=charges, uses=uses)


def require_in_hand(play: Play, fighter: Fighter, name: str) -> None:
    if name not in fighter.hand:
        fix = "Slot it with `custom`." if fighter.may_slot else "It may return in the next Custom."
        play.refuse(f"{name} is not in {fighter.name}'s hand.", fix, brief="not in hand")


def discard(play: Play, who: int, name: str) -> None:
    fighter = play[who]
    hand = [*fighter.hand]
    if name in hand:
        hand.remove(name)
    charges = fighter.charges if name in hand else without(fighter.charges, name)
    played = (*fighter.played, name)
    play.update(who, hand=tuple(hand), played=played, charges=charges, may_slot=False)
