"""Natural cooldowns. One that starts on turn T and lasts N turns is over on turn T + N + 1."""

from sfrp_tui.rules.sfrp.engine import events
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.model.fighter import Fighter

BY_TIER = (0, 1, 3, 5, 5, 5)  # Of statuses and augments.


def running_until(fighter: Fighter, name: str) -> int:
    """The turn on which it works again, or 0 if it works now."""
    turn = fighter.natural_cooldowns.get(name, 0)
    return turn if turn > fighter.turn else 0


def start(play: Play, who: int, name: str, turns: int, since: int | None = None) -> None:
    fighter = play[who]
    end = (fighter.turn if since is None else since) + turns + 1
    play.update(who, natural_cooldowns={**fighter.natural_cooldowns, name: end})


def held_off(play: Play, who: int, name: str) -> bool:
    """Whether a natural cooldown keeps this from landing on the fighter. If so, it says so."""
    if turn := running_until(play[who], name):
        play.tell(events.Resisted(who, name, events.NaturalCooldown(turn)))
    return bool(turn)
