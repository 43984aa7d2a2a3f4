"""Where the poster's turn ends: at a signature, or where another post begins."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, pairwise

from sfrp_tui.core.view.pasted import Option
from sfrp_tui.rules.sfrp.forum.hand.claims import (
    Claim,
    Label,
    Place,
    Reason,
    Unread,
    Used,
)
from sfrp_tui.rules.sfrp.forum.hand.page.line import Line
from sfrp_tui.rules.sfrp.forum.hand.weighing.parts import Part, ask_if_it_counts, part_of, text_of
from sfrp_tui.rules.sfrp.forum.hand.weighing.signatures import sign_off

_MOST_OFFERED = 8  # Each has a digit key.


def set_bounds(claims: list[Claim], lines: Sequence[Line], said: Mapping[int, str]) -> None:
    """`said` holds the player's answers, by the number of the clause that was asked about."""
    for _, post in groupby(claims, lambda claim: lines[claim.place.line].post):
        sign_off([claim for claim in post if claim.counts], lines)
    for claim in claims:
        if claim.counts and (cause := lines[claim.place.line].unsure):
            ask_if_it_counts(claim, lines, cause)
    claims += _keep_posts_apart(claims, lines, said)


def _keep_posts_apart(
    claims: Sequence[Claim], lines: Sequence[Line], said: Mapping[int, str]
) -> list[Claim]:
    """Nothing counts until the player has chosen one post. Gives the question, if there is one."""
    live = [claim for claim in claims if claim.counts]
    posts = [post for post in _posts(live, lines) if any(map(part_of, post))]
    if len(posts) < 2:
        return []
    posts = posts[-_MOST_OFFERED:]
    labels = [*(_gist(post, lines) for post in posts), "They are parts of one post"]
    options = [Option(label, f"post {number}") for number, label in enumerate(labels, 1)]
    question = Unread(Place(), number=len(claims) + 1)
    question.ask("The text holds more than one post. Which is this turn?", *options)
    by_answer = {option.text: post for option, post in zip(options, [*posts, live], strict=True)}
    chosen = {*by_answer.get(said.get(question.number, ""), ())}
    for claim in {*live} - chosen:
        claim.pass_over(Reason.OTHER)
    return [question]


def _posts(claims: Sequence[Claim], lines: Sequence[Line]) -> Iterator[Sequence[Claim]]:
    for _, group in groupby(claims, lambda claim: lines[claim.place.line].post):
        post = [*group]
        for start, end in pairwise([0, *_new_turns(post), len(post)]):
            yield post[start:end]


def _new_turns(claims: Sequence[Claim]) -> Iterator[int]:
    """Where the page parts no posts, a new title may, or a whole turn after a whole turn."""
    to_come, seen = Counter(map(part_of, claims)), set[Part | None]()
    turn = end = 0  # The turn's number, and where its uses and its HP end.
    for at, claim in enumerate(claims):
        part, title = part_of(claim), claim.turn if isinstance(claim, Label) else 0
        acts_twice = Part.USE in seen and to_come[Part.USE]
        has_two_hps = Part.HP in seen and to_come[Part.HP]
        starts_again = part is Part.USE and claim.place.slots == (1, 1)
        if acts_twice and turn and title not in (0, turn):
            seen.clear()
            yield at
        elif acts_twice and has_two_hps and starts_again:
            seen.clear()
            yield end
        if part is Part.USE or (part is Part.HP and part not in seen):
            end = at + 1
        seen.add(part)
        to_come[part] -= 1
        turn = title or turn


def _gist(post: Sequence[Claim], lines: Sequence[Line]) -> str:
    names = [claim.name for claim in post if isinstance(claim, Used) and part_of(claim)]
    if any(names):
        return f"The post with {', '.join(filter(None, names[:3]))}"
    return f'The post with "{text_of(next(filter(part_of, post)), lines)}"'
