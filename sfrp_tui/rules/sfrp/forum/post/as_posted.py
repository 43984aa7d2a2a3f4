"""Holding a replayed battle to the HP that one of its saved Summaries gives."""

from sfrp_tui.core.view.report import Report
from sfrp_tui.rules.sfrp.engine.fighter import health
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.engine.turn import stages
from sfrp_tui.rules.sfrp.model.state import Stage, State
from sfrp_tui.rules.sfrp.present import lines


def as_posted(state: State, summary: Report) -> State:
    play = Play(state)
    status = next((each.lines for each in summary.sections if each.heading == lines.STATUS), ())
    posting = {each.name: each for each in state.fighters if state.is_posting(each)}
    for line in status:
        if said := lines.NOISE.read(line):
            play.update_thread(noise=said["noise"])
        elif (said := lines.STANDING.read(line) or lines.VIRUS.read(line)) and (
            fighter := posting.get(said.get("name", state.name_of(state.poster)))
        ):
            _restore(play, fighter.id, said["health"]["hp"])
    if play.state == state:
        return state
    if play.state.stage is Stage.OVER:
        play.change(stage=Stage.SUMMARY, winners=())
    stages.settle(play)
    return play.state


def _restore(play: Play, who: int, hp: int) -> None:
    fighter = play[who]
    if not fighter.hp_known or hp == fighter.hp:
        return
    play.update(who, hp=hp, fate="fighting" if fighter.fate == "defeated" else fighter.fate)
    if not hp:
        health.defeat(play, who)
