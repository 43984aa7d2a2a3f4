"""The workshop, by key presses."""

import tomllib

from attrs import evolve

from sfrp_tui.rules.sfrp.forum.sheet.reading import read_forum_sheet
from sfrp_tui.rules.sfrp.model.damage import Damage
from sfrp_tui.rules.sfrp.model.sheet import Attack, Sheet
from tests.ui.workshop.maker import from_home, workshop, write_ash

KICK = Attack("Kick", Damage.of(5), traits=("Fire",))
ASH = Sheet("Ash", proficiency="Fire", base_damage=Damage.of(10), attacks=(KICK,))


async def test_a_baseline_an_effect_and_a_drawback_make_an_attack_with_its_ledger():
    async with workshop(ASH) as maker:
        await maker.press("b 'mart enter e 'drain enter down down down enter")
        assert maker.attack.damage.written == "Pitiful"
        assert "Drain (Moderate) -4 levels, 1 Action Charge" in maker.shown
        await maker.press("d 'cool enter enter")
        assert maker.attack.effects[:2] == ("1-Action Charge", "3-Turn CD")
        assert "Low (3%) Cooldown 3 turns Charges 1 Action Cap Incredible" in maker.shown


async def test_each_choice_shows_its_price_and_the_damage_that_it_leads_to():
    async with workshop(ASH) as maker:
        await maker.press("e 'burn enter e 'homing")
        assert "Homing -1 Full level, CD 1" in maker.shown and "→ Pitiful" in maker.shown
        await maker.press("escape d 'cool enter")
        assert "1-Turn CD owed, earns nothing → Low" in maker.shown
        assert "▸ 4-Turn CD +1 level, 1 of them owed → Moderate" in maker.shown


async def test_arrows_change_a_row_and_delete_and_undo_work():
    async with workshop(ASH) as maker:
        await maker.press("right down right down down down right right")
        attack, base = maker.attack, maker.screen.bench.sheet.base_damage.written
        assert (attack.baseline, attack.grade, base) == (
            *("Specialized Artillery", "signature", "Immense"),
        )
        assert "✗ A Signature Attack needs Prestige 1" in maker.shown
        await maker.press("down right e 'multi enter enter right")
        assert "Multi-Use (2)" in maker.attack.effects and "✓ Paid for" in maker.shown
        await maker.press("delete")
        assert not maker.screen.bench.chosen
        await maker.press("ctrl+z ctrl+z ctrl+y")
        assert maker.screen.bench.attack.effects == ("Multi-Use (2)",)


async def test_enter_on_an_effect_offers_to_remove_it():
    async with workshop(ASH) as maker:
        await maker.press("e 'break enter enter enter")
        assert maker.attack.effects == ()


async def test_details_are_typed_in_a_form_that_refuses_what_it_cannot_read():
    async with workshop(ASH) as maker:
        await maker.press("d 'blowb enter 'Punch enter")
        assert 'There is no other attack "Punch"' in maker.shown
        await maker.press("ctrl+u 'ki enter e 'augm enter enter '4 enter enter enter")
        assert maker.screen.bench.attack.effects == (
            *("Blowback (Kick)", "Augment (Defense +2, tier 4, self)"),
        )
        await maker.press("home down down down down down enter 'Mod enter enter enter enter")
        assert '✗ Base damage: "mod" is not a damage level' in maker.shown


async def test_an_effect_of_ones_own_is_kept_and_left_to_staff():
    async with workshop(ASH) as maker:
        await maker.press("e 'own enter '[a]b enter")
        assert "Leave out the square brackets" in maker.shown
        await maker.press("ctrl+u '[Hex] enter")
        assert maker.attack.effects == ("Hex",) and "Hex staff must price it" in maker.shown


async def test_a_character_gives_its_figures_and_its_attacks():
    write_ash()
    async with workshop() as maker:
        await maker.press("w enter")
        assert (maker.attack.damage.written, maker.attack.traits) == ("Moderate", ("Fire",))
        await maker.press("b 'eman enter")
        assert "Emanations has a Conversion Limit of 1" in maker.shown
        await maker.press("o enter")
        assert maker.screen.bench.attack.effects == ("Burn",)
        assert "On the sheet: Low, Emanations" in maker.shown and "✓ Paid for" in maker.shown
        await maker.press("escape")
        assert maker.app.screen is not maker.screen


async def test_the_copy_is_a_forum_entry_that_reads_back(copied):
    async with workshop(evolve(ASH, name="[/b]")) as maker:
        await maker.press("n '[/b] enter enter enter enter e 'freeze enter c l")
        assert read_forum_sheet(copied[0]).values["attacks"] == [
            {
                "name": "[/b]",
                "damage": "Low",
                "traits": ["Fire"],
                "effects": "[1-Action Charge] [Freeze]",
                "baseline": "Basic Artillery",
            }
        ]
        assert copied[1].startswith(copied[0]) and "Freeze: -1 level" in copied[1]


async def test_the_editor_gets_its_attack_back():
    handed = []
    async with workshop(ASH, KICK, use=handed.append) as maker:
        await maker.press("e 'seek enter s")
        made = evolve(KICK, damage=Damage.of(3), effects=("Seek",), baseline="Basic Artillery")
        assert handed == [made] and maker.app.screen is not maker.screen


async def test_an_attack_goes_onto_a_sheet_through_the_editor():
    path, saved = write_ash(), []
    async with from_home(saved.append) as maker:
        await maker.press("w enter e 'cut enter s enter")
        await maker.press("ctrl+s")
        for _ in "from the fields", "from the list":
            if maker.app.screen is not maker.screen:
                await maker.press("escape")
        added = tomllib.loads(path.read_text("utf-8"))["attacks"][1]
        assert (added["damage"], added["effects"], saved) == ("Low", "[Cut]", [path])
        await maker.press("escape")
        assert maker.screen not in maker.app.screen_stack


async def test_leaving_asks_about_work_that_is_nowhere_else():
    async with workshop() as maker:
        await maker.press("right escape")
        assert "has not been copied" in maker.shown
        await maker.press("enter")
        assert maker.app.screen is maker.screen
        await maker.press("c escape")
        assert maker.screen not in maker.app.screen_stack


async def test_a_long_ledger_scrolls_on_a_small_screen():
    async with workshop(ASH, size=(80, 24)) as maker:
        await maker.press("b 'stav enter e 'freeze enter e 'line enter")
        assert "PgDn" in maker.shown and "adds the charges up" not in maker.shown
        await maker.press("pagedown")
        assert "adds the charges up" in maker.shown
