from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.hooks.panel import Panel
from sfrp_tui.rules.sfrp.model.setup import NULL_PANEL


@book.panel
class Null(Panel):
    name = NULL_PANEL
    plain = True
    help = "Plain ground, with no effect. Every area has some."
    ruling = "Holes never take the last of it, so there is always somewhere to stand."
