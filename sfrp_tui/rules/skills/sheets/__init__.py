"""Reading and checking what comes from a file."""
