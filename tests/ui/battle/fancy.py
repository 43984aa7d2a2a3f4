"""The snowball fight again, with a map and every kind of question that a menu can ask."""

from attrs import evolve

from sfrp_tui.core.battle.battle import Battle
from sfrp_tui.core.command.action import Action
from sfrp_tui.core.command.events import Quoted
from sfrp_tui.core.command.names import quoted
from sfrp_tui.core.errors import Impossible
from sfrp_tui.core.view.board import Cell, Map, Row, Tone
from sfrp_tui.core.view.choices import Choice, Field, Form, Menu, OnMap, Several, Submenu
from tests.core.toy import Kid, Setup, Snowballs

LONG_REASON = "The sledge is in the shed, the shed is locked, and the key is under the snow."


class Slip(Action):
    usage, help = "slip", "Fall."

    def apply(self, play):
        play.warn(Quoted("Mind [/b] the ice."))


class Fancy(Snowballs):
    verbs = (*Snowballs.verbs, Slip)

    def typed(self, state, label, command):
        return self.offer(state, label, self.parse(state, command))

    def board(self, state):
        cells = {(0, 0): Cell("A", Tone.GOOD), (3, 2): Cell("雪", Tone.BAD)}
        due = Row("Due", "Dinner is at six.", Tone.ALERT)
        return evolve(super().board(state), map=Map(4, 3, cells), notices=(due,))

    def menu(self, state):
        if state.stage == "summary":
            return Menu("Done", (evolve(self.typed(state, "Pass", "next"), ends=True),))
        names = tuple(kid.name for kid in state.setup.kids)
        throws = tuple(self.typed(state, f"At {n}", f"throw at {quoted(n)}") for n in names)
        cheers = Several("Cheer for", tuple((name, "") for name in names), _cheer, 2, 3)

        def aim(square):
            return self.typed(state, "Dig", f"note dug {square[0]} {square[1]}")

        choices = (
            Choice("Sledge", refusal=Impossible(LONG_REASON)),
            evolve(self.typed(state, "Finish", "end"), ends=True),
            Choice("Throw", ask=Submenu(lambda: Menu("At whom?", throws))),
            Choice("Cheer", ask=cheers),
            Choice("Dig", ask=OnMap("Where?", (1, 1), aim), squares=frozenset({(0, 0), (1, 0)})),
        )
        return Menu("What now?", choices)

    def extras(self, state):
        names = tuple(kid.name for kid in state.setup.kids)
        fields = (Field("kid", "Kid", options=names, fixed=True), Field("warmth", "Warmth"))
        form = Form("Set warmth", fields, lambda got: f"set {quoted(got['kid'])} {got['warmth']}")
        return (Choice("Set warmth", ask=form),)


def _cheer(names):
    return f"note cheers for {', '.join(names)}"


def fancy(*names):
    return Battle.begin(Fancy(), Setup(tuple(map(Kid, names or ("Ann", "Bo", "Cy")))))
