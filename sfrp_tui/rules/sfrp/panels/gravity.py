from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.hooks.condition import Bar
from sfrp_tui.rules.sfrp.engine.hooks.effect import read_effect
from sfrp_tui.rules.sfrp.engine.hooks.use import Use
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.panels.special import SpecialPanel
from sfrp_tui.rules.sfrp.statuses.gravity import StrongGravity, WeakGravity


@book.panel
class Gravity(SpecialPanel):
    name = "Gravity"
    bars = (Bar.FLOATING, Bar.SECOND_ATTACK, Bar.WIDE_WARPS)
    gift = f"{StrongGravity.name} (panel)"
    help = (
        "It grounds those who ignore panels. Its occupant attacks once a turn, and each Warp "
        "evades one attack. The first attack by them, and on them, each turn gains Gravity."
    )
    ruling = (
        "Strong is the default; write [Weak Gravity] for Weak. A chain is cut to one hit, "
        "and a parry is not counted as the attack."
    )

    def bestow(self, play: Play, use: Use) -> None:
        weak = use.profile.find(WeakGravity.name)
        use.gain(self.title, read_effect(f"{WeakGravity.name} (panel)" if weak else self.gift))
