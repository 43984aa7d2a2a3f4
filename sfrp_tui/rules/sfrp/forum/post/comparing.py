"""Where a post's numbers are not what mine led me to expect, and the post does not say why."""

from itertools import pairwise

from sfrp_tui.core.text import fold
from sfrp_tui.rules.sfrp.commands.reported import describe_all
from sfrp_tui.rules.sfrp.engine.fighter import stats
from sfrp_tui.rules.sfrp.engine.fighter.active_conditions import status_named
from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.forum.post.figures import SUPPLIES
from sfrp_tui.rules.sfrp.forum.post.parsed_post import ParsedPost
from sfrp_tui.rules.sfrp.forum.post.post_steps import PostSteps
from sfrp_tui.rules.sfrp.model.fighter import Fighter
from sfrp_tui.rules.sfrp.model.modifier import Stat
from sfrp_tui.rules.sfrp.model.state import Stage, State
from sfrp_tui.rules.sfrp.present import lines


def is_known(state: State, fighter: Fighter) -> bool:
    """Whether there is a sheet, or an earlier Summary, to check this fighter's numbers by."""
    told = state.away_of(fighter.id).pasted and Stat.DEFENSE in fighter.base
    return bool(told) or not state.is_guest(fighter)


def compare(draft: PostSteps, parsed: ParsedPost, before: State, *, known: bool) -> None:
    """`before` is the state ahead of the post's answers, and the draft's is the one after them."""
    if parsed.tracked:
        health(draft, parsed, before)
    if not draft.poster.standing:
        return
    account = fold("\n".join(parsed.account))
    _statuses(draft, parsed, before, account)
    _timers(draft, parsed, account)
    if known and parsed.tracked and parsed.figures.counts.keys() >= {*SUPPLIES}:
        _supplies(draft, parsed, before)


def health(draft: PostSteps, parsed: ParsedPost, before: State) -> None:
    name, final = draft.poster.name, parsed.figures.counts.get("hp")
    changes = parsed.hp_changes
    hits = [answer for answer in parsed.answers if answer.hp and answer.damage is not None]
    for answer in (each for each in hits if not each.undershirt):
        start, end = answer.hp or (0, 0)
        draft.differ(f"{name}'s HP after {answer.label}", max(0, start - (answer.damage or 0)), end)
    if not any(Stat.MAX_HP in line for line in parsed.account):
        for (_, end), (start, _) in pairwise(changes):
            draft.differ(f"{name}'s HP in mid-post", end, start)
    if final is None:
        return
    opened = before.away_of(draft.who).hp
    if changes and opened is not None and opened != changes[0][0]:
        draft.differ(f"{name}'s HP as the post began", opened, changes[0][0])
    # The only way to a tick that the post leaves out is that the status ended first.
    explained = len(changes) > len(hits) or bool(parsed.told(lines.ENDED))
    explained = explained or draft.state.stage is Stage.OVER  # Then no Upkeep came.
    left_out = before[draft.who].hp - opened if opened is not None and not explained else 0
    if changes:
        mine = max(0, changes[-1][1] + min(0, left_out))
    elif draft.poster.hp_known:
        mine = opened if explained and opened is not None else draft.poster.hp
    else:
        return
    if final or not parsed.told(lines.DEFEATED):
        draft.differ(f"{name}'s HP", min(mine, parsed.figures.most_hp or mine), final)


def _statuses(draft: PostSteps, parsed: ParsedPost, before: State, account: str) -> None:
    """Only those that my attacks gave are checked, and not where a panel may add to them."""
    poster, said = draft.poster, parsed.figures.statuses
    panels = (before[draft.who].panel, poster.panel, *(parsed.figures.panel or ())[:1])
    if said is None or "status" in parsed.figures.partial:
        return
    if parsed.told(lines.REVERTED) or not all(book.PANELS[p].plain for p in panels):
        return
    theirs = {fold(name): "; ".join(texts) for name, texts in said.items()}
    changes = parsed.told(lines.ENDED, lines.RESISTED, lines.PAUSED, lines.STACKED)
    changed = {fold(each["name"]) for each in changes}
    for name in dict.fromkeys(own.name for own in poster.statuses if own.origins):
        own = [each for each in poster.statuses if each.name == name]
        mine = describe_all(status_named(draft.state, name), own)
        if fold(name) not in changed and f"({fold(name)})" not in account:
            draft.differ(f"{poster.name}'s {name}", mine, theirs.get(fold(name), "none"))


def _timers(draft: PostSteps, parsed: ParsedPost, account: str) -> None:
    poster, said = draft.poster, parsed.figures.timers.get("cooldown")
    theirs = {fold(name): turns for name, turns in (said or {}).items()}
    for name, cooldown in poster.cooldowns.items() if said is not None else ():
        turns = theirs.get(fold(name), None if "cooldown" in parsed.figures.partial else 0)
        early = turns is not None and turns < cooldown.turns
        if early and fold(name) not in account and not cooldown.opening:
            draft.differ(f"The cooldown of {poster.name}'s {name}", cooldown.turns, turns)


def _supplies(draft: PostSteps, parsed: ParsedPost, before: State) -> None:
    poster, counts = before[draft.who], parsed.figures.counts
    evasions = [each.warps for each in parsed.answers if each.warps is not None]
    opening = {
        Stat.WARPS: evasions[0] if evasions else counts["warps"],
        Stat.UNDERSHIRTS: counts["undershirts"] + sum(a.undershirt for a in parsed.answers),
        Stat.DEFENSE: counts["defense"],
    }
    if parsed.figures.modifiers or poster.augments or parsed.told(lines.TRANSFORMED):
        return
    if parsed.undershirts_spent > sum(answer.undershirt for answer in parsed.answers):
        del opening[Stat.UNDERSHIRTS]  # One went at Upkeep, which may have been foreseen or not.
    for stat, theirs in opening.items():
        mine = stats.left(before, poster, stat)
        if stat is Stat.DEFENSE and (
            poster.statuses or parsed.figures.statuses or parsed.told(lines.ENDED)
        ):
            continue
        # A guest's first report may have come after some were spent, so a refill can pass it.
        if not (stat is Stat.WARPS and theirs > mine and stat not in poster.spent):
            draft.differ(f"{poster.name}'s {stat}", mine, theirs)
