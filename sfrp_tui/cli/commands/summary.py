"""Print the latest finished Summary, just as it should be pasted."""

from argparse import Namespace

from sfrp_tui.cli import console, shared
from sfrp_tui.cli.parser import Parser
from sfrp_tui.core.battle import summaries
from sfrp_tui.core.battle.battle import Battle
from sfrp_tui.core.battle.posts import Posted
from sfrp_tui.core.errors import FileFault, Unreadable
from sfrp_tui.storage import clipboard, finding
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
    add("--correction", action="store_true", help="the note on the latest correction instead")
    add("--copy", action="store_true", help="also copy it, and keep it as posted")


def run(arguments: Namespace) -> None:
    session = shared.open_battle(arguments.battle)
    battle, posts = session.battle, _chosen(session.battle, arguments)
    reports = [posted.report for posted in posts] or [summaries.correction_note(battle)]
    parts = shared.print_reports(reports, arguments)
    console.flush()
    now = battle.standing
    if posts and arguments.post is None and not now.finished:
        console.tell(
            f"This is {posts[-1].poster}'s Summary, post {posts[-1].post}. "
            f"The post by {now.poster} is not finished."
        )
    for posted in (posted for posted in posts if posted.superseded):
        console.tell(f"Post {posted.post} is shown as it was posted. It has since been corrected.")
    if arguments.copy:
        _copy(session, parts, posts)


def _chosen(battle: Battle, arguments: Namespace) -> list[Posted]:
    if arguments.correction:
        if arguments.round or arguments.post is not None:
            raise Unreadable("--correction shows no post. Leave out --post and --round.")
        return []
    if arguments.round:
        return summaries.round_of(battle, arguments.post)
    return [summaries.summary(battle, arguments.post)]


def _copy(session: Session, parts: list[str], posts: list[Posted]) -> None:
    what = f"post {posts[-1].post}" if posts else "correction"
    console.tell(clipboard.copy("\n\n".join(parts), f"{session.path.stem} {what}").message())
    if len(parts) > 1:
        console.tell(f"It is too long for one message. Send it as the {len(parts)} shown above.")
    is_current = posts and posts[-1].post == session.battle.standing.post
    if not is_current or finding.is_example(session.path):
        return
    if (frozen := session.battle.frozen(copied=True)).posts is not session.battle.posts:
        try:
            shared.commit(session, frozen)
        except FileFault as fault:
            raise FileFault(f"The Summary was not kept as posted. {fault}") from fault
