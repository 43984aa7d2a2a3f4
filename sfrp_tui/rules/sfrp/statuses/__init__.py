"""Status effects, one entry to a file."""
