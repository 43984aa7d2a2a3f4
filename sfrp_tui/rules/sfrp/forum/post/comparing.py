"""Where a post's numbers are not what mine led me to expect, and the post does not say why."""

import re
from itertools import pairwise

from sfrp_tui.core.text import fold
from sfrp_tui.rules.sfrp.commands.reported import describe_all
from sfrp_tui.rules.sfrp.engine.fighter import stats
from sfrp_tui.rules.sfrp.engine.fighter.active_conditions import status_named
from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.forum.post.parsed_post import ParsedPost
from sfrp_tui.rules.sfrp.forum.post.post_steps import PostSteps
from sfrp_tui.rules.sfrp.forum.post.summaries import health_in
from sfrp_tui.rules.sfrp.model.fighter import Fighter
from sfrp_tui.rules.sfrp.model.modifier import Stat
from sfrp_tui.rules.sfrp.model.state import Stage, State

_SUPPLIES = {"warps", "undershirts", "defense"}
_ENDS = re.compile(r"(?<!melee) ends", re.IGNORECASE)
_WARPS = re.compile(r"Warps (\d{1,3}) -> \d+$")


def is_known(state: State, fighter: Fighter) -> bool:
    """Whether there is a sheet, or an earlier Summary, to check this fighter's numbers by."""
    told = state.away_of(fighter.id).pasted and Stat.DEFENSE in fighter.base
    return bool(told) or not state.is_guest(fighter)


def compare(draft: PostSteps, parsed: ParsedPost, before: State, *, known: bool) -> None:
    """`before` is the state ahead of the post's answers, and the draft's is the one after them."""
    _health(draft, parsed, before)
    if not draft.poster.standing:
        return
    account = fold("\n".join(parsed.account))
    _statuses(draft, parsed, before, account)
    _timers(draft, parsed, account)
    if known and parsed.tracked and parsed.figures.counts.keys() >= _SUPPLIES:
        _supplies(draft, parsed, before, account)


def _health(draft: PostSteps, parsed: ParsedPost, before: State) -> None:
    name, final = draft.poster.name, parsed.figures.counts.get("hp")
    changes = [hp for line in parsed.account if (hp := health_in(line))]
    hits = [answer for answer in parsed.answers if answer.hp and answer.damage is not None]
    for answer in (each for each in hits if not each.undershirt):
        start, end = answer.hp or (0, 0)
        draft.differ(f"{name}'s HP after {answer.label}", max(0, start - (answer.damage or 0)), end)
    if not any("Max HP" in line for line in parsed.account):
        for (_, end), (start, _) in pairwise(changes):
            draft.differ(f"{name}'s HP in mid-post", end, start)
    if final is None:
        return
    opened = before.away_of(draft.who).hp
    if changes and opened is not None and opened != changes[0][0]:
        draft.differ(f"{name}'s HP as the post began", opened, changes[0][0])
    # The only way to a tick that the post leaves out is that the status ended first.
    explained = len(changes) > len(hits) or any(map(_ENDS.search, parsed.account))
    explained = explained or draft.state.stage is Stage.OVER  # Then no Upkeep came.
    left_out = before[draft.who].hp - opened if opened is not None and not explained else 0
    if changes:
        mine = max(0, changes[-1][1] + min(0, left_out))
    elif draft.poster.hp_known:
        mine = opened if explained and opened is not None else draft.poster.hp
    else:
        return
    if final or not any(line.endswith(" is defeated.") for line in parsed.account):
        draft.differ(f"{name}'s HP", min(mine, parsed.figures.most_hp or mine), final)


def _statuses(draft: PostSteps, parsed: ParsedPost, before: State, account: str) -> None:
    """Only those that my attacks gave are checked, and not where a panel may add to them."""
    poster, said = draft.poster, parsed.figures.statuses
    panels = (before[draft.who].panel, poster.panel, *(parsed.figures.panel or ())[:1])
    if said is None or (" reverts to " in account) or not all(book.PANELS[p].plain for p in panels):
        return
    theirs = {fold(name): "; ".join(texts) for name, texts in said.items()}
    for name in dict.fromkeys(own.name for own in poster.statuses if own.origins):
        own = [each for each in poster.statuses if each.name == name]
        mine = describe_all(status_named(draft.state, name), own)
        word = re.escape(fold(name))
        if not re.search(rf"{word} (?:ends|does not land|stays|stacks)|\({word}\)", account):
            draft.differ(f"{poster.name}'s {name}", mine, theirs.get(fold(name), "none"))


def _timers(draft: PostSteps, parsed: ParsedPost, account: str) -> None:
    poster, said = draft.poster, parsed.figures.cooldowns
    theirs = {fold(name): turns for name, turns in (said or {}).items()}
    for name, cooldown in poster.cooldowns.items() if said is not None else ():
        turns = theirs.get(fold(name), 0)
        if turns < cooldown.turns and fold(name) not in account and not cooldown.opening:
            draft.differ(f"The cooldown of {poster.name}'s {name}", cooldown.turns, turns)


def _supplies(draft: PostSteps, parsed: ParsedPost, before: State, account: str) -> None:
    poster, counts = before[draft.who], parsed.figures.counts
    evasions = [int(found[1]) for line in parsed.account if (found := _WARPS.search(line))]
    opening = {
        Stat.WARPS: evasions[0] if evasions else counts["warps"],
        Stat.UNDERSHIRTS: counts["undershirts"] + sum(a.undershirt for a in parsed.answers),
        Stat.DEFENSE: counts["defense"],
    }
    if parsed.figures.modifiers or poster.augments or re.search("transform|reverts? from", account):
        return
    if account.count("(undershirt)") > sum(answer.undershirt for answer in parsed.answers):
        del opening[Stat.UNDERSHIRTS]  # One went at Upkeep, which may have been foreseen or not.
    for stat, theirs in opening.items():
        mine = stats.left(before, poster, stat)
        if stat is Stat.DEFENSE and (
            poster.statuses or parsed.figures.statuses or _ENDS.search(account)
        ):
            continue
        # A guest's first report may have come after some were spent, so a refill can pass it.
        if not (stat is Stat.WARPS and theirs > mine and stat not in poster.spent):
            draft.differ(f"{poster.name}'s {stat}", mine, theirs)
