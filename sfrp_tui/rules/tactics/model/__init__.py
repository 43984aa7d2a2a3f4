"""Sheets, stats and a battle at one moment: data, with no rules in it."""
