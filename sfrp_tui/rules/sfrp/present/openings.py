"""What a wave or a boss would open with, and whether the party can out-pace the clusters."""

from collections.abc import Iterator

from sfrp_tui.core.view import Row, Tone
from sfrp_tui.rules.sfrp.engine import actions, mitigation, stages, stats
from sfrp_tui.rules.sfrp.engine.effect import Quality, profile_of
from sfrp_tui.rules.sfrp.engine.hit import Hit
from sfrp_tui.rules.sfrp.engine.play import trial
from sfrp_tui.rules.sfrp.horde import tactics, waves
from sfrp_tui.rules.sfrp.horde.nature import warriors
from sfrp_tui.rules.sfrp.horde.scene import EXTRA_CLUSTERS
from sfrp_tui.rules.sfrp.model.fighter import Fighter
from sfrp_tui.rules.sfrp.model.modifier import Stat
from sfrp_tui.rules.sfrp.model.sheet import Attack
from sfrp_tui.rules.sfrp.model.state import HORDE, State
from sfrp_tui.rules.sfrp.model.strike import Strike
from sfrp_tui.rules.sfrp.model.virus import CLUSTER_HP, Species
from sfrp_tui.rules.sfrp.present.glances import Glance


def plain_wave(state: State, count: int, *, harder: bool) -> Glance:
    """The first volley of a wave of plain ranged viruses, none of them Giant."""
    play = trial(state)
    plain_virus = Species("virus", (Attack("attack"),))
    play.update_setup(species=(plain_virus,))
    waves.start_wave(play, [waves.Spawn(plain_virus)] * count, harder=harder, rolled=False)
    return first_volley(play.state)


def first_volley(state: State) -> Glance:
    """What the viruses' first turn would cost each warrior who took it all."""
    play = trial(state)
    if state.poster != HORDE:
        stages.begin_post(play, HORDE)
    stages.advance(play)
    for fighter in play.state.posting():
        tactics.play_out(play, fighter.id)
    party, texts = warriors(state), {}
    for warrior in party:
        aimed_at = [strike for strike in play.state.pending if strike.target == warrior.id]
        damage = sum(_after_mitigation(play.state, strike) for strike in aimed_at)
        figures = f"{damage}% vs {warrior.hp} HP"
        texts[warrior.name] = (warrior.hp - damage, figures + ", DANGER" * (damage >= warrior.hp))
    left, worst = min(texts.values(), default=(1, "nothing"))
    each = "; ".join(f"{name} {text}" for name, (_, text) in texts.items())
    return Glance(
        f"opens with {each if party[1:] else worst}",
        f"DANGER {worst.partition(',')[0]}" if left <= 0 else f"opens {worst}",
        Tone.BAD if left <= 0 else Tone.PLAIN,
    )


def _after_mitigation(state: State, strike: Strike) -> int:
    hit = Hit.of(strike)
    mitigation.work_out(trial(state), hit)
    return hit.sum.total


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
        profile = profile_of(attack.effects)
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
