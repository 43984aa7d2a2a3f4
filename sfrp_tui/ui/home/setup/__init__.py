"""The guided set-up of a new battle, in any rule system."""
