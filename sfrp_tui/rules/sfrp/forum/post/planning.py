"""From what a post says to the steps that take it in."""

from collections.abc import Callable

from attrs import evolve

from sfrp_tui.core import limits
from sfrp_tui.core.command.names import matching, quoted
from sfrp_tui.core.command.order import Order
from sfrp_tui.core.errors import Ambiguous, Impossible, Problem, Unreadable
from sfrp_tui.core.text import counted, fold, shortened
from sfrp_tui.core.view.board import Row, Tone
from sfrp_tui.core.view.pasted import ADDED, DOES_NOT_COUNT, Option, PostId, Reading
from sfrp_tui.rules.sfrp.commands.flow import Forfeit
from sfrp_tui.rules.sfrp.commands.guests import Incoming, Passes, Posted
from sfrp_tui.rules.sfrp.engine.hooks.effect import profile_of
from sfrp_tui.rules.sfrp.engine.hooks.use import is_support
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.forum.post import comparing, corrections, reporting, settling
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
from sfrp_tui.rules.sfrp.notation.grammar.description import spelled
from sfrp_tui.rules.sfrp.notation.grammar.entry import Entry
from sfrp_tui.rules.sfrp.present.standing import strike_text

_NOTHING_FOUND = (
    "No attack, answer or number was found in that post. If it has none, there is nothing to "
    "paste: just play your turn."
)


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
    draft.parsed = parsed = parse(draft.state)
    if max(len(parsed.volley), len(parsed.answers), len(parsed.moves)) > limits.LIST_LENGTH:
        raise Unreadable(TOO_MANY)
    key = evolve(post, corrected=corrections.keep(parsed, post)).key
    draft.steps[0] = Posted(who, turn, key).spell(Play(state))
    _take_in(draft, parsed, known)
    if not (draft.found or parsed.questions):
        if post.titled:
            draft.found.append(Row("Nothing", "the post has no attack, answer or number"))
        else:
            parsed.ask(ADDED, _NOTHING_FOUND)
    return Reading(
        lead_in,
        tuple(draft.steps),
        tuple(sorted(draft.found, key=lambda row: row.tone is not Tone.ALERT)),
        tuple(draft.differences),
        tuple(parsed.lines),
        tuple(parsed.clauses[number] for number in sorted(parsed.clauses, key=_added_last)),
        tuple(parsed.questions[number] for number in sorted(parsed.questions, key=_added_last)),
        (*parsed.attack_memos(), *parsed.lasting),
    )


def _added_last(number: int) -> tuple[bool, int]:
    return number == ADDED, number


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


def _take_in(draft: PostSteps, parsed: ParsedPost, known: bool) -> None:
    before = draft.state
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
            draft.found.append(Row("Movement", parsed.text_of(move.clause)))
            reporting.move(draft, move)
    if not (parsed.tracked or parsed.questions):  # A person's total has their heals in it.
        comparing.health(draft, parsed, before)
    reporting.report_figures(draft, parsed.figures)
    draft.found += (Row("Their note", note) for note in parsed.notes)
    if parsed.forfeit is not None and draft.attempt(Forfeit(draft.who), parsed.forfeit):
        draft.found.append(Row("Forfeit", f"{draft.poster.name} gives up."))


def _volley(draft: PostSteps, parsed: ParsedPost) -> None:
    state, items = draft.state, parsed.volley
    if state.stage is not Stage.RESPONSE:
        for item in items:
            parsed.pass_over(item.clause, "the battle is over by then")
        return
    entered = draft.poster.tally.used
    if entered:
        draft.differences.append(
            f"You had entered {counted(len(entered), 'attack')} of {draft.poster.name}'s by hand. "
            "Those of the post come after."
        )
    for item, following in zip(items, [*items[1:], None], strict=False):
        if isinstance(item, PostedAttack):
            _attack(draft, item, {*map(fold, entered)})
        elif isinstance(item, Gap):
            _gap(draft, item, following)
        else:
            _other_action(draft, item)


