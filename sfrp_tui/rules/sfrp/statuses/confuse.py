from sfrp_tui.rules.sfrp.engine import book
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.engine.status import Status
from sfrp_tui.rules.sfrp.engine.use import Use


@book.status
class Confuse(Status):
    name = "Confuse"
    aliases = ("Confused", "Confusion")
    tier, turns = 2, 2
    help = "For 2 turns the victim's attacks have no Breakers, and can gain none."
    ruling = "That includes the Basic Attack's. Bane and Execute are not Breakers, and stay."

    def restrict(self, play: Play, use: Use) -> None:
        use.lose(self.name, lambda effect: effect.rule.breaker)
