"""Every fault of a draft as a list, where picking one leads to its cure."""

from collections.abc import Callable
from functools import partial

from sfrp_tui.core.text import clean, shortened
from sfrp_tui.ui.sfrp.editor.draft import Remark
from sfrp_tui.ui.sfrp.editor.form_view import mark_of
from sfrp_tui.ui.sfrp.editor.typist import Typist
from sfrp_tui.ui.widgets.actions import Offer


def placed(typist: Typist) -> list[tuple[str, Remark]]:
    """Each remark with the page and field that it is on. Some are on none."""
    draft, places = typist.draft, {}
    for page in draft.pages:
        for remark in draft.remarks_on(page):
            label = next(field.label for field in draft.fields(page) if field.key == remark.key)
            places[remark] = f"{shortened(page.title, 24)}, {label}"
    return [(places.get(remark, "The file"), remark) for remark in draft.remarks]


def fault_offers(typist: Typist, redraw: Callable[[], object]) -> list[Offer]:
    draft = typist.draft

    def go_to(remark: Remark) -> None:
        typist.go_to(remark.address, remark.key)
        redraw()

    def set_aside() -> None:
        draft.change(draft.root.strays_as_comments())
        redraw()

    offers = [
        Offer(f"{mark_of([remark]).text} {place}", remark.message, partial(go_to, remark))
        for place, remark in placed(typist)
    ]
    if strays := [shortened(clean(text), 30) for text in draft.root.strays()]:
        about = f"They stay in the file, as comments: {' / '.join(strays)}"
        offers.insert(0, Offer("Set aside the unreadable lines", about, set_aside))
    return offers
