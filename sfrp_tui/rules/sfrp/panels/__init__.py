"""Panel types, one entry to a file."""
