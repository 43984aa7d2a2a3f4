"""Who an attack may be aimed at."""

from sfrp_tui.core.errors import Ambiguous, Impossible, Refusal
from sfrp_tui.core.text import listed
from sfrp_tui.rules.sfrp.engine.fighter.active_conditions import barred
from sfrp_tui.rules.sfrp.engine.hooks.condition import Bar
from sfrp_tui.rules.sfrp.engine.hooks.effect import Profile, Quality
from sfrp_tui.rules.sfrp.engine.hooks.use import Use
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.model.fighter import Fighter
from sfrp_tui.rules.sfrp.model.sheet import Attack
from sfrp_tui.rules.sfrp.model.state import State

CLOSE_TURNS = 2
_SEVERAL = (Quality.MULTI_TARGET, Quality.SPLITS, Quality.RUNS_THROUGH)


def out_of_reach(
    state: State, user: Fighter, attack: Attack, profile: Profile, target: Fighter
) -> Refusal | None:
    if target.id == user.id:
        return None
    if refusal := unusable(user, attack, profile, target):
        return refusal
    return _out_of_melee(state, user, attack, profile, target) if attack.range == "melee" else None


def unusable(user: Fighter, attack: Attack, profile: Profile, target: Fighter) -> Refusal | None:
    """Why its range modifier rules the attack out altogether, even as a parry, if it does."""
    if user.melee and (effect := profile[Quality.NEEDS_DISTANCE]):
        cause = f"{attack.name} is {effect}, so it cannot be used in melee."
        return Refusal(cause, "Disengage first.", brief="not in melee")
    if (effect := profile[Quality.NEEDS_CLOSENESS]) and user.beside.count(target.id) < CLOSE_TURNS:
        return Refusal(
            f"{attack.name} is {effect}: it needs {CLOSE_TURNS} whole turns on the same panel type "
            f"as {target.name}, and has {user.beside.count(target.id)}.",
            brief=f"needs {CLOSE_TURNS} turns close by",
        )
    return None


def _out_of_melee(
    state: State, user: Fighter, attack: Attack, profile: Profile, target: Fighter
) -> Refusal | None:
    if cover := barred(state, user, Bar.MELEE):
        return Refusal(f"{cover} puts {target.name} beyond melee attacks.", brief=cover)
    if Quality.CLOSES_IN in profile:
        return None
    if target.panel != user.panel and Quality.CROSSES_PANELS not in profile:
        move = "Move there" if target.id in user.melee else "Move there and engage"
        way = "Chase" if target.id in user.may_chase else move
        cause = f"{attack.name} is melee, and {target.name} is on {target.panel}."
        return Refusal(cause, f"{way} first.", brief=f"{target.name} is on {target.panel}")
    sweeps = Quality.HITS_ALL in profile and target.panel == user.panel
    if target.id not in user.melee and not sweeps:
        fix = f"Enter melee with {target.name} first (engage)."
        return Refusal(f"{attack.name} is melee.", fix, brief="needs melee")
    return None


def choose_targets(play: Play, use: Use) -> None:
    """Fill in the targets that go without saying, and refuse those that cannot be."""
    state, user, profile = play.state, play[use.user], use.profile
    for who in use.targets:
        if not (target := play[who]).standing:
            raise Impossible(f"{target.name} is out of the fight.", brief="out of the fight")
    hostile = use.attack.damage.points or "foe" in profile.aims
    if not hostile and Quality.COVERS_FIELD in profile and not use.supportive:
        use.targets = [each.id for each in state.fighters if each.standing and each.id != user.id]
        return
    if Quality.HITS_ALL in profile:
        use.targets = [*dict.fromkeys([*use.targets, *_everyone(state, user, use)])]
    elif not use.targets:
        use.targets = [_only_target(state, user, use)]
    if len(use.targets) > 1 and not any(quality in profile for quality in _SEVERAL):
        play.refuse(
            f"{use.attack.name} has one target. More needs Hits All, Spread or Split Targets.",
            brief="one target only",
        )
    for who in use.targets:
        target = play[who]
        if hostile and target.side == user.side:
            play.refuse(f"{target.name} is not an enemy of {user.name}.", brief="not an enemy")
        play.refuse_with(out_of_reach(state, user, use.attack, profile, target))


def _everyone(state: State, user: Fighter, use: Use) -> list[int]:
    group = [user, *state.allies(user)] if use.supportive else state.enemies(user)
    reached = [f for f in group if not out_of_reach(state, user, use.attack, use.profile, f)]
    if not group:
        raise Impossible("There is no enemy left to attack.", brief="no enemy left")
    # With nobody in reach, one is kept so that the refusal can say why.
    return [fighter.id for fighter in reached or group[:1]]


def _only_target(state: State, user: Fighter, use: Use) -> int:
    if use.supportive:
        return user.id
    return only_one(state.enemies(user), f"attack {use.attack.name} at").id


def only_one(fighters: list[Fighter], command: str) -> Fighter:
    if not fighters:
        raise Impossible("There is no enemy left.", brief="no enemy left")
    if len(fighters) > 1:
        names = [fighter.name for fighter in fighters]
        raise Ambiguous(
            f"Say who: {listed(names, 'or')}.",
            f"For example: {command} {names[0]}",
            brief="needs a target",
            candidates=names,
        )
    return fighters[0]
