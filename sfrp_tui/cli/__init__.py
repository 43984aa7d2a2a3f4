"""The `sfrp` program: arguments and exit codes."""
