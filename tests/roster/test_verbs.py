import importlib
import textwrap

from sfrp_tui.core.command.action import verbs_in
from sfrp_tui.core.command.order import Order
from tests.roster.brawl import Brawl, after

TAUNT = """
    from attrs import field, frozen
    from sfrp_tui.core.command.action import verb
    from sfrp_tui.kit.verbs import A_FIGHTER, RosterAction, a_number

    @verb
    @frozen
    class Taunt(RosterAction):
        usage, help, offered = "taunt NAME N", "Spur them on.", ("action",)

        target: int = field(metadata=A_FIGHTER)
        speed: int = field(metadata=a_number("their speed"))

        @classmethod
        def candidates(cls, play):
            return [cls(each.id, 1) for each in play.enemies(play.me.id)]

        def apply(self, play):
            play.update(self.target, speed=self.speed)
"""


def test_a_verb_in_a_new_file_is_read_spelled_and_listed(tmp_path, monkeypatch):
    (tmp_path / "brawl_commands").mkdir()
    (tmp_path / "brawl_commands/taunt.py").write_text(textwrap.dedent(TAUNT), encoding="utf-8")
    monkeypatch.syspath_prepend(tmp_path)

    class Taunting(Brawl):
        own_verbs = verbs_in(importlib.import_module("brawl_commands"))

    system, state = Taunting(), after().state
    played = system.step(state, Order("tau br 3"))
    assert (played.recorded, played.state.fighters[1].speed) == ("taunt Bryn 3", 3)
    assert [system.spell(state, each) for each in system.legal(state)] == ["taunt Bryn 1", "end"]
