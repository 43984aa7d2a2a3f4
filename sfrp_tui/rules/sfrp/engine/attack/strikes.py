"""Turning a use into the pending attacks that its targets must answer."""

from collections.abc import Iterator
from functools import lru_cache

from attrs import evolve

from sfrp_tui.core.frozen import changed, frozen
from sfrp_tui.rules.sfrp.engine.attack import boosts, phase
from sfrp_tui.rules.sfrp.engine.attack.readiness import is_chain
from sfrp_tui.rules.sfrp.engine.fighter.active_conditions import conditions_on
from sfrp_tui.rules.sfrp.engine.hooks.effect import Quality, profile_of
from sfrp_tui.rules.sfrp.engine.hooks.use import Use
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.model.strike import Power, Strike


@frozen
class Beat:
    """One Action's place on its spender's clock."""

    action: int
    start: int
    end: int


@lru_cache(maxsize=2048)
def _flying(spellings: tuple[str, ...], supportive: bool) -> tuple[str, ...]:
    """The effects that the target meets. Costs, and gifts to the user, stay behind."""
    kept = ("", "any", "friend") if supportive else ("", "any", "foe")
    return tuple(
        effect.text
        for effect in profile_of(spellings).effects
        if not effect.rule.cost
        and (effect.rule.aim_of(effect) in kept or (effect.rule.once and not supportive))
    )


def strike_of(play: Play, use: Use, target: int, power: Power, beat: Beat) -> Strike:
    attack, user, supportive = use.attack, play[use.user], use.supportive
    friendly = supportive or play[target].side == user.side
    support = friendly and not power.points and "foe" not in use.profile.aims
    return Strike(
        id=play.new_id(),
        use=use.id,
        action=beat.action,
        attack=attack.name,
        attacker=use.user,
        target=target,
        turn=user.turn,
        start=beat.start,
        end=beat.end,
        power=power,
        range=attack.range,
        traits=attack.traits,
        effects=_flying(use.effects, supportive),
        kind="support" if support else "card" if attack.card else "attack",
        charged=use.charged,
        phases=not support and (use.profile.heavy or use.charged),
        others=phase.others_clock(play.state, target, use.user),
        giga=attack.giga_attack,
    )


def launch(play: Play, use: Use, beats: list[Beat]) -> list[Strike]:
    """The strikes of one use. A chain has a beat for each hit that it makes."""
    if not use.supportive:
        for condition in conditions_on(play.state, play[use.user]):
            condition.on_attack(play, use)
    strikes: list[Strike] = []
    for target, aimed in _aimed_copies(play, use):
        power = boosts.power_of(play, aimed)
        parts = _parts_for(use, target, power.hits)
        if is_chain(use):
            hits = [(part, beats[part]) for part in parts if part < len(beats)]
            made = (
                strike_of(play, aimed, target, evolve(power, parts=(part,), even=True), beat)
                for part, beat in hits
            )
            strikes += linked([*made], play.new_id())
        elif parts:
            share = power if parts == power.parts else evolve(power, parts=parts)
            strikes.append(strike_of(play, aimed, target, share, beats[0]))
    return strikes


def _aimed_copies(play: Play, use: Use) -> Iterator[tuple[int, Use]]:
    """The use as each target meets it. A target's panel may draw in more targets meanwhile."""
    done = {use.user}
    while left := [each for each in use.targets if each not in done]:
        done.add(target := left[0])
        aimed, foe = changed(use, {}), play[target]
        if foe.side != play[use.user].side and not use.supportive:
            for condition in conditions_on(play.state, foe):
                condition.on_targeted(play, target, aimed)
        yield target, aimed


def _parts_for(use: Use, target: int, hits: int) -> tuple[int, ...]:
    """Which hits go to a target. Split hits are dealt out in the order that targets were named."""
    named = use.order.targets
    if (
        named[1:]
        and Quality.SPLITS in use.profile
        and Quality.MULTI_TARGET not in use.profile
        and target in named
    ):
        return tuple(hit for hit in range(hits) if named[hit % len(named)] == target)
    return tuple(range(hits))


def linked(strikes: list[Strike], chain: int) -> list[Strike]:
    """The strikes as one Attack Chain, which triggers Phase only with its last hit."""
    phases, links = any(strike.phases for strike in strikes), len(strikes)
    return [
        evolve(strike, chain=chain, link=link, links=links, phases=phases and link == links)
        for link, strike in enumerate(strikes, 1)
    ]
