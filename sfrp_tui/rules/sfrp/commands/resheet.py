"""Taking in a corrected sheet in mid-battle, and following what it has renamed."""

from collections.abc import Mapping, Sequence
from typing import Any, Self

from attrs import evolve

from sfrp_tui.core.command.action import verb
from sfrp_tui.core.command.events import NOTES, Revised
from sfrp_tui.core.command.names import quoted
from sfrp_tui.core.command.words import Words
from sfrp_tui.core.errors import Unreadable
from sfrp_tui.core.files.plan import SHEET
from sfrp_tui.core.files.revisions import renames, revisions
from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.text import fold, listed
from sfrp_tui.rules.sfrp.commands.base import Action, enclosed_sheet
from sfrp_tui.rules.sfrp.engine import events
from sfrp_tui.rules.sfrp.engine.fighter import cards, renaming, stats
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.engine.timers import cooldowns
from sfrp_tui.rules.sfrp.model.sheet import Sheet

# The keys of a sheet that no battle reads.
_UNPLAYED = ("base_damage", "exp", "zenny", "frags", "won_cards", "rewarded")
_LISTS = {
    "attacks": renaming.attacks,
    "cards": renaming.attacks,
    "abilities": renaming.abilities,
    "statuses": renaming.statuses,
}
_NONE = "none"

Said = Mapping[str, str]  # By an old name, its new one, or an empty string if it has none.


@verb
@frozen
class Resheet(Action):
    usage = "resheet SHEET [with NAME, OLD as NEW, ...]"
    help = (
        "Take in a corrected sheet, from now on. What it renames keeps its cooldown, charges and "
        "the rest."
    )
    group, encloses = "Battle", SHEET

    who: int
    sheet: Sheet
    renames: tuple[tuple[str, str], ...] = ()

    @classmethod
    def parse(cls, play: Play, words: Words) -> Self:
        words.file_name(SHEET)
        sheet, more = enclosed_sheet(words), bool(words.accept("with"))
        warriors = {member.sheet.name: who for who, member in enumerate(play.state.setup.members)}
        if more and not _at_rename(words, warriors):
            who, more = words.name(warriors, "fighter"), bool(words.accept(","))
        elif named := [who for name, who in warriors.items() if fold(name) == fold(sheet.name)]:
            who = named[0]
        else:
            raise Unreadable(
                f"Nobody here is called {sheet.name}.", "Say whose it is: resheet SHEET with NAME"
            )
        said = _read_renames(words, play.sheet(who), sheet) if more else {}
        return cls(who, sheet, tuple(said.items()))

    def spell(self, play: Play) -> str:
        name = play[self.who].name
        parts = [quoted(name)] if fold(self.sheet.name) != fold(name) else []
        parts += (f"{quoted(old)} as {quoted(new) if new else _NONE}" for old, new in self.renames)
        return f"resheet {quoted(name)}" + (f" with {', '.join(parts)}" if parts else "")

    def spell_in_public(self, play: Play) -> str:
        return evolve(self, renames=()).spell(play) if self.renames else ""

    def apply(self, play: Play) -> None:
        sheet = evolve(self.sheet, name=play[self.who].name)
        _take_sheet(play, self.who, sheet, dict(self.renames))


def _at_rename(words: Words, warriors: Mapping[str, int]) -> bool:
    if not words or fold(words.left) in map(fold, warriors):
        return False
    ahead = Words(words.left)
    ahead.fresh_name("fighter", ("as",))
    return bool(ahead.accept("as"))


def _read_renames(words: Words, old: Sheet, new: Sheet) -> Said:
    gone = {name: (key, name) for key in _LISTS for name in _only_in(old, new, key)}
    said: dict[str, str] = {}
    while not said or words.accept(","):
        key, was = words.name(gone, "entry that has left the sheet", ("as",))
        if not words.accept("as"):
            raise Unreadable(f"Say what {was} is now.", f"Write: {quoted(was)} as NEW NAME")
        free = {name: name for name in _only_in(new, old, key) if name not in said.values()}
        said[was] = words.name({_NONE: "", **free}, "new entry")
    return said


def _only_in(sheet: Sheet, other: Sheet, key: str) -> list[str]:
    theirs = {each.name for each in getattr(other, key)}
    return [each.name for each in getattr(sheet, key) if each.name not in theirs]


