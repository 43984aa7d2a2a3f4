"""Where the shared screens meet this folder. Each screen is imported when it is asked for."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from sfrp_tui.core.battle.battle import Battle
from sfrp_tui.core.files.plan import SHEET
from sfrp_tui.storage.dossiers import Dossiers
from sfrp_tui.storage.session import Session
from sfrp_tui.storage.unsaved import Spare, Work
from sfrp_tui.ui.base_app import BaseApp, Offer
from sfrp_tui.ui.sfrp.tutor import LESSON
from sfrp_tui.ui.systems import Run, Saved, Tools


class SfrpTools(Tools):
    edits = (SHEET, "cards", "viruses")
    lesson = LESSON

    def edit(
        self, app: BaseApp, kind: str, path: Path | None = None, then: Saved | None = None
    ) -> None:
        from sfrp_tui.ui.sfrp.editor import opening

        opening.edit(app, kind, path, then)

    def import_sheet(self, app: BaseApp, text: str = "", then: Saved | None = None) -> None:
        from sfrp_tui.ui.sfrp.editor import opening

        opening.import_sheet(app, text, then)

    def take_up(self, app: BaseApp, work: Work, spare: Spare) -> None:
        from sfrp_tui.ui.sfrp.editor import opening

        opening.take_up(app, work, spare)

    def extras(self, app: BaseApp, then: Saved | None = None) -> Sequence[Offer]:
        from sfrp_tui.ui.sfrp import dossiers

        import_sheet = partial(self.import_sheet, app, "", then)

        def workshop() -> None:
            from sfrp_tui.ui.sfrp.editor import opening

            opening.open_workshop(app, then)

        return (
            Offer("Paste a forum sheet", "Make a character from a posted sheet.", import_sheet),
            Offer("Attack workshop", "Build and price an attack by the rules' list.", workshop),
            Offer(
                "Dossiers",
                "What is remembered of each opponent.",
                partial(dossiers.pick_opponent, app),
            ),
        )

    def in_battle(self, app: BaseApp, session: Session, run: Run) -> Sequence[Offer]:
        from sfrp_tui.ui.sfrp import battle_sheets, dossiers, rewards

        members = session.battle.state.setup.members
        paying = (
            Offer(
                f"Add the rewards to {members[who].sheet.name}'s sheet",
                f"{rewards.earned(session.battle, who)} in all. Nothing is paid twice.",
                partial(rewards.offer, app, session, who),
            )
            for who in rewards.due(session.battle)
        )
        editing = (
            Offer(
                f"{'Write' if member.guest else 'Edit'} {member.sheet.name}'s sheet",
                "This battle takes in the changes only if you say so.",
                partial(battle_sheets.edit_fighter, app, session, who, run),
            )
            for who, member in enumerate(members)
        )
        state = session.battle.state
        remembered = (
            Offer(
                f"{each.name}'s dossier",
                "See or correct what is remembered of their attacks and their words.",
                dossiers.DossierPage(app, Dossiers(session.battle.system), each.name).show,
            )
            for each in state.fighters
            if state.posts_elsewhere(each)
        )
        return [*paying, *editing, *remembered]

    def rewards_earned(self, battle: Battle) -> Sequence[object]:
        if not battle.standing.over:
            return ()
        from sfrp_tui.ui.sfrp import rewards

        return [rewards.earned(battle, who) for who in rewards.due(battle)]

    def offer_rewards(self, app: BaseApp, session: Session) -> None:
        from sfrp_tui.ui.sfrp import rewards

        rewards.offer_all(app, session)


TOOLS = SfrpTools()
