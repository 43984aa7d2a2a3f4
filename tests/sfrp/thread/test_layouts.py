"""One turn, laid out in every way that we know of, is read as the same turn."""

import pytest

from sfrp_tui.rules.sfrp.forum.hand.claims import Figure, counting
from sfrp_tui.rules.sfrp.forum.hand.reading import read_post
from sfrp_tui.rules.sfrp.forum.hand.setting import Awaited, Setting
from sfrp_tui.rules.sfrp.forum.hand.weighing.attacks import is_attack

SETTING = Setting(
    "Rook",
    "Wren",
    awaited=(Awaited("Gust", "Gust", 3, 3), Awaited("Squall", "Squall", 7, 7)),
    first_turn=True,
)
ANSWERS = "Takes Gust, warps Squall"
ATTACKS = "1. Rivet - 5% [Cut]\n2. Girder - 10%"
SUMMARY = f"{ANSWERS}\n{ATTACKS}\nHP: 97/100"
WRENS = "1. Gust (Low, 3%)\n2. Squall (Modest, 7%)\nHP: 100/100"
OLD = "Turn 1\n1. Anvil - 15%\nHP: 100/100"
RIVET, GIRDER = ("rivet", 5, ("Cut",)), ("girder", 10, ())
TURN = (["hit", "dodged"], [RIVET, GIRDER], 97)


def read(text, said=None):
    return read_post(text, SETTING, said or {})


def questions(post):
    return [claim for claim in post.claims if claim.counts and claim.doubt]


def turn_in(post):
    assert [claim.doubt.cause for claim in questions(post)] == [], post.lines
    entries = [claim.entry for claim in post.claims if claim.counts and is_attack(claim)]
    hp = [each.value for each in counting(post.claims, Figure) if each.what == "hp"]
    return (
        [fate.how for _, fate in sorted(post.fates.items())],
        [(each.name.lower(), each.damage.points, tuple(each.effects)) for each in entries],
        hp[-1] if hp else None,
    )


def cases(named):
    return pytest.mark.parametrize("text", named.values(), ids=named)


def each_line(pattern, text=SUMMARY):
    return "\n".join(pattern.format(line) for line in text.splitlines())


