"""Rules for a fighter whose posts are written elsewhere."""
