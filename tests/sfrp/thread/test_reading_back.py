"""The readers never crash, and what the tracker writes reads back."""

from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from sfrp_tui.core.errors import Problem
from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.hooks.effect import read_effect
from sfrp_tui.rules.sfrp.model.damage import Damage
from sfrp_tui.rules.sfrp.model.strike import GIGA, MARKS, RETURNS
from sfrp_tui.rules.sfrp.notation.grammar.entry import Entry
from sfrp_tui.rules.sfrp.notation.incoming import read_incoming, written
from sfrp_tui.rules.sfrp.notation.tags import range_in
from sfrp_tui.rules.sfrp.system import SYSTEM
from tests.sfrp import ring
from tests.sfrp.thread.saves import posted, save_of, take_in

AWKWARD = ["[b]", "[/b]", "High", "Burn", "Damage", "at Ash,", ": 3%", "||", "**", "@x", '"', " # "]
AWKWARD += ["Status", "1.", "剣", "¦", "\\", "(", ")", " | ", "O'Neil", "_", ";", "Name"]
AWKWARD += [" 1/2", " rebound", " counter", "„", "”"]
names = (
    st.lists(st.sampled_from(AWKWARD) | st.sampled_from(["Jab", " ", "x"]), min_size=1, max_size=3)
    .map(lambda parts: " ".join("".join(parts).split()))
    .filter(bool)
)
damages = st.builds(Damage, st.integers(0, 11), st.integers(0, 30))
traits = st.lists(st.sampled_from(["Fire", "Break", "Wind", "Dark Matter", "Ice"]), unique=True)
effects = st.lists(
    st.sampled_from([read_effect(r.example or r.name).text for r in book.EFFECTS.values()]).filter(
        lambda text: not range_in(text)
    ),
    unique=True,
    max_size=4,
)
entries = st.builds(
    lambda place, **fields: Entry(link=place[0], links=place[1], **fields),
    st.sampled_from([(0, 0), (1, 2), (3, 3)]),
    name=names,
    damage=damages,
    range=st.sampled_from([None, "melee", "ranged"]),
    traits=traits.map(tuple),
    effects=effects.map(tuple),
    marks=st.frozensets(st.sampled_from([*MARKS, GIGA])),
    kind=st.sampled_from([None, *RETURNS]),
)


@given(entries)
def test_an_attack_reads_back_from_the_journal(entry):
    assert read_incoming(written(entry)) == entry


def _exchange():
    referee = ring.duel(ash=ring.sheet(warps=2, defense=1), bryn={"Jab": "Low [Bleed]"})
    ash, bryn = save_of("Ash", referee), save_of("Bryn", referee)
    take_in(ash.do("end"), posted(take_in(bryn, posted(ash)) and bryn.do("attack Jab", "end")))
    return bryn.battle, posted(ash.do("take", "attack basic", "engage", "end"))


BEFORE, SUMMARY = _exchange()
SCRAPS = [*AWKWARD, "\n", "0", "9" * 9, "[quote]", "Turn 1", "HP: 0", "Jab", "dodges ", "Low", "%"]
edits = st.tuples(
    st.integers(0, len(SUMMARY)), st.integers(0, 12), st.sampled_from(SCRAPS) | st.text(max_size=3)
)


def _survives(text):
    own = ring.duel()
    own.battle = BEFORE
    with suppress(Problem):
        if take_in(own, text).result:
            SYSTEM.check(own.state)
            assert own.battle.moved_to(own.battle.journal).state == own.state
            assert take_in(own, text).result is None
            assert own.do("undo").state == BEFORE.state


@settings(max_examples=150)
@given(st.lists(edits, max_size=4))
def test_a_mangled_summary_is_read_or_refused(changes):
    text = SUMMARY
    for at, cut, scrap in changes:
        text = text[:at] + scrap + text[at + cut :]
    _survives(text)


@settings(max_examples=150)
@given(st.lists(st.sampled_from([*SCRAPS, " ", "Action 1: ", "[Burn]"]) | st.text(max_size=4)))
def test_any_text_is_read_or_refused(scraps):
    _survives("".join(scraps))
