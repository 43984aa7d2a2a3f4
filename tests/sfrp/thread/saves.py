"""Two players, each with a save of their own, and a referee who has both sheets."""

import re

from attrs import evolve

from sfrp_tui.core.battle import summaries
from sfrp_tui.core.battle.battle import Battle
from sfrp_tui.core.paste.paste import paste
from sfrp_tui.export import Style, render
from sfrp_tui.rules.sfrp.model.sheet import Sheet
from sfrp_tui.rules.sfrp.system import SYSTEM
from tests.sfrp import ring

PUBLIC = ("hp", "max_hp", "defense", "warps", "undershirts", "panel", "melee", "statuses")
PUBLIC += ("cooldowns", "defenses", "modifiers", "turn")


def take_in(own, text, poster="", *, edit=False, answers=None):
    """Paste a text into a Ring, and give what was made of it."""
    found = paste(own.battle, text, poster, edit=edit, answers=answers)
    if found.result:
        own.battle = found.result.battle
    return found


def posted(own, style=None):
    return "\n\n".join(render([summaries.summary(own.battle).report], style or Style()))


def as_a_browser_shows(bbcode):
    return re.sub(r"\[/?(?:b|quote|spoiler)\]", "", bbcode)


def save_of(name, referee, *, guests=True):
    """The referee's battle as one player sets it up. The others are guests, or just not theirs."""
    setup = referee.battle.setup
    members = tuple(
        each
        if each.sheet.name == name
        else evolve(
            each, mine=False, guest=guests, sheet=Sheet(each.sheet.name) if guests else each.sheet
        )
        for each in setup.members
    )
    own = ring.duel()
    own.battle = Battle.begin(SYSTEM, evolve(setup, members=members))
    return own


def public(own, name):
    """What a Summary tells of a fighter."""
    return {key: own[name][key] for key in PUBLIC}


def in_flight(own):
    return [{k: v for k, v in each.items() if k != "notation"} for each in own.json["pending"]]
