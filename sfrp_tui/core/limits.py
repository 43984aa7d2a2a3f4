"""Ceilings far above real use, so that someone else's file or post cannot stall the tracker."""

from sfrp_tui.core.errors import Unreadable

SAVE_BYTES = 32_000_000
FILE_BYTES = 1_000_000
FILE_LINES = 5_000
UNKNOWN_WORDS = 1_000
PASTE_LENGTH = 200_000
POST_LENGTH = 50_000  # Of one that a person wrote, which takes far longer to read.
PASTE_LINES = 3_000
PASTED_SHEET_LINES = 5_000
PASTED_LIST_LENGTH = 20_000  # Characters.
TAG_LENGTH = 2_000
COMMAND_LENGTH = 4_000
NAME_LENGTH = 80
PATH_LENGTH = 500
TEXT_LENGTH = 4_000
NESTING = 20
LIST_LENGTH = 200
FIGHTERS = 12
NUMBER = 1_000_000
STEPS = 100_000


def check_paste_length(text: str) -> None:
    if len(text) > PASTE_LENGTH:
        raise Unreadable(f"That is too long. Paste up to {PASTE_LENGTH:,} characters.")
