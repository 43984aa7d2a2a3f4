"""Pasting an opponent's post: what was found in it, and taking that in."""
