"""What is known of a unit, in the words that the panes and the Summary share."""

from sfrp_tui.core.text import counted, sentence
from sfrp_tui.kit.grid import square_name
from sfrp_tui.rules.tactics.engine.ledger import Ledger
from sfrp_tui.rules.tactics.engine.unit import Unit
from sfrp_tui.rules.tactics.model.stats import Stat
from sfrp_tui.rules.tactics.present.wording import held_words


def place(unit: Unit) -> str:
    return f"{square_name(unit.square)} facing {unit.fighter.facing}"


def conditions(play: Ledger, unit: Unit) -> list[str]:
    boosts = unit.fighter.boosts
    return [
        *(held_words(held, play.source_of(held)) for held in unit.fighter.conditions),
        *(f"{each.steps:+} {each.stat} ({counted(each.turns, 'turn')})" for each in boosts),
    ]


def stats(unit: Unit, which: tuple[Stat, ...]) -> str:
    """A stat that differs from the sheet shows both: Speed 8/11."""
    values = ((stat, unit.stat(stat), unit.base(stat)) for stat in which)
    return ", ".join(
        f"{s} {now}" if now == base else f"{s} {now}/{base}" for s, now, base in values
    )


def weapon(unit: Unit) -> str:
    if unit.sheet.weapon is None:
        return ""
    square = unit.fighter.weapon_at
    where = f", lying at {square_name(square)}" if square else ""
    name = unit.sheet.weapon.name
    return f"{name} ({unit.weapon_grade}){where}, tension {unit.fighter.tension}%"


def items(unit: Unit) -> list[str]:
    return [f"{item.name} x{unit.left_of(item)}" for item in unit.sheet.items]


def timers(unit: Unit) -> list[str]:
    fighter = unit.fighter
    waits = fighter.cooldowns | {"Full move": fighter.full_move}
    told = [f"{name} ready in {turns}" for name, turns in waits.items() if turns]
    if ready := fighter.prepared:
        target = unit.state.name(ready.target)
        told.append(f"{ready.skill} at {target} in {counted(ready.wait, 'turn')}")
    return told


def tallies(unit: Unit) -> list[str]:
    fighter = unit.fighter
    counts = {
        "red chalk": fighter.red_chalk,
        "purple chalk": fighter.purple_chalk,
        "fingers lost": fighter.fingers,
        "thumbs lost": fighter.thumbs,
    }
    flags = {
        "hand nicked": fighter.nicked,
        "Second Wind used": fighter.second_wind,
        "Last Stand used": fighter.last_stand,
    }
    return [
        *(f"{name} {count}" for name, count in counts.items() if count),
        *filter(flags.get, flags),
        *(f"unseen by {unit.state.name(who)}" for who in fighter.unseen_by),
    ]


def reminders(unit: Unit) -> list[str]:
    """What applies to the unit, and the tracker cannot apply."""
    passives = [(s.name, s.text) for s in unit.sheet.skills if s.passive and s.text]
    held = [(rule.name, rule.reminder) for rule in unit.rules if rule.reminder]
    return [f"{unit.name}, {name}: {sentence(text)}" for name, text in (*held, *passives)]


def incoming(unit: Unit) -> list[str]:
    return [
        f"{each.strike.name} will hit {unit.name} unless they leave {square_name(unit.square)}."
        if each.aimed_at == unit.square
        else f"{each.strike.name} will miss {unit.name}, who has left {square_name(each.aimed_at)}."
        for each in unit.state.missiles
        if each.strike.target == unit.id
    ]
