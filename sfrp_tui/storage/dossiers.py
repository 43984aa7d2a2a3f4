"""One file for each opponent. A file with a fault is reported, and is neither used nor changed."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from sfrp_tui.core.errors import FileFault, Unreadable
from sfrp_tui.core.files.plan import FileKind
from sfrp_tui.core.files.table import Table, as_list, as_text
from sfrp_tui.core.system import AnySystem
from sfrp_tui.core.text import fold
from sfrp_tui.core.view.dossier import KEYS, Dossier, Kind, Memo
from sfrp_tui.storage import disk, documents, folders, toml_text


class Dossiers:
    def __init__(self, system: AnySystem) -> None:
        self.system = system
        self.kind = FileKind("dossier", "dossiers", Dossier, self._read)

    def files(self) -> dict[str, Path]:
        """By the opponent's name, or where a file gives none, by its own."""
        paths = folders.toml_files(folders.mine(self.kind))
        return {documents.name_in(path) or path.stem: path for path in paths[::-1]}

    def names(self) -> list[str]:
        return sorted(self.files(), key=fold)

    def path(self, name: str) -> Path:
        """Where the dossier is, or would be. A damaged one is known by its file's name."""
        folder = folders.mine(self.kind)
        usual = folder / f"{folders.safe_stem(name)}.toml"
        if usual.exists() and fold(documents.name_in(usual)) in (fold(name), ""):
            return usual
        found = (path for own, path in self.files().items() if fold(own) == fold(name))
        return next(found, None) or folders.free_path(folder, name)

    def load(self, name: str) -> tuple[Dossier, tuple[str, ...]]:
        """The dossier and any warnings. Raises a FileFault that lists the faults of its file."""
        path = self.path(name)
        return documents.load(path, self.kind) if path.exists() else (Dossier(name), ())

    def of(self, name: str) -> Dossier:
        """For reading a post, which a damaged file must not stop."""
        with suppress(FileFault):
            return self.load(name)[0]
        return Dossier(name)

    def faults(self, names: Iterable[str]) -> list[str]:
        return self.learn(map(Dossier, names))

    def learn(self, lessons: Iterable[Dossier]) -> list[str]:
        """Returns what to warn the player of. It never fails, since the battle is saved by now."""
        warnings = []
        for lesson in lessons:
            try:
                self._change(lesson.name, lesson.memos)
            except FileFault as fault:
                warnings.append(f"{lesson.name}'s dossier could not be used. {fault}")
        return [*dict.fromkeys(warnings)]

    def correct(self, name: str, memo: Memo) -> Memo:
        """Put the memo in, and return it as it is kept."""
        memo = self.system.checked_memo(_tidied(memo))
        self._change(name, [memo])
        return memo

    def forget(self, name: str, memo: Memo) -> None:
        self._change(name, [], memo)

    def forget_all(self, name: str) -> None:
        with disk.locked(path := self.path(name)):
            path.unlink(missing_ok=True)

    def _change(self, name: str, memos: Sequence[Memo], gone: Memo | None = None) -> None:
        """The file is read again under the lock, and every line that is not changed is kept."""
        if {*memos} <= {*self.load(name)[0].memos} and not gone:
            return
        from sfrp_tui.storage.dossier_text import changed  # Slow to import, and seldom needed.

        with disk.locked(self.path(name)):
            self.load(name)
            path = folders.real(self.path(name))
            old = documents.text_of(path) if path.exists() else toml_text.pairs({"name": name})
            text = changed(old, map(_tidied, memos), gone)
            disk.replace(path, text.encode("utf-8", "replace"))

    def _read(self, table: Table) -> Dossier:
        name = table.name("opponent")
        rows = ((kind, row) for kind in Kind for row in table.tables(kind))
        memos = {memo.key: memo for kind, row in rows for memo in self._memos(kind, row)}
        table.finish()
        return Dossier(name, (*memos.values(),))

    def _memos(self, kind: Kind, row: Table) -> Iterator[Memo]:
        about, means = KEYS[kind]
        if not (subject := row.text(about)) or means not in row:
            row.fault("", f'An entry needs both "{about}" and "{means}".')
        elif memo := row.get(means, partial(self._memo, kind, subject), None):
            row.finish()
            yield memo

    def _memo(self, kind: Kind, about: str, means: object) -> Memo:
        return self.system.checked_memo(Memo(kind, about, "\n".join(map(as_text, as_list(means)))))


def _tidied(memo: Memo) -> Memo:
    if not (about := as_text(memo.about)):
        raise Unreadable("Say which attack or which words it is about.")
    return Memo(memo.kind, about, "\n".join(map(as_text, as_list(memo.means.splitlines()))))
