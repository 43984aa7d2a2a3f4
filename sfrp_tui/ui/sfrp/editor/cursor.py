"""Where the player is in a draft, and what each key does to the field there."""

from collections.abc import Sequence

from sfrp_tui.core.command.names import matching
from sfrp_tui.core.text import fold
from sfrp_tui.storage.editing import Address, TomlTable
from sfrp_tui.ui.sfrp.editor.caret import Caret
from sfrp_tui.ui.sfrp.editor.completion import Completion, complete, respelt
from sfrp_tui.ui.sfrp.editor.draft import FileDraft, Remark
from sfrp_tui.ui.sfrp.editor.forms import EditorField, Suggestion
from sfrp_tui.ui.sfrp.editor.outline import Page, pages_of

_STEPS = {"left": -1, "right": 1, "space": 1}


class Cursor:
    def __init__(self, draft: FileDraft) -> None:
        self.draft = draft
        self.place = 0  # Among the draft's pages.
        self.field: EditorField | None = None  # None while the list has the keys.
        self.caret = Caret()
        self.touched = False  # Something has been typed since the cursor came to the field.
        self._cycle: tuple[Completion, int] | None = None  # What Tab is stepping through.

    @property
    def page(self) -> Page:
        return self.draft.pages[self.place]

    @property
    def fields(self) -> list[EditorField]:
        """The field in hand stays, even when emptying it has taken away its reason to show."""
        fields = self.draft.fields(self.page)
        return fields if not self.field or self.field in fields else [*fields, self.field]

    @property
    def completion(self) -> Completion | None:
        if self._cycle:
            return self._cycle[0]
        return complete(self.field, self.caret, self.draft) if self.field else None

    @property
    def chosen(self) -> Suggestion | None:
        """The suggestion that Tab has put in."""
        return self._cycle[0].options[self._cycle[1]] if self._cycle else None

    @property
    def half_typed(self) -> bool:
        completion = self.completion if self.touched and not self._cycle else None
        return bool(completion and completion.due)

    def settled(self, remarks: Sequence[Remark]) -> Sequence[Remark]:
        """Without those on the field in hand, while it is on its way to being right."""
        field = self.field
        if not remarks or not field:
            return remarks
        waiting = self.half_typed or (field.shape == "name" and not self.caret.text)
        here = (self.page.address, field.key)
        return [each for each in remarks if not waiting or (each.address, each.key) != here]

    def remarks_on(self, page: Page) -> Sequence[Remark]:
        return self.settled(self.draft.remarks_on(page))

    def turn_to(self, place: int) -> None:
        self.place = max(0, min(place, len(self.draft.pages) - 1))
        self.enter(None)

    def go_to(self, address: Address, key: str = "") -> None:
        """To an entry's page, and with a key, into that field."""
        for place, page in enumerate(self.draft.pages):
            fields = self.draft.fields(page) if page.address == address else []
            if found := [field for field in fields if key in ("", field.key)]:
                self.place = place
                self.enter(found[0] if key else None)
                return

    def enter(self, field: EditorField | None) -> None:
        text = self.draft.text_of(self.page, field) if field else ""
        self.field, self.touched, self._cycle = field, False, None
        self.caret = Caret.at_end(text, select=bool(field and field.shape == "word"))

    def refresh(self) -> None:
        """After the draft has changed by other means than typing."""
        field = self.field
        self.turn_to(self.place)
        self.enter(field if field in self.fields else None)

    def follow(self, before: TomlTable) -> None:
        """Turn to the first page that differs from how it was, so that the change is seen."""
        draft = self.draft
        old = {page.address: page.entry for page in pages_of(draft.outline, before) if page.form}
        for place, page in enumerate(draft.pages):
            now, then = page.entry, old.get(page.address, TomlTable())
            if any(now.get(each.key) != then.get(each.key) for each in draft.fields(page)):
                if place != self.place:
                    self.turn_to(place)
                return

    def move(self, by: int) -> None:
        """To another field. Past either end lies the list."""
        if self.field and self.touched:
            self.put(Caret.at_end(respelt(self.field, self.caret.text, self.draft)))
        fields = self.fields
        goal = fields.index(self.field) + by if self.field else 0
        self.enter(fields[goal] if 0 <= goal < len(fields) else None)

    def press(self, key: str, character: str = "") -> bool:
        """Returns whether the key meant something in this field."""
        if not self.field:
            return False
        if self.field.choices:
            return self._choose(self.field, key, character)
        if caret := self.caret.pressed(key):
            self.put(caret)
        elif character:
            self.insert(character)
        return bool(caret or character)

    def insert(self, text: str) -> None:
        caret, effects = self.caret, bool(self.field and self.field.shape == "effects")
        before, after = caret.text[: caret.at], caret.text[caret.at :]
        if effects and text in (")", "]") and after.startswith(text):
            # Tab has closed the brackets already, so typing them only steps over.
            self.put(Caret(caret.text, caret.at + 1))
        else:
            after_tag = effects and before.endswith("]") and text != " "
            self.put(caret.typed(f" {text}" if after_tag else text))

    def put(self, caret: Caret) -> None:
        if self.field and caret.text != self.caret.text:
            self.draft.type(self.page, self.field, caret.text)
            self.touched = True
        self.caret, self._cycle = caret, None

    def tab(self) -> None:
        """Finish what is half typed, try the next suggestion, leave a bracket, or move on."""
        completion, caret = self.completion, self.caret
        if self._cycle and completion:
            self.suggest((self._cycle[1] + 1) % len(completion.options))
        elif self.half_typed:
            self.suggest(0)
        elif self.field and self.field.shape == "effects" and "]" in caret.text[caret.at :]:
            self.put(Caret(caret.text, caret.text.index("]", caret.at) + 1))
        else:
            self.move(1)

    def suggest(self, index: int) -> None:
        if completion := self.completion:
            self.put(completion.taking(completion.options[index]))
            if self.field and not self.field.choices and len(completion.options) > 1:
                self._cycle = completion, index

    def pick(self, option: Suggestion) -> None:
        """Take an option from the whole list: added to a field of several, or else in its place."""
        if not (field := self.field):
            return
        text, completion = self.caret.text, self.completion
        if field.shape not in ("list", "effects"):
            self.put(Caret.at_end(option.text))
        elif completion and completion.due and completion.tags == (field.shape == "effects"):
            self.put(completion.taking(option))
        elif field.shape == "list":
            self.put(Caret.at_end(", ".join(filter(None, (text.rstrip(", "), option.text)))))
        else:
            at_end = Completion(Caret.at_end(text), len(text), len(text), (), tags=True)
            self.put(at_end.taking(option))

    def _choose(self, field: EditorField, key: str, character: str) -> bool:
        choices, now = field.choices, fold(self.caret.text) or field.default
        at = choices.index(now) if now in choices else -1
        if key in _STEPS:
            text = choices[(at + _STEPS[key]) % len(choices)]
        elif key in ("backspace", "delete"):
            text = ""
        elif character:
            # Letters build on each other, so that a whole word may be typed out.
            typed = self.caret.text[: self.caret.at] + character if self.touched else character
            for start in (typed, character):
                if found := matching(start, choices):
                    self.put(Caret(found[0], len(start)))
                    self.touched = True
                    break
            return True
        else:
            return False
        self.put(Caret(text))
        return True
