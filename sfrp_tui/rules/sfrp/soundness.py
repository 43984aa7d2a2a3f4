"""Checking that a state from someone else's file refers only to things that are there."""

from collections.abc import Iterator

from sfrp_tui.core.errors import Unreadable
from sfrp_tui.rules.sfrp.engine.fighter.active_conditions import custom_statuses
from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.hooks.effect import MOST, profile_of
from sfrp_tui.rules.sfrp.model.fighter import Fighter
from sfrp_tui.rules.sfrp.model.state import HORDE, State
from sfrp_tui.rules.sfrp.model.virus import NOISE_CLUSTER, NOISE_MONSTER, X


def check(state: State) -> None:
    for claim, holds in _claims(state):
        if not holds:
            raise Unreadable(f"The saved state is not sound: {claim}.")


def _claims(state: State) -> Iterator[tuple[str, bool]]:
    members, ids = state.setup.members, [fighter.id for fighter in state.fighters]
    warriors = [fighter.id for fighter in state.fighters if not fighter.virus]
    yield "each fighter needs a sheet", sorted(warriors) == [*range(len(members))] != []
    yield "fighters need ids of their own", len({*ids}) == len(ids)
    posters = [*warriors, HORDE] if state.setup.kind == "horde" else warriors
    yield (
        "the poster and the winners must be fighters",
        state.poster in posters and {*state.winners} <= {*ids},
    )
    yield "those who post elsewhere must be fighters", {each.who for each in state.away} <= {*ids}
    grounds = [*(f.ground for f in state.fighters), *(vacant.ground for vacant in state.vacant)]
    panels = {
        *state.setup.panels,
        *(m.start for m in members),
        *(n for g in grounds for n in (g.panel, g.beneath)),
    }
    yield "every panel must be a known type", panels <= {*book.PANELS}
    yield "a wave's version is from 1 to 4", 1 <= state.thread.version <= X
    for member in members:
        yield "a Custom lasts at least a turn", member.sheet.custom_length > 0
    for status in custom_statuses(state).values():
        yield "a status's tier is from 0 to 3", 0 <= status.tier <= 3
    on_sheets = (attack for member in members for attack in member.sheet.arsenal.values())
    for attack in (*on_sheets, *(a for species in state.setup.species for a in species.attacks)):
        profile_of(attack.effects)  # It raises if an effect is misspelt.
    for fighter in state.fighters:
        yield from _about_fighter(state, fighter, {*ids})
    for strike in (*state.pending, *state.awaiting):
        power = strike.power
        profile_of(strike.effects)
        yield "an attack needs an attacker and a target", {strike.attacker, strike.target} <= {*ids}
        yield (
            "an attack's hits must add up",
            0 < power.hits <= MOST and all(0 <= p < power.hits for p in power.parts),
        )


def _about_fighter(state: State, fighter: Fighter, ids: set[int]) -> Iterator[tuple[str, bool]]:
    if virus := fighter.virus:
        known = (species.name for species in (*state.setup.species, NOISE_MONSTER, NOISE_CLUSTER))
        yield f"{fighter.name} must be of a known species", virus.species in known
        yield (
            "a version is from 1 to 4",
            {virus.version, virus.spawned_version} <= {*range(1, X + 1)},
        )
    others = {*fighter.melee, *fighter.may_chase, *(shove.by for shove in fighter.shoves)}
    yield f"those near {fighter.name} must be fighters", others <= ids
    yield (
        f"{fighter.name}'s hand must come from the folder",
        {*fighter.hand} <= {*state.sheet(fighter).arsenal},
    )
    yield (
        "every panel must be a known type",
        {s.panel for s in fighter.shoves} <= {"", *book.PANELS},
    )
