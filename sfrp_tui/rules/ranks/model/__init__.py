"""Sheets and the state of a battle, as frozen data, and the figures that a rank decides."""
