"""The ways of answering the next attack."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby

from attrs import evolve

from sfrp_tui.core.errors import Impossible
from sfrp_tui.core.view.board import Row, Tone
from sfrp_tui.core.view.choices import Choice, Menu
from sfrp_tui.rules.sfrp.commands.attack_options import variants
from sfrp_tui.rules.sfrp.commands.preparing import AddCharge
from sfrp_tui.rules.sfrp.commands.responses import Block, Dodge, Intercept, Parry, Take
from sfrp_tui.rules.sfrp.engine import events
from sfrp_tui.rules.sfrp.engine.attack import answering, landing
from sfrp_tui.rules.sfrp.engine.fighter import stats
from sfrp_tui.rules.sfrp.model.modifier import Stat
from sfrp_tui.rules.sfrp.model.state import State
from sfrp_tui.rules.sfrp.model.strike import Strike
from sfrp_tui.rules.sfrp.present import standing
from sfrp_tui.rules.sfrp.present.menus.attacks import lacks_charge, slot_choice
from sfrp_tui.rules.sfrp.present.menus.chooser import Chooser, folded, leading_to, submenu
from sfrp_tui.rules.sfrp.present.previews.results import (
    after_answers,
    all_answered,
    answered,
    joined,
)
from sfrp_tui.rules.sfrp.present.wording import heading

_MOST_SHOWN = 4


def response_menu(chooser: Chooser) -> Menu:
    state, virus = chooser.state, chooser.fighter.virus
    blow, queue = answering.next_blow(state), state.to_answer()
    first, later = blow[0], queue[len(blow) :]
    bonus = f" +{first.chain_bonus}% for the chain." if first.chain_bonus else ""
    notes = [Row("", standing.strike_text(s, phase=not virus) + bonus, Tone.ALERT) for s in blow]
    if later:
        notes.append(Row("Then", _in_short(later)))
    label = f"Take all {len(queue)}" if later and not virus else "Take all"
    look = all_answered if virus else answered
    take_all = chooser.at(state).choice(label, Take(state.poster, None), look, ends=True)
    choices = [
        *(_for_support(chooser) if first.kind == "support" else _for_attack(chooser, take_all))
    ]
    if choices[0].tone is Tone.BAD and not virus:  # Enter should not be what ends the fight.
        choices = [evolve(c, advised=bool(c.command) and c.tone is not Tone.BAD) for c in choices]
    title = f"Answer {heading(first, landing.named_attacker(state, first))}"
    return Menu(title, (*choices, take_all), tuple(notes), () if virus else tuple(_upkeep(state)))


def _upkeep(state: State) -> Iterator[Row]:
    """The harm that follows the answers, which a fighter low on HP must leave room for."""
    outcome = after_answers(state, state.poster)
    if outcome.state[state.poster].hp < state[state.poster].hp:
        for harm in outcome.events(events.Suffered):
            yield Row(
                "After your answers", f"{harm.source}: {harm.damage}% True Damage.", Tone.ALERT
            )


def _in_short(later: Sequence[Strike]) -> str:
    runs = [(key, len([*run])) for key, run in groupby(later, lambda s: (s.label, s.damage))]
    texts = [f"{n} x {label} {hp}%" if n > 1 else f"{label} {hp}%" for (label, hp), n in runs]
    return ", ".join(texts[:_MOST_SHOWN]) + (" and more" if texts[_MOST_SHOWN:] else "")


def _for_support(chooser: Chooser) -> Iterator[Choice]:
    for take in chooser.of(Take):
        yield chooser.choice(f"Cure {take.curing}" if take.curing else "Take it", take)


def _for_attack(chooser: Chooser, take_all: Choice) -> Iterator[Choice]:
    state, fighter, arsenal = chooser.state, chooser.fighter, chooser.sheet.arsenal
    crowd = state.setup.kind == "horde" and not fighter.virus
    first = [chooser.choice("Take it", take, answered) for take in chooser.of(Take)]
    first += [_taking_alike(chooser, take_all)] if crowd else []
    first += [chooser.choice("Dodge", dodge, answered) for dodge in chooser.of(Dodge)]
    blocks = [block.defense for block in chooser.of(Block)]
    means = [*dict.fromkeys((*blocks, *(parry.spec.attack for parry in chooser.of(Parry))))]
    cards = [name for name in means if name in fighter.hand]
    own = [name for name in means if name in arsenal and not arsenal[name].card]
    last = [_cards(chooser, cards)] if chooser.sheet.cards else []
    last += [_interception(chooser)] if chooser.of(Intercept) and not fighter.virus else []
    if crowd and stats.value(state, fighter, Stat.WARPS) > 1:
        last.append(_dodging_alike(chooser, first[-1]))
    room, answer = chooser.digits - len(first) - len(last), partial(_answer_with, chooser)
    yield from (*first, *folded(own, room, "Other parries", answer), *last)
    yield from (answer(guard.name) for guard in fighter.guards if guard.name not in own)


def _like_attacks(state: State) -> int:
    runs = groupby(state.to_answer(), lambda s: (s.attack, s.power, s.traits, s.effects))
    return len([*next(runs)[1]])


def _none_alike() -> Impossible:
    return Impossible("No like attack follows this one.", brief="none alike")


def _taking_alike(chooser: Chooser, take_all: Choice) -> Choice:
    like = _like_attacks(chooser.state)
    if like == 1:
        return Choice("Take alike", refusal=_none_alike())
    label = f"Take {like} alike"
    take = Take(chooser.fighter.id, like)
    if like == len(chooser.state.to_answer()):  # A long volley is slow to try twice.
        return evolve(take_all, label=label, command=chooser.spell(take), ends=False)
    return chooser.choice(label, take, answered)


def _dodging_alike(chooser: Chooser, single: Choice) -> Choice:
    """As many of a run of like attacks as the Warps will pay for."""
    state, fighter = chooser.state, chooser.fighter
    if single.refusal:
        return Choice("Dodge alike", refusal=single.refusal)
    reach = stats.left(state, fighter, Stat.WARPS) * stats.value(state, fighter, Stat.EVADES)
    like = _like_attacks(state)
    for number in range(min(like, reach), 1, -1):
        choice = chooser.choice(f"Dodge {number} alike", Dodge(fighter.id, number), answered)
        if not choice.refusal:
            return choice
    if like > 1:
        refusal = Impossible("The Warps pay for one only.", brief="Warps for one only")
    else:
        refusal = _none_alike()
    return Choice("Dodge alike", refusal=refusal)


def _interception(chooser: Chooser) -> Choice:
    def by(name: str) -> Choice:
        return chooser.choice(f"{name} intercepts", allies[name])

    state = chooser.state
    allies = {state[a.by].name: a for a in chooser.of(Intercept) if isinstance(a.by, int)}
    if len(allies) == 1:
        return by(*allies)
    return submenu("Intercept", joined(*allies), "Who steps in?", lambda: map(by, allies))


def _answer_with(chooser: Chooser, name: str) -> Choice:
    fighter = chooser.fighter
    parries = [parry for parry in chooser.of(Parry) if parry.spec.attack == name]
    if parries and not fighter.guard(name):
        attack = chooser.sheet.arsenal[name]
        label = "Parry: Basic Attack" if attack.basic else f"Parry: {name}"
        tried = (chooser.choice(label, parry, answered) for parry in parries)
        if attack.basic or len(parries) == 1:
            return next(tried)
        labels = variants(chooser.state, fighter, attack)
        return leading_to(
            tried, label, lambda: (chooser.choice(labels[p.spec], p, answered) for p in parries)
        )
    if not fighter.guard(name) and lacks_charge(chooser, name):
        return chooser.choice(f"Charge {name}", AddCharge(fighter.id, name))
    return chooser.choice(f"Block: {name}", Block(fighter.id, name), answered)


def _cards(chooser: Chooser, usable: Sequence[str]) -> Choice:
    if chooser.fighter.may_slot and not chooser.fighter.hand:
        return slot_choice(chooser)
    if not usable:
        refusal = Impossible("No card in hand can parry or block.", brief="none can answer")
        return Choice("Use a card", refusal=refusal)
    answer = partial(_answer_with, chooser)
    return submenu("Use a card", joined(*usable), "Answer with a card", lambda: map(answer, usable))