ATTACK_LAYOUTS = {
    "padded": "01. Rivet - 5% [Cut]\n02. Girder - 10%",
    "a word and a number": "OP 1: Rivet 5% Cut\nOP 2: Girder 10%",
    "a word and a padded number": "CMD_01 > Rivet 5% Cut\nCMD_02 > Girder 10%",
    "ordinal signs": "1º - Rivet, 5%, Cut\n2º - Girder, 10%",
    "ordinal letters": "1o - Rivet, 5%, Cut\n2o - Girder, 10%",
    "number signs": "Action n°1 : « Rivet » : 5 %, Cut\nAction n°2 : « Girder » : 10 %",
    "out of three": "[1/3] Rivet 5% Cut\n[2/3] Girder 10%\n[3/3] wait",
    "in one line": "A1 Rivet 5% Cut | A2 Girder 10%",
    "squared in one line": "[1] Rivet 5% Cut [2] Girder 10%",
    "letters": "a. Rivet 5% Cut\nb. Girder 10%",
    "roman": "i. Rivet 5% Cut\nii. Girder 10%",
    "words": "First, Rivet (5%, Cut)\nSecond, Girder (10%)",
    "keycaps": "1️⃣ Rivet 5% Cut\n:two: Girder 10%",
    "hearts": "♡ Rivet 5% Cut ♡\n♡ Girder 10% ♡",
    "leaders": "Rivet..........5% [Cut]\nGirder . . . . 10%",
    "lenticular brackets": "【Rivet】 5% 【Cut】\n【Girder】 10%",
    "wide letters": "𝐑𝐢𝐯𝐞𝐭 ⟶ ５％ ┊ Cut\nɢɪʀᴅᴇʀ ⇢ 10%",
    "links": "[Rivet](https://example.org/t/12) 5% Cut\n[url=/t/13]Girder[/url] 10%",
    "wrapped in brackets": "Attacks: Rivet (5%;\nCut), Girder (10%)",
    "posts of a thread": "1/3 Rivet 5% Cut\n2/3 Girder 10%",
    "footnotes": "He throws Rivet¹ and Girder[2].\n\n¹ 5%, Cut\n[2] 10%",
    "angle brackets": "<Rivet> 5% Cut\n<Girder> 10%",
    "a battle's clock": "[00:03] Rivet: 5% Cut\n[00:04] Girder: 10%",
    "a cell to a line": "Attack\nDamage\nEffects\nRivet\n5\nCut\nGirder\n10\nNone",
    "an invoice": "Item|Qty|Unit|FX\nRivet|1|5|Cut\nGirder|1|10|\nTotal due||15|",
    "after a character speaks": f'Rook said:\n"Catch!"\n{ATTACKS}',
    "emotes in a row": "*throws Rivet, 5% Cut* *throws Girder, 10%* *bows*",
    "indexed": "```\nact[1] = Rivet    dmg=5  fx=Cut\nact[2] = Girder   dmg=10\n```",
    "a letter for a label": "O: Rivet (5%, Cut), Girder (10%)",
    "a field of a mail's": "Sent: Rivet (5, Cut), Girder (10)",
    "sections": "1.1 Rivet 5% Cut\n1.2 Girder 10%",
    "unset fields": "- name: Rivet\n  damage: 5\n  effect: Cut\n  phase: false\n- Girder 10%",
    "html list": "<ol><li><b>Rivet</b> 5% Cut</li><li>Girder&nbsp;10%</li></ol>",
    "a forum's own tags": "[border=2px][glowy]Rivet[/glowy] 5% Cut[br]Girder 10%[/border]",
    "struck over lines": f"~~1. Anvil - 15%\n2. Tongs - 3%~~\n{ATTACKS}",
    "overstruck": f"A̶n̶v̶i̶l̶ ̶1̶5̶%̶\n{ATTACKS}",
    "markdown table": "| # | Attack | Dmg | Effects |\n|-|-|-|-|\n|1|Rivet|5|Cut|\n|2|Girder|10|-|",
    "bare markdown table": "Attack | Damage | Effect\n---|---|---\nRivet | 5 | Cut\nGirder | 10 |",
    "tabs with a sum": "Move\tBase\tBonus\tTotal\tFX\nRivet\t3\t+2\t5\tCut\nGirder\t10\t0\t10\t",
    "csv": "attack,damage,effects,cd\nRivet,5,Cut,0\nGirder,10,,0",
    "aligned": "NAME     EFFECT   DMG\nRivet    Cut      5\nGirder            10",
    "ticked columns": "Attack | Damage | Cut?\nRivet | 5 | yes\nGirder | 10 | no",
    "turned": "Attack | Rivet | Girder\nDamage | 5 | 10\nEffects | Cut | none",
    "drawn": (
        "┌────────┬─────┬─────┐\n│ Attack │ Dmg │ FX  │\n├────────┼─────┼─────┤\n"
        "│ Rivet  │ 5   │ Cut │\n│ Girder │ 10  │     │\n└────────┴─────┴─────┘"
    ),
    "bbcode table": (
        "[table]\n[tr]\n[th]Attack[/th]\n[th]Damage[/th]\n[th]Effects[/th]\n[/tr]\n"
        "[tr][td]\nRivet\n[/td][td]5[/td][td]Cut[/td][/tr]\n"
        "[row][cell]Girder[/cell][cell]10[/cell][cell][/cell][/row]\n[/table]"
    ),
    "yaml": (
        "attacks:\n  - name: Rivet\n    base: 3\n    bonus: 2\n    total: 5\n    effects: [Cut]\n"
        "  - name: Girder\n    total: 10"
    ),
    "assignments": "attack=Rivet dmg=5 effect=Cut\nattack=Girder dmg=10",
    "a box for each": "[quote=Rivet]Damage: 5%\nEffects: Cut[/quote][quote=Girder]10%[/quote]",
    "margin as bullets": "> Rivet 5% Cut\n> Girder 10%",
    "a titled box": f"[quote=For Wren]{ATTACKS}[/quote]",
    "a sheet in a spoiler": f"{ATTACKS}\n[spoiler=Move list]Anvil - 15%\n\nTongs - 3%[/spoiler]",
    "an old turn in a spoiler": f"{ATTACKS}\n[spoiler=Last turn]1. Anvil - 15%[/spoiler]",
    "an aside in tags": f"{ATTACKS}\n[ooc]back in 2 days[/ooc]",
    "an aside over lines": f"{ATTACKS}\n((sorry, I was away\nfor 2 days))",
}
ANSWER_LAYOUTS = {
    "table": "Incoming | Result | Taken | HP after\nGust | hit | 3 | 97\nSquall | warped | 0 | 97",
    "numbered table": "# | Incoming | Response\n1 | Gust | taken\n2 | Squall | warp",
    "yes or no": "Attack | Hit? | Notes\nGust | yes |\nSquall | no | warped",
    "turned": "| | Gust | Squall |\n|-|-|-|\n| Result | hit | warped |",
    "numbered threats": "THREAT 1: GUST ..... HIT\nTHREAT 2: SQUALL ... WARPED",
    "as a subject line": "Re: Gust - taken\nRe: Squall - warped",
    "tick boxes": "Gust: [x] hit [ ] warped\nSquall: [ ] hit [x] warped",
    "form": "Attacks taken\tGust\nAttacks avoided\tSquall (Warp)",
    "under quotes": "[quote=Wren]Gust (3%)[/quote]Hits.\n[quote=Wren]Squall (7%)[/quote]Warped.",
    "under margins": "> Wren sends a Gust (3%) over\n\nTaken.\n\n> and a Squall (7%)\n\nWarped.",
}
HP_LAYOUTS = {
    "heart": "💚 97 ╱ 100",
    "gauge": "HP [█████████░] 97%",
    "typed gauge": "HP: [#########-] 97/100",
    "cells": "Ending HP\t97",
    "table": "| HP | Warps |\n|:-:|:-:|\n| 97 | 0 |",
    "both fighters": "| | Rook | Wren |\n|-|-|-|\n| HP | 97 | 100 |",
    "a row of values": "kind,name,value\nstatus,HP,97",
    "a label in brackets": "[ health ] 97",
    "corrected": "HP 79\n*97, sorry",
}
PAGES = {
    "proboards": (
        "Home » Arenas » Rook vs Wren\n« Prev 1 2 Next »\nIronside\nTier 2 Duelist\n***\n"
        f"Posts: 41\nHP: 100\nZenny: 900z\nPost by Ironside on May 2, 2022 at 1:05pm\n{SUMMARY}\n"
        "Last Edit: May 2, 2022 at 1:09pm by Ironside\nQuick Reply\nUsers Online: 2 Members"
    ),
    "xenforo": (
        "Ironside\nWell-known member\nJoined\nMar 3, 2020\nMessages\n412\nReaction score\n37\n"
        f"Today at 4:18 PM\n#14\nWren said:\n{WRENS}\n\nHe waits.\nClick to expand...\n{SUMMARY}\n"
        "Like Reply\nReport"
    ),
    "phpbb": f"Re: Duel 7\nPost by Ironside » Mon May 02, 2022 1:05 pm\n\n{SUMMARY}\nTop",
    "smf": (
        "Iron\nLevel 14\nHero Member\nKarma: +12/-3\n« Reply #7 on: May 2, 2022, 01:05:02 PM »\n"
        f"Chapter 3: The Forge\nTurn: 1\n{SUMMARY}\n1 guest is viewing this thread"
    ),
    "across midnight": (
        f"Rook — Yesterday at 11:58 PM\n{ANSWERS}\nRivet 5% Cut\nGirder 15%\n"
        "Rook — Today at 12:01 AM\n*10\nHP 97"
    ),
    "a form": f"Name: Iron Side\nStarting HP: 100\n{SUMMARY}",
    "a song": f"{SUMMARY}\nNow playing: Burn It High\n3 users viewing",
    "tl;dr": f"He swings for the 15th time.\n\nTL;DR: {SUMMARY}",
    "jcink": f"Ironside\nPosted: May 2 2022, 01:05 PM\nGroup: Members\nPosts: 41\n\n{SUMMARY}",
    "discourse": f'[quote="Wren, post:3, topic:12"]\n{WRENS}\n[/quote]\n{SUMMARY}\n2 Likes\n3h',
    "reddit": f"u/ironside • 3h ago\n\n{SUMMARY}\n\nUpvote\n12\nDownvote\nReply\nShare",
    "old reddit": f"ironside 12 points 3 hours ago\n{SUMMARY}\npermalink embed save report reply",
    "reddit spoilers": each_line(">!{}!<"),
    "discord": f"Wren — Today at 1:02 PM\n{WRENS}\nRook — Today at 1:05 PM\n{SUMMARY}\n🔥\n2",
    "discord with nicknames": (
        f"birdie — Today at 1:02 PM\n{WRENS}\nironside — Today at 1:05 PM\n{ANSWERS}\n"
        f"lurker — Today at 1:06 PM\n2 in a row\nironside — Today at 1:07 PM\n{ATTACKS}\nHP 97"
    ),
    "discord, broken up": f"Wren\n — \n5/2/22, 1:02 PM\n{WRENS}\nRook\n — \n1:05 PM\n{SUMMARY}",
    "compact discord": each_line("[1:05 PM]ironside: {}"),
    "irc": (
        "[13:05] * iron_ takes Gust, warps Squall\n[13:05] *** lurker has joined #ring2\n"
        "[13:06] * iron_ fires Rivet (5%, Cut)\n[13:06] <@iron_> Girder for 15%\n"
        "[13:06] <@iron_> *10%\n[13:07] <@iron_> hp 97"
    ),
    "irc with no times": each_line("<iron> {}"),
    "times after names": "Wren (1:02 PM): my Mortar does 15%\n" + each_line("Rook (1:06 PM): {}"),
    "a mention": f"Rook — Today at 1:05 PM\n@Wren\n{SUMMARY}\nMessage #ring-2",
    "phone": each_line("5/2/22, 13:05 - Iron Side: {}"),
    "mail": (
        "From: Iron Side <iron@example.org>\nDate: Mon, 2 May 2022 13:05\nSubject: Re: duel 7\n\n"
        f"{SUMMARY}\n\nOn Mon, May 2, 2022 at 1:02 PM Birdie <b@example.org> wrote:\n"
        + each_line("> {}", WRENS)
    ),
    "older mail below": f"{SUMMARY}\n\n-----Original Message-----\n{OLD}",
    "a copied quote with no end": f"Wren said:\n{WRENS}\n{SUMMARY}",
    "a box with no title": f"He grins.\n[quote]{SUMMARY}[/quote]",
    "a box under the poster's name": f"[quote=Rook]{SUMMARY}[/quote]",
    "a quote of the reader's turn": f"[quote=Wren's turn]1. Mortar - 15%[/quote]\n{SUMMARY}",
    "a quote of an old turn": f"[quote]{OLD}[/quote]\n{SUMMARY}",
    "tabs": f"[tabs][tab=Story]He grins.[/tab][tab=Summary]{SUMMARY}[/tab][/tabs]",
    "a frame": f"+------ UNIT-7 ------+\n{each_line('| {} |')}\n+--------------------+",
    "json": (
        '{"responses": {"Gust": "hit", "Squall": "warped"},\n "attacks": [\n'
        '  {"name": "Rivet", "damage": 5, "effects": ["Cut"], "triggers_phase": false},\n'
        '  {"name": "Girder", "damage": 10, "effects": []}\n ],\n "hp": 97\n}'
    ),
    "a script": (
        "ADA: Dodge the Gust!\nROOK: No.\n(Takes Gust, warps Squall)\nADA: Use Anvil!\n"
        "(Rivet: 5%, Cut)\n(Girder: 10%)\nHP: 97"
    ),
    "a signature under a rule": f"{SUMMARY}\n-----\nRook | v2 | HP 100\nAnvil - 15% [Break]",
    "a signature as in mail": f"{SUMMARY}\n-- \nFinisher: Anvil (15%)",
    "a signature in tags": f"{SUMMARY}\n[sig]Winner of 3 cups. Anvil 15%[/sig]",
    "a signature after a gap": f"{SUMMARY}\n\nRook | 4W-2L | 100 HP\nTheme song: Hammer 2",
    "rules within a summary": f"{ANSWERS}\n-----\n{ATTACKS}\n-----\nHP: 97/100",
}


