"""The editor's list of pages under their headings, each marked if it has a fault."""

from itertools import groupby

from sfrp_tui.ui.sfrp.editor.form_view import mark_of
from sfrp_tui.ui.sfrp.editor.typist import Typist
from sfrp_tui.ui.widgets.lines import QUIET
from sfrp_tui.ui.widgets.listing import Item, Listing


class PageList(Listing):
    def __init__(self, typist: Typist) -> None:
        super().__init__()
        self.typist = typist
        self.places: list[int] = []  # Each row's place among the pages.

    def update(self) -> None:
        draft, items, top = self.typist.draft, list[Item](), self.top
        self.places = []
        for heading, group in groupby(enumerate(draft.pages), lambda each: each[1].heading):
            items.append(Item(heading, heading=True))
            self.places.append(-1)
            for place, page in group:
                mark = mark_of(self.typist.remarks_on(page))
                title = "  " * (len(page.address) - 1) + page.title
                items.append(Item(title, tail=mark.text, ink=mark.ink if page.form else QUIET))
                self.places.append(place)
        self.stressed = not self.typist.field
        self.items, self.index, self.top = items, self.places.index(self.typist.place), top
        self.redraw()
