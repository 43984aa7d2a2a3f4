import pytest

from sfrp_tui.rules.sfrp.model.damage import Damage
from sfrp_tui.rules.sfrp.model.sheet import Attack, Sheet
from sfrp_tui.rules.sfrp.model.virus import Bestiary, Species
from sfrp_tui.rules.sfrp.notation.sheets import CardCollection
from sfrp_tui.storage import documents
from tests.sheets.reading import CARDS, SHEET, VIRUSES, sound

LANCE = Attack("Zoë’s Lance", Damage.of(10), "melee", ("Aqua",), ("2-Turn CD", "Freeze"))
KEYS = """\
name = "Zoë’s Lance"
damage = 10
range = "melee"
traits = ["Aqua"]
effects = "[2-Turn CD] [Freeze]"
"""
OWN = 'name = "Zoë"\nproficiency = "Wood"\nweaknesses = ["Fire", "Elec"]\ndefense = 10\n'
TRAITS = {"proficiency": "Wood", "weaknesses": ("Fire", "Elec"), "defense": 10}
CARD = Attack(LANCE.name, LANCE.damage, LANCE.range, LANCE.traits, LANCE.effects, card=True)
FILES = {
    "sheet": (SHEET, f"{OWN}[[attacks]]\n{KEYS}", Sheet("Zoë", attacks=(LANCE,), **TRAITS)),
    "cards": (CARDS, f"[[collection]]\n{KEYS}", CardCollection((CARD,))),
    "viruses": (
        VIRUSES,
        f"[[viruses]]\n{OWN}boss = true\n[viruses.attack]\n{KEYS}",
        Bestiary((Species("Zoë", (LANCE,), boss=True, **TRAITS),)),
    ),
}
each_kind = pytest.mark.parametrize(("kind", "text", "value"), FILES.values(), ids=FILES)


@each_kind
@pytest.mark.parametrize("ending", ["\n", "\r\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_the_encoding_and_line_ends_make_no_difference(
    tmp_path, kind, text, value, encoding, ending
):
    (path := tmp_path / "file.toml").write_bytes(text.replace("\n", ending).encode(encoding))
    assert documents.load(path, kind) == (value, ())


@each_kind
@pytest.mark.parametrize("case", [str.upper, str.lower, str.title])
def test_the_letter_case_of_keys_and_known_names_makes_no_difference(kind, text, value, case):
    lines = (line if line.startswith("name") else case(line) for line in text.splitlines())
    assert sound("\n".join(lines).replace("name =", case("name =")), kind) == value


@each_kind
def test_stray_spaces_make_no_difference(kind, text, value):
    spaced = text.replace('= "', '=\t"  ').replace('"\n', ' "  \n').replace("\n", " \n  ")
    assert sound(spaced.replace("[Freeze]", "[ Freeze ]"), kind) == value


@each_kind
def test_a_word_processors_quotes_and_dashes_make_no_difference(kind, text, value):
    first, *parts = text.replace("2-Turn", "2–Turn").split('"')
    curled = first + "".join("“”"[at % 2] + part for at, part in enumerate(parts))
    assert sound(curled, kind) == value


SPELLINGS = {
    "= 10": [
        '= "10%"',
        "= 10%",
        "= 10% # Ten.",
        '= "High"',
        "= High",
        '= "high damage"',
        "= 10.0",
        '= "High (10%)"',
        '= "Modest + 3%"',
        '= "10 %"',
    ],
    '["Aqua"]': [
        '"Aqua"',
        "Aqua",
        '"Aqua Affinity"',
        '"[Aqua Element]"',
        '"Affinity: Aqua"',
        '"[b]Aqua[/b]"',
        '"Aqua."',
    ],
    '"Wood"': ['"Wood."', '["Wood"]', '"Wood Proficiency"', "Wood;", '"Wood (Main)"'],
    '["Fire", "Elec"]': [
        '"Fire, Elec"',
        '"Fire/Electric"',
        '"Fire and Elec"',
        '["Fire; Elec"]',
        '"[Fire] [Elec]"',
        "Fire Elec",
        '"Fire Affinity + Elec Enhancement"',
    ],
    '"[2-Turn CD] [Freeze]"': [
        '["2-Turn CD", "Freeze"]',
        '"CD 2, Freeze"',
        '"[2-CD, Frozen]"',
        '"2 turn cooldown and freeze."',
        '"[i][Cooldown: 2 turns][/i][Freeze]"',
    ],
    '"melee"': ["Melee", '"[Melee Range]"'],
}


@pytest.mark.parametrize(("old", "new"), [(o, n) for o, news in SPELLINGS.items() for n in news])
def test_each_way_of_writing_a_value_gives_the_same(old, new):
    changed = [(k, text.replace(old, new), v) for k, text, v in FILES.values() if old in text]
    assert changed
    for kind, text, value in changed:
        assert sound(text.replace('damage = "Modest + 3%"', "damage = 10"), kind) == value


@pytest.mark.parametrize(
    ("line", "key", "value"),
    [
        ('hp = "120 HP"', "hp", 120),
        ('zenny = "1,200z"', "zenny", 1200),
        ('version = "v3"', "version", 3),
        ('weaknesses = "N/A"', "weaknesses", ()),
        ('defense = "None"', "defense", 0),
        ("Air Shoes: Yes", "air_shoes", True),
        ('traits = "Shadow Skill"', "traits", ("Shadow",)),
    ],
)
def test_the_forums_way_with_a_stat_is_read(line, key, value):
    assert getattr(sound(f'name = "Ash"\n{line}'), key) == value


def test_a_veteran_may_have_won_more_cards_than_other_lists_hold():
    cards = ["Drip"] * 500
    assert sound(f'name = "Ash"\nwon_cards = {cards}').won_cards == tuple(cards)
