"""Saying so when an attack carries an effect that the tracker does not play for its bearer."""

from sfrp_tui.rules.sfrp.engine import events
from sfrp_tui.rules.sfrp.engine.events import Chore
from sfrp_tui.rules.sfrp.engine.hooks.effect import Bearer, Effect, Naming, profile_of
from sfrp_tui.rules.sfrp.engine.hooks.use import is_support
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.model import marks
from sfrp_tui.rules.sfrp.model.sheet import Attack


def remind(play: Play, who: int, attack: Attack, effects: tuple[str, ...]) -> None:
    """`effects` are those that this use of the attack has."""
    if not effects:
        return
    user, profile = play[who], profile_of(effects)

    def unplayed(bearer: Bearer) -> tuple[str, ...]:
        return tuple(e.text for e in profile.effects if _unplayed(play, who, e, bearer))

    def once_a_post(chore: Chore, effects: tuple[str, ...]) -> None:
        if effects and play.first(who, marks.key(marks.REMINDED, attack.name)):
            play.tell(events.Reminded(who, chore, effects))

    if play.state.is_guest(user):
        once_a_post(Chore.GUEST_APPLIES, unplayed(Bearer.GUEST))
    if user.virus:
        once_a_post(Chore.APPLY, unplayed(Bearer.VIRUS))
    if is_support(attack, profile) and (idle := unplayed(Bearer.SUPPORT)):
        play.warn(events.Reminded(who, Chore.APPLY_TO_SUPPORT, idle, attack.name))


def _unplayed(play: Play, who: int, effect: Effect, bearer: Bearer) -> bool:
    if isinstance(effect.rule, Naming) and bearer is not Bearer.SUPPORT:
        return not {*effect.words} <= play.sheet(who).arsenal.keys()
    return bearer in effect.rule.unplayed
