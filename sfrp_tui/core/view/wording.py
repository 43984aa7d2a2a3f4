"""The words for the events that every rule system shares."""

from sfrp_tui.core.command.events import KeptAsPlayed, Noted, Overridden, Quoted, Revised, worded
from sfrp_tui.core.files.revisions import revisions
from sfrp_tui.core.text import sentence
from sfrp_tui.core.view.template import REST, Template

# A pasted Summary is read by these two.
NOTE = Template("Note{ on $command}: $text", text=REST)
OVERRIDE = Template("Override: $text", text=REST)


@worded.register(Noted)
def _noted(event: Noted) -> str:
    return NOTE.write(command=event.command, text=event.text)


@worded.register(Overridden)
def _overridden(event: Overridden) -> str:
    about = f" ({worded(event.about)})" if event.about else ""
    parts = [OVERRIDE.write(text=f"{event.command}{about}.")]
    if event.set_aside:
        parts += ["Set aside:", *(refusal.cause for refusal in event.set_aside)]
    if event.reason:
        parts.append(f"Reason: {sentence(event.reason)}")
    return " ".join(parts)


@worded.register(Revised)
def _revised(event: Revised) -> str:
    return revisions(event.old, event.new, event.secret, event.idle) or "no change"


@worded.register(Quoted)
def _quoted(event: Quoted) -> str:
    return event.text


@worded.register(KeptAsPlayed)
def _kept_as_played(_: KeptAsPlayed) -> str:
    return "Note: a result stands as it was saved, though a replay now comes out otherwise."
