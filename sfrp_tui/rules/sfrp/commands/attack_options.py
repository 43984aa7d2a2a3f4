"""The ways in which an attack can be used: at whom, and with which choices."""

from collections.abc import Iterator
from itertools import (
    chain,
    combinations,
    combinations_with_replacement,
    islice,
    permutations,
    product,
)

from attrs import evolve

from sfrp_tui.rules.sfrp.commands.attack_specs import AttackSpec
from sfrp_tui.rules.sfrp.engine.attack import readiness
from sfrp_tui.rules.sfrp.engine.hooks.effect import Profile, Quality, Variant, profile_of
from sfrp_tui.rules.sfrp.engine.hooks.use import AttackOrder, is_support
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.model.fighter import Fighter
from sfrp_tui.rules.sfrp.model.sheet import BASIC, Attack
from sfrp_tui.rules.sfrp.model.state import State

# Of one attack's targets or Combos, or of hands, where every combination would run to thousands.
MOST_COMBINATIONS = 100
_BASIC_VARIANTS = {
    AttackSpec(BASIC): "",
    **{AttackSpec(BASIC, effects=(breaker,)): breaker for breaker in ("Seek", "Break", "Cut")},
}


def at_hand(state: State, fighter: Fighter) -> list[Attack]:
    """The sheet's attacks but for second halves, then the Basic Attack and the cards in hand."""
    sheet = state.sheet(fighter)
    halves = {profile_of(attack.effects).partner for attack in sheet.arsenal.values()}
    names = [attack.name for attack in sheet.attacks]
    names += [] if fighter.virus else [BASIC, *dict.fromkeys(fighter.hand)]
    return [sheet.arsenal[name] for name in names if name not in halves]


def variants(state: State, fighter: Fighter, attack: Attack) -> dict[AttackSpec, str]:
    """Each way to settle what the attack's effects leave open, with its label. None is aimed."""
    if attack.basic:
        return _BASIC_VARIANTS
    found = {AttackSpec(attack.name): ""}
    for effect in profile_of(attack.effects).effects:
        options = effect.rule.options(state, fighter, attack, effect)
        if len(options) > 1:
            found = {
                _with(spec, each): (f"{label}, {each.label}" if label else each.label)
                for spec, label in found.items()
                for each in options
            }
    return found


def _with(spec: AttackSpec, variant: Variant) -> AttackSpec:
    return evolve(
        spec,
        effects=(*spec.effects, *variant.effects),
        curing=spec.curing or variant.curing,
        sacrificing=spec.sacrificing or variant.sacrificing,
    )


def aims(state: State, fighter: Fighter, attack: Attack) -> list[tuple[int, ...]]:
    """Each choice of targets. An empty one leaves them to the attack: its user, or everyone."""
    profile = _as_it_stands(state, fighter, attack)
    if partner := state.sheet(fighter).arsenal.get(profile.partner):
        other = _as_it_stands(state, fighter, partner)
        if is_support(attack, profile):
            attack, profile, other = partner, other, profile
        if Quality.HITS_ALL in profile and Quality.HITS_ALL not in other:
            profile = other
    if Quality.HITS_ALL in profile:
        return [()]
    if is_support(attack, profile):
        allies = state.allies(fighter) if "friend" in profile.aims else []
        ids = [each.id for each in (fighter, *allies)]
        return [*islice(_groups(ids, profile), MOST_COMBINATIONS)] if allies else [()]
    hostile = attack.damage.points or "foe" in profile.aims
    if Quality.COVERS_FIELD in profile and not hostile:
        return [()]
    friends = [] if hostile else [fighter, *state.allies(fighter)]
    ids = [each.id for each in (*state.enemies(fighter), *friends)]
    return [*islice(_groups(ids, profile), MOST_COMBINATIONS)]


def _as_it_stands(state: State, fighter: Fighter, attack: Attack) -> Profile:
    """A status such as Blind may take away the effects that give it several targets."""
    profile = profile_of(attack.effects)
    if (
        Quality.MULTI_TARGET in profile
        or Quality.SPLITS in profile
        or Quality.RUNS_THROUGH in profile
    ):
        return readiness.assemble(Play(state), fighter.id, AttackOrder(attack)).profile
    return profile


def _groups(ids: list[int], profile: Profile) -> Iterator[tuple[int, ...]]:
    """Each target alone, and then those that can be named together."""
    yield from ((each,) for each in ids)
    sizes = range(2, len(ids) + 1)
    if Quality.MULTI_TARGET in profile:
        yield from chain.from_iterable(combinations(ids, size) for size in sizes)
    elif Quality.SPLITS in profile:
        shares = combinations_with_replacement(ids, profile.hits)
        yield from (each for each in shares if each[0] != each[-1])
        # The order counts too, since the first hit carries the boosts.
        orders = product(ids, repeat=profile.hits)
        yield from (each for each in orders if [*each] != sorted(each, key=ids.index))
    elif Quality.RUNS_THROUGH in profile:
        yield from chain.from_iterable(permutations(ids, size) for size in sizes)


def ways(state: State, fighter: Fighter, attack: Attack) -> Iterator[AttackSpec]:
    """Each variant at each choice of targets, and for a chain each length."""
    profile, settled = profile_of(attack.effects), variants(state, fighter, attack)
    plain, lengths = AttackSpec(attack.name), profile.hits if Quality.CHAINS in profile else 1
    for targets in aims(state, fighter, attack):
        # An ally picks their own cure as they take it. A virus's tactics leave all to the default.
        for_ally = targets and fighter.id not in targets and is_support(attack, profile)
        specs = dict.fromkeys(evolve(each, curing="") for each in settled) if for_ally else settled
        for spec in {plain: "", **specs} if fighter.virus else specs:
            for hits in range(lengths):
                yield AttackSpec(
                    spec.attack, targets, spec.effects, spec.curing, spec.sacrificing, hits
                )
