"""An effect that only the Noise Monster has."""

from sfrp_tui.rules.sfrp.engine.fighter import health
from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.hooks.effect import Bearer, Effect, EffectRule
from sfrp_tui.rules.sfrp.engine.hooks.use import Use
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.horde.nature import clusters


@book.effect
class ClusterBurst(EffectRule):
    name, kind = "Cluster Burst", "Boss"
    unplayed = Bearer.GUEST
    cost = True
    help = "Noise Burst needs Noise Clusters to be there, and destroys them all."

    def check(self, play: Play, use: Use, effect: Effect) -> None:
        if not clusters(play.state):
            play.refuse(f"{use.attack.name} needs Noise Clusters.", brief="no clusters")

    def on_use(self, play: Play, use: Use, effect: Effect) -> None:
        for cluster in clusters(play.state):
            health.defeat(play, cluster.id)
