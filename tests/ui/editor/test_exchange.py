from sfrp_tui.rules.sfrp.model.damage import Damage
from sfrp_tui.storage import documents, folders
from sfrp_tui.ui.systems import tools_for
from tests.sheets.reading import CARDS, SHEET
from tests.ui.editor.writer import editing, mine

POST = """\
[b]Name:[/b] Ash
HP: 110
Favourite food: toast

[b]Attacks[/b]
[Jab] || Modest Fire Melee [Burn]
[Blaze] || Great Fire [1-Action Charge]
"""


async def test_a_pasted_sheet_says_what_it_changes_and_what_it_could_not_read():
    async with editing(path := mine()) as writer:
        await writer.paste(POST)
        for words in ("Adds: 1 attack (Blaze)", "Replaces: HP 110, Jab", "· Favourite food: toast"):
            assert words in writer.text
        await writer.press("enter")
        sheet = await writer.saved()
        assert [(a.name, a.damage.points) for a in sheet.attacks] == [
            ("Jab", 7),
            ("Kick", 7),
            ("Blaze", 15),
        ]
        assert all(kept in path.read_text("utf-8") for kept in ("opener", "curse", "hometown"))
        await writer.pick("could not read")
        assert "toast" in writer.text


async def test_text_with_nothing_to_take_changes_nothing():
    async with editing(mine()) as writer:
        await writer.press("f3")
        await writer.paste("Hello there.\nHow are you?")
        await writer.see("Nothing new was found")
        await writer.press("enter", "escape")
        assert "unsaved" not in writer.text


async def test_entries_pasted_into_a_collection_are_cards():
    async with editing(kind=CARDS) as writer:
        await writer.paste("[Zap] || Low Elec\n[Boom] || High Fire")
        await writer.press("enter")
        assert [card.name for card in (await writer.saved(CARDS)).cards] == ["Zap", "Boom"]


async def test_a_sheet_copied_as_bbcode_imports_as_the_same_sheet(copied):
    async with editing(sample := folders.samples(SHEET) / "volta.toml") as writer:
        await writer.press("f6")
        assert "Copied to the clipboard" in writer.text
    assert "[b]" in copied[0]
    async with editing() as writer:
        await writer.paste(copied[0])
        await writer.press("enter")
        assert await writer.saved() == documents.load(sample, SHEET)[0]


async def test_a_sheet_with_a_fault_is_not_copied(copied):
    async with editing(mine('name = "Ash"\nhp = lots')) as writer:
        await writer.press("f6")
        assert (copied, "Put the faults right" in writer.text) == ([], True)


async def test_the_price_follows_the_attack_as_it_is_typed():
    async with editing(mine()) as writer:
        await writer.press(*["down"] * 3, "enter", "down", *"imm", "tab")
        assert "Too strong: deals Immense" in writer.text
        await writer.press("f5")
        assert "Base damage: Moderate" in writer.text


async def test_the_workshop_hands_the_attack_back():
    async with editing(mine()) as writer:
        await writer.press(*["down"] * 3, "enter", "down", *"imm", "tab", "f9", "ctrl+s")
        jab, _ = (await writer.saved()).attacks
        assert (jab.name, bool(jab.baseline)) == ("Jab", True)
        assert jab.damage != Damage.of(20)


async def test_an_attack_with_a_fault_is_kept_out_of_the_workshop():
    async with editing(
        mine('name = "Ash"\n[[attacks]]\nname = "Jab"\neffects = "[Shield]"')
    ) as writer:
        await writer.press(*["down"] * 3, "f9")
        assert (writer.editing, "Put the faults right" in writer.text) == (True, True)


async def test_an_attack_from_the_workshop_by_itself_reaches_a_sheet():
    mine()
    async with editing() as writer:
        await writer.press("escape", "escape")
        extras = {offer.label: offer for offer in tools_for("sfrp").extras(writer.app)}
        extras["Attack workshop"].run()
        await writer.see("Ledger")
        await writer.press("s")
        await writer.see("Whose attack is it?")
        await writer.press("enter")
        await writer.see("Attack: ")
        await writer.press("ctrl+u", *"Hook")
        assert [attack.name for attack in (await writer.saved()).attacks] == ["Jab", "Kick", "Hook"]


async def test_an_ability_that_is_only_words_is_said_not_to_be_enforced():
    async with editing(mine()) as writer:
        await writer.paste("Abilities\nPerfect Pitch - She hears lies. Immune to Confusion.\n")
        await writer.see("Kept as text, and not enforced: Perfect Pitch.")
