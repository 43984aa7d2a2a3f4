"""What a step did, in the phrases that a correction note is made of."""

from sfrp_tui.core.frozen import frozen


@frozen
class Fact:
    """Such as: Ash / uses / Jab / (3%). The note compares a turn's old and new facts."""

    turn: str  # "Ash's turn 2"
    who: str
    verb: tuple[str, str]  # ("uses", "does not use")
    what: str = ""
    gloss: str = ""
    # The start of a sentence and the value that ends it, such as ("Jab is", "3%").
    details: tuple[tuple[str, str], ...] = ()
    topic: str = ""  # Shared by verbs of which only one can hold, such as taking and dodging.
