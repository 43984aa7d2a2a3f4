"""From a typed line to an action, and from an action to the next state."""
