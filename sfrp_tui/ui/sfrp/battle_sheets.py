"""A fighter's sheet file, reached from a battle. The battle plays on by its own copy."""

from collections.abc import Callable
from pathlib import Path

from attrs import evolve

from sfrp_tui.core.command.names import quoted
from sfrp_tui.core.files.plan import SHEET
from sfrp_tui.core.text import fold
from sfrp_tui.rules.sfrp.model.sheet import Sheet
from sfrp_tui.storage import disk, documents, folders
from sfrp_tui.storage.session import Session
from sfrp_tui.ui.base_app import BaseApp
from sfrp_tui.ui.dialogs.picker import Item, Picker
from sfrp_tui.ui.systems import Run


def files_of(session: Session, name: str) -> list[Path]:
    """The player's files that give this name. It may be from another's save, so it is no path."""
    kind = session.battle.system.files[0]
    places = {folder.resolve() for folder in (folders.mine(kind), Path(), session.path.parent)}
    places -= {folders.battles().resolve(), folders.samples(kind).resolve()}
    paths = (path for folder in sorted(places) for path in folders.toml_files(folder))
    return [p for p in paths if p != session.path and fold(documents.name_in(p)) == fold(name)]


def with_file(
    app: BaseApp, session: Session, name: str, then: Callable[[Path | None], object]
) -> None:
    """Call `then` with the fighter's file, asking which it is if several could be."""
    paths = files_of(session, name)
    if len(paths) < 2:
        then(next(iter(paths), None))
        return
    items = [Item(path.name, disk.shown(path.parent)) for path in paths]
    app.ask(Picker(f"Which is {name}'s sheet?", items), lambda index: then(paths[index]))


def edit_fighter(app: BaseApp, session: Session, who: int, run: Run) -> None:
    from sfrp_tui.ui.sfrp.editor import opening

    sheet: Sheet = session.battle.state.setup.members[who].sheet

    def saved(path: Path) -> None:
        _offer_resheet(app, session, who, path, run)

    def found(path: Path | None) -> None:
        if path:
            opening.edit(app, SHEET, path, saved)
        else:
            opening.edit_copy(app, sheet, saved)

    with_file(app, session, sheet.name, found)


def _offer_resheet(app: BaseApp, session: Session, who: int, path: Path, run: Run) -> None:
    member = session.battle.state.setup.members[who]
    name, document = member.sheet.name, documents.read(path, session.battle.system.files[0])
    if document.value is None or document.errors:
        app.tell(f"The sheet has faults, so {name} fights on with the old one.", "warning")
        return
    same = evolve(document.value, name=name) == member.sheet and not member.guest
    if same or session.battle.standing.over:
        return
    text = (
        f"The sheet is saved, but {name} still fights with the old one. The new one would count "
        "from now on: damage taken stays, and the Summary says that the sheet was changed."
    )
    command = f"resheet {quoted(str(path))} with {quoted(name)}"
    app.confirm(
        "Use it in this battle?",
        text,
        {"Use the new sheet": lambda: run(command)},
        "Keep the old one",
    )
