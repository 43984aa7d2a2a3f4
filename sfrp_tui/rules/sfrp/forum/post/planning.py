"""From what a post says to the steps that take it in."""

from collections.abc import Callable

from sfrp_tui.core import limits
from sfrp_tui.core.command.names import matching, quoted
from sfrp_tui.core.command.order import Order
from sfrp_tui.core.errors import Impossible, Problem, Unreadable
from sfrp_tui.core.text import counted, fold, shortened
from sfrp_tui.core.view.board import Row, Tone
from sfrp_tui.core.view.pasted import Clause, Mark, PostId, Question, Reading
from sfrp_tui.rules.sfrp.commands.flow import Forfeit
from sfrp_tui.rules.sfrp.commands.guests import Incoming, Passes, Posted
from sfrp_tui.rules.sfrp.engine.hooks.effect import profile_of
from sfrp_tui.rules.sfrp.forum.post import comparing, reporting, settling
from sfrp_tui.rules.sfrp.forum.post.parsed_post import (
    TOO_MANY,
    Gap,
    OtherAction,
    ParsedPost,
    PostedAttack,
)
from sfrp_tui.rules.sfrp.forum.post.post_steps import PostSteps, StepFunction
from sfrp_tui.rules.sfrp.guests.volleys import completed
from sfrp_tui.rules.sfrp.model.fighter import Fighter
from sfrp_tui.rules.sfrp.model.state import Stage, State
from sfrp_tui.rules.sfrp.notation.grammar.entry import Entry
from sfrp_tui.rules.sfrp.present.lines import FORFEITED
from sfrp_tui.rules.sfrp.present.standing import strike_text


def plan(
    step: StepFunction,
    state: State,
    post: PostId,
    *,
    who: int,
    parse: Callable[[State], ParsedPost],
) -> Reading:
    turn = post.turn
    lead_in = ("next",) if _must_move_on(state, state[who], turn) else ()
    for command in lead_in:
        state = step(state, Order(command)).state
    _require_due(state, state[who], turn)
    draft, known = PostSteps(step, state, who), comparing.is_known(state, state[who])
    if state.stage is not Stage.OVER:
        draft.differ(f"{draft.poster.name}'s turn", max(1, draft.poster.turn), turn)
    draft.do(Posted(who, turn, post.fingerprint))
    parsed, before = parse(draft.state), draft.state
    if max(len(parsed.volley), len(parsed.answers), len(parsed.moves)) > limits.LIST_LENGTH:
        raise Unreadable(TOO_MANY)
    _take_in(draft, parsed, before, known)
    if not (draft.found or draft.doubts or parsed.doubts or post.fingerprint):
        draft.found.append(Row("Nothing", "the post has no attack, answer or number"))
    if not (draft.found or draft.doubts or parsed.doubts):
        raise Unreadable(
            "No attack, answer or number was found in that post. Give each attack a line of its "
            "own, such as: Flare Shot: Moderate Fire [Burn]. If it has none, there is nothing "
            "to paste: just play your turn."
        )
    return Reading(
        lead_in,
        tuple(draft.steps),
        tuple(draft.found),
        tuple(draft.differences),
        (),
        tuple(
            Clause(0, (), text, Mark.PASSED_OVER, "", "")
            for text in (*draft.passed_over, *parsed.passed_over)
        ),
        (*parsed.doubts, *draft.doubts),
    )


def _must_move_on(state: State, poster: Fighter, turn: int) -> bool:
    """Whether my finished post has first to be left."""
    if state.stage in (Stage.RESPONSE, Stage.OVER) or state.is_posting(poster):
        return False
    if turn == poster.turn:
        raise Impossible(
            f"{poster.name}'s turn {turn} comes before what you have done in this post. "
            "Undo back to your Response, and paste it there."
        )
    if state.stage is Stage.ACTION and turn > poster.turn:
        raise Impossible(
            f"Your own post is not finished. Finish it with `end` before {poster.name}'s next, "
            "or undo back to your Response if theirs came first."
        )
    return turn > poster.turn


def _require_due(state: State, poster: Fighter, turn: int) -> None:
    name = poster.name
    if turn < poster.turn:
        raise Unreadable(
            f"That is {name}'s turn {turn}, an older post: here they are on turn {poster.turn}. "
            f"If it is their latest, first give: set {quoted(name)} turn {turn}"
        )
    unanswered = state.stage is Stage.RESPONSE and not state.is_posting(poster)
    if unanswered and turn > poster.turn == state.away_of(poster.id).pasted > 0:
        raise Impossible(
            f"That is {name}'s turn {turn}, but your answer to their turn {poster.turn} is not "
            "finished. Play it and `end` it first."
        )


