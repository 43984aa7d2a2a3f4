"""What a rule system hands to the screen and to the exports."""
