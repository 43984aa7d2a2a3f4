"""The top line: who is fighting, whose turn it is, the stage, and whether all is saved."""

from typing import Any

from sfrp_tui.core.system import AnySystem
from sfrp_tui.core.view.board import Standing
from sfrp_tui.ui.widgets import lines
from sfrp_tui.ui.widgets.lines import BOLD, CHIP, QUIET, Line, clipped, joined, line, width_of

_LEAST_HEADLINE = 18


def top_line(system: AnySystem, state: Any, detail: str, status: Line, width: int) -> Line:
    now = system.standing(state)
    turn = () if now.over else line(f"▶ {now.poster}", lines.HEADING)
    turn = clipped(turn, width // 5)
    headline = line(system.headline(state), BOLD)
    when = joined((line(f"Round {now.round}"), line(detail, QUIET) if detail else ()), " · ")
    right = joined((turn, _track(system.stages, now), status))
    if width_of(right) + width_of(when) + 2 > width:
        right = joined((turn, _track((), now), status))
    room = width - width_of(right) - 2
    # The panes name the fighters too, so the headline gives way before the detail does.
    spare = room - width_of(when) - 3
    headline = clipped(headline, spare) if spare >= min(width_of(headline), _LEAST_HEADLINE) else ()
    return lines.spread(clipped(joined((headline, when), " · "), room), right, width)


def _track(stages: tuple[str, ...], now: Standing) -> Line:
    def step(stage: str) -> Line:
        name = stage.replace("-", " ")
        return line(f" {name.upper()} ", CHIP) if stage == now.stage else line(name.title(), QUIET)

    return joined(map(step, stages if now.stage in stages else (now.stage,)), " › ")
