"""Saying so when an attack carries an effect that the tracker does not play for its bearer."""

from sfrp_tui.rules.sfrp.engine.hooks.effect import Bearer, Effect, Naming, bracketed, profile_of
from sfrp_tui.rules.sfrp.engine.hooks.use import is_support
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.model import marks
from sfrp_tui.rules.sfrp.model.sheet import Attack


def remind(play: Play, who: int, attack: Attack, effects: tuple[str, ...]) -> None:
    """`effects` are those that this use of the attack has."""
    user, profile = play[who], profile_of(effects)

    def unplayed(bearer: Bearer) -> str:
        return bracketed(e.text for e in profile.effects if _unplayed(play, who, e, bearer))

    def once_a_post(text: str) -> None:
        if play.first(who, marks.key(marks.REMINDED, attack.name)):
            play.tell(who, text)

    if play.state.is_guest(user) and (theirs := unplayed(Bearer.GUEST)):
        once_a_post(f"Reminder: they see to {theirs} themselves.")
    if user.virus and (by_hand := unplayed(Bearer.VIRUS)):
        once_a_post(f"Reminder: apply {by_hand} by hand.")
    if is_support(attack, profile) and (idle := unplayed(Bearer.SUPPORT)):
        play.warn(f"Reminder: {attack.name} is a support, so apply {idle} by hand, if at all.")


def _unplayed(play: Play, who: int, effect: Effect, bearer: Bearer) -> bool:
    if isinstance(effect.rule, Naming) and bearer is not Bearer.SUPPORT:
        return not {*effect.words} <= play.sheet(who).arsenal.keys()
    return bearer in effect.rule.unplayed
