"""Adding a finished battle's rewards to a sheet, which remembers what each battle has paid."""

import hashlib
import re
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

from attrs import evolve

from sfrp_tui.core import limits
from sfrp_tui.core.battle.battle import Battle
from sfrp_tui.core.battle.journal import Step
from sfrp_tui.core.errors import FileFault
from sfrp_tui.rules.sfrp.engine.hooks.scene import scene_of
from sfrp_tui.rules.sfrp.model.sheet import Sheet
from sfrp_tui.rules.sfrp.model.state import Reward, State
from sfrp_tui.rules.sfrp.notation.writing import values_of
from sfrp_tui.storage import disk, documents
from sfrp_tui.storage.edited_file import EditedFile
from sfrp_tui.storage.save_frame import is_derived
from sfrp_tui.storage.session import Session
from sfrp_tui.ui.base_app import BaseApp
from sfrp_tui.ui.dialogs.confirm import Confirm, Notice
from sfrp_tui.ui.sfrp.battle_sheets import files_of, with_file
from sfrp_tui.ui.sfrp.editor.merging import entry_of

_TOTALS = {"exp": "Experience", "zenny": "Zenny", "frags": "Noise Frags"}
_CARD = "card "
_PAYMENT = re.compile(r"(\S+) (\d{1,15}) (.+)")  # A receipt, how many, and of what.
_ALIKE = (
    "A battle that began just like this one has paid already. If this is a copy of it, "
    "do not add the rewards again."
)


def earned(battle: Battle, who: int) -> Reward:
    state: State = battle.state
    return Reward.total(scene_of(state).rewards(state, state[who]))


def due(battle: Battle) -> list[int]:
    """The player's own fighters who have earned something."""
    members = enumerate(battle.state.setup.members if battle.standing.over else ())
    mine = (who for who, member in members if member.mine and not member.guest)
    return [who for who in mine if earned(battle, who) != Reward.total(())]


def receipt(session: Session) -> str:
    """What a sheet keeps of a battle that has paid."""
    return _journal_receipt(session.battle) if is_derived(session.identity) else session.identity


def _receipts(session: Session, sheet: Sheet) -> list[str]:
    """Those on the sheet that are this battle's."""
    counts = {each: each.split("-")[1][:9] for each in _alike(session, sheet)}
    return [each for each in sheet.rewarded if each == session.identity] + [
        each
        for each, count in counts.items()
        if count.isdecimal() and _journal_receipt(session.battle, int(count)) == each
    ]


def _is_doubtful(session: Session, sheet: Sheet) -> bool:
    return bool(_alike(session, sheet)) and not _receipts(session, sheet)


def _payments(session: Session, sheet: Sheet) -> Counter[str]:
    """What the sheet has had from this battle. A receipt of 1.0.0 does not say."""
    receipts, found = _receipts(session, sheet), Counter[str]()
    for payment in map(_PAYMENT.fullmatch, sheet.rewarded):
        if payment and payment[1] in receipts:
            found[payment[3]] += int(payment[2])
    return found


def _amounts(reward: Reward) -> Counter[str]:
    totals = Counter({key: getattr(reward, key) for key in _TOTALS})
    return totals + Counter(_CARD + card for card in reward.cards)


def _reward(amounts: Counter[str]) -> Reward:
    cards = Counter({key: n for key, n in amounts.items() if key.startswith(_CARD)})
    names = (key.removeprefix(_CARD) for key in islice(cards.elements(), limits.LIST_LENGTH))
    return Reward("total", amounts["exp"], amounts["zenny"], amounts["frags"], tuple(names))


def owed(session: Session, who: int, sheet: Sheet) -> Counter[str]:
    """What the battle earns beyond what it has paid. Nothing, if it has paid an unknown sum."""
    so_far = _payments(session, sheet)
    if _receipts(session, sheet) and not so_far:
        return Counter()
    return _amounts(earned(session.battle, who)) - so_far


def _journal_receipt(battle: Battle, entries: int | None = None) -> str:
    """A battle begun in 1.0.0 has no identity of its own, and is known as it was known then.

    That is by how it began, and a digest of its journal so far. A journal only grows, so the
    receipt still fits after an undo, a correction, or a copy of the save.
    """
    setup, journal = battle.original_setup, battle.journal.entries[:entries]
    sheets = [(m.sheet.name, m.sheet.exp, m.sheet.rewarded) for m in setup.members]
    lines = [entry.line for entry in journal if isinstance(entry, Step)]
    return f"{_digest(setup.kind, setup.seed, sheets)}-{len(journal)}-{_digest(lines)}"


