import re
from collections import Counter

import pytest

from sfrp_tui.rules.ranks.sheets.reader import SHEET_FILE
from sfrp_tui.rules.ranks.system import SYSTEM
from sfrp_tui.storage import documents, finding
from tests.random_play import RandomPlayer
from tests.ranks.arena import setup_of, sheet, technique


def sample(name):
    return documents.load(finding.find_sample(name, SHEET_FILE), SHEET_FILE)[0]


def awkward(name):
    """Names that look like clauses or markup, and every kind of lasting move."""
    return sheet(
        technique("Rank at Dawn", ["Epsilon", "Zeta"], ["attack", "block"], hold="maintained"),
        technique("[/b]", "Delta", ["debuff", "boost"], hold="maintained", each_turn=True),
        technique('"Area"', "Beta", "attack", range="area", hold="battle", spawns=True),
        technique("nothing", "Gamma", "dodge"),
        technique("Mist # 2", "Gamma", "effect", hold="maintained", counter="Hold your breath"),
        name=name,
        stamina=150,
        slots=4,
        maintains_free_form=True,
    )


def keeps_the_books(state):
    for fighter in state.fighters:
        who, own = fighter.id, state.sheet(fighter.id)
        assert 0 <= fighter.stamina <= own.stamina
        assert fighter.stamina or fighter.out
        assert fighter.slots >= 0
        for card, count in own.deck.items():
            used = fighter.spent.get(card, 0) + state.occupied(who, card)
            assert state.ready(who, card) + used == count
        assert all(state.fighters[to].distances[who] == m for to, m in enumerate(fighter.distances))
    involved = {who for each in state.pending for who in (each.owner, each.target)}
    involved |= {who for each in state.passives for who in (each.owner, *each.targets)}
    assert not any(state.fighters[who].out for who in involved)
    assert {each.passive for each in state.pending} <= {None, *(p.id for p in state.passives)}


def preview_holds(choice, before, outcome):
    old, new = (state.fighters[before.active] for state in (before, outcome.state))
    if outcome.state.post == before.post and not outcome.override:
        held = [len(state.passives_of(before.active)) for state in (before, outcome.state)]
        assert held[1] <= max(3, held[0])
        figures = (re.search(each, choice.preview) for each in (r"(\d+) STA", r"take (\d+)"))
        promised = [int(found[1]) if found else 0 for found in figures]
        assert promised == [old.stamina - new.stamina, new.damage - old.damage], choice


def play(setup, seed, steps, **options):
    player = RandomPlayer(
        SYSTEM, seed, invariants=keeps_the_books, preview_holds=preview_holds, **options
    )
    player.play(setup, steps, must_end=not options)
    return player.verbs


def test_random_duels_between_the_samples_reach_an_end_and_use_every_kind_of_move():
    pairs = [("kestrel", "basalt"), ("wick", "kestrel"), ("basalt", "wick")] * 2
    verbs = Counter()
    for seed, pair in enumerate(pairs):
        verbs += play(setup_of(*([sample(name)] for name in pair), distance=2), seed, 600)
    assert {"use", "free", "take", "dodge", "defend", "block", "release", "distance"} <= {*verbs}


@pytest.mark.parametrize("seed", range(4))
def test_random_team_battles_with_overrides_keep_every_promise(seed):
    teams = [awkward("Son of Ash"), sample("wick")], [awkward("failed")], [awkward("@everyone")]
    assert play(setup_of(*teams), seed, 80, extras=0.1)
