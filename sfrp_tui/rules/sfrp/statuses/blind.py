from collections.abc import Iterable

from sfrp_tui.rules.sfrp.engine.events import Reason
from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.hooks.hit import Hit
from sfrp_tui.rules.sfrp.engine.hooks.status import Status
from sfrp_tui.rules.sfrp.engine.hooks.use import Use
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.model.fighter import Fighter
from sfrp_tui.rules.sfrp.model.modifier import Modifier, Stat
from sfrp_tui.rules.sfrp.model.state import State

_HITS_TO_CLEAR = 2


@book.status
class Blind(Status):
    name = "Blind"
    aliases = ("Blinded",)
    tier, turns = 2, 2
    modifies = (Stat.AVOIDANCE,)
    help = (
        "Evading takes one more avoidance, and the victim's attacks lose their Roleplay Effects. "
        "It ends after 2 turns, or once they land two attacks or are hit by two."
    )
    ruling = (
        "Hits landed and hits taken are counted apart, leaving out the blinding attack. Each hit "
        "of a chain counts. The victim's own chain becomes an ordinary multi-hit attack."
    )

    def modifiers(self, state: State, fighter: Fighter, stat: str) -> Iterable[Modifier]:
        return (Modifier(stat, 1),)

    def restrict(self, play: Play, use: Use) -> None:
        use.lose(self.name, lambda effect: effect.rule.roleplay)

    def on_struck(self, play: Play, hit: Hit) -> None:
        self._count(play, hit, hit.target, "struck", Reason.STRUCK)

    def on_landed(self, play: Play, hit: Hit) -> None:
        self._count(play, hit, hit.attacker, "landed", Reason.LANDED_A_HIT)

    def _count(self, play: Play, hit: Hit, who: int, key: str, cause: Reason) -> None:
        own = play[who].status(self.name)
        if not own or (hit.strike.repeat and hit.strike.use in own.origins):
            return
        if self.add_mark(play, who, key) >= _HITS_TO_CLEAR:
            self.end(play, who, cause)
