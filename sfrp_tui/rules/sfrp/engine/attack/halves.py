"""An attack with two baselines. One Action fires both halves, each at its own range."""

from attrs import evolve

from sfrp_tui.rules.sfrp.engine import events
from sfrp_tui.rules.sfrp.engine.attack import strikes
from sfrp_tui.rules.sfrp.engine.fighter.reach import out_of_reach
from sfrp_tui.rules.sfrp.engine.hooks.use import Use
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.model.strike import Strike


def reaches(play: Play, half: Use, target: int) -> bool:
    return not out_of_reach(play.state, play[half.user], half.attack, half.profile, play[target])


def lead(play: Play, use: Use) -> Use:
    """The half that picks the targets: the first that is an attack and can reach."""
    if not use.half:
        return use
    attacks = [half for half in use.halves if not half.supportive]
    targets = use.targets or [enemy.id for enemy in play.state.enemies(play[use.user])]
    able = [half for half in attacks if all(reaches(play, half, each) for each in targets)]
    return (*able, *attacks, use)[0]


def launch(play: Play, use: Use, leader: Use, beats: list[strikes.Beat]) -> list[Strike]:
    """The strikes of both halves, once the leader is aimed. The first half's Actions pay."""
    (follower,) = (half for half in use.halves if half is not leader)
    if follower.supportive and not leader.supportive:
        follower.targets = [use.user]
    else:
        follower.targets = [each for each in leader.targets if reaches(play, follower, each)]
    if not follower.targets:
        use.note(events.OtherHalf(follower.attack.name, fires=False))
    first, second = use.halves
    made = strikes.launch(play, first, beats)
    made += strikes.launch(play, second, beats[-1:] * second.profile.hits)
    if second.targets:
        use.note(events.OtherHalf(second.attack.name, fires=True, notes=(*second.notes,)))
    # The cooldown is written on the first half, but either may be the one that lands.
    return [evolve(s, phases=True) if use.profile.heavy and _ends(s) else s for s in made]


def _ends(strike: Strike) -> bool:
    return strike.kind != "support" and strike.link == strike.links
