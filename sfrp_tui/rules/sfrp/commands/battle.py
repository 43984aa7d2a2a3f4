"""The verbs that change who is in the battle, or its rules."""

from typing import Self

from sfrp_tui.core.command.action import verb
from sfrp_tui.core.command.events import NOTES
from sfrp_tui.core.command.names import quoted
from sfrp_tui.core.command.words import Words
from sfrp_tui.core.files.plan import SHEET
from sfrp_tui.core.frozen import frozen
from sfrp_tui.rules.sfrp.commands.base import OPEN, Action, enclosed_sheet, read_fighter, spelt
from sfrp_tui.rules.sfrp.creation import checked_members, natural_panels
from sfrp_tui.rules.sfrp.engine import events
from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.engine.turn import stages
from sfrp_tui.rules.sfrp.model.house import RULES, with_rule
from sfrp_tui.rules.sfrp.model.setup import Member
from sfrp_tui.rules.sfrp.model.sheet import Sheet


@verb
@frozen
class Join(Action):
    usage = "join SHEET [with ALLY]"
    help = "Add a fighter, who posts last."
    stages, group, encloses = OPEN, "Battle", SHEET

    sheet: Sheet
    ally: int | None = None

    @classmethod
    def parse(cls, play: Play, words: Words) -> Self:
        sheet = cls._read_sheet(words)
        return cls(sheet, read_fighter(play, words).id if words.accept("with") else None)

    @staticmethod
    def _read_sheet(words: Words) -> Sheet:
        words.file_name(SHEET)
        return enclosed_sheet(words)

    def spell(self, play: Play) -> str:
        side = "" if self.ally is None else f" with {spelt(play, self.ally)}"
        return f"{self.verb()} {quoted(self.sheet.name)}{side}"

    def apply(self, play: Play) -> None:
        setup, guest = play.state.setup, isinstance(self, JoinGuest)
        ally = None if self.ally is None else play[self.ally]
        if setup.kind == "horde" and play.state.thread.wave:
            play.refuse("Nobody can join a virus thread once it has begun.")
        alone = 0 if setup.kind == "horde" else max(member.side for member in setup.members) + 1
        member = Member(self.sheet, ally.side if ally else alone, mine=not guest, guest=guest)
        play.update_setup(members=checked_members(setup.kind, (*setup.members, member)))
        play.change(fighters=(*play.state.fighters, stages.enlist(len(setup.members), member)))
        play.emit(events.Joined(self.sheet.name, ally.name if ally else ""), NOTES)


@verb
@frozen
class JoinGuest(Join):
    usage = "guest NAME [with ALLY]"
    help = "Add a fighter who has no sheet."
    encloses = ""

    @staticmethod
    def _read_sheet(words: Words) -> Sheet:
        return Sheet(words.fresh_name("guest", ("with",)))


@verb
@frozen
class SetRule(Action):
    usage = "rule KEY=VALUE"
    help = "Change a house rule, from now on."
    group = "Battle"

    key: str
    value: str

    @classmethod
    def parse(cls, play: Play, words: Words) -> Self:
        if "=" not in words.left:
            key = words.leading({rule.key: rule.key for rule in RULES}, "house rule")
            text = words.rest("its value: rule KEY=VALUE")
        else:
            key, _, text = words.rest().partition("=")
        house, key = with_rule(play.state.house, key, text.strip())
        return cls(key, house.written(key))

    def spell(self, play: Play) -> str:
        return f"rule {self.key}={self.value}"

    def apply(self, play: Play) -> None:
        play.update_setup(house=with_rule(play.state.house, self.key, self.value)[0])
        play.emit(events.RuleChanged(self.key, self.value), NOTES)


@verb
@frozen
class SetArea(Action):
    usage = "area PANEL, ..."
    help = "Say which natural panels the area has."
    group = "Battle"

    panels: tuple[str, ...]

    @classmethod
    def parse(cls, play: Play, words: Words) -> Self:
        return cls(tuple(words.names({name: name for name in book.PANELS}, "panel")))

    def spell(self, play: Play) -> str:
        return f"area {', '.join(self.panels)}"

    def apply(self, play: Play) -> None:
        play.update_setup(panels=natural_panels(self.panels))
        play.emit(events.AreaChanged(play.state.setup.panels), NOTES)
