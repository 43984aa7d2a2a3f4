"""Answering the moves made on a fighter, in the order that they were made."""

from sfrp_tui.core.command.events import Quoted
from sfrp_tui.core.errors import Impossible
from sfrp_tui.core.text import listed
from sfrp_tui.rules.ranks.clash import Fate, clash
from sfrp_tui.rules.ranks.details import Details
from sfrp_tui.rules.ranks.ladder import rank_name, step_of
from sfrp_tui.rules.ranks.paying import FAILS, perform, silenced
from sfrp_tui.rules.ranks.play import RanksPlay
from sfrp_tui.rules.ranks.sheet import Tactic
from sfrp_tui.rules.ranks.state import Attack, Move, Passive
from sfrp_tui.rules.ranks.values import sorted_out
from sfrp_tui.rules.ranks.wording import gist, reminders


def _next_attack(play: RanksPlay) -> Attack:
    attack = play.state.attacks_on(play.me.id)[0]
    play.about = Quoted(f"{attack.move.name} from {play.name(attack.owner)}")
    return attack


def take(play: RanksPlay) -> None:
    _land(play, _next_attack(play))


def take_all(play: RanksPlay) -> None:
    while play.state.attacks_on(play.me.id) and play.state.health(play.me.id) != 0:
        take(play)


def defend(play: RanksPlay, move: Move, details: Details) -> None:
    attack = _next_attack(play)
    misuse = "" if move.tactic.defends else "Only a defensive move can defend."
    paid = perform(play, move, details.paying, (play.me.id,), misuse)
    if not paid.works:
        _land(play, attack)
    elif move.tactic.defends or (move.strikes and not move.lasts):
        _meet(play, attack, move, paid.passive, failed=details.failed)
    else:
        raise Impossible(f"{move.name} cannot be made to defend. Use `cancel` instead.")


def guard(play: RanksPlay, passive: Passive, *, failed: bool) -> None:
    _meet(play, _next_attack(play), passive.move, passive, failed=failed)


def support_stands(support: Move, defence: Move, *, failed: bool) -> str:
    """Why a supportive move is not defeated by this defence, if it is not."""
    if failed:
        return "the defence did not work"
    if support.counter or step_of(defence.rank) >= step_of(support.rank):
        return ""
    return f"it takes {rank_name(support.rank)} or higher to defeat"


def _meet(
    play: RanksPlay, attack: Attack, defence: Move, held: Passive | None, *, failed: bool
) -> None:
    move = attack.move
    if move.tactic is not Tactic.ATTACK:
        if why := support_stands(move, defence, failed=failed):
            play.say(f"{defence.name} does not stop {move.name}: {why}.")
            _land(play, attack)
        else:
            play.withdraw(attack)
            play.say(f"{defence.name} stops {move.name}.")
            play.shake_off(attack.passive, attack.target, "is defeated")
    elif failed:
        play.say(f"{defence.name} does not work.")
        _land(play, attack)
    elif defence.tactic is Tactic.DODGE:
        play.withdraw(attack)
        play.say(f"{move.name} is dodged.")
    else:
        _clash(play, attack, defence, held)


def _clash(play: RanksPlay, attack: Attack, block: Move, held: Passive | None) -> None:
    move = attack.move
    clashes = [clash(move, damage, block) for damage in move.strikes]
    for each in dict.fromkeys(clashes):
        count = clashes.count(each)
        times = f", {count} times" if count > 1 else ""
        play.say(f"{move.name} meets {block.name}{times}: {each}, so {each.through} gets through.")
    if all(each.strike.fate is Fate.FAILS for each in clashes):
        play.say(f"{move.name} {FAILS}.{silenced(move)}")
    if any(each.block.fate is Fate.FAILS for each in clashes):
        play.say(f"{block.name} {FAILS}.{silenced(block)}")
    play.withdraw(attack)
    if through := sum(each.through for each in clashes):
        _hurt(play, attack, through)
    if all(each.block_wins for each in clashes):
        play.shake_off(attack.passive, attack.target, "is defeated")
    if held and any(each.strike_wins for each in clashes):
        play.end_passive(held, "is defeated")


def _land(play: RanksPlay, attack: Attack) -> None:
    play.withdraw(attack)
    if attack.move.tactic is Tactic.ATTACK:
        _hurt(play, attack, sum(attack.move.strikes))
    else:
        take_hold(play, attack.move, attack.target)


def _hurt(play: RanksPlay, attack: Attack, damage: int) -> None:
    who, before = attack.target, play.state
    play.update(who, damage=before.fighters[who].damage + damage)
    if before.health(who) is None:
        tally = f"Damage taken {before.fighters[who].damage} -> {play.fighter(who).damage}"
    else:
        tally = f"Health {before.health(who)} -> {play.state.health(who)}"
    play.say(f"{attack.move.name} hits for {damage}. {tally}.{reminders(attack.move)}")


def take_hold(play: RanksPlay, move: Move, who: int) -> None:
    """Post that a supportive move has landed, and whatever is redundant now that it has."""
    if not move.lasts:
        play.update(who, effects=(*play.fighter(who).effects, move.name))
    what = gist(move) if move.tactic.alters else move.text.rstrip(".") or "apply its effect"
    play.say(f"{move.name} takes hold of {play.name(who)}: {what}.")
    if move.tactic.alters and (idle := sorted_out(play.state, who)[1]):
        parts = listed(f"{each.name}'s {each.value} {each.points:+}" for each in idle)
        play.say(f"Redundant, and so not counted: {parts}.")
