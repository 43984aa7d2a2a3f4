"""The attack workshop: build an attack, and see its price as it changes."""
