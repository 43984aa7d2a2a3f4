"""What a choice would do, in few enough words for a narrow menu."""

import re
from collections.abc import Iterator, Sequence

from sfrp_tui.core.system import Played
from sfrp_tui.core.text import counted, listed
from sfrp_tui.core.view.choices import Choice
from sfrp_tui.rules.ranks.sheet import Tactic
from sfrp_tui.rules.ranks.state import RESPONSE, State
from sfrp_tui.rules.ranks.wording import gist

_FIGURE, _DRAINED = re.compile(r"\d+"), re.compile(r", (\d+) STA")
_MOST_NAMED = 3


def preview(before: State, outcome: Played[State]) -> str:
    after, me = outcome.state, before.active
    parts = ["you fall"] if after.fighters[me].out else []
    parts += ["fails"] if outcome.warnings else []
    answers = before.stage == RESPONSE and outcome.about
    parts += [*(_answered if answers else _done)(before, after)] or ["no change"] * (not parts)
    if drained := before.fighters[me].stamina - after.fighters[me].stamina:
        parts.append(f"{drained} STA")
    if (cards := _cards(before, me) - _cards(after, me)) > 1:
        parts.append(counted(cards, "card"))
    return ", ".join(parts)


def overview(choices: Sequence[Choice]) -> str:
    """Several previews as one: "12/16 damage" where only a figure differs, or else their names."""
    heads = [*dict.fromkeys(choice.preview.partition(",")[0] for choice in choices)]
    if len(heads) <= _MOST_NAMED and len({_FIGURE.sub("#", head, 1) for head in heads}) == 1:
        figures = "/".join(found[0] for head in heads if (found := _FIGURE.search(head)))
        what = _FIGURE.sub(figures, heads[0], 1)
    elif len(choices) <= _MOST_NAMED:
        what = listed((choice.label for choice in choices), "or")
    else:
        what = f"{len(choices)} ways"
    drains = sorted({int(n) for choice in choices for n in _DRAINED.findall(choice.preview)})
    span = "-".join(map(str, dict.fromkeys(drains[:1] + drains[-1:])))
    return f"{what}, {span} STA" if drains else what


def _cards(state: State, who: int) -> int:
    return sum(state.ready(who, card) for card in state.sheet(who).deck)


def _answered(before: State, after: State) -> Iterator[str]:
    me = before.active
    answered = before.attacks_on(me)[: -len(after.attacks_on(me)) or None]
    supports = [attack for attack in answered if attack.move.tactic is not Tactic.ATTACK]
    if len(supports) < len(answered):
        damage = after.fighters[me].damage - before.fighters[me].damage
        yield f"take {damage}" if damage else "no damage"
    going = {passive.id for passive in after.passives_on(me)}
    for attack in () if after.fighters[me].out else supports:
        if attack.passive is None:
            lands = after.fighters[me].effects != before.fighters[me].effects
        else:
            lands = attack.passive in going
        yield "it lands" if lands else "stops it"


def _done(before: State, after: State) -> Iterator[str]:
    old, new = ({passive.id: passive for passive in state.passives} for state in (before, after))
    moves = [attack.move for attack in after.pending[len(before.pending) :]]
    moves += [passive.move for key, passive in new.items() if key not in old]
    yield from map(gist, moves[:1])
    pairs = zip(before.fighters, after.fighters, strict=True)
    if not moves and any(was.effects != now.effects for was, now in pairs):
        yield Tactic.EFFECT
    if not after.fighters[before.active].out:
        yield from (f"ends {p.name}" for key, p in old.items() if new.get(key) != p)
