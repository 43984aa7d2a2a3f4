"""An attack's way, from being made ready to landing."""
