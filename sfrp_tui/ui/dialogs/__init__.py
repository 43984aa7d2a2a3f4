"""Small screens that ask one thing and hand back the answer, or None on Escape."""
