"""What one battle teaches the next, and `sfrp dossier`."""

import json
import re
from itertools import count
from pathlib import Path

import pytest

from sfrp_tui.storage.session import Session
from tests.docs.test_docs import blocks


class Rival:
    """Each post is the first of a new battle."""

    def __init__(self, sfrp, home):
        self.sfrp, self.file, self.numbers = sfrp, home / "dossiers" / "rival.toml", count()
        Path("ash.toml").write_text('name = "Ash"', "utf-8")

    def meet(self, name="Rival"):
        self.battle = f"b{next(self.numbers)}"
        made = self.sfrp(f"new duel ash --guest '{name}' --first '{name}' --save {self.battle}")
        self.save = Path(made.out.strip())

    def paste(self, *actions, options="", after="HP: 100"):
        lines = (f"{at}. {action}" for at, action in enumerate(actions, 1))
        Path("post.txt").write_text("\n".join(["Turn 1", *lines, after]), "utf-8")
        return self.sfrp(f"paste {self.battle} post.txt {options}")

    def posts(self, *actions, answer=None, **more):
        self.meet()
        ran = self.paste(*actions, **more)
        if answer is not None:
            number = re.search(r"Clause (\d+)", ran.err)[1]
            ran = self.paste(*actions, **more, options=f"--answer '{number}={answer}'")
            assert ran.status == 0, ran.err
        return ran

    @property
    def coming(self):
        steps = (step.line for step in Session.open(self.save).battle.steps)
        return [step.removeprefix("incoming ") for step in steps if step.startswith("incoming")]

    @property
    def entries(self):
        return re.findall(r"^ +\d+\. (.*)", self.sfrp("dossier Rival").out, re.MULTILINE)

    def write(self, text):
        self.file.parent.mkdir(parents=True, exist_ok=True)
        self.file.write_text(text, "utf-8")


@pytest.fixture
def rival(sfrp, sfrp_home):
    return Rival(sfrp, sfrp_home)


def test_a_name_is_enough_in_the_next_battle_and_the_save_holds_the_values(rival, sfrp):
    assert rival.posts("Uses Nova again").status == 2
    rival.posts("Nova: High Fire [Burn]", "Lullaby: heals 7%")
    assert "remembered" in rival.posts("Uses Nova again", "Uses Lullaby").out
    rival.file.unlink()
    assert rival.coming == ["Nova: High Fire [Burn]", "Lullaby: Harmless [Heal (Modest)]"]
    assert json.loads(sfrp(f"show {rival.battle} --json").out)["pending"][0]["damage"] == 10


def test_it_is_of_one_opponent_though_two_names_make_one_file_name(rival):
    rival.posts("Nova: High")
    rival.meet("Rival!")
    assert rival.paste("Uses Nova again").status == 2
    assert rival.paste("Nova: Low").status == 0
    assert rival.entries == ["Nova: High"]


@pytest.mark.parametrize(
    "use",
    [
        "Nova: High -> Great Fire",
        "Nova: High + 10% (boost) = 20% Fire",
        "Nova: 20% (High + 10%) Fire",
        "Nova: High -> Great + 5% Fire",
        "Nova: High Fire, triggers Phase",
        "Uses Nova again (+10% from Boost)",
    ],
)
def test_what_was_only_so_in_one_turn_is_not_kept(rival, use):
    rival.posts("Nova: High Fire" if "again" in use else "Nova: Low")
    assert rival.posts(use).status == 0
    assert rival.entries == ["Nova: High Fire"]


def test_a_boost_is_taken_off_each_hit_and_gives_a_heal_no_damage(rival):
    rival.posts("Flurry: 3 x 4% each +1% each", "Lullaby: heals 7% + 3%")
    assert rival.entries[0] == "Flurry: High + 2% [3 Hits]"
    assert rival.entries[1].startswith("Lullaby: Harmless [Heal")


def test_what_became_of_my_attack_is_asked_each_time(rival, sfrp):
    for name in "one", "two":
        rival.battle = name
        sfrp(f"new duel ash --guest Rival --first Ash --save {rival.battle}")
        sfrp(f"do {rival.battle} 'attack basic' end")
        number = re.search(r"Clause (\d+)", rival.paste("Jab: Low", after="").err)[1]
        assert rival.paste("Jab: Low", after="", options=f"--answer {number}=1").status == 0
    assert rival.entries == ["Jab: Low"]


def test_the_post_wins_and_is_remembered_in_turn(rival):
    rival.posts("Nova: High Fire [Burn]")
    rival.posts("Nova: Great Aqua")
    assert rival.coming == rival.entries == ["Nova: Great Aqua"]


def test_only_an_accepted_paste_teaches(rival):
    rival.posts("Nova: High", options="--dry-run")
    assert rival.posts("Nova: High", "Uses Kick").status == 2
    assert not rival.file.exists()


def test_an_edit_corrects_it(rival):
    rival.posts("Nova: High")
    assert rival.paste("Nova: Great", options="--edit").status == 0
    assert rival.entries == ["Nova: Great"]


def test_an_effect_that_an_edit_took_out_is_not_put_back_from_memory(rival):
    rival.posts("Nova: High [Burn]")
    assert "--edit" in rival.paste("Nova: High").err
    number = re.search(r"Clause (\d+)", rival.paste("Nova: High", options="--edit").err)[1]
    rival.paste("Nova: High", options=f"--edit --answer {number}=1")
    assert rival.coming == rival.entries == ["Nova: High"]


