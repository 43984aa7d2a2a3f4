"""What happens in any game with a roster, and its words."""

from attrs import field, frozen

from sfrp_tui.core.command.events import Event, worded


@frozen
class WentOut(Event):
    name: str
    fate: str  # As `RosterFighter.out` has it.


@frozen
class Skipped(Event):
    name: str


@frozen
class StillOut(Event):
    name: str
    fate: str


@frozen
class WasOut(Event):
    name: str
    fate: str


@frozen
class Overwrote(Event):
    """The value that a `set` replaced. Without a name, it is the whole battle's."""

    name: str
    what: str
    was: int | bool | str


@frozen
class Adjusted(Event):
    """The value that a signed `set` moved. It moves any other alike, so that is not compared."""

    name: str
    what: str
    was: int = field(eq=False)


@worded.register(WentOut)
def _went_out(event: WentOut) -> str:
    return f"{event.name} is {event.fate}."


@worded.register(Skipped)
def _skipped(event: Skipped) -> str:
    return f"{event.name} skips this turn."


@worded.register(StillOut)
def _still_out(event: StillOut) -> str:
    return f"{event.name} is still {event.fate}. To bring them back, use `revive`."


@worded.register(WasOut)
def _was_out(event: WasOut) -> str:
    return f"{event.name} was {event.fate}"


@worded.register(Overwrote)
@worded.register(Adjusted)
def _overwrote(event: Overwrote | Adjusted) -> str:
    was = ("yes" if event.was else "no") if isinstance(event.was, bool) else event.was
    return f"{event.name}'s {event.what} was {was}" if event.name else f"it was {event.what} {was}"
