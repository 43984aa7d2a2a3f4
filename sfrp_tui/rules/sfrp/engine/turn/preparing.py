"""Actions that make ready rather than strike: charging, cooling down and waiting."""

from sfrp_tui.core.errors import Impossible
from sfrp_tui.core.text import counted
from sfrp_tui.rules.sfrp.engine.attack.readiness import require_available
from sfrp_tui.rules.sfrp.engine.fighter import actions
from sfrp_tui.rules.sfrp.engine.fighter.actions import Purpose
from sfrp_tui.rules.sfrp.engine.fighter.active_conditions import barred
from sfrp_tui.rules.sfrp.engine.hooks.condition import Bar
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.engine.timers import charges, cooldowns
from sfrp_tui.rules.sfrp.engine.timers.costs import profile_for
from sfrp_tui.rules.sfrp.model import marks
from sfrp_tui.rules.sfrp.model.fighter import Charge
from sfrp_tui.rules.sfrp.model.sheet import Attack


def charge(play: Play, who: int, attack: Attack) -> None:
    fighter, sheet = play[who], play.sheet(who)
    profile, most = profile_for(sheet, attack), charges.needed(sheet, attack)
    stored = fighter.charges.get(attack.name, Charge(0, 0))
    if not most:
        raise Impossible(f"{attack.name} needs no charge.")
    if stored.count >= most:
        raise Impossible(f"{attack.name} is fully charged.")
    require_available(play, fighter, attack)
    if not profile.guard and (dampener := barred(play.state, fighter, Bar.CHARGING)):
        play.refuse(f"{dampener}: attacks cannot be charged. Move off it first.")
    # Those that must be held come first, so that the rest can be paid while they are.
    held = stored.count < profile.holds
    if held and stored.held_on == fighter.turn:
        play.refuse(f"{attack.name} takes one Held Charge a turn. Pay the next one next turn.")
    charges.require_turn_free(play, fighter)
    label = _whole_turn(play, who) if stored.count < profile.full_turn_charges else _one(play, who)
    new = Charge(stored.count + 1, fighter.turn, fighter.turn if held else stored.held_on)
    play.update(who, charges={**play[who].charges, attack.name: new})
    name = charges.public_name(play.state, fighter, attack.name)
    play.tell(who, f"{label}: charges {name} ({new.count}/{most}).")


def _one(play: Play, who: int) -> str:
    fighter = play[who]
    if actions.charge_points_left(play.state, fighter):
        actions.spend(play, who, 0)
        play.tally(who, charge_points=fighter.tally.charge_points + 1)
        return "Charge point"
    charges.require_released(play, who)
    return actions.spend(play, who, 1)


def _whole_turn(play: Play, who: int) -> str:
    fighter = play[who]
    tally, natural = fighter.tally, actions.pool(play.state, fighter)[0]
    if tally.actions or tally.bonus_actions or tally.charge_points:
        play.refuse_with(charges.WHOLE_TURN)
    charges.require_released(play, who)
    label = actions.spend(play, who, max(1, natural - tally.actions), Purpose.NATURAL)
    play.mark(who, marks.WHOLE_TURN_CHARGED)
    return label


def drop(play: Play, who: int, attack: Attack) -> None:
    if attack.name not in play[who].charges:
        raise Impossible(f"{attack.name} holds no charge.")
    charges.clear(play, who, attack.name)
    play.tell(
        who, f"Drops the charge on {charges.public_name(play.state, play[who], attack.name)}."
    )


def cool(play: Play, who: int, attack: Attack) -> None:
    cooldown, name = cooldowns.require_cooling(play[who], attack.name), attack.name
    cost = profile_for(play.sheet(who), attack).cooling_cost
    if cooldown.opening:
        play.refuse("A Giga Attack's opening cooldown cannot be bought down.")
    if cooldown.waits_for:
        play.refuse(f"{name}'s cooldown cannot be bought down until its effects have ended.")
    if cost is None:
        play.refuse(f"{name} has a Restricted Cooldown, which cannot be bought down.")
    charges.require_released(play, who)
    label = actions.spend(play, who, cost or 1, Purpose.NATURAL)
    cooldowns.adjust(play, who, name, cooldown.turns - 1)
    left = counted(cooldown.turns - 1, "turn") if cooldown.turns > 1 else "ready"
    play.tell(who, f"{label}: cools {name} ({left}).")


def wait(play: Play, who: int) -> None:
    charges.require_released(play, who)
    play.tell(who, f"{actions.spend(play, who, 1, Purpose.WAIT)}: waits.")
