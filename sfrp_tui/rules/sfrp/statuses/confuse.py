from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.hooks.status import Status
from sfrp_tui.rules.sfrp.engine.hooks.use import Use
from sfrp_tui.rules.sfrp.engine.play import Play


@book.status
class Confuse(Status):
    name = "Confuse"
    aliases = ("Confused", "Confusion")
    tier, turns = 2, 2
    help = "For 2 turns the victim's attacks have no Breakers, and can gain none."
    ruling = "That includes the Basic Attack's. Bane and Execute are not Breakers, and stay."

    def restrict(self, play: Play, use: Use) -> None:
        use.lose(self.name, lambda effect: effect.rule.breaker)
