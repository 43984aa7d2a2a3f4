"""Reading what people write on the forum."""
