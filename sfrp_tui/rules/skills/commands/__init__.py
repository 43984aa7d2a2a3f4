"""The actions, with their typed form."""
