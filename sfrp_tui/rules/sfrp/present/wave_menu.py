"""Between waves: what each way on would bring."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import get_args

from sfrp_tui.core.choices import Choice, Field, Form, Menu, Several
from sfrp_tui.core.names import quoted
from sfrp_tui.core.play import Outcome
from sfrp_tui.core.text import counted, listed
from sfrp_tui.core.view import Row, Tone
from sfrp_tui.rules.sfrp.engine import actions, mitigation, stages, stats
from sfrp_tui.rules.sfrp.engine.effect import Quality, profile_of
from sfrp_tui.rules.sfrp.engine.hit import Hit
from sfrp_tui.rules.sfrp.engine.play import trial
from sfrp_tui.rules.sfrp.horde import tactics, waves
from sfrp_tui.rules.sfrp.horde.nature import warriors
from sfrp_tui.rules.sfrp.horde.scene import EXTRA_CLUSTERS
from sfrp_tui.rules.sfrp.horde.waves import WAVES, Spawn
from sfrp_tui.rules.sfrp.model import traits
from sfrp_tui.rules.sfrp.model.fighter import Fighter
from sfrp_tui.rules.sfrp.model.modifier import Stat
from sfrp_tui.rules.sfrp.model.sheet import Attack, Range
from sfrp_tui.rules.sfrp.model.state import HORDE, Reward, State
from sfrp_tui.rules.sfrp.model.strike import Strike
from sfrp_tui.rules.sfrp.model.virus import CLUSTER_HP, Species, X, version_name
from sfrp_tui.rules.sfrp.present.extras import defining
from sfrp_tui.rules.sfrp.present.previews import Chooser

_GIANT = "giant "


def wave_menu(chooser: Chooser) -> Menu:
    state, thread = chooser.state, chooser.state.thread
    choices: list[Choice] = []
    if thread.wave < WAVES:
        for harder in (False, True)[: 1 + bool(thread.wave)]:
            choices += _wave_choices(chooser, harder)
    for species in waves.bosses(state) if thread.wave else ():
        choices.append(
            chooser.choice(f"Boss: {species.name}", f"boss {quoted(species.name)}", _boss_opening)
        )
    choices.append(species_choice())
    total = Reward.total(thread.rewards)
    choices.append(chooser.choice("Leave", "leave", lambda _: f"end the thread with {total}"))
    title = f"Wave {thread.wave} is cleared. What next?" if thread.wave else "Start the first wave"
    return Menu(title, tuple(choices), tuple(_cluster_warning(state)) if thread.wave else ())


def _wave_choices(chooser: Chooser, harder: bool) -> Iterator[Choice]:
    state = chooser.state
    count, version = state.thread.wave + 1, state.thread.version + harder
    if version > X:
        return
    start, name = "wave harder" if harder else "wave", f"Wave {count}, {version_name(version)}"
    opening = _opening(chooser, start, count)
    options = [(s.name, _about(s)) for s in waves.ordinary(state)]
    options += [(f"Giant {name}", "") for name, _ in options]
    plain_names = {species.name for species in waves.ordinary(state)}

    def compose(names: Sequence[str]) -> str:
        spawns = (
            quoted(n) if n in plain_names else _GIANT + quoted(n[len(_GIANT) :]) for n in names
        )
        return f"{start} {', '.join(spawns)}"

    if options:
        ask = Several(
            f"Which {counted(count, 'virus', 'viruses')} did the forum roll?",
            tuple(options),
            compose,
            count,
            count,
            True,
        )
        yield Choice(name, preview=opening, ask=ask)
    # The preview must not give the roll away.
    yield chooser.choice(
        f"{name}: roll", f"{start} roll", lambda _: "the tracker rolls (unofficial)"
    )


def _about(species: Species) -> str:
    attack = species.attacks[0]
    weak = f", weak to {listed(species.weaknesses)}" if species.weaknesses else ""
    return f"{' '.join([*attack.traits, attack.range])}{weak}"


def _opening(chooser: Chooser, start: str, count: int) -> str:
    """The first volley of a wave of plain ranged viruses, none of them Giant."""
    play = trial(chooser.state)
    plain_virus = Species("virus", (Attack("attack"),))
    play.update_setup(species=(plain_virus,))
    waves.start_wave(play, [Spawn(plain_virus)] * count, harder="harder" in start, rolled=False)
    return first_volley(play.state)


def first_volley(state: State) -> str:
    """What the viruses' first turn would cost each warrior who took it all."""
    play = trial(state)
    if state.poster != HORDE:
        stages.begin_post(play, HORDE)
    stages.advance(play)
    for fighter in play.state.posting():
        tactics.play_out(play, fighter.id)
    texts = []
    for warrior in warriors(state):
        aimed_at = [strike for strike in play.state.pending if strike.target == warrior.id]
        damage = sum(_after_mitigation(play.state, strike) for strike in aimed_at)
        name = f"{warrior.name}: " * (len(warriors(state)) > 1)
        texts.append(f"{name}{damage}% vs {warrior.hp} HP" + ", FATAL" * (damage >= warrior.hp))
    return f"opens with {'; '.join(texts)}"


def _after_mitigation(state: State, strike: Strike) -> int:
    hit = Hit.of(strike)
    mitigation.work_out(trial(state), hit)
    return hit.sum.total


def _boss_opening(outcome: Outcome[State]) -> str:
    return first_volley(outcome.state)


def _cluster_warning(state: State) -> Iterator[Row]:
    """The clusters must all fall in one round before any attack can touch the boss."""
    party = warriors(state)
    needed = len(party) + EXTRA_CLUSTERS
    able = sum(_deletions(state, fighter) for fighter in party)
    if able <= needed:
        yield Row(
            "Boss",
            f"It hides behind {needed} clusters of {CLUSTER_HP} HP every turn. You can "
            "delete about "
            f"{able} a round, so you may never touch it.",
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


def species_choice() -> Choice:
    fields = (
        Field("name", "Name"),
        Field("attack", "Its attack", "Attack"),
        Field("range", "Range", "ranged", get_args(Range), fixed=True),
        Field("traits", "Trait", "", traits.KNOWN),
        Field("effects", "Effects", help="Such as: [Burn]"),
        Field("weaknesses", "Weak to", "", traits.KNOWN),
        Field("ability", "Ability", help="Shown as a reminder."),
    )
    form = Form("A virus that is not in the file", fields, partial(defining, "species"))
    return Choice("Add a virus", preview="one that is not in your file", ask=form)
