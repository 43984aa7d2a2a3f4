"""Where the shared screens meet this folder. Each screen is imported when it is asked for."""

from sfrp_tui.ui.systems import Tools


class SfrpTools(Tools):
    pass


TOOLS = SfrpTools()
