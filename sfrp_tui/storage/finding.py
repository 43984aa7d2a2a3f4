"""Finding the file that a player means: by its path, or by its name in the known folders."""

import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from sfrp_tui.core.battle.battle import Battle
from sfrp_tui.core.command.names import matching, nearest, some_of
from sfrp_tui.core.errors import Ambiguous, FileFault
from sfrp_tui.core.files.plan import FileKind
from sfrp_tui.core.text import clean, fold, listed, shortened
from sfrp_tui.storage import disk, documents, folders, save_reader
from sfrp_tui.storage.errors import Damaged


def find_battle(name: str) -> Path:
    """A path, or a name among my battles, the archive and the examples.

    Raises Damaged if the save is gone and its last good copy is not.
    """
    if path := as_path(name):
        return path
    places = folders.battles(), folders.archive(), folders.examples()
    try:
        return _by_name(name, "battle", places, _title_in, folders.battles())
    except FileFault:
        if not (copy := as_path(f"{name}.bak") or as_path(f"{name}.toml.bak") or _left_copy(name)):
            raise
    path = copy.with_suffix("")
    gone = f"{disk.shown(path)} is gone. Its last good copy is {disk.shown(copy)}."
    raise Damaged(gone, path=path, last_good=copy)


def _left_copy(name: str) -> Path | None:
    """Among my battles and the archive, the last good copy of a save that had this name."""
    wanted = fold(name).removesuffix(".bak").removesuffix(".toml")
    for folder in folders.battles(), folders.archive():
        for copy in folders.files_ending(folder, ".toml.bak"):
            save = copy.with_suffix("")
            names = fold(save.stem), fold(_title_in(copy) or save.stem)
            if wanted in names and not os.path.lexists(save):
                return copy
    return None


def find_file(name: str, kind: FileKind[Any]) -> Path:
    """A path, or a name among my files of that kind and then among the samples."""
    return as_path(name) or _named_file(name, kind, ())


def find_sample(name: str, kind: FileKind[Any]) -> Path:
    return _by_name(
        name, kind.name, [folders.samples(kind)], documents.name_in, folders.samples(kind)
    )


def is_example(path: Path) -> bool:
    return folders.real(path).parent == folders.real(folders.examples())


def fetch_for(
    battle: Battle, kind_name: str, name: str, beside: Path
) -> tuple[object, tuple[str, ...]]:
    """The contents of a file that a command names, and any warnings about it."""
    kind = next(kind for kind in battle.system.files if kind.name == kind_name)
    fighters = [pane.title for pane in battle.system.board(battle.state).panes]
    # A fighter's name may come from someone else's save, so it is never taken for a path.
    path = None if fold(name) in map(fold, fighters) else as_path(name)
    try:
        path = path or _named_file(name, kind, (Path(), beside))
    except FileFault:
        if len(whole := matching(name, fighters)) != 1:
            raise
        path = _named_file(whole[0], kind, (Path(), beside))
    return documents.load(path, kind)


def as_path(name: str) -> Path | None:
    """The file that `name` is the path of, with or without its .toml."""
    paths = (os.path.expanduser(name + ending) for ending in ("", ".toml"))  # noqa: PTH111
    # Unlike pathlib's, this test does not raise for a name that no file could have.
    return next((Path(path) for path in paths if os.path.isfile(path)), None)  # noqa: PTH113


def _named_file(name: str, kind: FileKind[Any], first: Sequence[Path]) -> Path:
    places = *first, folders.mine(kind), folders.samples(kind)
    return _by_name(name, kind.name, places, documents.name_in, folders.mine(kind))


def _by_name(
    name: str, kind: str, places: Sequence[Path], name_in: Callable[[Path], str], usual: Path
) -> Path:
    """In each folder in turn: a file of that name, or one that gives that name inside."""
    wanted, stems = fold(name).removesuffix(".toml"), []
    for folder in places:
        files = folders.toml_files(folder)
        stems += [clean(path.stem) for path in files]
        found = [path for path in files if fold(path.stem) == wanted]
        found = found or [path for path in files if wanted and fold(name_in(path)) == wanted]
        if len(found) > 1:
            names = [disk.shown(path) for path in found]
            raise Ambiguous(
                f'"{clean(name)}" could be {listed(names, "or")}. Name one.', candidates=names
            )
        if found:
            return found[0]
    stems = [*dict.fromkeys(stems)]
    if likely := matching(wanted, stems) or [*filter(None, [nearest(wanted, stems)])]:
        fix = f"Did you mean {some_of(likely)}?"
    else:
        fix = f"Choose {some_of(stems)}. " if stems else ""
        fix += f"Give a path for one that is not in {disk.shown(usual)}."
    raise FileFault(f'There is no {kind} "{shortened(clean(name), 200)}". {fix}')


def _title_in(path: Path) -> str:
    with suppress(FileFault):
        header = save_reader.load_header(path)
        return header.title or (header.summary.headline if header.summary else "")
    return ""
