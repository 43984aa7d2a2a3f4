"""Stored charges: when one is ready, when it is due, and how it is lost."""

from collections.abc import Collection

from attrs import evolve

from sfrp_tui.core.errors import Refusal
from sfrp_tui.core.text import counted
from sfrp_tui.rules.sfrp.engine import events
from sfrp_tui.rules.sfrp.engine.events import Cause, Reason
from sfrp_tui.rules.sfrp.engine.fighter.reach import out_of_reach
from sfrp_tui.rules.sfrp.engine.hooks.effect import Profile
from sfrp_tui.rules.sfrp.engine.play import Play, without
from sfrp_tui.rules.sfrp.engine.timers.costs import profile_for
from sfrp_tui.rules.sfrp.model import marks
from sfrp_tui.rules.sfrp.model.fighter import Charge, Fighter
from sfrp_tui.rules.sfrp.model.sheet import BASIC, Attack, Sheet
from sfrp_tui.rules.sfrp.model.state import Stage, State

BASIC_MOST = 5
WHOLE_TURN = Refusal(
    "A Full-Turn Charge takes the whole turn. No other Action or charge may share it.",
    brief="a charge takes the whole turn",
)


def needed(sheet: Sheet, attack: Attack) -> int:
    return BASIC_MOST if attack.basic else profile_for(sheet, attack).charges


def disclosed(state: State, fighter: Fighter, name: str) -> str:
    """The attack's name, or nothing for a card: one that is not being played stays a secret."""
    attack = state.sheet(fighter).arsenal.get(name)
    return "" if attack and attack.card else name


def public_name(state: State, fighter: Fighter, name: str) -> str:
    return disclosed(state, fighter, name) or "a card"


def unready(fighter: Fighter, name: str, profile: Profile) -> Refusal | None:
    """Why the attack's charge is not ready for release, if it is not."""
    if not profile.charges:
        return None
    stored = fighter.charges.get(name, Charge(0, 0))
    if (missing := profile.charges - stored.count) > 0:
        needs = counted(missing, "more charge" if stored.count else "charge")
        return Refusal(f"{name} needs {needs} first.", "Pay with `charge`.", brief=f"needs {needs}")
    if profile.holds and stored.held_on >= fighter.turn:
        until = f"held until turn {stored.held_on + 1}"
        return Refusal(f"{name}'s charge must be {until}.", brief=until)
    return None


def ready(state: State, fighter: Fighter) -> list[Attack]:
    """The attacks whose charge is complete and may be released now."""
    sheet = state.sheet(fighter)
    arsenal = sheet.arsenal
    charged = (arsenal[name] for name in fighter.charges if name in arsenal and name != BASIC)
    return [a for a in charged if not unready(fighter, a.name, profile_for(sheet, a))]


def must_go_next(state: State, fighter: Fighter) -> list[Attack]:
    """Those of them that cannot wait. A Held Charge has its whole turn to go off in."""
    urgent = []
    for attack in ready(state, fighter):
        profile = profile_for(state.sheet(fighter), attack)
        spent = fighter.tally.used.count(attack.name) >= profile.uses
        usable = not spent and attack.name not in fighter.cooldowns
        if usable and (profile.full_turn_charges or not profile.held_charges):
            urgent.append(attack)
    return urgent


def require_released(
    play: Play, who: int, releasing: Collection[str] = (), *, moving: bool = False
) -> None:
    """Refuse any other Action while a finished charge waits, but for a move to get in range."""
    state, fighter = play.state, play[who]
    if not fighter.charges or state.stage is Stage.RESPONSE:
        return
    urgent = must_go_next(state, fighter)
    if not urgent or any(attack.name in releasing for attack in urgent):
        return
    attack = urgent[0]
    profile, enemies = profile_for(state.sheet(fighter), attack), state.enemies(fighter)
    stuck = all(out_of_reach(state, fighter, attack, profile, enemy) for enemy in enemies)
    if not (moving and stuck):
        name = public_name(state, fighter, attack.name)
        play.refuse(
            f"The charge on {name} is complete, so it must be released next.",
            "Use it, or give it up with `drop`.",
            brief=f"release {name} first",
        )


def require_turn_free(play: Play, fighter: Fighter) -> None:
    """Refuse an attack Action in a turn that a Full-Turn Charge has taken."""
    if fighter.marked(marks.WHOLE_TURN_CHARGED):
        play.refuse_with(WHOLE_TURN)


def clear(play: Play, who: int, name: str) -> None:
    if name in play[who].charges:
        play.update(who, charges=without(play[who].charges, name))


def strip(play: Play, who: int, cause: Cause, *, everything: bool = False) -> None:
    """Take one charge, or all, from each attack. One paid in this very Response is not held yet."""
    fighter = play[who]
    responding = play.state.is_posting(fighter) and not play.state.is_guest(fighter)
    for name, stored in fighter.charges.items():
        if responding and stored.paid_on == fighter.turn > stored.held_on and not everything:
            continue
        count = 0 if everything else stored.count - 1
        if count:
            play.update(who, charges={**play[who].charges, name: evolve(stored, count=count)})
        else:
            clear(play, who, name)
        shown = disclosed(play.state, fighter, name)
        play.tell(events.ChargeLost(who, shown, stored.count - count, cause))


def lose(play: Play, who: int, name: str, cause: Cause) -> None:
    """Take every charge from one attack."""
    fighter = play[who]
    shown, count = disclosed(play.state, fighter, name), fighter.charges[name].count
    clear(play, who, name)
    play.tell(events.ChargeLost(who, shown, count, cause))


def overdue(state: State, fighter: Fighter) -> list[Attack]:
    """The charges that are lost unless they are released in this turn."""
    return [a for a in ready(state, fighter) if fighter.charges[a.name].paid_on < fighter.turn]


def drop_overdue(play: Play, who: int) -> None:
    for attack in overdue(play.state, play[who]) if play[who].charges else ():
        lose(play, who, attack.name, Reason.EXPIRED)
