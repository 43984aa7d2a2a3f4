"""Saves to test with, and real processes that write them."""

import subprocess
import sys
from pathlib import Path

from sfrp_tui.storage.session import Session
from tests.core.playing import ANN, BO, FROSTY, begin, play

ROOT = Path(__file__).parents[2]
_PRELUDE = """
import sys
from pathlib import Path
from tests.core.playing import install
from sfrp_tui.storage.session import *
install()
path = Path(sys.argv[1])
"""


def saved(script="throw Bo; end"):
    """A session that has been written after every command."""
    session = Session.create(begin())
    give(session, script)
    return session


def give(session, script):
    for line in script.split(";"):
        session.commit(session.attempt(line.strip()).battle)


def eventful():
    """A battle that uses every part of the format but kept results."""
    script = (
        "throw Bo; end; next; note it's ''' \\ \"so\" [end]; end; next; next; set Ann 3; undo; "
        "join cy; amend 1 throw Ann & 2 insert join di; amend setup join é; "
    )
    return play(script + "note on; " * 22 + "end; undo", begin(ANN, BO, FROSTY))


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), "utf-8")


def same(one, other):
    parts = "original_setup", "state", "journal", "steps", "posts", "report", "edited_at"
    return all(getattr(one, part) == getattr(other, part) for part in parts)


def process(code, path, *arguments):
    """Start Python on some code, in which `path` and the session's names are at hand."""
    command = [sys.executable, "-c", _PRELUDE + code, str(path), *arguments]
    pipe = subprocess.PIPE
    return subprocess.Popen(command, cwd=ROOT, stdin=pipe, stdout=pipe, encoding="utf-8")
