"""What can be done now. Every choice ends in a command, the same one a player could type."""

from collections.abc import Callable, Mapping, Sequence

from sfrp_tui.core.errors import Problem
from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.view.board import Row, Square, Tone


@frozen
class Choice:
    """Either a whole `command`, or an `ask` that leads to one."""

    label: str
    command: str = ""
    preview: str = ""
    refusal: Problem | None = None  # Why it cannot be done now.
    ask: "Ask | None" = None
    actor: str = ""  # Who does it, when that is not the poster.
    ends: bool = False  # It moves the post on, and so keeps one key in every menu.
    squares: frozenset[Square] = frozenset()  # Lit on the map while it is highlighted.
    brief: str = ""  # The preview in fewer words, for a narrow list.
    tone: Tone = Tone.PLAIN  # Of the preview.
    advised: bool = False  # The highlight starts here.


@frozen
class Menu:
    """A choice keeps its place while a stage lasts, so its number never shifts."""

    title: str
    choices: tuple[Choice, ...]
    notes: tuple[Row, ...] = ()  # Above the choices, so they must be short.
    outlook: tuple[Row, ...] = ()  # What lies ahead. It follows the post so far.


@frozen
class Submenu:
    """More choices, worked out only if the player opens them."""

    open: Callable[[], Menu]


@frozen
class Several:
    """Some of the options, in the order picked. Each option is a name and a few words on it."""

    prompt: str
    options: tuple[tuple[str, str], ...]
    compose: Callable[[Sequence[str]], str]
    least: int = 1
    most: int = 1
    repeats: bool = False


@frozen
class Field:
    key: str
    label: str
    value: str = ""
    options: tuple[str, ...] = ()
    fixed: bool = False  # Only the options will do. Otherwise they are suggestions.
    help: str = ""


@frozen
class Form:
    prompt: str
    fields: tuple[Field, ...]
    compose: Callable[[Mapping[str, str]], str]


@frozen
class OnMap:
    """A square of the map. `choose` gives the choice, with its preview, for any square."""

    prompt: str
    start: Square
    choose: Callable[[Square], Choice]


Ask = Submenu | Several | Form | OnMap
