"""The Actions of a post must add up. Where they do not, something was taken for an attack."""

from collections import Counter
from collections.abc import Sequence

from sfrp_tui.core.text import counted
from sfrp_tui.core.view.pasted import DOES_NOT_COUNT, Option
from sfrp_tui.rules.sfrp.forum.hand.claims import (
    Answered,
    Charged,
    Claim,
    Heading,
    How,
    Moved,
    Used,
    counting,
)
from sfrp_tui.rules.sfrp.forum.hand.clauses.doings import PANEL_CHANGE
from sfrp_tui.rules.sfrp.forum.hand.setting import Setting
from sfrp_tui.rules.sfrp.forum.hand.weighing.attacks import as_read, is_attack, takes_one_action
from sfrp_tui.rules.sfrp.notation.grammar.description import spelled
from sfrp_tui.rules.sfrp.notation.grammar.roles import Role


def check(claims: Sequence[Claim], setting: Setting) -> None:
    live = [each for each in claims if each.counts]
    most = max((setting.actions, *(each.place.slots[1] for each in live if each.place.slots)))
    parries = (each for each in counting(live, Answered) if each.firm and How.PARRIED in each.ways)
    left = max(0, most - len({at for each in parries for at in each.attacks}))
    attacks = [each for each in counting(live, Used) if is_attack(each) and not _is_free(each)]
    # Abilities make other Actions free, so those count only against an attack told in prose.
    told = [each for each in attacks if each.place.prose and not each.place.slots]
    extra = attacks[left:] or (told if len(attacks) + _other_actions(live) > left else [])
    for use in () if any(each.sure for each in extra) else extra:
        assert use.entry
        cause = f"With {use.name} the post has more than {counted(most, 'Action')}."
        use.ask(cause, as_read(use.entry, "It counts"), DOES_NOT_COUNT)
    places = (each.place for each in counting(live, Used))
    if any(place.slots and place.heading is Heading.ACTIONS for place in places):
        _check_unnumbered(attacks)
    sharing = Counter(each.place.slots for each in live if isinstance(each, Used | Moved))
    for use in attacks:
        if sharing[use.place.slots] == 1:
            _check_span(use)


def _check_unnumbered(attacks: Sequence[Used]) -> None:
    """Where a post numbers its Actions, an attack outside that list may be none."""
    for use in attacks:
        listed = use.place.slots or use.place.heading in (Heading.ACTIONS, Heading.RECAP)
        if use.entry and not listed:
            cause = f"{use.name} is not among the numbered Actions."
            use.ask(cause, DOES_NOT_COUNT, as_read(use.entry, "It is an attack too"))


def _is_free(use: Used) -> bool:
    effects = use.entry.effects if use.entry else ()
    return Role.FREE in use.description.roles or bool({"Automatic", "Auto-Hit"} & {*effects})


def _other_actions(claims: Sequence[Claim]) -> int:
    """At the least. A story may tell twice of one move or one charge."""
    moves = {each.command for each in counting(claims, Moved) if each.command}
    heals = [each for each in counting(claims, Used) if each.has(Role.HEAL) and each.amounts]
    return (
        sum(PANEL_CHANGE if command.startswith("move") else 1 for command in moves)
        + sum(not (is_attack(each) or _is_free(each)) for each in heals)
        + bool(counting(claims, Charged))
    )


def _check_span(use: Used) -> None:
    """As in "Actions 1-3: Zap"."""
    first, last = use.place.slots or (1, 1)
    if use.entry and first < last and takes_one_action(use.entry):
        each = Option("Once for each Action", "\n".join([spelled(use.entry)] * (last - first + 1)))
        cause = f"{use.name} takes several Actions. Is it used more than once?"
        use.ask(cause, as_read(use.entry, "Once"), each)
