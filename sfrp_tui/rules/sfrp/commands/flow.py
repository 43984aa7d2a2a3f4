"""The verbs that move the battle on, and those that change who is in it or its rules."""

from sfrp_tui.core.command.events import NOTES
from sfrp_tui.core.command.names import quoted
from sfrp_tui.core.command.words import Words
from sfrp_tui.core.errors import Impossible
from sfrp_tui.core.files.plan import SHEET
from sfrp_tui.core.text import listed
from sfrp_tui.rules.sfrp.commands import resheet
from sfrp_tui.rules.sfrp.commands.base import (
    ACTING,
    POSTING,
    Command,
    Verb,
    enclosed_sheet,
    plain,
    read_fighter,
)
from sfrp_tui.rules.sfrp.creation import checked_members, natural_panels
from sfrp_tui.rules.sfrp.engine.fighter import health
from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.engine.turn import stages
from sfrp_tui.rules.sfrp.model.house import RULES, with_rule
from sfrp_tui.rules.sfrp.model.setup import Member
from sfrp_tui.rules.sfrp.model.sheet import Sheet
from sfrp_tui.rules.sfrp.model.state import Stage


def _read_forfeit(play: Play, words: Words) -> Command:
    fighter = read_fighter(play, words) if words else play.actor

    def run(play: Play) -> None:
        if not fighter.standing:
            raise Impossible(f"{fighter.name} is already out of the fight.")
        health.defeat(play, fighter.id, "forfeited")

    return Command(f"forfeit {quoted(fighter.name)}", run)


def _joining(play: Play, words: Words, verb: str, sheet: Sheet) -> Command:
    ally = read_fighter(play, words) if words.accept("with") else None
    guest = verb == "guest"

    def run(play: Play) -> None:
        setup = play.state.setup
        if setup.kind == "horde" and play.state.thread.wave:
            play.refuse("Nobody can join a virus thread once it has begun.")
        alone = 0 if setup.kind == "horde" else max(member.side for member in setup.members) + 1
        member = Member(sheet, ally.side if ally else alone, mine=not guest, guest=guest)
        play.update_setup(members=checked_members(setup.kind, (*setup.members, member)))
        play.change(fighters=(*play.state.fighters, stages.enlist(len(setup.members), member)))
        play.say(
            f"{sheet.name} joins{f' on the side of {ally.name}' if ally else ' the battle'}.", NOTES
        )

    return Command(
        f"{verb} {quoted(sheet.name)}" + (f" with {quoted(ally.name)}" if ally else ""), run
    )


def _read_join(play: Play, words: Words) -> Command:
    words.file_name(SHEET)
    return _joining(play, words, "join", enclosed_sheet(words))


def _read_guest(play: Play, words: Words) -> Command:
    return _joining(play, words, "guest", Sheet(words.fresh_name("guest", ("with",))))


def _read_rule(play: Play, words: Words) -> Command:
    if "=" not in words.left:
        key = words.leading({rule.key: rule.key for rule in RULES}, "house rule")
        text = words.rest("its value: rule KEY=VALUE")
    else:
        key, _, text = words.rest().partition("=")
    house, key = with_rule(play.state.house, key, text.strip())
    setting = f"{key}={house.written(key)}"

    def run(play: Play) -> None:
        play.update_setup(house=house)
        play.say(f"House rule: {setting}.", NOTES)

    return Command(f"rule {setting}", run)


def _read_area(_: Play, words: Words) -> Command:
    named = words.names({name: name for name in book.PANELS}, "panel")

    def run(play: Play) -> None:
        play.update_setup(panels=natural_panels(named))
        play.say(f"The area has {listed(play.state.setup.panels)}.", NOTES)

    return Command(f"area {', '.join(named)}", run)


_OPEN = (*POSTING, Stage.BETWEEN_WAVES)
VERBS = (
    Verb(
        "next",
        "Go on to the next stage, or from the Summary to the next poster.",
        plain("next", stages.advance),
        POSTING,
        "Turn",
    ),
    Verb(
        "end",
        "Finish the post and go to its Summary.",
        plain("end", stages.finish_post),
        POSTING,
        "Turn",
    ),
    Verb(
        "skip",
        "Pass a turn that was not posted. Every attack on its owner lands.",
        plain("skip", stages.skip),
        ACTING,
        "Turn",
    ),
    Verb("forfeit [NAME]", "Give up the fight.", _read_forfeit, _OPEN, "Turn"),
    Verb(
        "join SHEET [with ALLY]",
        "Add a fighter, who posts last.",
        _read_join,
        _OPEN,
        "Battle",
        encloses=SHEET,
    ),
    Verb("guest NAME [with ALLY]", "Add a fighter who has no sheet.", _read_guest, _OPEN, "Battle"),
    resheet.VERB,
    Verb("rule KEY=VALUE", "Change a house rule, from now on.", _read_rule, (), "Battle"),
    Verb("area PANEL, ...", "Say which natural panels the area has.", _read_area, (), "Battle"),
)
