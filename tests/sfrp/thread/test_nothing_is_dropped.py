"""Change or insert a figure, a damage name or an effect in a summary: something must come of it."""

import re
from random import Random

import pytest

from sfrp_tui.core.paste.paste import paste
from tests.sfrp import ring

STORY = "The wave caught Rival in the chest, and he came up swinging.\n\n"
SUMMARIES = (
    "Summary\nTakes Jab (3%), dodges Kick.\nAction 1: Flare Shot - Moderate Fire damage [Burn]\n"
    "Action 2: Cannon: High [Break]\nHP: 97/100 | Warps: 1",
    "[b]Response[/b]\n- Jab: dodged\n- Kick: hit for 10%\n[b]Actions[/b]\n"
    "- Ice Lance (Modest, Aqua, inflicts Freeze)\n- Needle (4% damage)\nHP 90/100",
    "| Action | Attack | Damage | Effects |\n|---|---|---|---|\n| 1 | Lash | Low | Poison |\n"
    "| 2 | Bolt | Great | Seek |\nTakes both hits.\nHP: 87/100",
    "Recap: dodges Jab / takes Kick / Ember: Low [Burn] / Spear: 12% [Pierce] / HP 90/100",
)
# None is in a summary above, or is another's value.
FIGURES = ("6%", "9%", "13%", "42%")
LEVELS = ("Immense", "Incredible", "Pitiful")
EFFECTS = ("[Blind]", "[Homing]", "[Paralyze]", "[Bleed]")
KINDS = {
    r"(?<!Action )(?<!\| )(?<![/\d])\d+%?": FIGURES,
    r"Low|Moderate|Modest|High|Great": LEVELS,
    r"\[?(?:Burn|Break|Freeze|Poison|Seek|Pierce)\]?": EFFECTS,
}
TRIES = 40


@pytest.fixture(scope="module")
def battle():
    own = ring.duel("Ash vs Rival", guests=["Rival"], ash={"Jab": "Low", "Kick": "High"})
    return own.do("attack Jab", "attack Kick", "done").battle


def outcome(battle, summary):
    """The steps after the one that opens the post. None, if there is a question."""
    found = paste(battle, STORY + summary)
    return None if found.questions else found.findings[0].reading.steps[1:]


def changes(summary):
    for pattern, others in KINDS.items():
        for found in re.finditer(pattern, summary):
            yield from (summary[: found.start()] + new + summary[found.end() :] for new in others)


def insertions(summary):
    for gap in re.finditer(r" |$", summary, re.MULTILINE):
        for new in (*FIGURES, *LEVELS, *EFFECTS):
            yield f"{summary[: gap.start()]} {new}{summary[gap.start() :]}"


@pytest.mark.parametrize("alter", [changes, insertions])
@pytest.mark.parametrize("summary", SUMMARIES, ids=["numbered", "bullets", "table", "one line"])
def test_the_result_changes_or_a_question_is_raised(battle, summary, alter):
    before, altered = outcome(battle, summary), [*alter(summary)]
    assert before
    tried = Random(0).sample(altered, min(TRIES, len(altered)))
    assert [each for each in tried if outcome(battle, each) == before] == []