@cases(ATTACK_LAYOUTS)
def test_attacks_in_any_layout(text):
    assert turn_in(read(f"{ANSWERS}\n\n{text}\n\nHP: 97/100")) == TURN


@cases(ANSWER_LAYOUTS)
def test_answers_in_any_layout(text):
    assert turn_in(read(f"{text}\n\n{ATTACKS}\nHP: 97/100")) == TURN


@cases(HP_LAYOUTS)
def test_hp_in_any_layout(text):
    assert turn_in(read(f"{ANSWERS}\n{ATTACKS}\n\n{text}")) == TURN


@cases(PAGES)
def test_a_post_on_any_page(text):
    assert turn_in(read(text)) == TURN


def test_an_attack_named_as_a_signature_might_be_still_counts():
    _, attacks, _ = turn_in(read(f"HP: 97\n{ANSWERS}\nRivet 5% Cut\n\nChampion Belt 10%"))
    assert attacks == [RIVET, ("champion belt", 10, ())]


def test_an_effect_in_a_heading_row_is_not_lost():
    post = read(f"{ANSWERS}\nAttack | Damage | Burn | Range\nGirder | 10 | strong | ranged")
    assert "Burn" in post.lines[-1]


def test_a_word_may_number_several_actions_at_once():
    assert read("OP 1-3: charging Anvil").lines == ["1-3. charging Anvil"]


