"""Matching a post's answers with my attacks that await them."""

from sfrp_tui.core.text import fold
from sfrp_tui.core.view.board import Row, Tone
from sfrp_tui.core.view.pasted import Clause, Mark, Option
from sfrp_tui.rules.sfrp.commands.guests import GiveOutcome
from sfrp_tui.rules.sfrp.engine.attack.landing import named_attacker
from sfrp_tui.rules.sfrp.engine.fighter import stats
from sfrp_tui.rules.sfrp.forum.post.glosses import FARED, WAYS
from sfrp_tui.rules.sfrp.forum.post.parsed_post import Answer, ParsedPost
from sfrp_tui.rules.sfrp.forum.post.post_steps import PostSteps
from sfrp_tui.rules.sfrp.forum.post.setting import is_fresh
from sfrp_tui.rules.sfrp.guests import outcomes
from sfrp_tui.rules.sfrp.model.modifier import Stat
from sfrp_tui.rules.sfrp.model.state import State
from sfrp_tui.rules.sfrp.model.strike import Strike
from sfrp_tui.rules.sfrp.present.wording import heading


def settle(draft: PostSteps, parsed: ParsedPost, *, known: bool) -> None:
    """`known` says whether the poster's Defense is, so that their damage can be checked."""
    for answer in parsed.answers:
        if strike := _answered(draft, answer):
            _settle(draft, parsed, answer, strike, known)
        elif not answer.cancelled and answer.strike is None:
            parsed.pass_over(answer.clause, "it answers no attack that awaits word")
    if parsed.figures.counts.get("hp") == 0:
        return
    for strike in sorted(_awaiting(draft), key=lambda each: each.id):
        # A Summary answers all that its own save knew of, so an older attack is long settled.
        due = is_fresh(draft.state, strike) or not parsed.tracked
        open_still = any(each.id == strike.id for each in draft.state.awaiting)
        if due and open_still and strike.id not in parsed.asked_about:
            _unanswered(draft, parsed, strike)


def _unanswered(draft: PostSteps, parsed: ParsedPost, strike: Strike) -> None:
    """The player's answer is in the words of `outcome`."""
    number = parsed.numbered + strike.number
    options = (
        *(Option(f"It {FARED[way]}", way.value) for way in WAYS),
        Option("Leave it open", ""),
    )
    said = parsed.said.get(number)
    if said is None:
        parsed.ask(number, f"What became of your {strike.label}?", *options)
        return
    mark, meaning = (
        Mark.READ if said else Mark.PASSED_OVER,
        f"your {strike.label}: {said or 'open'}",
    )
    parsed.clauses[number] = Clause(number, (), "", mark, "answer", meaning, options=options)
    if said and draft.attempt(f"outcome {strike.number} {said}", number, *options[:-1]):
        draft.found.append(Row(f"Your {strike.label}", said))


def _awaiting(draft: PostSteps) -> list[Strike]:
    """The latest volley first, since an older one may never have been answered."""
    own = (strike for strike in draft.state.awaiting if strike.target == draft.who)
    return sorted(own, key=lambda strike: -strike.turn)


def _answered(draft: PostSteps, answer: Answer) -> Strike | None:
    def names(state: State, strike: Strike) -> tuple[str, ...]:
        usual, full = named_attacker(state, strike), state[strike.attacker].name
        return heading(strike, usual), heading(strike, full), strike.label, strike.attack

    wanted, awaiting = fold(answer.label), _awaiting(draft)
    if answer.strike is not None:
        return next((strike for strike in awaiting if strike.id == answer.strike), None)
    for rank in range(4):
        for strike in awaiting:
            if fold(names(draft.state, strike)[rank]) == wanted:
                return strike
    return None


def _settle(
    draft: PostSteps, parsed: ParsedPost, answer: Answer, strike: Strike, known: bool
) -> None:
    told = answer.how
    if answer.damage is not None:
        told = f"hit for {answer.damage}%"
        if answer.how == outcomes.PARRIED:
            told = f"parried, but {told}"
        else:
            _check(draft, answer, strike, known)
        _make_ready(draft, parsed, answer)
    if draft.attempt(GiveOutcome(strike.number, answer.how, answer.damage), answer.clause):
        tone = Tone.GOOD if answer.how == "hit" else Tone.PLAIN
        draft.found.append(Row(f"Your {strike.label}", told, tone))


def _check(draft: PostSteps, answer: Answer, strike: Strike, known: bool) -> None:
    what = f"The damage of your {strike.label}"
    if answer.start is not None and answer.start != strike.damage:
        draft.differ(f"{what} before Defense", f"{strike.damage}%", f"{answer.start}%")
    elif answer.plain and (known or (answer.damage or 0) > strike.damage + strike.landed):
        draft.differ(what, f"{outcomes.reckoned(draft.state, strike)}%", f"{answer.damage}%")


def _make_ready(draft: PostSteps, parsed: ParsedPost, answer: Answer) -> None:
    """Give the poster the HP and the Undershirt that the hit met. Drain depends on them."""
    poster = draft.poster
    if answer.hp and (poster.hp, poster.hp_known) != (answer.hp[0], True):
        most = parsed.figures.most_hp
        draft.report(f"hp {answer.hp[0]}/{max(most, answer.hp[0])}", answer.clause)
    # By hand, the only sign of an Undershirt is that its wearer is still standing.
    alive = answer.hp is None and parsed.figures.counts.get("hp") and poster.hp_known
    saved = answer.undershirt or (alive and (answer.damage or 0) >= poster.hp)
    if saved and not stats.left(draft.state, draft.poster, Stat.UNDERSHIRTS):
        draft.report("undershirts 1", answer.clause)
