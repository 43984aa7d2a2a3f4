"""Actions that make ready rather than strike: charging, cooling down and waiting."""

from sfrp_tui.core.errors import Impossible
from sfrp_tui.rules.sfrp.engine import events
from sfrp_tui.rules.sfrp.engine.attack.readiness import require_available
from sfrp_tui.rules.sfrp.engine.events import Reason, Spent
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
        raise Impossible(f"{attack.name} needs no charge.", brief="needs no charge")
    if stored.count >= most:
        raise Impossible(f"{attack.name} is fully charged.", brief="fully charged")
    require_available(play, fighter, attack)
    if not profile.guard and (dampener := barred(play.state, fighter, Bar.CHARGING)):
        play.refuse(f"{dampener}: attacks cannot be charged.", "Move off it first.", brief=dampener)
    # Those that must be held come first, so that the rest can be paid while they are.
    held = stored.count < profile.holds
    if held and stored.held_on == fighter.turn:
        play.refuse(
            f"{attack.name} takes one Held Charge a turn.",
            "Pay the next one next turn.",
            brief="one charge a turn",
        )
    charges.require_turn_free(play, fighter)
    cost = _whole_turn(play, who) if stored.count < profile.full_turn_charges else _one(play, who)
    new = Charge(stored.count + 1, fighter.turn, fighter.turn if held else stored.held_on)
    play.update(who, charges={**play[who].charges, attack.name: new})
    shown = charges.disclosed(play.state, fighter, attack.name)
    play.tell(events.Charged(who, shown, cost, new.count, most))


def _one(play: Play, who: int) -> Spent:
    fighter = play[who]
    if actions.charge_points_left(play.state, fighter):
        actions.spend(play, who, 0)
        play.tally(who, charge_points=fighter.tally.charge_points + 1)
        return Spent(1, "charge")
    charges.require_released(play, who)
    return actions.spend(play, who, 1)


def _whole_turn(play: Play, who: int) -> Spent:
    fighter = play[who]
    tally, natural = fighter.tally, actions.pool(play.state, fighter)[0]
    if tally.actions or tally.bonus_actions or tally.charge_points:
        play.refuse_with(charges.WHOLE_TURN)
    charges.require_released(play, who)
    cost = actions.spend(play, who, max(1, natural - tally.actions), Purpose.NATURAL)
    play.mark(who, marks.WHOLE_TURN_CHARGED)
    return cost


def drop(play: Play, who: int, attack: Attack) -> None:
    if attack.name not in play[who].charges:
        raise Impossible(f"{attack.name} holds no charge.", brief="holds no charge")
    charges.lose(play, who, attack.name, Reason.DROPPED)


def cool(play: Play, who: int, attack: Attack) -> None:
    cooldown, name = cooldowns.require_cooling(play[who], attack.name), attack.name
    cost = profile_for(play.sheet(who), attack).cooling_cost
    if cooldown.opening or cooldowns.ends_with_the_opening(play.state, play[who], attack):
        play.refuse(
            "A Giga Attack's opening cooldown cannot be bought down.", brief="opening cooldown"
        )
    if cooldown.waits_for:
        play.refuse(
            f"{name}'s cooldown cannot be bought down until its effects have ended.",
            brief="its effects must end first",
        )
    if cost is None:
        play.refuse(
            f"{name} has a Restricted Cooldown, which cannot be bought down.", brief="Restricted"
        )
    charges.require_released(play, who)
    spent = actions.spend(play, who, cost or 1, Purpose.NATURAL)
    cooldowns.adjust(play, who, name, cooldown.turns - 1)
    shown = name if name in play[who].played else charges.disclosed(play.state, play[who], name)
    play.tell(events.Cooled(who, shown, spent, cooldown.turns - 1))


def wait(play: Play, who: int) -> None:
    charges.require_released(play, who)
    play.tell(events.Waited(who, actions.spend(play, who, 1, Purpose.WAIT)))
