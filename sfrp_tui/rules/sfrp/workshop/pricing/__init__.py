"""Working out one attack from the price list."""
