"""The ways of answering the next attack."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby, takewhile

from attrs import evolve

from sfrp_tui.core.command.names import quoted
from sfrp_tui.core.errors import Impossible
from sfrp_tui.core.view.board import Row, Tone
from sfrp_tui.core.view.choices import Choice, Menu
from sfrp_tui.rules.sfrp.engine.attack import answering, landing
from sfrp_tui.rules.sfrp.engine.attack.readiness import leader_of
from sfrp_tui.rules.sfrp.engine.fighter import stats
from sfrp_tui.rules.sfrp.engine.hooks.effect import profile_of
from sfrp_tui.rules.sfrp.engine.hooks.use import is_defense, is_support
from sfrp_tui.rules.sfrp.engine.play import trial
from sfrp_tui.rules.sfrp.engine.timers import charges
from sfrp_tui.rules.sfrp.engine.turn import stages
from sfrp_tui.rules.sfrp.model.fighter import Fighter
from sfrp_tui.rules.sfrp.model.modifier import Stat
from sfrp_tui.rules.sfrp.model.sheet import BASIC, Attack
from sfrp_tui.rules.sfrp.model.state import State
from sfrp_tui.rules.sfrp.model.strike import Strike
from sfrp_tui.rules.sfrp.present import standing
from sfrp_tui.rules.sfrp.present.attack_choices import label_of, slot_choice
from sfrp_tui.rules.sfrp.present.glances import all_answered
from sfrp_tui.rules.sfrp.present.previews import Chooser, folded, submenu
from sfrp_tui.rules.sfrp.present.wording import heading

_MOST_SHOWN = 4


def response_menu(chooser: Chooser) -> Menu:
    state, blow = chooser.state, answering.next_blow(chooser.state)
    first, queue = blow[0], state.to_answer()
    bonus = f" +{first.chain_bonus}% for the chain." if first.chain_bonus else ""
    title = f"Answer {heading(first, landing.named_attacker(state, first))}"
    texts = (standing.strike_text(strike, phase=not chooser.fighter.virus) for strike in blow)
    notes = [Row("", text + bonus, Tone.ALERT) for text in texts]
    if later := queue[len(blow) :]:
        notes.append(Row("Then", _in_short(later)))
    if chooser.fighter.virus:
        take_all = chooser.at(state).glanced("Take all", "take all", partial(all_answered, state))
    else:
        take_all = chooser.answer(f"Take all {len(queue)}" if later else "Take all", "take all")
    support = first.kind == "support"
    choices = _for_support(chooser, first) if support else _for_attack(chooser, take_all)
    return Menu(
        title, (*choices, evolve(take_all, ends=True)), tuple(notes), tuple(_upkeep(chooser))
    )


def _upkeep(chooser: Chooser) -> Iterator[Row]:
    """The harm that follows the answers, which a fighter low on HP must leave room for."""
    if chooser.fighter.virus:
        return
    play = trial(evolve(chooser.state, pending=()))
    stages.advance(play)
    if play[chooser.fighter.id].hp < chooser.fighter.hp:
        for text in play.lines:
            cause, fell, _ = text.partition(" HP ")
            yield from [Row("After your answers", cause, Tone.ALERT)] * bool(fell)


def _in_short(later: Sequence[Strike]) -> str:
    runs = [(key, len([*run])) for key, run in groupby(later, lambda s: (s.label, s.damage))]
    texts = [f"{n} x " * (n > 1) + f"{label} {damage}%" for (label, damage), n in runs]
    return ", ".join(texts[:_MOST_SHOWN]) + " and more" * (len(texts) > _MOST_SHOWN)


def _for_support(chooser: Chooser, strike: Strike) -> Iterator[Choice]:
    yield chooser.choice("Take it", "take")
    fighter, attack = chooser.fighter, Attack(strike.attack)
    for effect in profile_of(strike.effects).effects:
        for variant in effect.rule.options(chooser.state, fighter, attack, effect):
            yield chooser.choice(variant.label, f"take {variant.suffix}")


def _for_attack(chooser: Chooser, take_all: Choice) -> Iterator[Choice]:
    state, fighter, sheet = chooser.state, chooser.fighter, chooser.sheet
    first = [*_taking_or_dodging(chooser, take_all)]
    yield from first
    if fighter.virus:
        return
    last = [_cards(chooser)] if sheet.cards else []
    last += [_interception(chooser)] if state.allies(fighter) else []
    if state.setup.kind == "horde" and stats.value(state, fighter, Stat.WARPS) > 1:
        last.append(_dodging_alike(chooser, first[-1]))
    defenses = [attack for attack in sheet.attacks if is_defense(attack)]
    parries = [
        attack
        for attack in sheet.attacks
        if not is_support(attack, profile_of(attack.effects)) and not leader_of(sheet, attack)
    ]
    means, room = (
        (*defenses, *parries, sheet.arsenal[BASIC]),
        chooser.digits - len(first) - len(last),
    )
    yield from folded(means, room, "Other parries", partial(_answer_with, chooser))
    yield from last
    for guard in fighter.guards:
        if guard.name not in (attack.name for attack in defenses):
            yield chooser.answer(f"Block: {guard.name}", f"block with {quoted(guard.name)}")


def _taking_or_dodging(chooser: Chooser, take_all: Choice) -> Iterator[Choice]:
    state, fighter = chooser.state, chooser.fighter
    yield chooser.answer("Take it", "take")
    if state.setup.kind == "horde" and not fighter.virus:
        like = _like_attacks(state)
        label, command = f"Take {like} alike" if like > 1 else "Take 1 (none alike)", f"take {like}"
        if like == len(state.to_answer()):  # A long volley is slow to try twice.
            yield evolve(take_all, label=label, command=command)
        else:
            yield chooser.answer(label, command)
    if stats.value(state, fighter, Stat.WARPS) or Stat.WARPS in fighter.spent:
        yield chooser.answer("Dodge", "dodge")


def _dodging_alike(chooser: Chooser, single: Choice) -> Choice:
    """As many of a run of like attacks as the Warps will pay for."""
    state, fighter = chooser.state, chooser.fighter
    if single.refusal:
        return Choice("Dodge alike", refusal=single.refusal)
    reach = stats.left(state, fighter, Stat.WARPS) * stats.value(state, fighter, Stat.EVADES)
    like = _like_attacks(state)
    for number in range(min(like, reach), 1, -1):
        if not (choice := chooser.answer(f"Dodge {number} alike", f"dodge {number}")).refusal:
            return choice
    why = "The Warps pay for one only." if like > 1 else "The next is not like it."
    return Choice("Dodge alike", refusal=Impossible(why))


def _interception(chooser: Chooser) -> Choice:
    def by(ally: Fighter) -> Choice:
        return chooser.choice(f"{ally.name} intercepts", f"intercept by {quoted(ally.name)}")

    allies = chooser.state.allies(chooser.fighter)
    if len(allies) == 1:
        return by(allies[0])
    names = " · ".join(ally.name for ally in allies)
    return submenu("Intercept", names, "Who steps in?", lambda: map(by, allies))


def _like_attacks(state: State) -> int:
    first, *rest = state.to_answer()
    same = (first.attack, first.power, first.traits, first.effects)
    return 1 + len([*takewhile(lambda s: (s.attack, s.power, s.traits, s.effects) == same, rest)])


def _answer_with(chooser: Chooser, attack: Attack) -> Choice:
    if is_defense(attack):
        return _block(chooser, attack)
    return chooser.answer(f"Parry: {label_of(attack)}", f"parry with {quoted(attack.name)}")


def _block(chooser: Chooser, attack: Attack) -> Choice:
    name, fighter = quoted(attack.name), chooser.fighter
    stored = fighter.charges.get(attack.name)
    if not fighter.guard(attack.name) and (stored.count if stored else 0) < charges.needed(
        chooser.sheet, attack
    ):
        return chooser.choice(f"Charge {attack.name}", f"charge {name}")
    return chooser.answer(f"Block: {attack.name}", f"block with {name}")


def _cards(chooser: Chooser) -> Choice:
    if chooser.fighter.may_slot and not chooser.fighter.hand:
        return slot_choice(chooser)
    hand = [chooser.sheet.arsenal[name] for name in dict.fromkeys(chooser.fighter.hand)]
    usable = [
        card for card in hand if is_defense(card) or not is_support(card, profile_of(card.effects))
    ]
    if not usable:
        return Choice("Use a card", refusal=Impossible("No card in hand can parry or block."))
    names, answer = " · ".join(card.name for card in usable), partial(_answer_with, chooser)
    return submenu("Use a card", names, "Answer with a card", lambda: map(answer, usable))
