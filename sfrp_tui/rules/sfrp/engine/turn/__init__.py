"""The stages of a post, and what a fighter does in them besides attacking."""
