"""The history screen: every step of a battle, and corrections to them."""
