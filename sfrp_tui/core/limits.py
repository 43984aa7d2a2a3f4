"""Ceilings far above real use, so that someone else's file or post cannot stall the tracker."""

SAVE_BYTES = 32_000_000
FILE_BYTES = 1_000_000
PASTE_LENGTH = 200_000
COMMAND_LENGTH = 4_000
NAME_LENGTH = 80
PATH_LENGTH = 500
TEXT_LENGTH = 4_000
NESTING = 20
LIST_LENGTH = 200
FIGHTERS = 12
NUMBER = 1_000_000
STEPS = 100_000
