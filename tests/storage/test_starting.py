import pytest

from sfrp_tui.core.errors import FileFault, Unreadable
from sfrp_tui.core.files.plan import FileKind, Option
from sfrp_tui.storage import demos, disk, folders
from sfrp_tui.storage.session import Session
from sfrp_tui.storage.starting import Request, plan_for, start
from tests.core.playing import install, lines_of
from tests.core.toy import Snowballs
from tests.storage.saving import same

YARD = FileKind("yard", "yards", str, lambda table: table.name("yard"), "yard")


class WithOptions(Snowballs):
    kinds, takes_guests = ("duel", "siege"), True
    files = (*Snowballs.files, YARD)
    options = (
        Option("seed", "Seed", "", "seed", kinds=("siege",)),
        Option("yard", "Yard", "", "file", kinds=("siege",)),
    )


@pytest.fixture
def kids(monkeypatch, toy_system):
    install(monkeypatch.setattr, WithOptions())
    for name in "Ann", "Bo", "Cy":
        disk.write(folders.home() / "kids" / f"{name}.toml", f'name = "{name}"')
    disk.write(folders.home() / "kids" / "Frosty.toml", 'name = "Frosty"\nsnowman = true')


def plan(sheets, kind="duel", **more):
    return plan_for(Request(kind, sheets.split(), system="toy", **more))[0]


@pytest.mark.parametrize(
    ("sheets", "more", "entrants"),
    [
        ("Ann Bo", {}, "Ann:0* Bo:1*"),
        ("Ann Bo VS Cy", {}, "Ann:0* Bo:0* Cy:1*"),
        ("Ann", {"guests": ["X", "Y"]}, "Ann:0* X:1 Y:2"),
        ("Ann Bo vs", {"guests": ["X"]}, "Ann:0* Bo:0* X:1"),
        ("Ann vs Bo", {"guests": ["X"], "first": "x"}, "X:1 Ann:0* Bo:1*"),
        ("Ann Bo vs Cy", {"me": ["an"]}, "Ann:0* Bo:0* Cy:1"),
    ],
)
def test_fighters_take_their_sides_their_order_and_their_owner(kids, sheets, more, entrants):
    found = plan(sheets, **more).entrants
    assert " ".join(f"{e.name}:{e.side}{'*' * e.mine}" for e in found) == entrants


@pytest.mark.parametrize(
    ("sheets", "more", "message"),
    [
        ("", {}, "at least one sheet"),
        ("Ann vs", {}, "each side"),
        ("vs Ann", {}, "each side"),
        ("Ann Ann", {}, "Two fighters are named"),
        ("Ann", {"guests": ["ann"]}, "Two fighters are named"),
        ("Ann " * 13, {}, "at most 12"),
        ("Ann", {"guests": ["X"], "me": ["X"]}, "is a guest"),
        ("Ann Bo", {"first": "Cy"}, "no fighter"),
        ("Ann Bo", {"kind": "race"}, "no kind of battle"),
        ("Ann Bo", {"options": {"seed": ["1"]}}, "no option"),
        ("Ann vs Bo", {"kind": "siege"}, 'one party, so there is no "vs"'),
        ("Ann", {"kind": "siege", "options": {"yard": ["a", "b"]}}, "given as a and b"),
        ("Ann Bo", {"rules": {"chil": "1"}}, "Did you mean chill"),
    ],
)
def test_a_request_that_makes_no_sense_says_why(kids, sheets, more, message):
    with pytest.raises(Unreadable, match=message):
        plan(sheets, **more)


def test_the_faults_of_every_sheet_are_told_together(kids):
    with pytest.raises(FileFault, match=r'no sheet "Di".*\n.*no sheet "Ed"'):
        plan("Di Ed")


def test_a_seed_is_drawn_unless_given_and_a_file_falls_back_to_the_players_own(kids):
    disk.write(folders.mine(YARD) / "back.toml", 'name = "Back Yard"')
    assert len({plan("Ann", "siege").options["seed"] for _ in range(5)}) > 1
    given = plan("Ann", "siege", options={"seed": ["7"]})
    assert (given.options, given.files) == ({"seed": ("7",)}, {"yard": "Back Yard"})


def test_a_turn_that_opens_the_battle_by_itself_is_played(kids):
    battle = start(Request("duel", ["Frosty", "Ann"], rules={"Chill": "3"}, system="toy")).battle
    assert (lines_of(battle), battle.state.warmth) == (["throw at Ann", "end"], (10, 7))


@pytest.mark.parametrize("name", demos.recipes())
def test_every_demo_starts_and_its_save_reads_back(name):
    session = demos.start_demo(name)
    opened = Session.open(session.path).battle
    assert same(opened, session.battle)
    assert not opened.journal.kept


def test_of_several_own_files_the_one_that_is_taken_is_named(kids):
    for name in "back", "front":
        disk.write(folders.mine(YARD) / f"{name}.toml", f'name = "{name}"')
    [warning] = plan_for(Request("siege", ["Ann"], system="toy"))[1]
    assert "back.toml is used" in warning


def test_the_default_demo_is_listed_first():
    assert demos.demos()[0].name == demos.DEFAULT
