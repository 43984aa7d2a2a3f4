"""What a wave or a boss would open with, and whether the party can out-pace the clusters."""

from collections.abc import Iterator

from attrs import evolve

from sfrp_tui.core.view.board import Row, Tone
from sfrp_tui.rules.sfrp.commands import viruses
from sfrp_tui.rules.sfrp.engine.attack import answering
from sfrp_tui.rules.sfrp.engine.fighter import actions, stats
from sfrp_tui.rules.sfrp.engine.hooks.effect import Quality
from sfrp_tui.rules.sfrp.engine.play import trial
from sfrp_tui.rules.sfrp.engine.timers import costs
from sfrp_tui.rules.sfrp.engine.turn import stages
from sfrp_tui.rules.sfrp.horde import waves
from sfrp_tui.rules.sfrp.horde.nature import warriors
from sfrp_tui.rules.sfrp.horde.scene import EXTRA_CLUSTERS
from sfrp_tui.rules.sfrp.model.fighter import Fighter
from sfrp_tui.rules.sfrp.model.modifier import Stat
from sfrp_tui.rules.sfrp.model.sheet import Attack
from sfrp_tui.rules.sfrp.model.state import HORDE, State
from sfrp_tui.rules.sfrp.model.virus import CLUSTER_HP, Species
from sfrp_tui.rules.sfrp.present.previews.results import Preview


def plain_wave(state: State, count: int, *, harder: bool) -> Preview:
    """The first volley of a wave of plain ranged viruses, none of them Giant."""
    play = trial(state)
    plain_virus = Species("virus", (Attack("attack"),))
    play.update_setup(species=(plain_virus,))
    waves.start_wave(play, [waves.Spawn(plain_virus)] * count, harder=harder, rolled=False)
    return first_volley(play.state, "a plain first volley")


def first_volley(state: State, volley: str = "its first volley") -> Preview:
    """Where the viruses' first turn would leave each warrior who took it all, after Upkeep."""
    play = trial(state)
    if state.poster != HORDE:
        stages.begin_post(play, HORDE)
    stages.advance(play)
    for fighter in play.state.posting():
        viruses.play_out(play, fighter.id)
    stages.advance(play)  # The boss makes its Noise as its post closes.
    party = warriors(state)
    left = {warrior.id: _hp_after(play.state, warrior.id) for warrior in party}
    falls = {w.id: f"{w.name if party[1:] else 'HP'} {w.hp} -> {left[w.id]}" for w in party}
    if not falls:
        return Preview("")
    worst = min(left, key=left.__getitem__)
    danger = "" if left[worst] else "DANGER · "
    return Preview(
        f"{danger}{', '.join(falls.values())} after taking {volley}",
        danger + falls[worst],
        Tone.BAD if danger else Tone.PLAIN,
    )


def _hp_after(state: State, who: int) -> int:
    play = trial(evolve(state, pending=tuple(s for s in state.pending if s.target == who)))
    stages.begin_post(play, who)
    while play[who].standing and play.state.to_answer():
        if not answering.absorb(play):
            answering.take(play)
    if play[who].standing:
        stages.advance(play)
    return play[who].hp if play[who].standing else 0


def cluster_warning(state: State) -> Iterator[Row]:
    """The clusters must all fall in one round before any attack can touch the boss."""
    party = warriors(state)
    needed = len(party) + EXTRA_CLUSTERS
    able = sum(_deletions(state, fighter) for fighter in party)
    if able <= needed:
        yield Row(
            "Before the boss",
            f"The Noise Monster hides behind {needed} clusters of {CLUSTER_HP} HP every turn. "
            f"You can delete about {able} a round, so you may never touch it.",
            Tone.ALERT,
        )


def _deletions(state: State, fighter: Fighter) -> int:
    """How many clusters one turn's attacks could delete, leaving cooldowns aside."""
    sheet, blows = state.sheet(fighter), []
    left, points = sum(actions.pool(state, fighter)), stats.value(state, fighter, Stat.CHARGE)
    usable = (*sheet.attacks, *(sheet.arsenal[name] for name in fighter.hand))
    for attack in sorted(usable, key=lambda each: -each.damage.points):
        profile = costs.profile_for(sheet, attack)
        for _ in range(0 if Quality.MULTI_TARGET in profile or profile.holds else profile.uses):
            cost = (Quality.FREE not in profile) + max(0, profile.action_charges - points)
            if cost <= left:
                left, points = left - cost, max(0, points - profile.action_charges)
                hits = profile.hits if Quality.SPLITS in profile else 1
                blows += [-(-attack.damage.points // hits)] * hits
    deleted = damage = 0
    for blow in blows:
        damage += blow
        if damage >= CLUSTER_HP:
            deleted, damage = deleted + 1, 0
    return deleted
