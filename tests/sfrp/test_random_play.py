"""Random legal play over the samples and over characters who have every effect between them."""

import re

import pytest

from sfrp_tui.core.battle import history
from sfrp_tui.core.battle.battle import Battle
from sfrp_tui.rules.sfrp.engine.fighter import actions, stats
from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.model.state import HORDE, Stage
from sfrp_tui.rules.sfrp.present import forecast
from sfrp_tui.rules.sfrp.system import SYSTEM
from tests.random_play import RandomPlayer
from tests.sfrp import oddities, ring

_SUM = re.compile(r"hit for (\d+)% \((\d+)((?: [-+] \d+ .+?)+)\)\. ")
_FALL = re.compile(r"(?:hit for|:) (\d+)%.*HP (\d+) -> (\d+)$")


def in_range(state):
    for fighter in state.fighters:
        if fighter.hp_known:
            assert 0 <= fighter.hp <= stats.max_hp(state, fighter)
            assert (fighter.hp > 0) == (fighter.fate != "defeated")
        most = sum(actions.pool(state, fighter)) + max(0, fighter.tally.granted)
        assert 0 <= actions.actions_left(state, fighter) <= most
        assert all(status.turns > 0 and status.stacks > 0 for status in fighter.statuses)
        assert all(cooldown.turns > 0 for cooldown in fighter.cooldowns.values())
        assert all(charge.count > 0 for charge in fighter.charges.values())
        assert all(guard.hp > 0 for guard in fighter.guards)
        assert 0 <= fighter.ground.turns <= 12
        assert all(fighter.id in state[other].melee for other in fighter.melee)
    assert all(state[strike.target].standing for strike in state.pending)


def adds_up(lines):
    for line in lines:
        if found := _SUM.search(line):
            terms = re.findall(r" ([-+]) (\d+) ", found[3])
            assert int(found[2]) + sum(int(sign + n) for sign, n in terms) == int(found[1]), line
        if (found := _FALL.search(line)) and "heals" not in line:
            damage, before, after = map(int, found.groups())
            assert after == max(0, before - damage), line


def does_what_it_said(choice, before, outcome):
    adds_up(outcome.lines)
    after = outcome.state
    if before.stage is Stage.BETWEEN_WAVES:  # Its previews are of a volley that is yet to come.
        return
    if found := re.match(r"HP (\d+) -> (\d+)", choice.preview):
        who = before.to_answer()[0].target
        assert (before[who].hp, after[who].hp) == (int(found[1]), int(found[2]))
    elif choice.preview.startswith("no damage"):
        who = before.to_answer()[0].target
        assert after[who].hp == before[who].hp
    elif found := re.match(r"([\d+]+)% · ", choice.preview):
        made = [strike for strike in after.pending if strike.id >= before.next_id]
        own = [strike.damage for strike in made if strike.target == made[0].target]
        assert own == [int(damage) for damage in found[1].split("+")]


def player(seed, **options):
    return RandomPlayer(
        SYSTEM, seed, invariants=in_range, preview_holds=does_what_it_said, **options
    )


@pytest.mark.parametrize("seed", range(6))
def test_the_samples_can_fight_in_any_order(seed):
    names = ["Cinder", "Marlow", "Bramble", "Volta"]
    one, two, three, four = names[seed % 4 :] + names[: seed % 4]
    sides = [f"{one} vs {two}", f"{one} {three} vs {two} {four}", f"{one} vs {two} vs {three}"]
    sheets = {name.lower(): ring.sample(name) for name in names}
    setup = ring.duel(sides[seed % 3], panels="Grass,Sand", **sheets).battle.setup
    assert len(player(seed, save_every=1 if seed == 0 else 10).play(setup, 50).steps) > 10


@pytest.mark.parametrize("seed", range(10))
def test_every_effect_and_panel_can_meet_any_other(seed):
    setup = oddities.duel(seed).battle.setup
    assert player(seed, extras=0.1 * (seed % 2)).play(setup, 50).steps


def test_the_odd_characters_have_every_effect_between_them():
    only_for_the_boss = {"Cluster Burst"}
    assert oddities.effect_names() == set(book.EFFECTS) - only_for_the_boss


@pytest.mark.parametrize("seed", range(6))
def test_a_horde_can_be_played_in_any_order(seed):
    setup = oddities.horde(seed).battle.setup
    assert player(seed, extras=0.1 * (seed % 2), hurry=0.1).play(setup, 45).steps


def test_the_volley_preview_matches_what_the_viruses_then_do():
    assert sum(_forecasts_checked(seed) for seed in range(6)) > 10


def _forecasts_checked(seed):
    played = player(seed, hurry=0.05).play(oddities.horde(seed, party=1).battle.setup, 50)
    battle, checked = Battle.begin(SYSTEM, played.setup), 0
    for step in (step for step in played.steps if step.source == "player"):
        state = battle.state
        battle = history.run(battle, step.line).battle
        if state.stage is Stage.SUMMARY and state.poster != HORDE and step.line == "next":
            checked += _check_forecast(state, battle)
    return checked


def _check_forecast(state, battle):
    """Compare each forecast with the Horde's own post, line for line."""
    lines = [event.text for event in battle.now.post if event.section == "Response"]
    fates = forecast.forecast(state)
    for fate in fates:
        start = f"{state[fate.strike.target].name}: {fate.strike.label}"
        line = lines.pop(next(at for at, line in enumerate(lines) if line.startswith(start)))
        expected = {
            "dodges": "evaded",
            forecast.WASTED: "lost",
            "is unharmed": "no effect",
            "blocks": "blocked",
            "receives it": "received",
        }.get(fate.result)
        if fate.result.startswith("is deleted"):
            assert not battle.state[fate.strike.target].standing
        elif expected:
            assert expected in line
        else:
            assert f"HP {fate.result.split()[0]}" in line
    made = sum(int(n) for line in lines for n in re.findall(r"^Noise \+(\d+)% \(\d+% over", line))
    assert sum(fate.noise for fate in fates) == made
    return len(fates)
