"""Random legal play over the samples and over characters who have every effect between them."""

import re

import pytest
from attrs import evolve

from sfrp_tui.core.battle import history
from sfrp_tui.core.battle.battle import Battle
from sfrp_tui.core.view.board import Tone
from sfrp_tui.core.view.choices import Submenu
from sfrp_tui.rules.sfrp.commands.flow import Next
from sfrp_tui.rules.sfrp.commands.hordes import SetAuto
from sfrp_tui.rules.sfrp.commands.moves import Move
from sfrp_tui.rules.sfrp.commands.responses import Dodge, Take
from sfrp_tui.rules.sfrp.engine import events
from sfrp_tui.rules.sfrp.engine.fighter import actions, stats
from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.model.state import HORDE, Stage
from sfrp_tui.rules.sfrp.present.previews import forecast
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
    if any(each.standing and not after[each.id].standing for each in before.posting()):
        assert choice.tone is Tone.BAD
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
    """Compare each forecast with the Horde's own post, event for event."""
    post = [each.event for each in battle.now.post if each.section == "Response"]
    answers = {event.strike.id: event for event in post if isinstance(event, events.Answered)}
    fates = forecast.fates_of(state, [s for s in state.pending if state[s.target].virus])
    for fate in fates:
        answer = answers[fate.strike.id]
        assert type(answer) is fate.answer
        assert fate.after.standing or not battle.state[fate.strike.target].standing
        if fate.answer is events.Struck:
            blow = next(each for each in fates if each.before is fate.before)
            assert fate.before.hp == answers[blow.strike.id].hp.before
    rises = (event for event in post if isinstance(event, events.NoiseRose))
    overflow = sum(rise.amount for rise in rises if isinstance(rise.cause, events.Overflow))
    assert sum(fate.noise for fate in fates) == overflow
    return len(fates)


def _offered(choices):
    for choice in choices:
        if isinstance(choice.ask, Submenu):
            yield from _offered(choice.ask.open().choices)
        elif choice.command and not choice.refusal:
            yield choice


def offers_only_what_is_legal(state):
    legal = {*SYSTEM.legal(state)}
    if state.stage is Stage.RESPONSE and Next() in legal:  # Upkeep may change a fighter's panel.
        legal |= {a for a in SYSTEM.legal(SYSTEM.apply(state, Next()).state) if isinstance(a, Move)}
    for choice in _offered(SYSTEM.menu(state).choices):
        action = SYSTEM.parse(state, choice.command)
        if isinstance(action, Take | Dodge):
            action = evolve(action, who=state.to_answer()[0].target, times=1)
        assert action in legal or isinstance(action, SetAuto), choice.command


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("start", [oddities.duel, oddities.horde])
def test_a_menu_offers_only_what_is_legal_or_a_repeat_of_it(start, seed):
    random = RandomPlayer(SYSTEM, seed, invariants=offers_only_what_is_legal, extras=0.1)
    assert random.play(start(seed).battle.setup, 25).steps
