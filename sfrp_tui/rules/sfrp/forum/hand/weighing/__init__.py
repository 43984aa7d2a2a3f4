"""Which claims count, which are passed over, and which must be asked about."""
