"""The turn: what each command does to the state. It consults entries and names none."""
