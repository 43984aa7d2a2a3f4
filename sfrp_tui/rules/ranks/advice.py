"""What a sheet comes to: each technique priced for the character who has it."""

from collections.abc import Iterator

from sfrp_tui.core.view.report import Report, Section
from sfrp_tui.rules.ranks.details import Details
from sfrp_tui.rules.ranks.forming import technique_move
from sfrp_tui.rules.ranks.panes import status_lines
from sfrp_tui.rules.ranks.paying import card_cost, stamina_cost
from sfrp_tui.rules.ranks.play import RanksPlay
from sfrp_tui.rules.ranks.sheet import Range, Tactic
from sfrp_tui.rules.ranks.wording import cards_text, particulars, titled


def advice(play: RanksPlay) -> Report:
    """The play is forced, so that what the rules would refuse is gathered and not raised."""
    prices = tuple(_prices(play))
    sections = (
        Section("Character", status_lines(play.state, play.me.id)),
        Section("Techniques", prices),
        Section("Against the rules", tuple(map(str, play.overruled))),
    )
    return Report(play.name(play.me.id), tuple(each for each in sections if each.lines))


def _prices(play: RanksPlay) -> Iterator[str]:
    state, me = play.state, play.me.id
    for technique in state.sheet(me).techniques:
        for version in technique.versions:
            for tactic in technique.tactics:
                move = technique_move(play, technique, Details(version.rank, tactic))
                cost, cards = stamina_cost(state, me, move), card_cost(move)
                working = f" ({cost.working})" if cost.working else ""
                yield (
                    f"{titled(move)}: {particulars(move)}. "
                    f"{cards_text([move.card] * cards)} and {cost.total} stamina{working}."
                )
                if cards > state.sheet(me).deck.get(move.card, 0):
                    play.refuse(f"The deck has too few {move.card} cards for {titled(move)}.")
                if (
                    move.range is Range.PROJECTILE
                    and not move.travel
                    and tactic is not Tactic.BLOCK
                ):
                    play.refuse(f"{titled(move)} is too wide and high to travel. Slim its `size`.")
