"""The tables that players type, and what a new battle is made from."""
