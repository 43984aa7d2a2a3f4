"""A character sheet as it stands on the forum."""
