"""What one fighter has: stats, HP, Actions, cards, abilities and the ground under them."""
