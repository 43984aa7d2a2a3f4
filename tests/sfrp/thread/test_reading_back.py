"""The readers never crash, and what the tracker writes reads back."""

from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from sfrp_tui.core.command.names import quoted
from sfrp_tui.core.errors import Problem
from sfrp_tui.core.files.plan import Entrant, Plan
from sfrp_tui.export import FORMATS, WRAPPERS, Style
from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.hooks.effect import read_effect
from sfrp_tui.rules.sfrp.model.damage import Damage
from sfrp_tui.rules.sfrp.model.sheet import Attack, Sheet
from sfrp_tui.rules.sfrp.model.strike import MARKS
from sfrp_tui.rules.sfrp.notation.grammar.entry import Entry
from sfrp_tui.rules.sfrp.notation.incoming import read_incoming, written
from sfrp_tui.rules.sfrp.notation.tags import range_in
from sfrp_tui.rules.sfrp.system import SYSTEM
from tests.sfrp import ring
from tests.sfrp.thread.saves import in_flight, posted, public, save_of, take_in

AWKWARD = ["[b]", "[/b]", "High", "Burn", "Damage", "at Ash,", ": 3%", "||", "**", "@x", '"', " # "]
AWKWARD += ["Status", "1.", "剣", "¦", "\\", "(", ")", " | ", "O'Neil", "_", ";", "Name"]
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
styles = st.builds(Style, st.sampled_from(FORMATS), st.sampled_from(WRAPPERS), st.booleans())
ranges = st.sampled_from(["melee", "ranged"])


@given(names, damages, traits, effects, st.none() | ranges, st.frozensets(st.sampled_from(MARKS)))
def test_an_attack_reads_back_from_the_journal(name, damage, traits, effects, reach, marks):
    entry = Entry(name, damage, None, None, reach, tuple(traits), tuple(effects), marks)
    assert read_incoming(written(entry)) == entry


@settings(max_examples=80)
@given(names, names, damages, traits, styles)
def test_a_summary_reads_back_whatever_the_names(fighter, attack, damage, traits, style):
    blow = Attack(attack, damage, "ranged", tuple(traits), ("2-Turn CD", "Burn", "Mirror Curse"))
    sheets = (Sheet(fighter, attacks=(blow,)), Sheet("Bryn", defense=1))
    referee = ring.Ring(Plan("duel", tuple(Entrant(s.name, n, s) for n, s in enumerate(sheets))))
    one, other = save_of(fighter, referee), save_of("Bryn", referee)
    for own in referee, one:
        own.do(f"attack {quoted(attack)} +5%", "end")
    take_in(other, posted(one, style))
    assert in_flight(other) == in_flight(referee.do("next"))
    assert public(other, fighter) == public(referee, fighter)
    take_in(one, posted(other.do("take", "end"), style))
    assert (one.json["awaiting"], one["Bryn"]["hp"]) == ([], other["Bryn"]["hp"])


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