def _speaker(draft: PostSteps) -> int:
    """Whose command it is. In a plain duel it goes without saying that it is the poster's."""
    return draft.state.poster if len(draft.state.fighters) == 2 else draft.who


def _attack(draft: PostSteps, item: PostedAttack, entered: set[str]) -> None:
    """`entered` names the attacks that were given by hand."""
    state, entry, parsed = draft.state, item.entry, draft.parsed
    text = parsed.text_of(item.clause)
    if isinstance(entry, Unreadable):
        readings = entry.candidates if isinstance(entry, Ambiguous) else ()
        parsed.refuse(item.clause, str(entry), *(Option(e, e) for e in readings if ":" in e))
        return
    if not (target := _target(state, draft.poster, item.target, entry)):
        foes = (each.name for each in state.enemies(draft.poster))
        options = (Option(f"At {name}", f"{spelled(entry)}, at {name}") for name in foes)
        parsed.refuse(item.clause, f"Whom is {entry.name or 'it'} aimed at?", *options)
        return
    at = None if state.is_posting(target) else target.id
    try:
        draft.do(Incoming(_speaker(draft), draft.who, completed(entry), at))
    except Problem as problem:
        parsed.refuse(item.clause, str(problem))
        return
    made = [strike for strike in draft.state.pending if strike.id >= state.next_id]
    if item.clause not in parsed.said and any(fold(strike.attack) in entered for strike in made):
        again = Option("It is another attack", text)
        twice = f"You have entered {made[0].attack} by hand already."
        parsed.ask(item.clause, twice, DOES_NOT_COUNT, again)
    where = f" (at {target.name})" if len(state.fighters) > 2 else ""
    for strike in made:
        draft.found.append(
            Row("Attack", f"{strike.label}{where}: {strike_text(strike)}", Tone.ALERT)
        )
    if not made:
        draft.found.append(Row("No answer needed", parsed.clauses[item.clause].meaning))
    if entry.passed_over:
        parsed.refuse(item.clause, f'"{shortened(entry.passed_over[0])}" is not understood.')


def _target(state: State, poster: Fighter, name: str, entry: Entry) -> Fighter | None:
    """In a plain duel there is only one, whatever the other side calls them."""
    others = {each.name: each for each in state.fighters if each.id != poster.id}
    foes = state.enemies(poster)
    own = is_support(entry.as_attack(), profile_of(entry.effects))
    if len(others) == 1 or (not name and (len(foes) == 1 or own)):
        return (foes or [*others.values()])[0]
    found = matching(name, others) if name else ()
    return others[found[0]] if len(found) == 1 else None


def _gap(draft: PostSteps, gap: Gap, following: object) -> None:
    """An attack that takes Actions to prepare lets them pass by itself, so they are left to it."""
    passing = gap.actions
    if isinstance(following, PostedAttack) and following.leads_in:
        passing -= min(passing, _lead_actions(draft.state, following.entry))
    if passing:
        draft.attempt(Passes(_speaker(draft), draft.who, passing), gap.clause)
    draft.found.append(Row("Between", counted(gap.actions, "Action passes", "Actions pass")))


def _lead_actions(state: State, entry: Entry | Unreadable) -> int:
    if state.house.phase_spent_by != "any-action" or isinstance(entry, Unreadable) or entry.kind:
        return 0
    return profile_of(entry.effects).lead_actions


def _other_action(draft: PostSteps, action: OtherAction) -> None:
    """For a poster with a sheet, or a move to where they are already, an Action only passes."""
    poster, parsed = draft.poster, draft.parsed
    there = (f"move {poster.panel}", "engage" if poster.melee else "disengage")
    if action.command in there or not draft.state.is_guest(poster):
        _gap(draft, Gap(1, action.clause), None)
        return
    wait = Option("It only takes an Action", "wait")
    if draft.attempt(f"as {quoted(poster.name)} {action.command}", action.clause, wait):
        moves = not action.command.startswith(("charge", "cool"))
        draft.found.append(Row("Movement" if moves else "Between", parsed.text_of(action.clause)))
