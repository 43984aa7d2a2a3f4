"""A state as panes, choices, a Summary, JSON and a reference."""
