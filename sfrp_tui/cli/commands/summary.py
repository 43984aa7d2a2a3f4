"""Print the latest finished Summary, just as it should be pasted."""

from argparse import Namespace

from sfrp_tui.cli import console, shared
from sfrp_tui.cli.parser import Parser
from sfrp_tui.core.battle import summaries
from sfrp_tui.core.battle.battle import Battle
from sfrp_tui.core.battle.summaries import Summary
from sfrp_tui.core.errors import FileFault, Unreadable
from sfrp_tui.storage import finding
from sfrp_tui.storage.session import Session

EXAMPLES = (
    "sfrp summary ash-vs-bryn --copy",
    "sfrp summary ash-vs-bryn --post 3 --format markdown",
)


def add_arguments(parser: Parser) -> None:
    shared.add_battle(parser)
    shared.add_style(parser, "bbcode")
    add = parser.add_argument
    add("--post", metavar="N", type=int, help="an earlier post, counted from 1")
    add("--round", action="store_true", help="with the other fighters' posts that led up to it")
    add("--changed", action="store_true", help="every Summary that corrections have changed")
    add("--as-posted", action="store_true", help="as it was posted, without later corrections")
    add("--correction", action="store_true", help="the note on the latest correction instead")
    add("--copy", action="store_true", help="also copy it, and keep it as posted")


def run(arguments: Namespace) -> None:
    session = shared.open_battle(arguments.battle)
    battle, posts = session.battle, _chosen(session.battle, arguments)
    if arguments.changed:
        _list_changed(posts)
        posts = [each for each in posts if arguments.as_posted or each.change != summaries.REMOVED]
        posts = [each for each in posts if each.posted or not arguments.as_posted]
        if not posts:
            return
    reports = [summaries.as_posted(battle, p) if arguments.as_posted else p.report for p in posts]
    parts = shared.print_reports(reports or [summaries.correction_note(battle)], arguments)
    console.flush()
    if posts and not arguments.changed:
        _explain(battle, posts, arguments)
    if arguments.copy:
        _copy(session, parts, posts, keep=not arguments.as_posted)


def _chosen(battle: Battle, arguments: Namespace) -> list[Summary]:
    some = arguments.round or arguments.post is not None
    if arguments.correction:
        if some or arguments.changed or arguments.as_posted:
            raise Unreadable(
                "--correction shows no post. Leave out --post, --round, --changed and --as-posted."
            )
        return []
    if arguments.changed:
        if some:
            raise Unreadable("--changed picks its own posts. Leave out --post and --round.")
        return [each for each in summaries.with_removed(battle) if each.change]
    if arguments.round:
        return summaries.round_of(battle, arguments.post)
    return [summaries.summary(battle, arguments.post)]


def _list_changed(posts: list[Summary]) -> None:
    lines = [f"{each.name}: {each.report.title}" for each in posts]
    console.tell("\n".join(lines) or "No correction has changed a Summary that was posted.")


def _explain(battle: Battle, posts: list[Summary], arguments: Namespace) -> None:
    now = battle.standing
    if arguments.post is None and not now.finished:
        last = posts[-1]
        console.tell(
            f"This is {last.poster}'s Summary, post {last.post}: the latest that is ready."
        )
    for each in (each for each in posts if each.change):
        if each.change == summaries.ADDED:
            console.tell(f"Post {each.post} was added by a correction.")
        elif arguments.as_posted:
            console.tell(
                f"Post {each.post} is shown as it was posted. It has since been corrected."
            )
        else:
            console.tell(f"Post {each.post} is shown as corrected. --as-posted has the original.")


def _copy(session: Session, parts: list[str], posts: list[Summary], *, keep: bool) -> None:
    from sfrp_tui.storage import clipboard  # It loads subprocess.

    what = f"post {posts[-1].post}" if posts else "correction"
    console.tell(clipboard.copy("\n\n".join(parts), f"{session.path.stem} {what}").message())
    if len(parts) > 1:
        console.tell(f"It is too long for one message. Send it as the {len(parts)} shown above.")
    is_current = keep and posts and posts[-1].post == session.battle.standing.post
    if not is_current or finding.is_example(session.path):
        return
    if (frozen := session.battle.frozen(copied=True)).posts is not session.battle.posts:
        try:
            shared.commit(session, frozen)
        except FileFault as fault:
            raise FileFault(f"The Summary was not kept as posted. {fault}") from fault
