"""Choices with a few words on what each would do. Every one comes from trying the command."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from attrs import evolve

from sfrp_tui.core.command.names import quoted
from sfrp_tui.core.system import Played
from sfrp_tui.core.view.choices import Choice, Menu, Submenu
from sfrp_tui.rules.sfrp.model.fighter import Fighter
from sfrp_tui.rules.sfrp.model.sheet import Attack, Sheet
from sfrp_tui.rules.sfrp.model.state import State
from sfrp_tui.rules.sfrp.present.glances import Glance, answered, declared, recounted

_DIGITS = 9

Preview = Callable[[Played[State]], str]
Offer = Callable[[State, str, str, Preview | None], Choice]


class Chooser:
    """Makes choices for one fighter at one moment."""

    def __init__(self, offer: Offer, state: State, fighter: Fighter | None) -> None:
        self._offer, self.state, self._fighter = offer, state, fighter

    @property
    def fighter(self) -> Fighter:
        return self._fighter or self.state[self.state.poster]

    @property
    def sheet(self) -> Sheet:
        return self.state.sheet(self.fighter)

    @property
    def digits(self) -> int:
        """How many of the fighter's choices can have a key. Each guest's post takes one."""
        state = self.state
        return _DIGITS - sum(each.standing and state.is_guest(each) for each in state.fighters)

    def at(self, state: State, fighter: Fighter | None = None) -> "Chooser":
        return Chooser(self._offer, state, fighter)

    def command(self, text: str) -> str:
        return f"as {quoted(self._fighter.name)} {text}" if self._fighter else text

    def choice(self, label: str, command: str, preview: Preview | None = None) -> Choice:
        if not preview:
            return self.glanced(label, command, recounted)
        choice = self._offer(self.state, label, self.command(command), preview)
        return evolve(choice, actor=self._fighter.name) if self._fighter else choice

    def answer(self, label: str, command: str) -> Choice:
        return self.glanced(label, command, partial(answered, self.state, self.fighter))

    def attack(self, label: str, command: str) -> Choice:
        return self.glanced(label, command, partial(declared, self.state))

    def glanced(self, label: str, command: str, look: Callable[[Played[State]], Glance]) -> Choice:
        """A choice with a short preview and a tone as well, from the same one try."""
        seen = Glance("")

        def preview(outcome: Played[State]) -> str:
            nonlocal seen
            seen = look(outcome)
            return seen.preview

        choice = self.choice(label, command, preview)
        return evolve(choice, brief=seen.brief, tone=seen.tone)


def submenu(label: str, preview: str, title: str, make: Callable[[], Iterable[Choice]]) -> Choice:
    return Choice(label, preview=preview, ask=Submenu(lambda: Menu(title, tuple(make()))))


def folded(
    attacks: Sequence[Attack], room: int, label: str, make: Callable[[Attack], Choice]
) -> list[Choice]:
    """A choice for each attack. The last place holds those that there are no digits left for."""
    if len(attacks) <= (room := max(room, 1)):
        return [*map(make, attacks)]
    rest = attacks[room - 1 :]
    names = " · ".join(attack.name for attack in rest)
    return [*map(make, attacks[: room - 1]), submenu(label, names, label, lambda: map(make, rest))]
