"""Playing against someone whose posts are written elsewhere: their attacks, answers and numbers."""
