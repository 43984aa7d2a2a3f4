"""Playing skills: aiming them, paying for them, and resolving what they set off."""
