"""The home screen, and the guided set-up of a new battle."""
