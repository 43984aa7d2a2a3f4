"""Pasting an opponent's post: the review of what was read in it, and taking that in."""
