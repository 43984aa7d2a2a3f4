"""The rules: turns, attacks, checks and conditions."""
