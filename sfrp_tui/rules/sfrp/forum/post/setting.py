"""What the battle tells the reader of a post that a person wrote."""

from collections.abc import Sequence

from attrs import evolve

from sfrp_tui.core.text import fold
from sfrp_tui.core.view.dossier import Dossier, DossierOf
from sfrp_tui.rules.sfrp.engine.attack import phase
from sfrp_tui.rules.sfrp.engine.fighter import actions, stats
from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.hooks.effect import read_effect
from sfrp_tui.rules.sfrp.forum.hand.setting import Awaited, Setting
from sfrp_tui.rules.sfrp.forum.post.memos import known_attacks
from sfrp_tui.rules.sfrp.guests import outcomes
from sfrp_tui.rules.sfrp.model.fighter import Fighter
from sfrp_tui.rules.sfrp.model.modifier import Stat
from sfrp_tui.rules.sfrp.model.state import State
from sfrp_tui.rules.sfrp.model.strike import Strike


def is_fresh(state: State, strike: Strike) -> bool:
    """Whether it is of its maker's latest post. An older one was for an earlier post to answer."""
    maker = state[strike.attacker]
    return strike.turn >= (maker.turn - 1 if state.is_posting(maker) else maker.turn)


def to_be_answered(state: State, who: int) -> list[Strike]:
    aimed = (each for each in state.awaiting if each.target == who and each.kind != "support")
    return [strike for strike in aimed if is_fresh(state, strike)]


def setting_of(
    state: State, who: int, strikes: Sequence[Strike], dossier_of: DossierOf = Dossier
) -> Setting:
    poster = state[who]
    others = [each for each in state.fighters if each.id != who]
    reader = min(others, key=lambda each: (state.posts_elsewhere(each), not state.is_posting(each)))
    inflicted = {read_effect(text).rule.name for strike in strikes for text in strike.effects}
    most = stats.max_hp(state, poster)
    return Setting(
        poster.name,
        reader.name,
        others=tuple(each.name for each in others if each is not reader),
        awaited=tuple(_awaited(state, strike, strikes[:at]) for at, strike in enumerate(strikes)),
        # Until a guest gives their HP, it is only what they have lost, below 0.
        hp=poster.hp if poster.hp_known else most + poster.hp if poster.hp else None,
        max_hp=most if poster.hp_known else None,
        defense=_if_known(state, poster, Stat.DEFENSE),
        warps=_if_known(state, poster, Stat.WARPS),
        actions=sum(actions.pool(state, poster)),
        statuses=frozenset({each.name for each in poster.statuses} | inflicted & {*book.STATUSES}),
        charged=frozenset(map(fold, poster.charges)),
        first_turn=poster.turn <= 1,
        rounds_up=state.house.multi_hit_rounding == "up",
        known=known_attacks(dossier_of(poster.name)),
    )


def _if_known(state: State, poster: Fighter, stat: Stat) -> int | None:
    known = stat in poster.base or not state.is_guest(poster)
    return stats.left(state, poster, stat) if known else None


def _awaited(state: State, strike: Strike, earlier: Sequence[Strike]) -> Awaited:
    """A chain's hit is reckoned as if those before it had landed."""
    landed = sum(each.chain == strike.chain for each in earlier) if strike.chain else 0
    phasing = (
        at
        for at, each in enumerate(earlier)
        if each.phases and phase.after(each) == phase.against(strike)
    )
    return Awaited(
        strike.attack,
        strike.label,
        outcomes.reckoned(state, evolve(strike, landed=strike.landed + landed)),
        strike.damage,
        strike.effects,
        phased_by=next(phasing, None),
    )
