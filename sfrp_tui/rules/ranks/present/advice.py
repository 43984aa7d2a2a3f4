"""What a sheet comes to: each technique priced for the character who has it."""

from collections.abc import Iterator
from itertools import product

from sfrp_tui.core.view.report import Report, Section
from sfrp_tui.rules.ranks.engine.forming import technique_move
from sfrp_tui.rules.ranks.engine.performing import stamina_cost
from sfrp_tui.rules.ranks.engine.play import RanksPlay
from sfrp_tui.rules.ranks.model.sheet import Range, Tactic
from sfrp_tui.rules.ranks.model.state import Details, State
from sfrp_tui.rules.ranks.present.board import status_lines, trait_lines
from sfrp_tui.rules.ranks.present.wording import cards_text, drain_text, particulars, titled


def advice(state: State) -> Report:
    play = RanksPlay(state, forced=True)  # So that what the rules would refuse is gathered.
    sections = (
        Section("Character", status_lines(state, state.active)),
        Section("Traits", trait_lines(state, state.active)),
        Section("Techniques", tuple(_prices(play))),
        Section("Against the rules", tuple(map(str, play.overruled))),
    )
    return Report(state.name(state.active), tuple(each for each in sections if each.lines))


def _prices(play: RanksPlay) -> Iterator[str]:
    sheet = play.state.sheet(me := play.state.active)
    for technique in sheet.techniques:
        for version, tactic in product(technique.versions, technique.tactics):
            move = technique_move(play, technique, Details(version.rank, tactic))
            cards, drain = [move.card] * move.cost_in_cards, stamina_cost(play.state, me, move)
            price = f"{cards_text(cards)} and {drain_text(drain)}"
            yield f"{titled(move)}: {particulars(move)}. {price}."
            if len(cards) > sheet.deck.get(move.card, 0):
                play.refuse(f"The deck has too few {move.card} cards for {titled(move)}.")
            if move.range is Range.PROJECTILE and not move.travel and tactic is not Tactic.BLOCK:
                play.refuse(f"{titled(move)} is too wide and high to travel.", "Slim its `size`.")
