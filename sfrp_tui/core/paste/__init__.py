"""Taking in a post that was written elsewhere."""
