import pytest

from sfrp_tui.rules.sfrp.model.damage import Damage
from sfrp_tui.rules.sfrp.model.sheet import Attack, Sheet
from sfrp_tui.storage import folders
from tests.sheets.reading import CARDS, SHEET, VIRUSES
from tests.ui.editor.writer import ASH, editing, mine

TO_JAB = ("down",) * 3


async def test_a_character_is_made_by_keys_alone():
    async with editing() as writer:
        await writer.press(*"Ash", "enter", *"90", "ctrl+n", "enter", *"Jab", "enter")
        await writer.press(
            *"hi", "tab", "tab", "right", "down", *"fi", "tab", "down", *"bur", "tab"
        )
        jab = Attack("Jab", Damage.of(10), "melee", ("Fire",), ("Burn",))
        assert await writer.saved() == Sheet("Ash", 90, attacks=(jab,))
        await writer.press("escape", "escape")
        assert (writer.editing, writer.told) == (False, [folders.mine(SHEET) / "ash.toml"])


async def test_a_fault_shows_as_it_is_typed_and_goes_as_it_is_mended():
    async with editing(mine()) as writer:
        await writer.press(*TO_JAB, "enter", "down", *"Hix")
        assert "is not a damage level" in writer.text
        await writer.press("backspace", *"gh")
        assert "✗" not in writer.text


async def test_saving_changes_only_what_was_edited():
    async with editing(path := mine()) as writer:
        await writer.press("enter", "down", *"95", "ctrl+s")
    assert path.read_text("utf-8") == ASH.replace("90", "95")


async def test_leaving_with_changes_asks_and_may_stay_discard_or_save():
    async with editing(path := mine()) as writer:
        await writer.press("enter", "x", "escape", "escape", "escape")
        assert writer.editing
        await writer.press("ctrl+q")
        assert "Save before closing?" in writer.text
        await writer.press("escape", "escape", "right", "enter")
        assert (writer.editing, writer.told, path.read_text("utf-8")) == (False, [], ASH)
    async with editing(path) as writer:
        await writer.press("enter", "x", "escape", "escape", "enter")
        assert (writer.told, "Ashx" in path.read_text("utf-8")) == ([path], True)


async def test_a_file_changed_from_outside_is_not_overwritten():
    async with editing(path := mine()) as writer:
        path.write_text(theirs := ASH.replace("90", "10"), "utf-8")
        await writer.press("enter", "x", "ctrl+s")
        assert "The file has changed" in writer.text
        await writer.press("enter")
    assert path.read_text("utf-8") == theirs
    assert path.with_name("ashx.toml").read_text("utf-8") == ASH.replace('"Ash"', '"Ashx"')


async def test_a_sample_is_saved_as_a_copy():
    before = (sample := folders.samples(SHEET) / "volta.toml").read_bytes()
    async with editing(sample) as writer:
        await writer.press("enter", "x")
        assert (await writer.saved()).name == "Voltax"
    assert sample.read_bytes() == before


async def test_entries_are_moved_copied_removed_and_brought_back():
    async with editing(mine()) as writer:
        await writer.press(*TO_JAB, "shift+down", "ctrl+d", "2", "escape", "up", "up", "delete")
        assert [attack.name for attack in (await writer.saved()).attacks] == ["Jab", "Jab2"]
        await writer.press("home", "ctrl+z")
        assert "Attack: Kick" in writer.text


async def test_the_list_of_faults_leads_to_each_and_sets_strays_aside():
    async with editing(mine('name = "Ash"\nMy sheet\nwarps = lots')) as writer:
        await writer.press("ctrl+s")
        assert "It has 2 faults" in writer.text
        await writer.press("escape", "f8", "enter", "f8", "enter", "2")
        assert (await writer.saved()).warps == 2


async def test_an_ability_shows_the_fields_of_a_transformation_once_it_is_one():
    async with editing(mine()) as writer:
        await writer.pick("New ability")
        await writer.press(*"Rage", *["down"] * 8)
        assert "Switches on" not in writer.text
        await writer.press("space", "down", "2", "down", "k", "tab")
        [rage] = (await writer.saved()).abilities
        assert (rage.transformation, rage.turns, rage.enables) == (True, 2, ("Kick",))


async def test_a_card_is_copied_from_a_collection_into_the_folder():
    async with editing(kind=CARDS) as writer:
        await writer.press(*"Zap", "down", "7")
        await writer.saved(CARDS)
    async with editing(mine()) as writer:
        await writer.pick("A card that I own")
        await writer.press("enter")
        assert (await writer.saved()).cards == (Attack("Zap", Damage.of(7), card=True),)


async def test_a_virus_is_made_with_its_attack():
    async with editing(kind=VIRUSES) as writer:
        await writer.press(*"Drip", "down", "a", "tab", "pagedown", "ctrl+u", *"Spout", "down", "m")
        [drip] = (await writer.saved(VIRUSES)).species
        assert (drip.name, drip.attacks) == (
            "Drip",
            (Attack("Spout", range="melee", traits=("Aqua",)),),
        )


async def test_the_mouse_picks_a_page_a_field_and_a_suggestion():
    async with editing(mine()) as writer:
        for text in ("Kick", "Damage", "Pitiful"):
            await writer.click(text)
        assert (await writer.saved()).attacks[1].damage == Damage.of(2)


async def test_a_name_is_never_markup():
    async with editing(size=(140, 40)) as writer:
        await writer.paste("[/b] [Break] 流星\x1b")
        await writer.press("ctrl+s")
        assert "[/b] [Break] 流星 · b-break-流星.toml" in writer.rows[0]


async def test_a_file_that_is_not_text_is_refused_in_words():
    async with editing(mine("{\\rtf1")) as writer:
        assert (writer.editing, "word processor" in writer.text) == (False, True)


@pytest.mark.parametrize(("given", "assumed"), [("", True), ('base_damage = "Moderate"\n', False)])
async def test_a_price_says_so_when_it_rests_on_a_base_damage_that_nobody_gave(given, assumed):
    async with editing(mine(given + ASH)) as writer:
        await writer.press("down", "down", "down")
        assert ("assumes a base damage of Moderate" in writer.text) is assumed
