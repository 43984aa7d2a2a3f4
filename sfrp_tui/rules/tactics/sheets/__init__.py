"""Sheets as players write them."""
