"""The entries of a skill, each read from the words that a sheet gives for it."""