def test_incoming_and_its_amendment_teach_but_not_a_counter_or_a_charged_basic(rival, sfrp):
    rival.meet()
    others = "'incoming Jab counter: Low [True Damage]' 'incoming Basic Attack: Low. Charged'"
    assert sfrp(f"do {rival.battle} 'incoming Nova: [High -> Great] Fire' {others}").status == 0
    assert rival.entries == ["Nova: High Fire"]
    assert sfrp(f"do {rival.battle} 'amend 1 incoming Nova: Low'").status == 0
    assert rival.entries == ["Nova: Low"]


def test_a_summary_teaches(rival, sfrp):
    sheet = 'name = "Rival"\n[[attacks]]\nname = "Nova"\ndamage = "High"\neffects = "[Burn]"'
    Path("rival.toml").write_text(sheet, "utf-8")
    sfrp("new duel rival --guest Ash --first Rival --save theirs")
    sfrp("do theirs 'attack Nova' end")
    Path("summary.txt").write_text(sfrp("summary theirs").out, "utf-8")
    rival.meet()
    assert sfrp(f"paste {rival.battle} summary.txt").status == 0
    assert rival.entries == ["Nova: High Ranged [Burn]"]


def test_a_shorthand_is_asked_about_once_for_all_attacks_and_can_be_overruled(rival):
    rival.posts("Jab: mod. damage", answer="Jab: Modest")
    ran = rival.posts("Kick: Mod Fire [Burn]")
    assert ("remembered" in ran.out, rival.coming) == (True, ["Kick: Modest Fire [Burn]"])
    number = re.search(r"remembered.*clause (\d+)", ran.out)[1]
    rival.posts("Kick: Mod Fire [Burn]", options=f"--answer '{number}=Kick: Moderate'")
    assert '"mod": Moderate' in rival.entries


def test_the_same_words_are_not_asked_about_twice(rival):
    rival.posts("Nova: High", "Uses Taunt", answer="wait")
    assert rival.posts("uses  TAUNT!", "Jab: Low").status == 0
    assert rival.coming == ["Jab: Low"]


def test_an_answer_that_gives_an_attack_is_kept_only_as_the_attack(rival):
    rival.posts("Uses Kick", answer="Kick: Low")
    assert rival.entries == ["Kick: Low"]


def test_a_signature_is_asked_about_once(rival):
    signed = "HP: 100\n\n-----\nDoom Ray: Immense Fire"
    rival.posts("Nova: High", after=signed, answer="")
    assert rival.posts("Jab: Low", after=signed).status == 0
    assert rival.coming == ["Jab: Low"]
    rival.posts("Doom Ray: Immense Fire")
    assert rival.coming == ["Doom Ray: Immense Fire"]


def test_an_answer_about_one_turn_is_not_kept(rival):
    too_many = "".join(f"- {name}: Low\n" for name in ("Jab", "Kick", "Chop", "Bite")) + "HP: 100"
    rival.posts(after=too_many, answer="")
    assert rival.posts(after=too_many).status == 2
    rival.posts("Charged Nova: High", answer="charging Nova")
    assert rival.posts("Charged Nova: High").status == 2


def test_an_entry_is_corrected_added_and_forgotten(rival, sfrp):
    assert "Nothing is remembered" in sfrp("dossier").out
    rival.posts("Nova: High", "Jab: Low")
    sfrp("dossier riv --correct nova '15% fire [burn]'")
    sfrp("dossier Rival --forget 2")
    sfrp("dossier Rival --add Kick 'Low Melee'")
    assert rival.entries == ["Nova: Great Fire [Burn]", "Kick: Low Melee"]
    assert sfrp("dossier").out == "Rival: 2 attacks, 0 answers\n"
    assert rival.posts("Uses Jab again").status == 2
    assert (sfrp("dossier Rival --forget-all").status, rival.file.exists()) == (0, False)


@pytest.mark.parametrize(
    "line",
    [
        "Rival --correct Nova lots",
        "Rival --correct Nova ''",
        "Rival --correct Nova 'High, then 3 wobbles'",
        "Rival --add '' High",
        "Rival --forget 9",
        "Rival --forget ''",
        "Riv --forget-all",
        "--forget 1",
        "Nobody",
    ],
)
def test_a_change_that_is_not_understood_changes_nothing(rival, sfrp, line):
    rival.posts("Nova: High")
    before = rival.file.read_bytes()
    assert (sfrp(f"dossier {line}").status, rival.file.read_bytes()) == (2, before)


def test_the_file_in_the_docs_is_read_and_keeps_its_comments(rival):
    rival.write(blocks("docs/dossiers.md", "toml")[0])
    rival.posts("Nova: Mod Aqua", "Jab: Low")
    answers = ['"mod": Moderate', '"Wins: 12": does not count']
    assert rival.entries == ["Nova: Moderate Aqua", "Jab: Low", *answers]
    assert rival.file.read_text("utf-8").count("#") == 3


@pytest.mark.parametrize(
    "text", ["\0\0\0", "[[attacks]\nname", 'name = "Rival"\n[[attacks]]\nname = "A"\nterms = "?"']
)
def test_a_damaged_file_is_reported_and_left_alone(rival, sfrp, text):
    rival.write(text)
    ran = rival.posts("Nova: High")
    assert (ran.status, "rival.toml" in ran.err, rival.coming) == (0, True, ["Nova: High"])
    assert sfrp("dossier Rival").status == sfrp("dossier Rival --add Jab Low").status == 2
    assert "has a fault" in sfrp("dossier").out
    assert [path.read_text("utf-8") for path in rival.file.parent.glob("*.toml")] == [text]


def test_a_folder_that_cannot_be_written_does_not_stop_play(rival):
    rival.meet()
    rival.file.parent.write_text("", "utf-8")
    ran = rival.paste("Nova: High")
    assert (ran.status, "was not saved" in ran.err, rival.coming) == (0, True, ["Nova: High"])
