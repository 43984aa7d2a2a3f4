"""Attack effects: entries grouped as the rulebook groups them."""
