"""The verbs that move the battle on, and those that change who is in it or its rules."""

from functools import partial

from attrs import evolve

from sfrp_tui.core.command.names import quoted
from sfrp_tui.core.command.words import Words
from sfrp_tui.core.errors import Impossible, Unreadable
from sfrp_tui.core.files.plan import SHEET
from sfrp_tui.core.files.revisions import revisions
from sfrp_tui.core.system import NOTES
from sfrp_tui.core.text import fold, listed
from sfrp_tui.rules.sfrp.commands.base import ACTING, POSTING, Command, Verb, plain, read_fighter
from sfrp_tui.rules.sfrp.creation import checked_members, natural_panels
from sfrp_tui.rules.sfrp.engine.fighter import cards, health, stats
from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.engine.turn import stages
from sfrp_tui.rules.sfrp.model.house import RULES, with_rule
from sfrp_tui.rules.sfrp.model.setup import Member
from sfrp_tui.rules.sfrp.model.sheet import Sheet
from sfrp_tui.rules.sfrp.model.state import Stage

# The keys of a sheet that no battle reads.
_UNPLAYED = ("base_damage", "exp", "zenny", "frags", "won_cards", "rewarded")


def _read_forfeit(play: Play, words: Words) -> Command:
    fighter = read_fighter(play, words) if words else play.actor

    def run(play: Play) -> None:
        if not fighter.standing:
            raise Impossible(f"{fighter.name} is already out of the fight.")
        health.defeat(play, fighter.id, "forfeited")

    return Command(f"forfeit {quoted(fighter.name)}", run)


def _enclosed_sheet(play: Play) -> Sheet:
    enclosure = play.order.enclosure
    if enclosure is None or not isinstance(enclosure.value, Sheet):
        raise Unreadable("Name the sheet's file.")
    return enclosure.value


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
    return _joining(play, words, "join", _enclosed_sheet(play))


def _read_guest(play: Play, words: Words) -> Command:
    return _joining(play, words, "guest", Sheet(words.fresh_name("guest", ("with",))))


def _read_resheet(play: Play, words: Words) -> Command:
    words.file_name(SHEET)
    sheet, members = _enclosed_sheet(play), play.state.setup.members
    warriors = {member.sheet.name: who for who, member in enumerate(members)}
    if words.accept("with"):
        who = words.name(warriors, "fighter")
    elif named := [who for name, who in warriors.items() if fold(name) == fold(sheet.name)]:
        who = named[0]
    else:
        raise Unreadable(
            f"Nobody here is called {sheet.name}. Say whose it is: resheet SHEET with NAME"
        )
    name = quoted(play[who].name)
    text = f"resheet {name}" + f" with {name}" * (fold(sheet.name) != fold(play[who].name))
    return Command(text, partial(take_sheet, who=who, sheet=evolve(sheet, name=play[who].name)))


def take_sheet(play: Play, who: int, sheet: Sheet) -> None:
    """Play on with another sheet. Damage taken stays; whatever names a lost attack goes."""
    old, members = play[who], [*play.state.setup.members]
    missing = stats.max_hp(play.state, old) - old.hp if old.hp_known else -old.hp
    was_guest = members[who].guest
    play.about = "" if was_guest else revisions(members[who].sheet, sheet, ("cards",), _UNPLAYED)
    members[who] = evolve(members[who], sheet=sheet, guest=False)
    play.update_setup(members=tuple(members))
    if was_guest:  # What they reported gives way to what the sheet says.
        play.update(who, base={})
        old = play[who]
    arsenal, own = sheet.arsenal, {ability.name for ability in sheet.abilities}
    hp = max(1, stats.max_hp(play.state, old) - missing) if old.standing else old.hp
    play.update(
        who,
        hp=hp,
        hp_known=True,
        hand=tuple(name for name in old.hand if name in arsenal),
        cooldowns={name: each for name, each in old.cooldowns.items() if name in arsenal},
        charges={name: each for name, each in old.charges.items() if name in arsenal},
        uses={name: each for name, each in old.uses.items() if name in arsenal},
        rebounds=tuple(each for each in old.rebounds if each.attack in arsenal),
        counters={name: each for name, each in old.counters.items() if name in own},
        forms={name: each for name, each in old.forms.items() if name in own},
    )
    if old.may_slot or was_guest:
        cards.new_hand(play, who)
    play.say(f"{old.name} plays on with a corrected sheet. HP {hp}", NOTES)
    if play.about:
        play.say(f"Changed on the sheet: {play.about}.", NOTES)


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
    Verb(
        "resheet NAME",
        "Take in a corrected sheet, from now on.",
        _read_resheet,
        (),
        "Battle",
        encloses=SHEET,
    ),
    Verb("rule KEY=VALUE", "Change a house rule, from now on.", _read_rule, (), "Battle"),
    Verb("area PANEL, ...", "Say which natural panels the area has.", _read_area, (), "Battle"),
)
