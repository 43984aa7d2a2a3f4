"""Chores for whoever works on the tracker. None of this is installed."""
