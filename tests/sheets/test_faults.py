import pytest

from sfrp_tui.cli import main
from sfrp_tui.core.errors import FileFault
from sfrp_tui.storage import folders
from sfrp_tui.storage.recognising import recognise
from tests.sheets.reading import CARDS, VIRUSES, remarks, sound

ATTACK, ABILITY = '[[attacks]]\nname = "Jab"\n', '[[abilities]]\nname = "Hide"\n'


@pytest.mark.parametrize(
    ("lines", "fix"),
    [
        ('proficiency = "Wod"', "Did you mean Wood?"),
        ('basic_trait = "Water"', "Did you mean Aqua?"),
        ('weaknesses = "Fire attacks"', "Did you mean Fire?"),
        ("traits = 5", "A trait is a word"),
        (ATTACK + 'traits = "Burn"', "put it among the effects"),
        (ATTACK + 'effects = "[Brun]"', "Did you mean [Burn]?"),
        (ATTACK + 'effects = "[Fier]"', "Did you mean [Fire]?"),
        (ATTACK + 'effects = "Burn Break"', "Did you mean [Burn]?"),
        (ATTACK + 'effects = "[Shield Hihg]"', "like this: [Shield (High)]"),
        (ATTACK + 'effects = "[High Damage]"', "give it as the attack's damage"),
        (ABILITY + 'immunities = "Brun"', "Did you mean Burn?"),
        (ABILITY + 'modifiers = "Damage +2 (Fier)"', "Did you mean Fire?"),
        ('hometown = "Here"', "This key is not used"),
    ],
)
def test_what_may_be_a_slip_is_kept_with_a_warning(lines, fix):
    [remark] = remarks(f'name = "Ash"\n{lines}')
    assert remark.startswith(f"line {lines.count(chr(10)) + 2} (")
    assert "Warning" in remark
    assert fix in remark


@pytest.mark.parametrize(
    ("lines", "fix"),
    [
        ('proficiency = "Fire and Aqua"', "Give one trait here"),
        ("health = 120", 'Did you mean "hp"?'),
        ("defence = 2", 'Did you mean "defense"?'),
        ("hp = true", "Write a whole number"),
        ("hp = 99.5", "Write a whole number"),
        ('warps = ["2"]', "not a list"),
        ("air_shoes = 2", "Write true or false"),
        ('attacks = "Jab"', "Write a table"),
        (ATTACK + 'damage = "Mod"', "Did you mean Moderate or Modest?"),
        (ATTACK + 'damage = "High (12%)"', "High is 10%, not 12%"),
        (ATTACK + "cooldown = 3", "Put it among the effects: [3-Turn CD]"),
        (ATTACK + "hp = 120", "Move it up"),
        (ATTACK + "effects = [Burn] # Hot.", 'effects = "[Burn]"'),
        (ATTACK + 'effects = "[Own effect]"', "as its name alone"),
        (ATTACK + 'effects = "[Burn"', "has no partner"),
        (ATTACK + 'effects = "[Blowback (Kick)]"', 'no other attack "Kick"'),
        (ATTACK + 'range = "melee"\neffects = "[Ranged]"', "Keep one"),
        (ATTACK + ATTACK.strip().lower(), "earlier entry"),
        ('[[statuses]]\nname = "Hex"\n[[statuses]]\nname = "hex"', "earlier entry"),
        ('[[statuses]]\nname = "Burn"', "already means something"),
        (ABILITY + "turns = 2", "Set transformation to yes"),
    ],
)
def test_what_would_be_misread_is_a_fault_with_its_line_and_fix(lines, fix):
    [remark] = remarks(f'name = "Ash"\n{lines}')
    assert remark.startswith(f"line {lines.count(chr(10)) + 2}")
    assert "Warning" not in remark
    assert fix in remark


def test_names_of_the_players_own_draw_no_remark():
    sheet = sound(
        f'name = "Ash"\ntraits = "Shadow"\n{ATTACK}effects = "[Salt and Burn] [Soul Drain]"'
    )
    assert sheet.attacks[0].effects == ("Salt and Burn", "Soul Drain")


def test_one_faulty_effect_hides_no_other():
    found = remarks(f'name = "Ash"\n{ATTACK}effects = "[Shield] [Panel (Lava, self)] [Brun]"')
    assert [remark.partition("[")[2][:4] for remark in found] == ["Shie", "Pane", "Brun"]


@pytest.mark.parametrize(
    ("line", "fix"), [("hp = 30", "set boss to yes"), ('range = "melee"', "Put it in the attack")]
)
def test_a_virus_has_no_numbers_and_no_attacks_keys(line, fix):
    [remark] = remarks(f'[[viruses]]\nname = "Drip"\n{line}', VIRUSES)
    assert fix in remark


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        (
            'name = "Ash"\nhp = lots\nversion = x\ndefense = Hihg\nspeed = fast\nactions = -1',
            "sheet",
        ),
        ('[[virus]]\nname = "Drip"', "viruses"),
        ('[[Collections]]\nname = "Cannon"', "cards"),
    ],
)
def test_a_file_full_of_faults_is_still_known_for_what_it_is(tmp_path, text, kind):
    (path := tmp_path / "file.toml").write_text(text, "utf-8")
    _, system, found = recognise(str(path), ["sfrp", "ranks", "skills", "tactics"])
    assert (system.name, found.name) == ("sfrp", kind)


def test_an_empty_file_is_known_by_its_folder():
    folders.mine(CARDS).mkdir(parents=True)
    (path := folders.mine(CARDS) / "mine.toml").touch()
    assert recognise(str(path), ["sfrp"])[2] == CARDS


def test_a_file_that_is_not_there_is_named():
    with pytest.raises(FileFault, match='no sheet "nobody"'):
        recognise("nobody", ["sfrp"])


@pytest.mark.parametrize("options", [[], ["--system", "sfrp"]])
def test_check_tells_every_fault_at_once(tmp_path, capsys, options):
    text = f'name = “Ash\nhp = lots\nwraps = 2\nproficiency = Wod\n{ATTACK}effects = "[Shield]"'
    (path := tmp_path / "ash.toml").write_text(text, "utf-16")
    assert main(["check", str(path), *options]) == 2
    heading, *lines = capsys.readouterr().err.splitlines()
    assert "ash.toml has 4 faults" in heading
    assert [line.split()[1].rstrip(":") for line in lines] == [*"12347"]


def test_a_file_of_too_many_lines_is_refused():
    assert "5,000 lines" in remarks('name = "Ash"\n' + "# ...\n" * 5_001)[-1]


@pytest.mark.parametrize(
    "six_unknown",
    ["effects = '[Qa] [Qb] [Qc] [Qd] [Qe] [Qf]'", "qa=1\nqb=1\nqc=1\nqd=1\nqe=1\nqf=1"],
)
def test_a_file_of_too_many_unknown_words_is_refused(six_unknown):
    attacks = (f'[[attacks]]\nname = "Jab {n}"\n{six_unknown}' for n in range(200))
    assert any("more than 1,000" in each for each in remarks("\n".join(['name = "Ash"', *attacks])))
