"""The ways that forums, chat programs and people lay a post out, each undone by one step."""
