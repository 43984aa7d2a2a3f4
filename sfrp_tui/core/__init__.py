"""What any turn-based battle needs. Nothing here knows a rule, a file or a screen."""