def test_the_reason_for_an_edit_is_not_lost():
    assert questions(read(f"{SUMMARY}\nEdited by Rook: changed Girder to 15"))


def test_a_sentence_in_square_brackets_is_no_tag():
    assert read("[A bolt that deals a further 5%]").lines == ["[A bolt that deals a further 5%]"]


@pytest.mark.parametrize("ditto", ["ditto", "Same again.", "same as 1", '"', "(repeat)"])
def test_a_ditto_is_another_use(ditto):
    _, attacks, _ = turn_in(read(f"{ANSWERS}\n1. Girder - 10%\n2. {ditto}"))
    assert attacks == [GIRDER, GIRDER]


def test_a_ditto_is_the_same_answer():
    assert turn_in(read("Gust: taken (3%)\nSquall: ditto"))[0] == ["hit", "hit"]


@cases(
    {
        "an unticked box": f"{ANSWERS}\n[x] Rivet 5% Cut\n[ ] Anvil 15%",
        "tildes with spaces": f"{ANSWERS}\nRivet 5% Cut\n~~ Anvil 15% ~~",
        "a quote with no name": f"[quote]Anvil - 15%[/quote]\n{SUMMARY}",
        "a margin that names my attack": f"{ANSWERS}\n> Squall was close\n> Anvil 15%",
        "after what the reader said": f'{ANSWERS}\nWren said:\n"Try me."\nAnvil 15%',
        "under a rule": f"{SUMMARY}\n-----\nSignature attack: Anvil - 15%",
    }
)
def test_an_attack_that_the_page_leaves_open_is_asked_about(text):
    assert [claim.name for claim in questions(read(text))] == ["Anvil"]


