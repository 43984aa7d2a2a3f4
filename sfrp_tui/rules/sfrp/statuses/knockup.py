from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.hooks.condition import Bar
from sfrp_tui.rules.sfrp.engine.hooks.status import Passing


@book.status
class Knockup(Passing):
    name = "Knockup"
    bars = (Bar.PANEL_BENEFITS,)
    help = "For the rest of the turn the victim gains nothing from their panel."
    ruling = "It lasts until the victim's post closes. A panel's harm still applies."
