"""Bringing a unit into line with its corrected sheet."""

from attrs import evolve

from sfrp_tui.rules.tactics.engine.ledger import Ledger
from sfrp_tui.rules.tactics.model.sheet import MOST_AP, Sheet
from sfrp_tui.rules.tactics.model.state import Strike


def take_in(play: Ledger, who: int, old: Sheet) -> None:
    fighter, sheet = play.fighter(who), play.unit(who).sheet
    vitality = fighter.vitality + sheet.vitality - old.vitality
    play.update(
        who,
        vitality=fighter.vitality and max(1, vitality),
        vigor=max(0, fighter.vigor + sheet.vigor - old.vigor),
        pool=max(0, min(MOST_AP, fighter.pool + sheet.ap - old.ap)),
        willpower=max(0, min(100, fighter.willpower + sheet.willpower - old.willpower)),
        weapon_at=fighter.weapon_at if sheet.weapon else None,
    )
    _follow_renames(play, who, old)


def _follow_renames(play: Ledger, who: int, old: Sheet) -> None:
    state, fighter, sheet = play.state, play.fighter(who), play.unit(who).sheet
    ready = fighter.prepared
    under_way = [t.strike.name for t in state.agenda if t.strike and t.strike.attacker == who]
    in_use = {*fighter.cooldowns, *under_way, *([ready.skill] if ready else [])}
    skills = play.renames(old.skills, sheet.skills, in_use)
    items = play.renames(old.items, sheet.items, fighter.thrown)

    def renamed(strike: Strike | None) -> Strike | None:
        if strike and strike.attacker == who and strike.kind:
            return evolve(strike, name=skills.get(strike.name, strike.name))
        return strike

    play.change(agenda=tuple(evolve(task, strike=renamed(task.strike)) for task in state.agenda))
    play.update(
        who,
        cooldowns={skills.get(name, name): left for name, left in fighter.cooldowns.items()},
        thrown={items.get(name, name): gone for name, gone in fighter.thrown.items()},
        prepared=ready and evolve(ready, skill=skills.get(ready.skill, ready.skill)),
    )
    # A boost under the old name would stack with the next one. Another's skill may share it.
    theirs = {
        name: new
        for name, new in skills.items()
        if not any(s.skill(name) for s in state.setup.sheets)
    }
    for each in state.fighters:
        boosts = (evolve(b, source=theirs.get(b.source, b.source)) for b in each.boosts)
        play.update(each.id, boosts=tuple(boosts))
