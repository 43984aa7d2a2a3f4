"""Tactics: action points, facing and conditions. The player enters the result of every check."""