def _follow(play: Play, who: int, sheet: Sheet, said: Said) -> events.SheetChanges | None:
    """Carry over what is kept under each old name."""
    old, told = play.sheet(who), list[tuple[str, str]]()
    renamed: dict[str, Any] = {}
    for key, carry in _LISTS.items():
        before, after = getattr(old, key), getattr(sheet, key)
        given = {name: said[name] for name in _only_in(old, sheet, key) if name in said}
        plain, doubts = renames(
            [each for each in before if each.name not in given],
            [each for each in after if each.name not in given.values()],
        )
        for was, maybe in doubts.items():
            if carry(play.state, who, {was: maybe[0]}) != play.state:
                _ask(play, who, was, maybe, secret=key == "cards")
        names = plain | {was: now for was, now in given.items() if now}
        play.state = carry(play.state, who, names)
        play.renamed += (*names.items(),)
        if key != "cards":
            renamed[key] = tuple(evolve(e, name=names.get(e.name, e.name)) for e in before)
            told += names.items()
    rest = Revised(evolve(old, **renamed), sheet, ("cards",), _UNPLAYED)
    revised = revisions(rest.old, rest.new, rest.secret, rest.idle)
    return events.SheetChanges(tuple(told), rest if revised else None) if told or revised else None


def _ask(play: Play, who: int, was: str, maybe: Sequence[str], *, secret: bool) -> None:
    play.refuse(
        f"{'A card' if secret else was} has left the sheet, and may have been renamed.",
        f"Is {was} now {listed(maybe, 'or')}? Say so, with a comma before each further one: "
        f"resheet {quoted(play[who].name)} with {quoted(was)} as {quoted(maybe[0])} "
        f"(or as {_NONE}, if it is gone)",
    )


def _follow_guest(play: Play, who: int, sheet: Sheet) -> None:
    """A guest's attacks were known only as their posts spelt them."""
    spelt = {fold(name): name for name in sheet.arsenal}
    known = (*play[who].cooldowns, *play[who].charges, *(each.name for each in play[who].guards))
    play.state = renaming.attacks(play.state, who, {n: spelt.get(fold(n), n) for n in known})


def _take_sheet(play: Play, who: int, sheet: Sheet, said: Said) -> None:
    """Play on with another sheet. Damage taken stays; whatever names a lost attack goes."""
    members, fighter = [*play.state.setup.members], play[who]
    before, was_guest = members[who].sheet, members[who].guest
    missing = (stats.max_hp(play.state, fighter) if fighter.hp_known else 0) - fighter.hp
    if was_guest:  # What they reported gives way to what the sheet says.
        _follow_guest(play, who, sheet)
        play.update(who, base={}, added=())
    else:
        named = {fold(each.name) for each in sheet.abilities}
        added = [
            a for a in before.abilities if a.name in fighter.added and fold(a.name) not in named
        ]
        play.about = _follow(play, who, evolve(sheet, abilities=(*sheet.abilities, *added)), said)
        new_names = dict(play.renamed)
        followed = (each.respelt(lambda name: new_names.get(name, name)) for each in added)
        sheet = evolve(sheet, abilities=(*sheet.abilities, *followed))
        play.update(who, added=tuple(each.name for each in added))
    members[who] = evolve(members[who], sheet=sheet, guest=False)
    play.update_setup(members=tuple(members))
    _drop_lost(play, who)
    _hold_back_gigas(play, who, before)
    hp = max(1, stats.max_hp(play.state, play[who]) - missing) if fighter.standing else fighter.hp
    play.update(who, hp=hp, hp_known=True)
    refolded = sheet.cards != before.cards and cards.unchosen_hand(sheet)
    if was_guest or (fighter.may_slot and refolded):
        cards.new_hand(play, who)
    play.emit(events.SheetTaken(fighter.name, hp), NOTES)
    if play.about:
        play.emit(events.SheetChanged(play.about), NOTES)


def _drop_lost(play: Play, who: int) -> None:
    old, sheet = play[who], play.sheet(who)
    arsenal, own = sheet.arsenal, {ability.name for ability in sheet.abilities}
    play.update(
        who,
        hand=tuple(name for name in old.hand if name in arsenal),
        cooldowns={name: each for name, each in old.cooldowns.items() if name in arsenal},
        charges={name: each for name, each in old.charges.items() if name in arsenal},
        uses={name: each for name, each in old.uses.items() if name in arsenal},
        rebounds=tuple(each for each in old.rebounds if each.attack in arsenal),
        counters={name: each for name, each in old.counters.items() if name in own},
        forms={name: each for name, each in old.forms.items() if name in own},
    )


def _hold_back_gigas(play: Play, who: int, before: Sheet) -> None:
    """A Giga Attack that is new to the sheet waits out what is left of the opening turns."""
    fighter = play[who]
    passed = fighter.turn - cooldowns.in_post(play.state, fighter)
    waiting = {
        name: evolve(each, turns=each.turns - passed)
        for name, each in cooldowns.opening(play.sheet(who)).items()
        if each.turns > passed and not cooldowns.opening(before)
    }
    play.update(who, cooldowns={**waiting, **fighter.cooldowns})
