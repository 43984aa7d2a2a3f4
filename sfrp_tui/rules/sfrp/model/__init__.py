"""The frozen values that a battle is made of. They hold no behaviour beyond arithmetic."""