def _digest(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:10]


def _alike(session: Session, sheet: Sheet) -> list[str]:
    """For a battle begun in 1.0.0, the receipts of those that began as it did."""
    if not is_derived(session.identity):
        return []
    start = _journal_receipt(session.battle, 0).partition("-")[0]
    return [each for each in sheet.rewarded if each.startswith(f"{start}-")]


def paid(session: Session, who: int, sheet: Sheet) -> Sheet:
    amounts, known = owed(session, who, sheet), _receipts(session, sheet)
    reward, mark = _reward(amounts), known[0] if known else receipt(session)
    totals: dict[str, Any] = {key: getattr(sheet, key) + getattr(reward, key) for key in _TOTALS}
    record = [] if known else [mark]
    record += (f"{mark} {count} {what}" for what, count in amounts.items())
    cards = (*sheet.won_cards, *reward.cards)
    return evolve(sheet, **totals, won_cards=cards, rewarded=(*sheet.rewarded, *record))


def offer_all(app: BaseApp, session: Session) -> None:
    """Unasked, so only where there is a file of the player's own that is surely still owed."""
    battle, kind = session.battle, session.battle.system.files[0]

    def is_owed(who: int) -> bool:
        paths = files_of(session, battle.state[who].name)
        sheets = [documents.read(path, kind).value for path in paths]
        return bool(sheets) and not any(
            sheet and (not owed(session, who, sheet) or _is_doubtful(session, sheet))
            for sheet in sheets
        )

    def offer_each(fighters: Sequence[int]) -> None:
        if fighters:
            offer(app, session, fighters[0], partial(offer_each, fighters[1:]))

    offer_each([*filter(is_owed, due(battle))])


def offer(app: BaseApp, session: Session, who: int, then: Callable[[], object] = bool) -> None:
    name = session.battle.state[who].name
    with_file(app, session, name, partial(_ask, app, session, who, then))


def _ask(
    app: BaseApp, session: Session, who: int, then: Callable[[], object], path: Path | None
) -> None:
    battle = session.battle
    kind, fought = battle.system.files[0], battle.state.setup.members[who].sheet
    try:
        file = EditedFile(kind, path)
        sheet: Sheet = documents.load(path, kind)[0] if path else fought
    except FileFault as fault:
        text = f"{fault}\nPut that right, then add the rewards from the commands (Ctrl+P)."
        app.push_screen(Notice("The rewards cannot be added yet", text))
        return
    if not owed(session, who, sheet):
        app.tell(_why_nothing(session, who, sheet))
        then()
        return
    after, doubtful = paid(session, who, sheet), _is_doubtful(session, sheet)

    def answered(index: int | None) -> None:
        entry, before = file.saved if path else entry_of(values_of(sheet)), values_of(sheet)
        for key, value in values_of(after).items():
            entry = entry if before.get(key) == value else entry.put(key, value)
        try:
            if index is not None:
                file.save(entry, sheet.name)
                app.tell(f"{sheet.name}'s sheet has the rewards now.")
        except FileFault as fault:
            app.tell(f"The rewards were not added. {fault}", "error")
        then()

    where = f"To {disk.shown(path)}:" if path else "There is no file yet, so one will be made:"
    if so_far := _payments(session, sheet):
        where = f"This battle has paid {_reward(so_far)} already. This is the rest.\n{where}"
    text = "\n".join([f"{_ALIKE}\n{where}" if doubtful else where, *_changes(sheet, after)])
    heading = f"Add the rewards to {sheet.name}'s sheet?"
    app.push_screen(Confirm(heading, text, ["Add them"], "Not now", risky=doubtful), answered)


def _why_nothing(session: Session, who: int, sheet: Sheet) -> str:
    so_far, now = _payments(session, sheet), earned(session.battle, who)
    if so_far == _amounts(now):
        return f"{sheet.name}'s sheet has this battle's rewards already."
    had = f"has had {_reward(so_far)} from this battle"
    had = had if so_far else "records that this battle has paid, but not how much"
    return f"{sheet.name}'s sheet {had}. It now earns {now}. Edit the sheet if that needs mending."


def _changes(before: Sheet, after: Sheet) -> list[str]:
    totals = ((label, getattr(before, key), getattr(after, key)) for key, label in _TOTALS.items())
    cards = ", ".join(after.won_cards[len(before.won_cards) :])
    lines = [
        f"{label:<12} {old:,} + {new - old:,} = {new:,}" for label, old, new in totals if new != old
    ]
    if cards:
        lines.append(f"{'Cards':<12} {cards}")
    return [f"  {line}" for line in lines]
