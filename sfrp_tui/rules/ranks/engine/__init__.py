"""The rules: how a move changes the state, and the events that it gives rise to."""
