"""What a choice would do, found by trying it."""