@cases(
    {
        "bylines": f"Post by Rook on May 1, 2022\n{OLD}\nPost by Rook on May 2, 2022\n{SUMMARY}",
        "profiles": f"Rook\nMember\nPosts: 4\n{OLD}\nTop\nRook\nMember\nPosts: 4\n{SUMMARY}",
        "days": f"Rook — Yesterday at 9:00 PM\n{OLD}\nRook — Today at 1:05 PM\n{SUMMARY}",
        "titles": f"{OLD}\n\nTurn 2\n{SUMMARY}",
        "numbering": f"1. Anvil - 15%\nHP: 100/100\n\n{SUMMARY}",
    }
)
def test_of_two_posts_the_player_chooses_one(text):
    question = questions(read(text))[0]
    first, second, _ = question.doubt.options
    assert (first.label, second.label) == ("The post with Anvil", "The post with Rivet, Girder")
    assert turn_in(read(text, {question.number: second.text})) == TURN


def test_a_post_that_the_reader_broke_into_can_be_taken_whole():
    text = f"[13:05] <Rook> {ANSWERS}\n[13:05] <Wren> a mere 3%\n" + each_line(
        "[13:06] <Rook> {}", f"{ATTACKS}\nHP 97"
    )
    question = questions(read(text))[0]
    assert turn_in(read(text, {question.number: question.doubt.options[-1].text})) == TURN
