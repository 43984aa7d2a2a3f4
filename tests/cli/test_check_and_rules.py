from pathlib import Path

import pytest

from sfrp_tui import rules
from sfrp_tui.storage import folders

SAMPLES = [
    pytest.param(system, kind, path, id=f"{kind.folder}/{path.name}")
    for system in map(rules.load, rules.names())
    for kind in system.files
    for path in folders.toml_files(folders.samples(kind))
]


@pytest.mark.parametrize(("system", "kind", "path"), SAMPLES)
def test_every_sample_is_recognised_and_has_no_fault(sfrp, system, kind, path):
    ran = sfrp(f"check '{path}'")
    assert (ran.status, ran.err) == (0, "")
    assert f"can be used in a battle ({system.title}: {kind.name})" in ran.out


def test_all_faults_and_warnings_are_told_at_once(sfrp):
    Path("cy.toml").write_text('name = "Cy\nwarmth = cold\nhat = 1\nsnowmna = true', "utf-8")
    ran = sfrp("check cy --system toy")
    assert (ran.status, ran.out) == (2, "")
    assert [line.split()[1].rstrip(":") for line in ran.err.splitlines()[1:]] == [*"1234"]


def test_a_warning_alone_is_no_failure(sfrp):
    Path("cy.toml").write_text('name = "Cy"\nwarmth = 3\nsnowman = no\nhat = 1', "utf-8")
    ran = sfrp("check cy.toml")
    assert (ran.status, "Snowballs" in ran.out) == (0, True)
    assert ran.err.startswith("Warning: cy.toml, line 4 (hat): ")


def test_a_save_is_not_checked_as_a_sheet(sfrp, duel):
    assert "is a saved battle" in sfrp(f"check '{duel}'").err


def test_rules_lists_the_terms_or_explains_one(sfrp):
    assert sfrp("rules --system toy").out == "Stat\n  Warmth\n"
    entry = "Warmth (Stat)\n  A kid with none left goes home.\n"
    assert (
        sfrp("rules [WARM] --system toy").out == sfrp("rules goes home --system toy").out == entry
    )


def test_rules_lists_the_systems_commands_and_the_shared_ones(sfrp):
    out = sfrp("rules --commands --system toy").out
    assert out.startswith("throw at KID\n  Throw a snowball.\n")
    assert "\nundo\n" in out


def test_an_unknown_term_draws_a_suggestion(sfrp):
    ran = sfrp("rules wramth --system toy")
    assert (ran.status, "Did you mean Warmth?" in ran.err) == (2, True)


def test_an_unknown_name_is_answered_with_those_that_are_near_or_there(sfrp):
    Path("mine.toml").write_text('name = "Lyra Vance"', "utf-8")
    assert sfrp("new duel mine.toml Marlow --save lyra-vance-vs-marlow").status == 0
    assert "Did you mean lyra-vance-vs-marlow?" in sfrp("summary lyra").err
    assert "Choose lyra-vance-vs-marlow" in sfrp("summary qqq").err
    assert "marlow" in sfrp("new duel qqq Marlow").err