def _take_in(draft: PostSteps, parsed: ParsedPost, before: State, known: bool) -> None:
    reporting.fill_in_sheet(draft, parsed.figures)
    # A fallen poster's last attacks go first, or the battle would be over without them.
    falls = parsed.figures.counts.get("hp") == 0
    if falls:
        _volley(draft, parsed)
    settling.settle(draft, parsed, known=known)
    comparing.compare(draft, parsed, before, known=known)
    if not falls:
        _volley(draft, parsed)
        for move in parsed.moves:
            draft.found.append(Row("Movement", move.line))
            reporting.move(draft, move)
    reporting.report_figures(draft, parsed.figures)
    draft.found += (Row("Their note", note) for note in parsed.notes)
    if any(said["name"] == parsed.poster for said in parsed.told(FORFEITED)):
        draft.found.append(Row("Forfeit", f"{draft.poster.name} gives up."))
        draft.attempt(Forfeit(draft.who), "Forfeit")


def _volley(draft: PostSteps, parsed: ParsedPost) -> None:
    state, items = draft.state, parsed.volley
    if state.stage is not Stage.RESPONSE:
        draft.passed_over += (item.line for item in items if item.line)
        return
    entered = [strike for strike in state.pending if strike.attacker == draft.who]
    if entered:
        draft.differences.append(
            f"You had entered {counted(len(entered), 'attack')} of {draft.poster.name}'s by hand. "
            "Those of the post come after."
        )
    for item, following in zip(items, [*items[1:], None], strict=False):
        if isinstance(item, PostedAttack):
            _attack(draft, item, {fold(strike.attack) for strike in entered})
        elif isinstance(item, Gap):
            _gap(draft, item, following)
        else:
            _other_action(draft, item)


def _speaker(draft: PostSteps) -> int:
    """Whose command it is. In a plain duel it goes without saying that it is the poster's."""
    return draft.state.poster if len(draft.state.fighters) == 2 else draft.who


def _attack(draft: PostSteps, item: PostedAttack, entered: set[str]) -> None:
    """`entered` names the attacks that were given by hand, and still await an answer."""
    state, entry = draft.state, item.entry
    try:
        target = _target(state, draft.poster, item.target)
        if isinstance(entry, Unreadable):
            raise entry
        at = None if state.is_posting(target) else target.id
        draft.do(Incoming(_speaker(draft), draft.who, completed(entry), at))
    except Problem as problem:
        line = item.line.replace("\n", " ")
        draft.doubts.append(Question(0, item.line, f'"{shortened(line)}": {problem}'))
        return
    made = [strike for strike in draft.state.pending if strike.id >= state.next_id]
    if any(fold(strike.attack) in entered for strike in made):
        twice = (
            f"You have entered {made[0].attack} by hand already. Withdraw that with `cancel`, "
            "or take its line out of the post."
        )
        draft.doubts.append(Question(0, item.line, twice))
    where = f" (at {target.name})" if len(state.fighters) > 2 else ""
    for strike in made:
        draft.found.append(
            Row("Attack", f"{strike.label}{where}: {strike_text(strike)}", Tone.ALERT)
        )
    if not made:
        draft.found.append(Row("No answer needed", item.line))
    draft.passed_over += entry.passed_over


def _target(state: State, poster: Fighter, name: str) -> Fighter:
    """In a plain duel there is only one, whatever the other side calls them."""
    others = {each.name: each for each in state.fighters if each.id != poster.id}
    foes = state.enemies(poster)
    if len(others) == 1 or (not name and len(foes) == 1):
        return (foes or [*others.values()])[0]
    if len(found := matching(name, others)) == 1:
        return others[found[0]]
    unknown = f'Nobody here is called "{shortened(name)}".' if name else "It names no target."
    raise Unreadable(f"{unknown} Say whom it is at, as in: Jab at {next(iter(others))}: Low")


def _gap(draft: PostSteps, gap: Gap, following: object) -> None:
    """An attack that takes Actions to prepare lets them pass by itself, so they are left to it."""
    passing = gap.actions
    if isinstance(following, PostedAttack) and following.leads_in:
        passing -= min(passing, _lead_actions(draft.state, following.entry))
    if passing:
        draft.attempt(Passes(_speaker(draft), draft.who, passing), gap.line)
    draft.found.append(Row("Between", counted(gap.actions, "Action passes", "Actions pass")))


def _lead_actions(state: State, entry: Entry | Unreadable) -> int:
    if state.house.phase_spent_by != "any-action" or isinstance(entry, Unreadable) or entry.kind:
        return 0
    return profile_of(entry.effects).lead_actions


def _other_action(draft: PostSteps, action: OtherAction) -> None:
    command = f"as {quoted(draft.poster.name)} {action.command}"
    if draft.state.is_guest(draft.poster) and draft.attempt(command, action.line):
        moves = not action.command.startswith(("charge", "cool"))
        draft.found.append(Row("Movement" if moves else "Between", action.line))
    else:
        _gap(draft, Gap(1, action.line), None)
